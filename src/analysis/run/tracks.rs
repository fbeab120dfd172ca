//! The corners that an [`Analysis`] follows: beside its fields, or in their place.

use super::analysis::{Analysis, GoesOn, Next};
use super::measurement::Measurement;
use crate::analysis::field::region::Region;
use crate::analysis::field::units::{Span, Units};
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::tracking::corners::{CornerTracker, PlayPosition};
#[cfg(feature = "viewer")]
use crate::data::track::Stroke;
use crate::data::{Frame, Track};
use crate::engine::Processor;
use crate::error::Result;
use crate::source::TimedFrame;

/// The tracks in both frames of a pair.
pub(crate) struct TrackedPair {
    pub span: Span,
    pub units: Units,
    /// The later frame's number and time.
    pub later: (u64, Option<f64>),
    pub tracks: [Vec<Track>; 2],
}

impl Analysis {
    /// The corners that are followed, where they are in the measurement's
    /// [shown frame](Measurement::shown_frame), in order of identity.
    ///
    /// The corners are followed from the frame of the last call. After a seek elsewhere they start anew.
    ///
    /// # Errors
    /// The GPU fails.
    pub fn tracks(&mut self, measurement: &Measurement) -> Result<Vec<Track>> {
        let (frame, position) = self.for_tracks(measurement.shown_frame());
        let (tracker, processor) = self.tracker()?;
        Ok(tracker.tracks(processor, &frame, position)?.to_vec())
    }

    /// The strokes of the trails and then of the corners in a shown frame, and the tracking time in ms.
    #[cfg(feature = "viewer")]
    pub(crate) fn trails(
        &mut self,
        shown: &TimedFrame,
        length_frames: u32,
    ) -> Result<(Vec<Stroke>, f32)> {
        let (frame, position) = self.for_tracks(shown);
        let (tracker, processor) = self.tracker()?;
        Ok((tracker.trails(processor, &frame, position, length_frames)?, tracker.compute_ms))
    }

    /// Frees the memory of the tracks, which start anew when they are next asked for.
    #[cfg(feature = "viewer")]
    pub(crate) fn drop_tracks(&mut self) {
        (self.corner_tracker, self.track_processor) = (CornerTracker::new(self.config()), None);
    }

    /// Follows the corners through the next pair, and computes no flow.
    pub(crate) fn next_tracks(&mut self, goes_on: GoesOn<'_>) -> Result<Next<TrackedPair>> {
        let pair = match self.scan(goes_on)?.then(|| self.next_pair(goes_on)).transpose()? {
            Some(Next::Ready(pair)) => pair,
            Some(Next::Ended(end)) => return Ok(Next::Ended(end)),
            Some(Next::Interrupted) | None => return Ok(Next::Interrupted),
        };
        (self.cursor.next, self.cursor.wanted.start) = (Some(pair.number + 1), pair.number + 1);
        let (span, to, measure) = (self.span_of(&pair), &pair.frames[1], self.measure());
        let later_s = match pair.pairing {
            Pairing::Double => {
                // The time to the next double frame is too long to follow anything through it.
                self.corner_tracker.forget_points();
                span.time_s.map(|time_s| time_s + span.dt_s.unwrap_or(0.0))
            }
            _ => {
                let [from, to] = pair.frames.each_ref().map(|frame| frame.timed.stamp());
                let cadences = &self.pairs.window.repeat_filter.cadences;
                cadences.retime(self.clock.span(&measure, to, from), [to.index, from.index]).time_s
            }
        };
        let (units, later) =
            (Units::new(&self.solver.rule.calibration, &span), (to.number, later_s));
        let [from, to] = pair.frames.map(|frame| {
            let (frame, position) = self.for_tracks(&frame.timed);
            self.corner_tracker
                .tracks(&mut self.solver.processor, &frame, position)
                .map(<[Track]>::to_vec)
        });
        Ok(Next::Ready(TrackedPair { span, units, later, tracks: [from?, to?] }))
    }

    fn for_tracks(&self, timed: &TimedFrame) -> (Frame, PlayPosition) {
        let whole = Region::whole(timed.frame.layout().size);
        let frame = self.solver.preprocessor.apply(&timed.frame, timed.index, None, &whole);
        (frame, PlayPosition { run: self.cursor.run, index: timed.index })
    }

    fn tracker(&mut self) -> Result<(&mut CornerTracker, &mut Processor)> {
        let processor = match &mut self.track_processor {
            Some(processor) => processor,
            absent => absent.insert(self.solver.processor.on_same_backend()?),
        };
        Ok((&mut self.corner_tracker, processor))
    }
}
