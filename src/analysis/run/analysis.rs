//! The one way from a source and settings to results.

use std::fmt;
use std::ops::Range;

use super::measurement::Measurement;

use crate::analysis::field::units::Span;
use crate::analysis::frames::clock::Clock;
use crate::analysis::frames::inferences::Inferences;
use crate::analysis::frames::pairing::{End, Pair, Pairing, Pairs};
use crate::analysis::probes::reading::Readings;
use crate::analysis::solve::solver::{FieldSolver, Solution};
use crate::analysis::tracking::corners::CornerTracker;
use crate::analysis::tracking::object::Paths;
use crate::analysis::warp::warper::Warper;
use crate::engine::{Backend, Processor};
use crate::error::{Error, Result, Warning};
use crate::settings::{Config, Measure};
use crate::source::{Reader, Source, SourceInfo};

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
    pub(super) pairs: Pairs,
    pub(super) clock: Clock,
    pub(super) cursor: Cursor,
    pub(super) solver: FieldSolver,
    /// The last pair and its solution.
    pub(super) last: Option<(Pair, Solution)>,
    pub(super) paths: Paths,
    pub(super) corner_tracker: CornerTracker,
    /// The tracks' own processor when they run beside the flow, since a processor holds one schedule.
    pub(super) track_processor: Option<Processor>,
    /// What makes the pictures' warps, for a caller that draws.
    pub(super) warper: Option<Warper>,
    /// The notice that the source's metadata calibrates it, until it is given.
    scale_notice: Option<Warning>,
    /// What had been inferred when that was last asked for and new.
    told_inferences: Inferences,
    has_failed: bool,
}

/// Where an analysis stands among the fields.
pub(super) struct Cursor {
    /// The numbers of the fields that are still wanted.
    pub wanted: Range<u64>,
    /// The next field to compute. It comes before the wanted ones while an average fills or a warp settles,
    /// and is `None` until it has been worked out where that starts.
    pub next: Option<u64>,
    /// The first field for which the average has been filled far enough back.
    pub filled_for: u64,
    /// Counts the seeks.
    pub run: u64,
    /// Whether the caller will take all wanted fields, so that work on the coming ones can start ahead.
    pub takes_all: bool,
}

/// The outcome of asking for the next result.
pub(crate) enum Next<T> {
    Ready(T),
    /// The caller has given up during a [`Preparation`]. Asking again goes on from there.
    Interrupted,
    Ended(End),
}

impl<T> Next<T> {
    pub fn ready(self) -> Option<T> {
        if let Self::Ready(result) = self { Some(result) } else { None }
    }
}

/// One step of the work that comes before a result, with about how many such steps are left.
#[derive(Clone, Copy)]
pub(crate) enum Preparation {
    /// A field that is not wanted itself has gone into the average or the warps.
    Averaging(
        #[cfg_attr(
            not(feature = "viewer"),
            allow(dead_code, reason = "only the window counts down")
        )]
        u64,
    ),
    /// A frame has been read for the background, for the path of a followed object, or to renew a reference.
    Scanning(
        #[cfg_attr(
            not(feature = "viewer"),
            allow(dead_code, reason = "only the window counts down")
        )]
        u64,
    ),
}

/// A callback that is asked after each step of preparation whether the work goes on.
pub(crate) type GoesOn<'a> = &'a mut dyn FnMut(Preparation) -> bool;

impl Analysis {
    /// Starts a back end, and stands before the source's first field.
    ///
    /// # Errors
    /// A setting is out of range, or the GPU back end that was asked for does not work here.
    pub fn new(reader: Reader, backend: Backend, config: Config) -> Result<Self> {
        let source = reader.into_source(&config)?;
        let name = source.info().name.clone();
        Self::of_source(source, name, Processor::new(backend)?, config)
    }

