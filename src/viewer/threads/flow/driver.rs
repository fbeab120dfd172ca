//! Drives the analysis to the frame on show, and makes a [`Motion`] of what it gives.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::held_source::{HeldSource, OpenSource, lag_frames};
use super::quality::{Quality, QualityController};
use super::truth::error_px;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::series::statistics::Statistics;
use crate::analysis::tracking::corners::PlayPosition;
use crate::analysis::{Analysis, Measurement, Step};
use crate::engine::{Processor, Timing};
use crate::error::Result;
use crate::output::live::{OscSender, report};
use crate::render::ShownFlow;
use crate::settings::{Config, Settings};
use crate::source::SourceInfo;
use crate::viewer::threads::messages::{Motion, Request, Truth};
use crate::viewer::threads::orders::{FlowOrder, FlowTarget, HeldFrames};
use crate::viewer::threads::picture::inspect::{InspectedStage, Inspection};

/// The most samples that the plots hold for each probe: as a rule, and after a survey.
const MAX_SAMPLES: usize = 4096;
const MAX_RANGE_SAMPLES: u64 = 65_536;
/// So few frames are read for a path without a word, and without a look for news.
const BRIEF_SCAN_FRAMES: u64 = 8;
/// The least time between two timings of the stages, for which a GPU does the work many times over.
const TIMING_PAUSE: Duration = Duration::from_secs(2);

/// What has become of a target.
pub(super) enum Attempt {
    Measured(Box<Motion>),
    NoPair,
    /// It was given up while the field was being prepared.
    Interrupted,
}

