//! What a binding for another language needs: settings by name, over an [`Analysis`].
//!
//! It is no part of the library's promise, and changes along with `python/`.

use std::ffi::{OsStr, OsString};
use std::ops::Range;

use crate::analysis::field::rule::Sample;
use crate::analysis::{Analysis, Measurement, RunOptions, Step, Units};
use crate::data::Frame;
use crate::engine::{Backend, PixelGrid, Processor};
use crate::error::{Error, Result};
use crate::settings::Config;
pub use crate::source::images::array::{Array, Numbers};
use crate::source::{self, SourceOptions, SourceSpec};

/// The keywords of one call.
#[derive(Debug)]
pub struct Keywords {
    given: RunOptions,
    backend: Backend,
    config: Config,
    options: SourceOptions,
}

impl Keywords {
    /// Each has the name of a flag, and its value as it is typed there.
    pub fn parse(keywords: &[(String, OsString)]) -> Result<Self> {
        let mut given = RunOptions::default();
        keywords.iter().try_for_each(|(name, text)| given.set(name, text))?;
        let (config, options) = given.resolve()?;
        Ok(Self { backend: given.backend, given, config, options })
    }
}

/// An error in the program's own words, which name the flag that would help.
pub fn message(error: &Error) -> String {
    error.with_flags()
}

/// Does what `flowvane pair` does, for one pair after another.
#[derive(Debug)]
pub struct Pairs {
    keywords: Keywords,
    /// `None` before the first pair.
    analysis: Option<Analysis>,
    /// The array that was pushed last, with the frame that it gave.
    last: Option<(Array, Frame)>,
}

impl Pairs {
    /// The back end starts with the first pair.
    pub fn new(keywords: Keywords) -> Self {
        Self { keywords, analysis: None, last: None }
    }

    /// Takes other keywords, and reads their images anew. It keeps the back end if it can.
    pub fn retune(&mut self, keywords: Keywords) {
        self.analysis.take_if(|_| keywords.backend != self.keywords.backend);
        self.analysis.iter_mut().for_each(Analysis::forget_images);
        (self.keywords, self.last) = (keywords, None);
    }

    /// The flow from one array to another. Their bytes are not read once the field has been.
    pub fn pair(&mut self, [earlier, later]: [Array; 2]) -> Result<Measurement> {
        self.keywords.given.check_for_one_pair(&self.keywords.config)?;
        let (range, options) = (Array::shared_range(&[&earlier, &later]), &self.keywords.options);
        self.solve([earlier.to_frame(range, options)?, later.to_frame(range, options)?])
    }

    /// The flow from the array before to this one, if there was one. Its bytes are read until the next
    /// field has been.
    pub fn push(&mut self, later: Array) -> Result<Option<Measurement>> {
        let arrays = Vec::from_iter(self.last.iter().map(|(array, _)| array).chain([&later]));
        let (range, options) = (Array::shared_range(&arrays), &self.keywords.options);
        let later_frame = later.to_frame(range, options)?;
        let Some((earlier, known)) = self.last.replace((later, later_frame.clone())) else {
            return Ok(None);
        };
        // Numbers that must be mapped are mapped anew, by the range that this pair shares.
        let earlier_frame = match earlier.wide_values() {
            Some(_) => earlier.to_frame(range, options)?,
            None => known,
        };
        self.solve([earlier_frame, later_frame]).map(Some)
    }

    fn solve(&mut self, frames: [Frame; 2]) -> Result<Measurement> {
        let Keywords { backend, config, options, .. } = &self.keywords;
        let analysis = match &mut self.analysis {
            Some(analysis) => {
                analysis.take_pair(frames, options.frames_per_s, config).map(|()| analysis)?
            }
            absent => absent.insert(Analysis::of_pair(
                frames,
                options.frames_per_s,
                Processor::new(*backend)?,
                config,
            )?),
        };
        analysis.keep_readings(None);
        let measurement = analysis.read()?.expect("two frames have a field");
        measurement.field.prefetch_all()?;
        Ok(measurement)
    }

    /// As [`Analysis::take_warnings`].
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.analysis.as_mut().map(Analysis::take_warnings).unwrap_or_default()
    }
}

/// A recording's fields on the grid of `flowvane export --format csv`.
#[derive(Debug)]
pub struct Grids {
    analysis: Analysis,
    pixel_grid: PixelGrid,
    /// Those of its first field.
    pub units: Units,
}

/// What one step has come to.
#[derive(Debug)]
pub enum GridStep {
    /// Nothing yet.
    Busy,
    /// A field's number, and u, v, the confidence and 1 or 0 for its validity, at each place of the grid.
    Field(u64, Vec<[f32; 4]>),
    /// The range or the source has ended.
    Ended,
}

impl Grids {
    /// Refuses a live source, and computes no flow yet.
    pub fn open(source: &OsStr, keywords: &Keywords, step_px: usize) -> Result<Self> {
        let spec = SourceSpec::parse(source);
        let (source, config) = (source::open(&spec, &keywords.options)?, keywords.config.clone());
        if source.info().live {
            return Err(Error::file(
                spec.to_string(),
                "a dataset is read in any order, and a live source cannot be; record it first",
            ));
        }
        let mut analysis = Analysis::of_source(
            source,
            spec.to_string(),
            Processor::new(keywords.backend)?,
            config,
        )?;
        analysis.keep_readings(None);
        let span = analysis.pass_pair()?.ok_or_else(|| analysis.too_short(0))?;
        let (units, pixel_grid) =
            (Units::new(analysis.calibration(), &span), analysis.region()?.grid(step_px.max(1)));
        Ok(Self { analysis, pixel_grid, units })
    }

    /// The grid's columns and its rows.
    pub fn pixels(&self) -> [&[usize]; 2] {
        [&self.pixel_grid.columns, &self.pixel_grid.rows]
    }

    /// How many numbers the fields can have, if there is an end, and how far apart those are.
    pub fn numbering(&mut self) -> Result<(Option<u64>, u64)> {
        Ok((self.analysis.select(0..u64::MAX)?, self.analysis.number_stride()))
    }

    /// Goes to the start of a range of fields, and ends at its end.
    pub fn select(&mut self, numbers: Range<u64>) {
        self.analysis.limit_to(numbers);
    }

    /// The next field's number and time, without its flow.
    pub fn next_time(&mut self) -> Result<Option<(u64, Option<f64>)>> {
        Ok(self.analysis.pass_pair()?.map(|span| (span.frame, span.time_s)))
    }

    /// Computes at most one field.
    pub fn step(&mut self) -> Result<GridStep> {
        let Measurement { span, units, field, .. } = match self.analysis.step()? {
            Step::Done(measurement) => measurement,
            Step::Ended(_) => return Ok(GridStep::Ended),
            Step::Prepared | Step::Scanning(_) => return Ok(GridStep::Busy),
        };
        let cell = |sample: Sample| {
            let [u, v] = sample.motion(&units);
            [u, v, sample.confidence, f32::from(sample.valid_motion(&units).is_some())]
        };
        Ok(GridStep::Field(span.frame, field.samples(&self.pixel_grid)?.map(cell).collect()))
    }

    /// As [`Analysis::take_warnings`].
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.analysis.take_warnings()
    }
}
