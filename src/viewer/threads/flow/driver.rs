//! Drives the analysis to the frame on show, and makes a [`Motion`] of what it gives.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::held_source::{HeldSource, MeasuredFrames, OpenSource, lag_frames};
use super::quality::{Quality, QualityController};
use super::truth::error_px;
use crate::analysis::Accumulator;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::series::statistics::StatisticsAccumulator;
use crate::analysis::series::swing::check_frequency;
use crate::analysis::tracking::corners::PlayPosition;
use crate::analysis::{Analysis, Arrival, GoesOn, Measurement, Next, Preparation, ProbeHistory};
use crate::engine::{Processor, Timing};
use crate::error::Result;
use crate::output::live::{OscSender, report};
use crate::render::annotations::marks::Moment;
use crate::render::{GrowingMode, ShownFlow, ShownPicture};
use crate::settings::{self, Config, Measure, Settings};
use crate::source::SourceInfo;
use crate::viewer::threads::messages::{Motion, Request, Truth};
use crate::viewer::threads::orders::{FlowOrder, FlowTarget, HeldFrames};
use crate::viewer::threads::picture::inspect::{InspectedStage, Inspection};

/// The most entries in each probe's series: as a rule, and after a range analysis.
const MAX_ENTRIES: usize = 4096;
const MAX_RANGE_ENTRIES: u64 = 65_536;
/// A path scan with at most this many frames left reports no progress, and cannot be interrupted.
const BRIEF_SCAN_FRAMES: u64 = 8;
/// The least time between two timings of the stages, for which a GPU does the work many times over.
const TIMING_PAUSE: Duration = Duration::from_secs(2);

/// What has become of a target.
pub(super) enum Attempt {
    Measured(Box<Motion>),
    NoPair,
    /// The target was given up while its field was being prepared.
    Interrupted,
}

pub(super) struct FlowDriver {
    pub analysis: Analysis,
    pub history: ProbeHistory,
    /// The statistics so far; `None` unless their layer is on.
    statistics: Option<StatisticsAccumulator>,
    /// The sums of the mode shape, while its layer is on.
    mode: Option<GrowingMode>,
    measured_frames: MeasuredFrames,
    held: Arc<Mutex<HeldFrames>>,
    info: SourceInfo,
    truth: Option<Truth>,
    controller: QualityController,
    /// The position and the pairing of the last target.
    last: Option<(PlayPosition, Pairing)>,
    pairs_missed: u64,
    history_clears: u32,
    osc: Option<OscSender>,
    /// When the stages were last timed, and with which settings.
    timed: Option<(Instant, Settings, Arc<[Timing]>)>,
}

impl FlowDriver {
    pub fn new(
        processor: Processor,
        (info, timing): (SourceInfo, settings::Timing),
        open: &OpenSource,
        truth: Option<Truth>,
    ) -> Result<Self> {
        let held = Arc::<Mutex<HeldFrames>>::default();
        let source = Box::new(HeldSource::new(&info, held.clone(), open));
        let config =
            Config { measure: Measure { timing, ..Measure::default() }, ..Config::default() };
        let mut analysis = Analysis::of_source(source, info.name.clone(), processor, config)?;
        analysis.warp_pictures();
        let controller = QualityController::new(info.layout.size);
        Ok(Self {
            analysis,
            history: ProbeHistory::new(MAX_ENTRIES),
            statistics: None,
            mode: None,
            measured_frames: MeasuredFrames::default(),
            held,
            info,
            truth,
            controller,
            last: None,
            pairs_missed: 0,
            history_clears: 0,
            osc: None,
            timed: None,
        })
    }

    /// Another driver for the same source and back end, which shares no state with this one.
    pub fn another(&self, open: &OpenSource) -> Result<Self> {
        let source = (self.info.clone(), self.analysis.config().measure.timing);
        Self::new(Processor::new(self.analysis.backend())?, source, open, None)
    }

    /// Goes to a frame of a range that is measured without being played, and makes room for its readings.
    pub fn seek_within(&mut self, frames: &Range<u64>, number: u64) {
        self.last = None;
        self.history.max_entries =
            MAX_ENTRIES.max((frames.end - frames.start).min(MAX_RANGE_ENTRIES) as usize + 2);
        self.analysis.seek(number);
    }

    /// Computes the next field, and adds it to the probes' history, the statistics and the mode shape.
    pub fn next_field(&mut self, goes_on: GoesOn<'_>) -> Result<Next<Measurement>> {
        let mut next = self.analysis.next_field(goes_on)?;
        if let Next::Ready(measurement) = &mut next {
            self.history.take_in(measurement)?;
            self.statistics
                .iter_mut()
                .try_for_each(|statistics| statistics.take_in(measurement))?;
            if let Some((mode, hz)) =
                self.mode.as_mut().zip(measurement.config.view.shown_mode_hz())
            {
                check_frequency(
                    "the mode's frequency",
                    hz.into(),
                    self.analysis.frames_per_s(&measurement.span),
                )?;
                mode.take_in(measurement)?;
            }
        }
        Ok(next)
    }

