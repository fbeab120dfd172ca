//! The one way from a source and settings to results.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::measurement::Measurement;
use super::pending::{PendingField, SampledField};
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::field::units::{Span, Units};
use crate::analysis::field::values::Field;
use crate::analysis::frames::clock::Clock;
use crate::analysis::frames::pairing::{End, Pair, Pairing, Pairs};
use crate::analysis::preprocess::preprocessor::Preprocessor;
use crate::analysis::probes::reading::Readings;
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::series::history::ProbeHistory;
use crate::analysis::series::statistics::Statistics;
use crate::analysis::solve::settings::FieldSettings;
use crate::analysis::solve::solver::{FieldSolver, Solution};
use crate::analysis::tracking::corners::{CornerTracker, PlayPosition};
use crate::analysis::tracking::object::Paths;
use crate::data::Track;
use crate::engine::{Backend, Processor};
use crate::error::{Result, Warning};
use crate::settings::{Calibration, Config, Measure};
use crate::source::{Reader, Source, SourceInfo, TimedFrame};

/// Turns a source and settings into a [`Measurement`] for each pair of frames.
///
/// A field depends on the source and the settings alone, and never on the way there: after
/// [`Self::seek`] it is the same as in a run from the start. An analysis needs no window, and can
/// move to another thread. As an iterator, it gives what [`Self::read`] does, and ends after an error.
///
/// ```
/// use flowvane::{Analysis, Backend, Config, Probe, Reader, Shape};
///
/// let probe = Probe::new("disc", Shape::Point([720.0, 210.0]));
/// let mut config = Config::default();
/// config.probes.push(probe.clone());
/// config.measure.pixel_length = 0.5;
/// let mut analysis = Analysis::new(Reader::open("demo")?, Backend::Auto, config)?;
/// analysis.seek(3);
/// let measurement = analysis.read()?.expect("the demo has no end");
/// assert_eq!((measurement.span.frame, measurement.units.motion_name()), (3, "mm/s".into()));
/// assert!(measurement.reading(probe.id()).is_some());
/// # Ok::<(), flowvane::Error>(())
/// ```
pub struct Analysis {
    pub(crate) config: Config,
    pub(crate) calibration: Calibration,
    pub(crate) preprocessor: Preprocessor,
    pub(crate) paths: Paths,
    pub(crate) pairs: Pairs,
    pub(crate) clock: Clock,
    pub(crate) solver: FieldSolver,
    pub(crate) processor: Processor,
    pub(super) cursor: Cursor,
    /// The last pair and its solution.
    pub(crate) last: Option<(Pair, Solution)>,
    pub(crate) history: ProbeHistory,
    /// The most samples that the history keeps for each probe; `None` leaves the probes unread.
    pub(crate) max_samples: Option<usize>,
    /// The step of their grid and the numbers of their fields, while they are kept.
    pub(super) wanted_statistics: Option<(usize, Range<u64>)>,
    pub(crate) statistics: Option<Statistics>,
    pub(crate) corner_tracker: CornerTracker,
    /// Beside the flow, the tracks have a processor of their own, since it holds one schedule.
    pub(super) track_processor: Option<Processor>,
    has_failed: bool,
}

/// Where an analysis stands among the fields.
pub(super) struct Cursor {
    /// The numbers of the fields that are still wanted.
    pub wanted: Range<u64>,
    /// The next field to compute. It comes before the wanted ones while an average is being filled,
    /// and is `None` until it has been worked out where that starts.
    pub next: Option<u64>,
    /// The first field for which the average has been filled far enough back.
    pub filled_for: u64,
    /// Counts the seeks.
    pub run: u64,
}

/// What one step of work has come to.
pub(crate) enum Step<T> {
    /// A field has gone into the average, and is not wanted itself.
    Prepared,
    /// A frame has been read for the background or for a path, and about so many are left.
    Scanning(u64),
    Done(T),
    Ended(End),
}