    /// An analysis of an open source. `name` is what messages call the source.
    pub(crate) fn of_source(
        source: Box<dyn Source>,
        name: String,
        processor: Processor,
        mut config: Config,
    ) -> Result<Self> {
        let scale_notice = source.info().metadata.calibrate(&mut config);
        config.set_source_size(source.info().layout.size);
        let (clock, mut pairs) =
            (Clock::new(source.info()), Pairs::new(source, name, config.measure.timing));
        pairs.orient(config.orientation);
        Ok(Self {
            pairs,
            clock,
            cursor: Cursor {
                wanted: 0..u64::MAX,
                next: Some(0),
                filled_for: 0,
                run: 0,
                takes_all: false,
            },
            last: None,
            paths: Paths::default(),
            corner_tracker: CornerTracker::new(&config),
            track_processor: None,
            warper: None,
            solver: FieldSolver::new(processor, config)?,
            scale_notice,
            told_inferences: Inferences::default(),
            has_failed: false,
        })
    }

    /// The settings in force. Unless they were calibrated, they have the pixel size of the source's metadata.
    pub fn config(&self) -> &Config {
        &self.solver.config
    }

    /// Changes the settings, from the next field on.
    ///
    /// # Errors
    /// A setting is out of range, or the settings choose another track or timing than the source is read with.
    pub fn set_config(&mut self, mut config: Config) -> Result<()> {
        let old = self.solver.config.clone();
        if config.track.unwrap_or(0) != old.track.unwrap_or(0)
            || config.measure.timing != old.measure.timing
        {
            return Err(Error::Invalid(
                "the track and the timing cannot change while a source is read; start a new analysis".into(),
            ));
        }
        let scale_notice = self.pairs.info().metadata.calibrate(&mut config);
        config.set_source_size(self.pairs.info().layout.size);
        self.scale_notice.take_if(|_| scale_notice.is_none());
        if self.solver.set_config(config)? {
            (self.last, self.cursor.next) = (None, None);
        }
        let config = &self.solver.config;
        self.pairs.orient(config.orientation);
        if !self.corner_tracker.suits(config) || config.orientation != old.orientation {
            self.corner_tracker = CornerTracker::new(config);
        }
        if config.orientation != old.orientation {
            self.warper.iter_mut().for_each(Warper::restart);
        }
        self.configure_warper();
        Ok(())
    }

    /// The back end at work, which is never [`Backend::Auto`].
    pub fn backend(&self) -> Backend {
        self.solver.processor.backend()
    }

    /// Makes the first field with at least this number the next one read. With an average, that read
    /// first computes the fields that the mean holds. A live source cannot go back.
    pub fn seek(&mut self, number: u64) {
        let (is_at_hand, is_settled) = (self.is_at_hand(number), !self.has_unsettled_warps());
        let held_pairs = match self.remembered_pairs() {
            0 => u64::MAX,
            pairs => pairs.into(),
        };
        let Cursor { wanted, next, filled_for, run, .. } = &mut self.cursor;
        next.take_if(|_| !is_settled);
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
        let wanted = self.cursor.wanted.start;
        let Some(mut measurement) = self.next_field(&mut |_| true)?.ready() else {
            return Ok(None);
        };
        measurement.read_probes().inspect_err(|_| self.cursor.wanted.start = wanted)?;
        Ok(Some(measurement))
    }