    /// The quality that Auto takes for frames that are played; `None` if the user has chosen.
    pub fn playing_quality(&self, request: &Request) -> Option<Quality> {
        request.adapt_quality.then(|| match request.is_measuring() && !self.info.live {
            true => self.controller.quality().at_least_balanced(),
            false => self.controller.quality(),
        })
    }

    /// Measures a target, at a `quality` unless the order's own settings hold. After each frame that only prepares the field, `goes_on` gets the number left.
    pub fn measure(
        &mut self,
        target: &FlowTarget,
        order: &FlowOrder,
        quality: Option<Quality>,
        goes_on: impl Fn(u64) -> bool,
    ) -> Result<Attempt> {
        let (started, request) = (Instant::now(), &order.request);
        let last = self.last.replace((target.place, target.pairing));
        let last = last.filter(|(_, pairing)| *pairing == target.pairing).map(|(place, _)| place);
        if let Some(last) = last.filter(|last| last.run == target.place.run) {
            self.pairs_missed += target.place.index.saturating_sub(last.index + 1);
        } else if self.info.live {
            self.analysis.interrupt();
            self.measured_frames = MeasuredFrames::default();
        }
        self.configure(target, request, quality)?;
        let arrival = match last.is_some_and(|last| last.leads_to(target.place)) {
            _ if self.info.live => Arrival::Live,
            _ if target.interval_s.is_none() && self.analysis.has_unsettled_warps() => {
                Arrival::Jump
            }
            true if order.demand().every_frame => Arrival::EveryFrame,
            true => Arrival::Playing,
            false => Arrival::Jump,
        };
        let Some(number) = self.analysis.go_to_frame(target.place.index, arrival)? else {
            return Ok(Attempt::NoPair);
        };
        let mut goes_on = |preparation| match preparation {
            Preparation::Scanning(..=BRIEF_SCAN_FRAMES) => true,
            Preparation::Averaging(left) | Preparation::Scanning(left) => goes_on(left),
        };
        let measurement = loop {
            match self.next_field(&mut goes_on)? {
                Next::Ready(measurement) if measurement.span.frame >= number => break measurement,
                Next::Ready(_) => {}
                Next::Interrupted => return Ok(Attempt::Interrupted),
                Next::Ended(_) => return Ok(Attempt::NoPair),
            }
        };
        let motion = self.motion(&measurement, target, order)?;
        if last != Some(target.place) {
            self.send(&measurement, order)?;
        }
        // A change of preset would put a step into a measurement.
        let adapts = request.adapt_quality && last != Some(target.place) && !request.is_measuring();
        if let Some(interval_s) = target.interval_s.filter(|_| adapts) {
            self.controller.observe(started.elapsed().as_secs_f64(), interval_s);
        }
        let inspection = self.inspect(&measurement, order.extras.stage)?.map(Arc::new);
        let stage_times =
            self.stage_times(order.extras.times_stages, target.interval_s.is_none())?;
        let playing_quality = self.playing_quality(request);
        Ok(Attempt::Measured(Box::new(Motion {
            quality,
            playing_quality,
            inspection,
            stage_times,
            ..motion
        })))
    }

    fn configure(
        &mut self,
        target: &FlowTarget,
        request: &Request,
        quality: Option<Quality>,
    ) -> Result<()> {
        let view = &request.config.view;
        let spans_gaps = self.info.live && (view.magnifies() || view.stabilise);
        *self.held.lock().unwrap_or_else(PoisonError::into_inner) = match spans_gaps {
            true => self.measured_frames.leading_to(target),
            false => target.frames.clone(),
        };
        target
            .frames
            .frames
            .iter()
            .take(1)
            .try_for_each(|it| lag_frames(target.pairing, it.frame.layout()).map(drop))?;
        if std::mem::replace(&mut self.history_clears, request.history_clears)
            != request.history_clears
        {
            (self.history, self.statistics, self.mode) =
                (ProbeHistory::new(self.history.max_entries), None, None);
        }
        // The source has been opened on its track already.
        let mut config = Config { track: None, ..request.config.clone() };
        if let Some(stand_in) = &target.frames.reference {
            config.measure.reference_frame = stand_in.index.try_into().unwrap_or(u32::MAX);
        }
        config.flow = quality.map_or(config.flow, |quality| quality.apply(config.flow));

        let played =
            request.loop_range.clone().unwrap_or(0..self.info.frame_count.unwrap_or(u64::MAX));
        let size = config.orientation.size(self.info.layout.size);
        let wanted = view.shown_mode_hz().map(|hz| GrowingMode::new(hz, size, played));
        self.mode = wanted
            .map(|wanted| self.mode.take().filter(|it| it.is_like(&wanted)).unwrap_or(wanted));

        let numbers = request.loop_range.clone().unwrap_or(0..u64::MAX);
        let kept = self.statistics.take().filter(|it| it.numbers == numbers);
        self.statistics = request
            .statistic()
            .map(|_| kept.unwrap_or_else(|| StatisticsAccumulator::new(None, numbers)));
        // The window tells of the metadata's pixel size itself, so the analysis is given no cause to.
        self.analysis.set_config(self.info.metadata.calibrated(config))
    }

