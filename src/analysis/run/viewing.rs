//! What the window and the overlay ask of an [`Analysis`] beyond its public methods: the field for
//! a frame on show, trails, and a look inside.

use super::analysis::Analysis;
use crate::analysis::frames::pairing::{Pair, Pairing};
use crate::analysis::series::history::ProbeHistory;
use crate::analysis::solve::solver::Solution;
use crate::analysis::tracking::corners::{CornerTracker, PlayPosition};
use crate::data::FlowField;
use crate::data::track::Stroke;
use crate::engine::{Timing, TrackList, Work};
use crate::error::Result;
use crate::source::TimedFrame;

impl Analysis {
    /// The number of the newest field that is shown on or before the frame with this index.
    pub(crate) fn number_shown_on(&mut self, index: u64) -> Result<Option<u64>> {
        let pairing = self.pairing();
        // A frame within the last pair has no field of its own, which spares a look back.
        let within = |(pair, _): &&(Pair, Solution)| {
            (pair.frames[0].timed.index + 1..pair.frames[1].timed.index).contains(&index)
        };
        match self.last.as_ref().filter(within) {
            Some((pair, _)) if pairing == Pairing::Neighbours => Ok(Some(pair.number)),
            _ => self.pairs.number_shown_on(pairing, index),
        }
    }

    /// The least number that the next field can have.
    pub(crate) fn position(&self) -> u64 {
        self.cursor.wanted.start
    }

    /// How many fields the average still lacks, at most, before the next one can be given.
    pub(crate) fn pairs_to_prepare(&self) -> u64 {
        self.cursor.next.map_or(0, |next| self.position().saturating_sub(next))
    }

    /// Goes on at a field without those between, for a caller that cannot keep up. The tracks go on
    /// too, and an average is left without the fields that were passed over.
    pub(crate) fn skip_to(&mut self, number: u64) {
        self.cursor.wanted.start = number;
        if !self.is_at_hand(number) {
            self.cursor.next = Some(number);
        }
    }

    /// Takes in that a live source was interrupted, so that no pair, mean or track spans the gap.
    pub(crate) fn interrupt(&mut self) {
        self.pairs.window.forget();
        self.solver.restart_average();
        (self.last, self.cursor.run) = (None, self.cursor.run + 1);
    }

    pub(crate) fn clear_history(&mut self) {
        (self.history, self.statistics) = (ProbeHistory::default(), None);
    }

    /// Whether the fields are the engine's own flow.
    pub(crate) fn is_plain(&self) -> bool {
        self.solver.field_settings.is_plain()
    }

    /// The trails of the points in a turned frame and then the points, with the time that they took.
    pub(crate) fn trails(
        &mut self,
        shown: &TimedFrame,
        length_frames: u32,
    ) -> Result<(Vec<Stroke>, f32)> {
        let place = PlayPosition { run: self.cursor.run, index: shown.index };
        let frame = self.preprocessor.apply(&shown.frame, shown.index, None)?;
        let (corner_tracker, processor) = self.corner_tracker()?;
        Ok((
            corner_tracker.trails(processor, &frame, place, length_frames)?,
            corner_tracker.compute_ms,
        ))
    }

    /// Frees the memory of the tracks. They start anew when they are next asked for.
    pub(crate) fn drop_tracks(&mut self) {
        (self.corner_tracker, self.track_processor) = (CornerTracker::new(&self.config), None);
    }

    /// The flow that brings the last pair's frames together: the engine's own, unless that is of
    /// cropped or retouched ones.
    pub(crate) fn matching_flow(&self) -> Result<FlowField<'_>> {
        let Solution { frames, computed, field, .. } = self.last_solution()?;
        if frames.iter().all(|it| it.cropped.is_same(&it.oriented)) {
            computed.flow()
        } else {
            field.flow()
        }
    }

    /// What each stage takes on the last pair.
    pub(crate) fn time_stages(&mut self) -> Result<Vec<Timing>> {
        let [from, to] = self.last_solution()?.frames.clone().map(|frame| frame.cropped);
        self.processor.time_stages(
            Work::flow(self.config.flow),
            (&from, &TrackList::default()),
            &to,
        )
    }
}