impl<T> Step<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Step<U> {
        match self {
            Self::Prepared => Step::Prepared,
            Self::Scanning(left) => Step::Scanning(left),
            Self::Done(result) => Step::Done(convert(result)),
            Self::Ended(end) => Step::Ended(end),
        }
    }
}

impl Analysis {
    /// Starts a back end, and stands before the source's first field.
    ///
    /// # Errors
    /// A setting is out of range, or the GPU back end that was asked for does not work here.
    pub fn new(reader: Reader, backend: Backend, config: Config) -> Result<Self> {
        let name = reader.0.info().name.clone();
        Self::of_source(reader.0, name, Processor::new(backend)?, config)
    }

    /// `name` is what messages call the source.
    pub(crate) fn of_source(
        source: Box<dyn Source>,
        name: String,
        processor: Processor,
        config: Config,
    ) -> Result<Self> {
        config.check()?;
        let mut pairs = Pairs::new(source, name);
        pairs.orient(config.orientation);
        Ok(Self {
            calibration: config.calibration(),
            preprocessor: Preprocessor::default(),
            paths: Paths::default(),
            wanted_statistics: None,
            statistics: None,
            clock: Clock::new(pairs.window.repeat_filter.source.info()),
            pairs,
            solver: FieldSolver::new(FieldSettings::new(&config)),
            processor,
            cursor: Cursor { wanted: 0..u64::MAX, next: Some(0), filled_for: 0, run: 0 },
            last: None,
            history: ProbeHistory::default(),
            max_samples: Some(0),
            corner_tracker: CornerTracker::new(&config),
            track_processor: None,
            has_failed: false,
            config,
        })
    }