pub(super) struct FlowDriver {
    pub analysis: Analysis,
    held: Arc<Mutex<HeldFrames>>,
    info: SourceInfo,
    truth: Option<Truth>,
    controller: QualityController,
    /// Of the last target.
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
        info: SourceInfo,
        open: &OpenSource,
        truth: Option<Truth>,
    ) -> Result<Self> {
        let held = Arc::<Mutex<HeldFrames>>::default();
        let source = Box::new(HeldSource::new(&info, held.clone(), open));
        let mut analysis =
            Analysis::of_source(source, info.name.clone(), processor, Config::default())?;
        analysis.keep_readings(Some(MAX_SAMPLES));
        let controller = QualityController::new(info.layout.size);
        Ok(Self {
            analysis,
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

    /// The analysis, to measure some frames and be left anywhere.
    pub fn lend_for(&mut self, frames: &Range<u64>) -> &mut Analysis {
        self.last = None;
        self.analysis.keep_readings(Some(
            MAX_SAMPLES.max((frames.end - frames.start).min(MAX_RANGE_SAMPLES) as usize + 2),
        ));
        &mut self.analysis
    }

    /// `goes_on` is asked after each frame that only prepares the field, with how many are left.
    pub fn measure(
        &mut self,
        target: &FlowTarget,
        order: &FlowOrder,
        goes_on: impl Fn(u64) -> bool,
    ) -> Result<Attempt> {
        let (started, request) = (Instant::now(), &order.request);
        let quality = request.adapt_quality.then(|| self.controller.quality());
        let last = self.last.replace((target.place, target.pairing));
        let last = last.filter(|(_, pairing)| *pairing == target.pairing).map(|(place, _)| place);
        if let Some(last) = last.filter(|last| last.run == target.place.run) {
            self.pairs_missed += target.place.index.saturating_sub(last.index + 1);
        } else if self.info.live {
            self.analysis.interrupt();
        }
        self.configure(target, request, quality)?;
        let Some(number) = self.analysis.number_shown_on(target.place.index)? else {
            return Ok(Attempt::NoPair);
        };
        self.go_to(number, last.is_some_and(|last| last.leads_to(target.place)), order);
        let measurement = loop {
            match self.analysis.step()? {
                Step::Done(measurement) if measurement.span.frame >= number => break measurement,
                Step::Prepared if !goes_on(self.analysis.pairs_to_prepare()) => {
                    return Ok(Attempt::Interrupted);
                }
                Step::Scanning(left) if left > BRIEF_SCAN_FRAMES && !goes_on(left) => {
                    return Ok(Attempt::Interrupted);
                }
                Step::Done(_) | Step::Prepared | Step::Scanning(_) => {}
                Step::Ended(_) => return Ok(Attempt::NoPair),
            }
        };
        let motion = self.motion(&measurement, target, order)?;
        if last != Some(target.place) {
            self.send(&measurement, order)?;
        }
        // Another preset would be a step in the middle of a measurement.
        let adapts = request.adapt_quality && last != Some(target.place) && !request.is_measuring();
        if let Some(interval_s) = target.interval_s.filter(|_| adapts) {
            self.controller.observe(started.elapsed().as_secs_f64(), interval_s);
        }
        let inspection = self.inspect(&measurement, order.extras.stage)?.map(Arc::new);
        let stage_times =
            self.stage_times(order.extras.times_stages, target.interval_s.is_none())?;
        Ok(Attempt::Measured(Box::new(Motion { quality, inspection, stage_times, ..motion })))
    }

    fn configure(
        &mut self,
        target: &FlowTarget,
        request: &Request,
        quality: Option<Quality>,
    ) -> Result<()> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner).clone_from(&target.frames);
        target
            .frames
            .frames
            .iter()
            .take(1)
            .try_for_each(|it| lag_frames(target.pairing, it.frame.layout()).map(drop))?;
        if std::mem::replace(&mut self.history_clears, request.history_clears)
            != request.history_clears
        {
            self.analysis.clear_history();
        }
        let Request { settings, tracks, orientation, mut measure, .. } = *request;
        if let Some(stand_in) = &target.frames.reference {
            measure.reference_frame = stand_in.index.try_into().unwrap_or(u32::MAX);
        }
        let flow = quality.map_or(settings, |quality| quality.apply(settings));
        let probes = request.probes.to_vec();
        let config = Config {
            flow,
            tracks: Some(tracks),
            orientation,
            measure,
            probes,
            setup: request.setup.clone(),
            ..Config::default()
        };

        let step_px = Statistics::shown_step_px(orientation.size(self.info.layout.size));
        self.analysis.keep_statistics(
            request.statistic.map(|_| step_px),
            request.loop_range.clone().unwrap_or(0..u64::MAX),
        );
        self.analysis.set_config(config)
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
        sender.send(&report::report(&mut self.analysis, measurement, extras, self.pairs_missed)?);
        Ok(())
    }

    /// Moves the analysis so that reading on leads to field `number`.
    fn go_to(&mut self, number: u64, follows_last: bool, order: &FlowOrder) {
        let has_average = order.request.measure.average_pairs != 1;
        let reads_on =
            follows_last && order.demand().every_frame && self.analysis.position() <= number;
        // A frame that has no field of its own shows the last one again.
        let stays = number + 1 == self.analysis.position() && self.analysis.is_at_hand(number);
        if self.info.live || follows_last && (stays || !reads_on && !has_average) {
            self.analysis.skip_to(number);
        } else if !reads_on {
            self.analysis.seek(number);
        }
    }

    fn motion(
        &mut self,
        measurement: &Measurement,
        target: &FlowTarget,
        order: &FlowOrder,
    ) -> Result<Motion> {
        let FlowOrder {
            request: Request { orientation, grid_step_px, statistic, ref sharing, .. },
            extras,
            ..
        } = *order;
        let mut flow = ShownFlow::fetch(&measurement.field, grid_step_px, sharing.as_ref())?;
        if let Some(statistic) = statistic {
            flow = flow.with_statistic(self.analysis.statistics(), statistic);
        }
        // The truth is that from one frame to the next, with nothing taken from it.
        let is_comparable = target.pairing == Pairing::Neighbours && self.analysis.is_plain();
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
        Ok(Motion {
            flow,
            span: measurement.span,
            is_on_later: shown.index != measurement.frames[0].index
                && !measurement.units.is_displacement(),
            rule: measurement.field.rule.clone(),
            readings: measurement.readings.clone(),
            history: self.analysis.history().clone(),
            orientation,
            trails: trails.map(Arc::new),
            place: target.place,
            captured: target.captured,
            quality: None,
            pairs_missed: self.pairs_missed,
            compute_ms: self.analysis.compute_ms()? + tracks_ms.unwrap_or(0.0),
            stage_times: None,
            inspection: None,
            error_px,
        })
    }

    /// `None` unless the stage is one that needs a pair.
    fn inspect(
        &self,
        measurement: &Measurement,
        stage: Option<InspectedStage>,
    ) -> Result<Option<Inspection>> {
        let Some(InspectedStage::Derivative(derivative, reach)) = stage else { return Ok(None) };
        let frames = measurement.frames.each_ref().map(|timed| &timed.frame);
        let (flow, settings) = (self.analysis.matching_flow()?, &self.analysis.config().flow);
        Ok(Some(Inspection::of_pair((derivative, reach), frames, flow, settings)))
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