    fn send(
        &mut self,
        measurement: &Measurement,
        FlowOrder { request, extras, .. }: &FlowOrder,
    ) -> Result<()> {
        self.osc.take_if(|sender| Some(sender.address) != request.osc);
        let sender = match (&mut self.osc, request.osc) {
            (Some(sender), _) => sender,
            (absent, Some(address)) => absent.insert(OscSender::new(address)?),
            (_, None) => return Ok(()),
        };
        let extras =
            report::Extras { grid: request.osc_grid, has_tracks: extras.trail_frames.is_some() };
        let tracks = extras.tracks(&mut self.analysis, measurement)?;
        sender.send(&report::report(measurement, extras.grid, tracks, self.pairs_missed)?);
        Ok(())
    }

    fn motion(
        &mut self,
        measurement: &Measurement,
        target: &FlowTarget,
        order: &FlowOrder,
    ) -> Result<Motion> {
        let (FlowOrder { request, extras, .. }, orientation) =
            (order, measurement.config.orientation);
        let mut flow =
            ShownFlow::fetch(&measurement.field, request.grid_step_px, request.sharing.as_ref())?;
        if let Some(statistic) = request.statistic() {
            flow = flow
                .with_statistic(self.statistics.as_ref().and_then(|it| it.statistics()), statistic);
        }
        if let Some(mode) = &mut self.mode {
            flow.mode = if target.interval_s.is_some() { mode.lagging() } else { mode.latest()? };
        }
        // The true flow is from one frame to the next, with nothing subtracted.
        let is_comparable =
            target.pairing == Pairing::Neighbours && measurement.settings.is_plain();
        let error_px = self
            .truth
            .filter(|_| is_comparable)
            .map(|truth| error_px(truth, &flow.grid, measurement.frames[0].index, orientation));
        let on_show = measurement.frames.iter().find(|frame| frame.index == target.place.index);
        let shown = on_show.unwrap_or(measurement.shown_frame());
        let trails = extras.trail_frames.map(|length| self.analysis.trails(shown, length));
        let (trails, tracks_ms) = trails.transpose()?.unzip();
        if trails.is_none() {
            self.analysis.drop_tracks();
        }
        let picture = self.analysis.has_warps().then(|| {
            let (processor, device) =
                (self.analysis.processor(), request.sharing.as_ref().map(|it| &it.device));
            ShownPicture::new(processor, &shown.frame, request.config.flow.demosaic, device)
        });
        Ok(Motion {
            flow,
            warped: picture.transpose()?.zip(self.analysis.warp_of(shown)?),
            moment: Moment {
                span: measurement.span,
                is_later: shown.index != measurement.frames[0].index
                    && !measurement.units.is_displacement(),
                readings: measurement.readings.clone(),
            },
            reference: measurement.units.is_displacement().then(|| measurement.frames[0].clone()),
            rule: measurement.field.rule.clone(),
            history: self.history.clone(),
            orientation,
            trails: trails.map(Arc::new),
            place: target.place,
            captured: target.captured,
            quality: None,
            playing_quality: None,
            pairs_missed: self.pairs_missed,
            compute_ms: self.analysis.solution()?.compute_ms()? + tracks_ms.unwrap_or(0.0),
            stage_times: None,
            inspection: None,
            error_px,
            pinned: None,
        })
    }

    /// Inspects the last pair. Returns `None` unless the stage is one that needs a pair.
    fn inspect(
        &self,
        measurement: &Measurement,
        stage: Option<InspectedStage>,
    ) -> Result<Option<Inspection>> {
        let frames = measurement.frames.each_ref().map(|timed| &timed.frame);
        let settings = &self.analysis.config().flow;
        Ok(match stage {
            Some(InspectedStage::Derivative(derivative, reach)) => {
                let flow = self.analysis.solution()?.matching_flow()?;
                Some(Inspection::of_pair((derivative, reach), frames, flow, settings))
            }
            Some(InspectedStage::Repair) => Some(Inspection::of_repair(frames, settings)),
            _ => None,
        })
    }

    /// The stages' times as last taken, while they are wanted.
    fn stage_times(&mut self, wanted: bool, paused: bool) -> Result<Option<Arc<[Timing]>>> {
        let in_force = self.analysis.config().flow;
        self.timed.take_if(|(when, settings, _)| {
            !wanted || when.elapsed() > TIMING_PAUSE || paused && *settings != in_force
        });
        if wanted && self.timed.is_none() {
            self.timed = Some((Instant::now(), in_force, self.analysis.time_stages()?.into()));
        }
        Ok(self.timed.as_ref().map(|(.., times)| times.clone()))
    }
}
