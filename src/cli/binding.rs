//! What a binding for another language needs: the program's own flags, over an [`Analysis`].
//!
//! It is no part of the library's promise, and changes along with `python/`.

use std::ffi::{OsStr, OsString};
use std::ops::Range;

use clap::Parser;

use super::files::Input;
use super::flow_flags::FlowFlags;
use super::source_flags::SourceFlags;
use crate::analysis::field::rule::Sample;
use crate::analysis::{Analysis, Measurement, Step, Units};
use crate::data::Frame;
use crate::engine::{Backend, PixelGrid, Processor};
use crate::error::{Error, Result};
use crate::settings::Config;
use crate::source::SourceOptions;
pub use crate::source::images::array::{Array, Numbers};

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Words {
    #[command(flatten)]
    flow: FlowFlags,
    #[command(flatten)]
    frames: SourceFlags,
}

/// What some flags come to.
#[derive(Debug)]
pub struct Flags {
    backend: Backend,
    config: Config,
    options: SourceOptions,
}

impl Flags {
    /// Each word is like `--preset=measure`.
    pub fn parse(words: Vec<OsString>) -> Result<Self> {
        let Words { flow, frames } = Words::try_parse_from(words).map_err(|error| {
            let text = error.to_string();
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            let said = lines
                .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
            Error::Invalid(Vec::from_iter(said).join("; ").trim_start_matches("error: ").into())
        })?;
        let config = flow.settings()?;
        Ok(Self { backend: flow.backend, options: frames.into_options(&config), config })
    }
}

/// An error in the program's own words, which name the flag that would help.
pub fn message(error: &Error) -> String {
    error.with_flags()
}

/// Does what `flowvane pair` does, for one pair after another.
#[derive(Debug)]
pub struct Pairs {
    flags: Flags,
    /// `None` before the first pair.
    analysis: Option<Analysis>,
    /// The array that was pushed last, with the frame that it gave.
    last: Option<(Array, Frame)>,
}

impl Pairs {
    /// The back end starts with the first pair.
    pub fn new(flags: Flags) -> Self {
        Self { flags, analysis: None, last: None }
    }

    /// Takes other flags, and reads their images anew. It keeps the back end if it can.
    pub fn retune(&mut self, flags: Flags) {
        self.analysis.take_if(|_| flags.backend != self.flags.backend);
        self.analysis.iter_mut().for_each(Analysis::forget_images);
        (self.flags, self.last) = (flags, None);
    }

    /// The flow from one array to another. Their bytes are not read once the field has been.
    pub fn pair(&mut self, [earlier, later]: [Array; 2]) -> Result<Measurement> {
        let (range, options) = (Array::shared_range(&[&earlier, &later]), &self.flags.options);
        self.solve([earlier.to_frame(range, options)?, later.to_frame(range, options)?])
    }

    /// The flow from the array before to this one, if there was one. Its bytes are read until the next
    /// field has been.
    pub fn push(&mut self, later: Array) -> Result<Option<Measurement>> {
        let arrays = Vec::from_iter(self.last.iter().map(|(array, _)| array).chain([&later]));
        let (range, options) = (Array::shared_range(&arrays), &self.flags.options);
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
        let Flags { backend, config, options } = &self.flags;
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
    pub fn open(source: &OsStr, flags: &Flags, step_px: usize) -> Result<Self> {
        let (Input { spec, source }, config) =
            (Input::open(source, &flags.options)?, flags.config.for_turned_source());
        if source.info().live {
            return Err(Error::file(
                spec.to_string(),
                "a dataset is read in any order, and a live source cannot be; record it first",
            ));
        }
        let mut analysis =
            Analysis::of_source(source, spec.to_string(), Processor::new(flags.backend)?, config)?;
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