    /// The settings in force.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Changes the settings, from the next field on.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn set_config(&mut self, config: Config) -> Result<()> {
        config.check()?;
        self.pairs.orient(config.orientation);
        let field_settings = FieldSettings::new(&config);
        self.statistics.take_if(|_| field_settings != self.solver.field_settings);
        self.history.prune(&field_settings, &config.probes);
        if field_settings.solves_as(&self.solver.field_settings) {
            self.solver.field_settings = field_settings;
        } else {
            (self.solver, self.last, self.cursor.next) =
                (FieldSolver::new(field_settings), None, None);
        }
        if !self.corner_tracker.suits(&config) || config.orientation != self.config.orientation {
            self.corner_tracker = CornerTracker::new(&config);
        }
        (self.calibration, self.config) = (config.calibration(), config);
        Ok(())
    }

    /// The back end at work, which is never [`Backend::Auto`].
    pub fn backend(&self) -> Backend {
        self.processor.backend()
    }

    /// Makes the first field with at least this number the next one read. With an average, that read
    /// first computes the fields that the mean holds. A live source cannot go back.
    pub fn seek(&mut self, number: u64) {
        let is_at_hand = self.is_at_hand(number);
        let Cursor { wanted, next, filled_for, run } = &mut self.cursor;
        let held_pairs = match self.config.measure.average_pairs {
            0 => u64::MAX,
            pairs => pairs.into(),
        };
        // Going on is right if the average so far leads there, and no slower than starting anew.
        let goes_on = |next: &u64| {
            number == wanted.start
                || number.checked_sub(*next).is_some_and(|ahead| ahead < held_pairs)
        };
        *next = next.filter(|next| number >= *filled_for && (is_at_hand || goes_on(next)));
        self.last.take_if(|_| next.is_none());
        (wanted.start, *run, self.has_failed) = (number, *run + 1, false);
    }

    /// The next field with its readings, or `None` after the last.
    ///
    /// # Errors
    /// The source cannot be read further, it lacks the reference frame, the settings do not fit its
    /// frames, or the GPU fails.
    pub fn read(&mut self) -> Result<Option<Measurement>> {
        loop {
            match self.step()? {
                Step::Prepared | Step::Scanning(_) => {}
                Step::Done(measurement) => return Ok(Some(measurement)),
                Step::Ended(_) => return Ok(None),
            }
        }
    }

    /// The corners that are followed, where they are in the measurement's
    /// [shown frame](Measurement::shown_frame), in order of identity.
    ///
    /// They come from the frame of the last call. After a seek elsewhere they start anew.
    ///
    /// # Errors
    /// The GPU fails.
    pub fn tracks(&mut self, measurement: &Measurement) -> Result<Vec<Track>> {
        let (TimedFrame { frame, index, .. }, run) = (measurement.shown_frame(), self.cursor.run);
        let frame = self.preprocessor.apply(frame, *index, None)?;
        let (corner_tracker, processor) = self.corner_tracker()?;
        Ok(corner_tracker.tracks(processor, &frame, PlayPosition { run, index: *index })?.to_vec())
    }

    /// The faults since the last call that did not stop the work, in words for the user.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.warnings().into_iter().map(|warning| warning.text).collect()
    }

    pub(crate) fn warnings(&mut self) -> Vec<Warning> {
        let of_source = self.pairs.take_warnings().into_iter();
        let of_tracks = self.track_processor.as_mut().and_then(Processor::take_warning);
        let of_engine = self.processor.take_warning().or(of_tracks);
        of_source.map(|warning| warning.about(&self.pairs.name)).chain(of_engine).collect()
    }

    /// Computes at most one field, so that a caller can stop or show progress while an average fills.
    pub(crate) fn step(&mut self) -> Result<Step<Measurement>> {
        let wanted = self.cursor.wanted.start;
        Ok(match self.start_step()? {
            Step::Done(unread) => {
                let read = unread.read().inspect_err(|_| self.cursor.wanted.start = wanted)?;
                Step::Done(self.record(read)?)
            }
            Step::Prepared => Step::Prepared,
            Step::Scanning(left) => Step::Scanning(left),
            Step::Ended(end) => Step::Ended(end),
        })
    }

    /// The first half of a step, which does not wait for a GPU.
    pub(crate) fn start_step(&mut self) -> Result<Step<PendingField>> {
        if let left @ 1.. = self.scan()? {
            return Ok(Step::Scanning(left));
        }
        if !self.is_at_hand(self.cursor.wanted.start) {
            // Its memory then serves the next field.
            self.last = None;
            let pair = match self.next_pair()? {
                Ok(pair) => pair,
                Err(end) => return Ok(Step::Ended(end)),
            };
            if let left @ 1.. = self.learn_from(&pair)? {
                self.cursor.next = Some(pair.number + 1);
                return Ok(Step::Scanning(left));
            }
            let [from, to] = pair.frames.each_ref().map(|frame| &frame.timed);
            let span = self.span_of(&pair);
            let solution = self.solver.solve(
                &mut self.processor,
                &mut self.preprocessor,
                self.config.flow,
                [from, to],
                span,
            )?;
            self.cursor.next = Some(pair.number + 1);
            self.last = Some((pair, solution));
        }
        match self.last.clone() {
            Some((pair, solution)) if pair.number >= self.cursor.wanted.start => {
                let readings = Readings(self.object_readings(&pair)?);
                let unread = self.unread(&pair, &solution, readings);
                self.cursor.wanted.start = pair.number + 1;
                Ok(Step::Done(unread))
            }
            _ => Ok(Step::Prepared),
        }
    }

    /// The second half of a step, which puts the readings into the history, and the field into the statistics.
    pub(crate) fn record(
        &mut self,
        SampledField { measurement, blank, coarse, grid_vectors }: SampledField,
    ) -> Result<Measurement> {
        if let Some(vectors) = grid_vectors {
            let Measurement { span, units, .. } = &measurement;
            let statistics = match self.statistics.take().filter(|it| it.suits(&vectors, units)) {
                Some(statistics) => statistics,
                None => Statistics::new(&vectors, *units)?,
            };
            self.statistics.insert(statistics).add(&vectors, span, units);
        }
        if let Some(max_samples @ 1..) = self.max_samples {
            self.history.prune(&self.solver.field_settings, &self.config.probes);
            self.history.add(
                &self.config.probes,
                &blank,
                &measurement.readings,
                coarse,
                max_samples,
            );
        }
        Ok(measurement)
    }

    /// Whether this is the number of the last field that was computed.
    pub(crate) fn is_at_hand(&self, number: u64) -> bool {
        self.last.as_ref().is_some_and(|(pair, _)| pair.number == number)
    }

    /// The settings for measuring, complete with what the source knows.
    pub(crate) fn measure(&self) -> Measure {
        self.source_info().timing.complete(self.config.measure)
    }

    pub(super) fn span_of(&mut self, pair: &Pair) -> Span {
        let [from, to] = pair.frames.each_ref().map(|frame| frame.timed.stamp());
        Span { frame: pair.number, ..self.clock.span(&self.measure(), from, to) }
    }

    pub(crate) fn pairing(&self) -> Pairing {
        Pairing::of(&self.measure())
    }

    pub(crate) fn source_info(&self) -> &SourceInfo {
        self.pairs.window.repeat_filter.source.info()
    }

    pub(super) fn next_pair(&mut self) -> Result<Result<Pair, End>> {
        let numbers = self.next_number()?..self.cursor.wanted.end;
        self.pairs.first_in(self.pairing(), numbers)
    }

    /// The first field that has yet to be computed.
    pub(super) fn next_number(&mut self) -> Result<u64> {
        if let Some(next) = self.cursor.next {
            return Ok(next);
        }
        self.solver.restart_average();
        let first = self.pairs.start_of_average(
            self.pairing(),
            self.config.measure.average_pairs,
            self.cursor.wanted.start,
        )?;
        self.cursor.filled_for = if first == 0 { 0 } else { self.cursor.wanted.start };
        Ok(*self.cursor.next.insert(first))
    }

    pub(crate) fn corner_tracker(&mut self) -> Result<(&mut CornerTracker, &mut Processor)> {
        let processor = match &mut self.track_processor {
            Some(processor) => processor,
            absent => absent.insert(self.processor.sibling()?),
        };
        Ok((&mut self.corner_tracker, processor))
    }

    fn unread(&self, pair: &Pair, solution: &Solution, readings: Readings) -> PendingField {
        let Config { measure, probes, .. } = &self.config;
        let field = Field {
            stored: solution.field.clone(),
            rule: ReadingRule {
                region: solution.region.clone(),
                mask: self.preprocessor.mask().cloned(),
                ..ReadingRule::new(&self.config, solution.field.size())
            },
        };
        let oriented = |side: usize| TimedFrame {
            frame: solution.frames[side].oriented.clone(),
            ..pair.frames[side].timed
        };
        let measurement = Measurement {
            span: solution.span,
            units: Units::new(&self.calibration, &solution.span),
            readings,
            field,
            frames: [0, 1].map(oriented),
            shown_side: Pairing::of(measure).shown_side(),
        };
        let probes = self.max_samples.map(|_| probes.clone()).unwrap_or_default();
        let may_zigzag = !probes.is_empty()
            && self.max_samples != Some(0)
            && matches!(self.pairing(), Pairing::Neighbours | Pairing::Back(_));
        let Solution { span, is_partial, .. } = *solution;
        let blank =
            SeriesEntry { span, sole_from: pair.sole_from, is_partial, ..SeriesEntry::default() };
        let wanted =
            self.wanted_statistics.as_ref().filter(|(_, numbers)| numbers.contains(&pair.number));
        let grid = wanted.map(|&(step_px, _)| Arc::new(solution.region.grid(step_px)));
        PendingField { measurement, probes, blank, may_zigzag, grid }
    }
}

impl Iterator for Analysis {
    type Item = Result<Measurement>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.read().inspect_err(|_| self.has_failed = true).transpose()
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Analysis")
            .field("source", &self.pairs.name)
            .field("backend", &self.backend())
            .field("config", &self.config)
            .finish_non_exhaustive()
    }
}
