//! A recording's fields on a grid.

use std::ffi::OsStr;
use std::ops::Range;

use super::keywords::Keywords;
use crate::analysis::field::rule::Sample;
use crate::analysis::{Analysis, Measurement, Units};
use crate::engine::{PixelGrid, Processor};
use crate::error::{Error, Result};
use crate::source::{self, SourceSpec};

/// A recording's fields on the grid of `flowvane export --format csv`.
#[derive(Debug)]
pub struct Grids {
    analysis: Analysis,
    pixel_grid: PixelGrid,
    /// The units of the first field.
    pub units: Units,
}

impl Grids {
    /// Opens a recording, and computes no flow yet. A live source is refused.
    pub fn open(source: &OsStr, keywords: &Keywords, step_px: usize) -> Result<Self> {
        let (spec, Keywords { given, config, options }) = (SourceSpec::parse(source), keywords);
        let source = source::open(&spec, options)?;
        if source.info().live {
            let problem =
                "a dataset is read in any order, and a live source cannot be; record it first";
            return Err(Error::file(spec.to_string(), problem));
        }
        let mut analysis = Analysis::of_source(
            source,
            spec.to_string(),
            Processor::new(given.backend)?,
            config.without_readings(),
        )?;
        let span = analysis.pass_pair()?.ok_or_else(|| analysis.too_short(0))?;
        let (units, pixel_grid) = (
            Units::new(&analysis.config().calibration(), &span),
            analysis.region()?.grid(step_px.max(1)),
        );
        Ok(Self { analysis, pixel_grid, units })
    }

    /// The grid's columns and its rows.
    pub fn pixels(&self) -> [&[usize]; 2] {
        [&self.pixel_grid.columns, &self.pixel_grid.rows]
    }

    /// How many numbers the fields can have, if the source has an end, and how far apart the numbers are.
    pub fn numbering(&mut self) -> Result<(Option<u64>, u64)> {
        self.analysis.select(0..u64::MAX);
        Ok((self.analysis.count_pairs()?, self.analysis.number_stride()))
    }

    /// Seeks to the start of a range of fields, and makes reading stop at its end.
    pub fn select(&mut self, numbers: Range<u64>) {
        self.analysis.select(numbers);
    }

    /// The next field's number and time, without its flow.
    pub fn next_time(&mut self) -> Result<Option<(u64, Option<f64>)>> {
        Ok(self.analysis.pass_pair()?.map(|span| (span.frame, span.time_s)))
    }

    /// The next field's number, and u, v, the confidence, the validity (1 or 0) and the uncertainty at each place
    /// of the grid. Gives `None` after the last field, or once `goes_on`, asked between the steps of a long
    /// wait, says no.
    pub fn next_field(
        &mut self,
        mut goes_on: impl FnMut() -> bool,
    ) -> Result<Option<(u64, Vec<[f32; 5]>)>> {
        let Some(Measurement { span, units, field, .. }) =
            self.analysis.next_field(&mut |_| goes_on())?.ready()
        else {
            return Ok(None);
        };
        let cell = |sample: Sample| {
            let [u, v] = sample.motion(&units);
            let uncertainty = field.rule.uncertainty_px(&sample) * units.motion_per_px;
            [u, v, sample.confidence, f32::from(sample.valid_motion(&units).is_some()), uncertainty]
        };
        Ok(Some((span.frame, field.motions(&self.pixel_grid)?.map(cell).collect())))
    }

    /// The faults since the last call that did not stop the work, in words for the user.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.analysis.take_warnings()
    }
}
