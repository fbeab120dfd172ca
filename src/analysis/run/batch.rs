//! What the commands ask of an [`Analysis`] beyond its public methods: a range, its length, and
//! tracks without flow.

use std::ops::Range;

use super::analysis::{Analysis, Step};
use crate::analysis::field::region::Region;
use crate::analysis::field::units::Span;
use crate::analysis::frames::clock::Clock;
use crate::analysis::frames::pairing::{Pairing, Pairs};
use crate::analysis::frames::window::NumberedFrame;
use crate::analysis::series::history::ProbeHistory;
use crate::analysis::series::statistics::Statistics;
use crate::analysis::solve::camera_motion::{CameraStep, fit_camera};
use crate::analysis::solve::solver::{FieldSolver, Solution};
use crate::analysis::tracking::corners::PlayPosition;
use crate::data::{Frame, Track};
use crate::engine::Processor;
use crate::error::{Error, Result};
use crate::settings::{Calibration, Config, Layer, Measure};
use crate::source::in_memory::InMemory;
use crate::source::{Source, TimedFrame};

/// The tracks in both frames of a pair.
pub(crate) struct TrackedPair {
    pub span: Span,
    /// The later frame's number and time.
    pub later: (u64, Option<f64>),
    pub tracks: [Vec<Track>; 2],
}

const PAIR_NAME: &str = "the pair";
/// An overlay's trails reach back over so many fields.
const OVERLAY_SAMPLES: usize = 256;

/// Two frames as a source, with the settings for it.
fn pair_source(
    frames: [Frame; 2],
    frames_per_s: Option<f64>,
    config: &Config,
) -> (Box<dyn Source>, Config) {
    let measure = Measure { average_pairs: 1, reference_frame: 0, ..config.measure };
    let (layout, later_index) = (*frames[0].layout(), measure.lag_frames().unwrap_or(1));
    let source = InMemory::boxed(layout, move |first| {
        let (index, frame) =
            [0, later_index].into_iter().zip(&frames).find(|(index, _)| *index >= first)?;
        Some(TimedFrame {
            frame: frame.clone(),
            index,
            time_s: frames_per_s.map(|rate| index as f64 / rate),
        })
    });
    (source, Config { measure, ..config.clone() })
}

impl Analysis {
    /// Starts what the coming fields of a recording need from the host, for a caller that will take them all.
    pub(crate) fn look_ahead(&mut self) {
        let window = &mut self.pairs.window;
        if let Some(alignment) =
            self.solver.alignment.as_mut().filter(|it| it.is_searching && !window.is_live())
        {
            for frame in window.ahead(self.cursor.wanted.clone()) {
                alignment.search_ahead(&frame.timed.frame);
            }
        }
    }

    /// Of two frames alone. The times are those of a source at `frames_per_s`.
    pub(crate) fn of_pair(
        frames: [Frame; 2],
        frames_per_s: Option<f64>,
        processor: Processor,
        config: &Config,
    ) -> Result<Self> {
        let (source, config) = pair_source(frames, frames_per_s, config);
        let mut analysis = Self::of_source(source, PAIR_NAME.into(), processor, config)?;
        analysis.seek_pair();
        Ok(analysis)
    }

    /// Goes on with two other frames. The back end keeps its buffers, and knows a frame that comes again.
    pub(crate) fn take_pair(
        &mut self,
        frames: [Frame; 2],
        frames_per_s: Option<f64>,
        config: &Config,
    ) -> Result<()> {
        let (source, config) = pair_source(frames, frames_per_s, config);
        (self.clock, self.pairs) =
            (Clock::new(source.info()), Pairs::new(source, PAIR_NAME.into()));
        (self.last, self.cursor.next) = (None, None);
        self.set_config(config)?;
        self.seek_pair();
        Ok(())
    }

    /// Against a reference, field 0 would compare the first frame with itself.
    fn seek_pair(&mut self) {
        self.pairs.is_lone_pair = true;
        self.seek(u64::from(self.config.measure.lag_frames().is_none()));
    }

    /// Has the images of the excluded areas and of the background read again.
    pub(crate) fn forget_images(&mut self) {
        (self.preprocessor, self.solver) =
            (Default::default(), FieldSolver::new(self.solver.field_settings.clone()));
    }

    pub(crate) fn processor(&mut self) -> &mut Processor {
        &mut self.processor
    }

    /// Has the history keep so many samples of each probe. With `None`, no probe is read.
    pub(crate) fn keep_readings(&mut self, max_samples: Option<usize>) {
        self.max_samples = max_samples;
    }

    /// Has the fields with these `numbers` go into statistics on a grid of this step, or with `None` forgets them.
    pub(crate) fn keep_statistics(&mut self, step_px: Option<usize>, numbers: Range<u64>) {
        let wanted = step_px.map(|step_px| (step_px, numbers));
        self.statistics.take_if(|_| wanted != self.wanted_statistics);
        self.wanted_statistics = wanted;
    }

    /// Keeps what an overlay of the fields with these numbers draws: trails, and the statistics if they are shown.
    pub(crate) fn keep_for_overlay(&mut self, numbers: Range<u64>) {
        self.keep_readings(Some(OVERLAY_SAMPLES));
        let step_px = Statistics::shown_step_px(self.source_info().layout.size);
        self.keep_statistics(
            self.config.view.layers.has(Layer::Statistics).then_some(step_px),
            numbers,
        );
    }

