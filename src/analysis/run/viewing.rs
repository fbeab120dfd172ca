//! How an [`Analysis`] keeps up with a window, which shows frames at its own pace.

use super::analysis::Analysis;
use crate::analysis::field::units::Span;
use crate::analysis::frames::pairing::{Pair, Pairing};
use crate::analysis::solve::solver::Solution;
use crate::analysis::warp::warper::Warper;
use crate::engine::{Timing, TrackList, Work};
use crate::error::Result;

/// How the window has come to the frame on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    Jump,
    /// Playback from an earlier frame. The fields between may be passed over, unless an average or a warp needs them.
    Playing,
    /// Playback from an earlier frame, with each field between wanted too.
    EveryFrame,
    /// A frame of a source that cannot go back, so an average lacks the fields that were passed over.
    Live,
}

impl Analysis {
    /// Moves so that reading on leads to the newest field that is shown on or before the frame with this
    /// index, and gives that field's number.
    pub(crate) fn go_to_frame(&mut self, index: u64, arrival: Arrival) -> Result<Option<u64>> {
        let Some(number) = self.number_shown_on(index)? else { return Ok(None) };
        let position = self.cursor.wanted.start;
        // A frame that has no field of its own shows the last one again.
        let stays = number + 1 == position && self.is_at_hand(number);
        let has_changed = self.cursor.next.is_none() && self.config().measure.average_pairs == 1;
        match arrival {
            // The warps settle while the frames play, so that a change of the flow does not hold these up.
            Arrival::EveryFrame if has_changed && position <= number + 1 => {
                let (start, frames_per_s) =
                    (position.min(number), self.frames_per_s(&Span::default()));
                self.warper.iter_mut().for_each(|warper| warper.unsettle(frames_per_s));
                (self.cursor.wanted.start, self.cursor.next) = (start, Some(start));
            }
            Arrival::EveryFrame if position <= number => {}
            Arrival::Jump => self.seek(number),
            Arrival::Playing | Arrival::EveryFrame if !stays && self.remembered_pairs() != 1 => {
                self.seek(number)
            }
            // The tracks go on, which they would not after a seek.
            _ => {
                self.cursor.wanted.start = number;
                self.cursor.next =
                    if self.is_at_hand(number) { self.cursor.next } else { Some(number) };
            }
        }
        Ok(Some(number))
    }

    /// Records that a live source was interrupted, so that no pair, mean or track spans the gap.
    pub(crate) fn interrupt(&mut self) {
        self.pairs.window.forget();
        self.solver.earlier.average = Default::default();
        self.warper.iter_mut().for_each(Warper::restart);
        (self.last, self.cursor.run) = (None, self.cursor.run + 1);
    }

    /// The time that each stage takes on the last pair.
    pub(crate) fn time_stages(&mut self) -> Result<Vec<Timing>> {
        let [from, to] = self.solution()?.flow.frames.clone().map(|frame| frame.cropped);
        self.solver.processor.time_stages(
            Work::flow(self.solver.config.flow),
            (&from, &TrackList::default()),
            &to,
        )
    }

    /// The number of the newest field that is shown on or before the frame with this index.
    fn number_shown_on(&mut self, index: u64) -> Result<Option<u64>> {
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
}
