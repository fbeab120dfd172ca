//! Measures the mode shapes of a job's range, after a search for their frequencies if none was named.

use std::ops::Range;

use super::batch::Batch;
use super::request::Job;
use crate::analysis::Measurement;
use crate::analysis::series::mode::Mode;
use crate::analysis::series::modes::ModeAccumulator;
use crate::analysis::series::peak_search::PeakSearch;
use crate::analysis::series::swing::check_frequency;
use crate::error::{Error, Remedy, Result};

/// The most fields that a source which cannot be read twice spends on the search.
const LIVE_SEARCH_FIELDS: u64 = 256;

impl Job {
    /// The modes of `first` and all further fields. There are none if the job is stopped, unless its source is live.
    pub(super) fn measure_modes(
        &self,
        batch: &mut Batch<'_>,
        mut first: Measurement,
    ) -> Result<Vec<Mode>> {
        let mut frequencies_hz = self.frequencies_hz.clone();
        let mut numbers = batch.expected_numbers(&first);
        for &frequency_hz in &frequencies_hz {
            check_frequency(
                "the frequency",
                frequency_hz,
                batch.analysis.frames_per_s(&first.span),
            )?;
        }
        if frequencies_hz.is_empty() {
            let Range { start, end } = numbers;
            if !batch.analysis.can_go_back() {
                numbers.start += LIVE_SEARCH_FIELDS.min((end - start) / 2);
                batch.analysis.select(start + 1..numbers.start);
            } else {
                batch.expect_second_pass();
            }
            let mut search = PeakSearch::default();
            batch.accumulate(first, &mut search)?;
            if !batch.go_on_with(numbers.start..self.frames.end) {
                return Ok(Vec::new());
            }
            frequencies_hz = search.frequencies_hz();
            if frequencies_hz.is_empty() {
                return Err(Error::options(
                    "no frequency stands out; take more frames, add texture or light, or name a frequency",
                    Remedy::GiveFrequency,
                ));
            }
            let Some(next) = batch.next_field() else { return Ok(Vec::new()) };
            first = next;
        }
        let mut accumulator = ModeAccumulator::new(frequencies_hz, self.step_px, numbers);
        batch.accumulate(first, &mut accumulator)?;
        if batch.is_complete() || batch.analysis.is_live() {
            accumulator.modes()
        } else {
            Ok(Vec::new())
        }
    }
}