    pub(crate) fn calibration(&self) -> &Calibration {
        &self.calibration
    }

    pub(crate) fn statistics(&self) -> Option<&Statistics> {
        self.statistics.as_ref()
    }

    pub(crate) fn history(&self) -> &ProbeHistory {
        &self.history
    }

    /// Goes to the start of a range of fields, and ends at its end.
    pub(crate) fn limit_to(&mut self, numbers: Range<u64>) {
        self.seek(numbers.start);
        self.cursor.wanted.end = numbers.end;
    }

    /// How far apart the numbers of the fields are, where none is missing.
    pub(crate) fn number_stride(&self) -> u64 {
        if self.pairing() == Pairing::Double { 2 } else { 1 }
    }

    /// Where the flow is computed.
    pub(crate) fn region(&self) -> Result<Region> {
        self.solver.region(self.config.orientation.size(self.source_info().layout.size))
    }

    /// Goes past the next pair without its flow, and gives what it covers.
    pub(crate) fn pass_pair(&mut self) -> Result<Option<Span>> {
        let Ok(pair) = self.pairs.first_in(self.pairing(), self.cursor.wanted.clone())? else {
            return Ok(None);
        };
        (self.last, self.cursor.next, self.cursor.wanted.start) = (None, None, pair.number + 1);
        Ok(Some(self.span_of(&pair)))
    }

    /// What has been subtracted from the last pair's flow, if anything.
    pub(crate) fn camera_motion(&self) -> Result<Option<CameraStep>> {
        let (Solution { uncorrected, crop, region, .. }, mask) =
            (self.last_solution()?, self.preprocessor.mask());
        let is_excluded = |pixel| crop.is_excluded(mask.map(|it| &**it), pixel);
        let camera = fit_camera(
            uncorrected,
            self.config.measure.camera_motion,
            &region.within(crop),
            is_excluded,
        )?;
        Ok(camera.map(|camera| CameraStep::of(&camera, crop)))
    }

    /// [`Self::limit_to`], which also gives the number of pairs that
    /// this takes, if that is known, with those that only fill an average.
    pub(crate) fn select(&mut self, numbers: Range<u64>) -> Result<Option<u64>> {
        self.limit_to(numbers.clone());
        let (is_live, lag) = (self.pairs.window.is_live(), self.config.measure.lag_frames());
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

    /// The error for a source that has ended before the first field of a range that starts at `start`.
    pub(crate) fn too_short(&mut self, start: u64) -> Error {
        self.pairs.refusal(match (start, self.config.measure.lag_frames()) {
            (0, Some(1)) => "it has fewer than the two frames that flow needs".into(),
            (0, Some(lag)) => format!("it has no two frames that are {lag} apart"),
            (_, Some(_)) => format!("it ends before the pair that starts at frame {start}"),
            (_, None) => format!("it has no frame {start} to compare with the reference"),
        })
    }

    /// What the last pair's flow took, from the raw frame in the back end's memory. It waits for it.
    pub(crate) fn compute_ms(&self) -> Result<f32> {
        self.last_solution()?.computed.compute_ms()
    }

    pub(crate) fn last_solution(&self) -> Result<&Solution> {
        let last = self.last.as_ref().map(|(_, solution)| solution);
        last.ok_or_else(|| Error::Invalid("there is no field before a pair".into()))
    }

    /// How many frames a live source has dropped since the first pair.
    pub(crate) fn lost_frames(&self) -> u64 {
        self.pairs.lost_frames()
    }

    /// Follows the tracks through the next pair, and computes no flow.
    pub(crate) fn step_tracks(&mut self) -> Result<Step<TrackedPair>> {
        if let left @ 1.. = self.scan()? {
            return Ok(Step::Scanning(left));
        }
        let pair = match self.next_pair()? {
            Ok(pair) => pair,
            Err(end) => return Ok(Step::Ended(end)),
        };
        (self.cursor.next, self.cursor.wanted.start) = (Some(pair.number + 1), pair.number + 1);
        if let left @ 1.. = self.learn_from(&pair)? {
            return Ok(Step::Scanning(left));
        }
        let (span, to, measure) = (self.span_of(&pair), &pair.frames[1], self.measure());
        let later_s = match self.pairing() {
            Pairing::Double => {
                // The time to the next double frame is too long to follow anything through it.
                self.corner_tracker.forget_points();
                span.time_s.map(|time_s| time_s + span.dt_s.unwrap_or(0.0))
            }
            _ => self.clock.span(&measure, to.timed.stamp(), to.timed.stamp()).time_s,
        };
        let later = (to.number, later_s);
        let [from, to] = pair.frames.map(|NumberedFrame { timed, .. }| {
            let frame = self.preprocessor.apply(&timed.frame, timed.index, None)?;
            let place = PlayPosition { run: self.cursor.run, index: timed.index };
            self.corner_tracker.tracks(&mut self.processor, &frame, place).map(<[Track]>::to_vec)
        });
        Ok(Step::Done(TrackedPair { span, later, tracks: [from?, to?] }))
    }
}