    /// The faults since the last call that did not stop the work, in words for the user. A last line says
    /// what has been inferred about the frames' times, whenever that has grown.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let warnings = self.warnings().into_iter().map(|warning| warning.text);
        warnings.chain(self.take_inferences().map(|it| it.to_string())).collect()
    }

    /// All that has been inferred about the frames' times, if that is more than at the last call.
    pub(crate) fn take_inferences(&mut self) -> Option<Inferences> {
        let inferences = Inferences::so_far(&self.pairs, &self.clock);
        let told = std::mem::replace(&mut self.told_inferences, inferences.clone());
        Some(inferences).filter(|it| *it != told && !it.is_empty())
    }

    pub(crate) fn warnings(&mut self) -> Vec<Warning> {
        let of_source = self.pairs.take_warnings().into_iter().chain(self.scale_notice.take());
        let of_source = of_source.chain(self.solver.preprocessor.take_warning());
        let of_tracks = self.track_processor.as_mut().and_then(Processor::take_warning);
        let mut of_solver = self.solver.take_warnings();
        of_solver.extend(of_tracks.filter(|it| !of_solver.contains(it)));
        of_source.map(|warning| warning.about(&self.pairs.name)).chain(of_solver).collect()
    }

    /// Starts the next field, after all that the field needs first. Does not wait for a GPU, and leaves the
    /// probes that stay in their places unread.
    pub(crate) fn next_field(&mut self, goes_on: GoesOn<'_>) -> Result<Next<Measurement>> {
        loop {
            if !self.scan(goes_on)? {
                return Ok(Next::Interrupted);
            }
            if !self.is_at_hand(self.cursor.wanted.start) {
                self.look_ahead();
                // The last field's memory then serves the next one.
                self.last = None;
                let pair = match self.next_pair(goes_on)? {
                    Next::Ready(pair) => pair,
                    Next::Interrupted => return Ok(Next::Interrupted),
                    Next::Ended(end) => return Ok(Next::Ended(end)),
                };
                let span = self.span_of(&pair);
                self.name_coming_frame(&pair);
                let solution = self.solve_and_follow(&pair, span)?;
                self.cursor.next = Some(pair.number + 1);
                self.last = Some((pair, solution));
            }
            let (pair, solution) = self.last.clone().expect("a field is at hand");
            self.follow_warps(&solution)?;
            if let Some(left) = self.cursor.wanted.start.checked_sub(pair.number + 1) {
                match goes_on(Preparation::Averaging(left)) {
                    true => continue,
                    false => return Ok(Next::Interrupted),
                }
            }
            let readings = Readings(self.object_readings(&pair, &solution)?);
            self.cursor.wanted.start = pair.number + 1;
            return Ok(Next::Ready(Measurement::new(&self.solver, &pair, &solution, readings)));
        }
    }

    /// The source's description, with the layout of the oriented frames.
    pub(crate) fn source_info(&self) -> SourceInfo {
        self.config().orientation.info(self.pairs.info())
    }

    pub(crate) fn is_live(&self) -> bool {
        self.pairs.info().live
    }

    #[cfg(feature = "viewer")]
    pub(crate) fn processor(&mut self) -> &mut Processor {
        &mut self.solver.processor
    }

    /// The last field's solution, with the steps that led to it.
    pub(crate) fn solution(&self) -> Result<&Solution> {
        let last = self.last.as_ref().map(|(_, solution)| solution);
        last.ok_or_else(|| Error::Invalid("there is no field before a pair".into()))
    }

    /// Whether this is the number of the last field that was computed.
    pub(super) fn is_at_hand(&self, number: u64) -> bool {
        self.last.as_ref().is_some_and(|(pair, _)| pair.number == number)
    }

    /// The settings for measuring, complete with what the source knows.
    pub(super) fn measure(&self) -> Measure {
        self.pairs.info().timing.complete(self.config().measure)
    }

    pub(super) fn span_of(&mut self, pair: &Pair) -> Span {
        let [from, to] = pair.frames.each_ref().map(|frame| frame.timed.stamp());
        let span = self.clock.span(&self.measure(), from, to);
        let cadences = &self.pairs.window.repeat_filter.cadences;
        Span { frame: pair.number, ..cadences.retime(span, [from.index, to.index]) }
    }

    pub(super) fn pairing(&self) -> Pairing {
        Pairing::of(&self.measure())
    }

    /// The first field that has yet to be computed.
    pub(super) fn next_number(&mut self) -> Result<u64> {
        if let Some(next) = self.cursor.next {
            return Ok(next);
        }
        self.solver.earlier.average = Default::default();
        self.warper.iter_mut().for_each(Warper::restart);
        let first = self.pairs.start_of_average(
            self.pairing(),
            self.remembered_pairs(),
            self.cursor.wanted.start,
        )?;
        self.cursor.filled_for = if first == 0 { 0 } else { self.cursor.wanted.start };
        Ok(*self.cursor.next.insert(first))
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
            .field("config", self.config())
            .finish_non_exhaustive()
    }
}
