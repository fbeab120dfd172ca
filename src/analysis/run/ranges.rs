//! A range of fields, for a caller that takes all of them: how long it is, and why it may be empty.

use std::ops::Range;

use super::analysis::Analysis;
use crate::analysis::field::region::Region;
use crate::analysis::field::units::Span;
use crate::analysis::frames::pairing::Pairing;
use crate::error::{Error, Result};

impl Analysis {
    /// Seeks to the start of a range of fields, and makes reading stop at its end.
    pub(crate) fn select(&mut self, numbers: Range<u64>) {
        self.seek(numbers.start);
        (self.cursor.wanted.end, self.cursor.takes_all) = (numbers.end, true);
    }

    /// How many pairs the selected range takes, if that is known, with those that only fill an average.
    pub(crate) fn count_pairs(&mut self) -> Result<Option<u64>> {
        let numbers = self.cursor.wanted.clone();

        let (is_live, lag) = (self.pairs.window.is_live(), self.config().measure.lag_frames());
        let (mut first, pairing) = (0, self.pairing());
        if let Pairing::Reference(number) = pairing {
            self.pairs.reference(number)?;
            first = if is_live { number } else { 0 };
        }
        first = first.max(self.next_number()?);
        let source = &mut self.pairs.window.repeat_filter.source;
        let count = match source.info().frame_count {
            None if !is_live && numbers.end == u64::MAX => source.count_frames().ok().flatten(),
            count => count,
        };
        let end = count
            .map_or(numbers.end, |count| numbers.end.min(count.saturating_sub(lag.unwrap_or(0))));
        Ok((end < u64::MAX).then(|| end.saturating_sub(first).div_ceil(self.number_stride())))
    }

    /// How far apart the numbers of the fields are, where none is missing.
    pub(crate) fn number_stride(&self) -> u64 {
        if self.pairing() == Pairing::Double { 2 } else { 1 }
    }

    /// The rate at which the frames were taken, as it is stated or else as a span has it.
    pub(crate) fn frames_per_s(&self, span: &Span) -> Option<f64> {
        // The reference's own field spans no time, and so sets no limit.
        let own = span.dt_s.map(|dt_s| (span.frames / dt_s).abs().min(f64::INFINITY));
        self.pairs.info().capture_rate_hz(self.config().measure).or(own)
    }

    /// Whether the source can be read again from an earlier frame.
    pub(crate) fn can_go_back(&self) -> bool {
        self.pairs.window.can_go_back()
    }

    /// The region in which the flow is computed.
    pub(crate) fn region(&self) -> Result<Region> {
        self.solver.crop_and_region(self.source_info().layout.size).map(|[_, region]| region)
    }

    /// Goes past the next pair without its flow, and gives the pair's span.
    pub(crate) fn pass_pair(&mut self) -> Result<Option<Span>> {
        let Ok(pair) = self.pairs.first_in(self.pairing(), self.cursor.wanted.clone())? else {
            return Ok(None);
        };
        (self.last, self.cursor.next, self.cursor.wanted.start) = (None, None, pair.number + 1);
        Ok(Some(self.span_of(&pair)))
    }

    /// The error for a source that has ended before the first field of a range that starts at `start`.
    pub(crate) fn too_short(&mut self, start: u64) -> Error {
        self.pairs.refusal(match (start, self.solver.config.measure.lag_frames()) {
            (0, Some(1)) => "it has fewer than the two frames that flow needs".into(),
            (0, Some(lag)) => format!("it has no two frames that are {lag} apart"),
            (_, Some(_)) => format!("it ends before the pair that starts at frame {start}"),
            (_, None) => format!("it has no frame {start} to compare with the reference"),
        })
    }

    /// How many frames a live source has dropped since the first pair.
    pub(crate) fn lost_frames(&self) -> u64 {
        self.pairs.lost_frames()
    }
}
