//! What happens from each frame to the next: whether things move or stand, and by how much more than before.

use std::sync::Arc;

use super::change::{MAX_OVERLAID_SHARE, changed_share};
use super::comparison::{Comparison, Floors, Picture, Sequel, ShiftRatio};
use crate::source::{SourceInfo, TimedFrame};

/// The most repeats of one shot.
pub(super) const MAX_REPEATS: usize = 4;
/// Without loss, a change goes on if it covers this share of the area of the one before.
const MIN_ONGOING_SHARE: f32 = 0.8;

/// The step that leads to a frame from the one before.
#[derive(Clone, Debug)]
pub(super) enum Step {
    /// No frame was read before this one.
    First,
    Still(Standstill),
    Changed(Change),
}

/// A step in which nothing moves, or all that moved in the last change has stopped or nearly so.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standstill {
    /// The change that half of the frame stays within, and all but an overlay's share of it, in counts.
    pub median_counts: f32,
    pub level_counts: f32,
    /// How far the things that moved in the last change have gone on.
    pub onward_px: f32,
    /// Whether one shift explains the change of some small part.
    pub has_moving_spot: bool,
    /// The change just before, if this step follows one.
    pub before: Option<Border>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    /// What is known of this step, if it ends a standstill and is much greater.
    pub border: Option<Border>,
    /// The change that half of the frame stays within, in counts, if it was measured.
    pub median_counts: Option<f32>,
    /// The shifts compared with those in the last change. They count as uniform only if both steps have one length.
    pub ratio: Option<ShiftRatio>,
}

/// A change beside a standstill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Border {
    pub has_motion: bool,
    /// How much the parts that do not move have changed, in counts; 0 if they are not most of the frame.
    pub noise_counts: f32,
}

impl Step {
    pub fn standstill(&self) -> Option<&Standstill> {
        if let Self::Still(standstill) = self { Some(standstill) } else { None }
    }

    pub fn change(&self) -> Option<&Change> {
        if let Self::Changed(change) = self { Some(change) } else { None }
    }
}

impl Border {
    fn of(comparison: &Comparison) -> Self {
        let median_counts = comparison.changes().median_counts;
        let is_noise = median_counts > 0.0 && comparison.is_median_noise();
        Self {
            has_motion: comparison.has_motion(),
            noise_counts: if is_noise { median_counts } else { 0.0 },
        }
    }
}

/// Measures the steps of frames that are given in order. Shots that were stored without loss are told apart
/// by the area that changes, and are matched only around a standstill.
pub(super) struct StepMeter {
    is_lossy: bool,
    /// How far apart the errors of two stamps can be.
    resolution_s: f64,
    /// The last frame, and the one before it.
    last: [Option<Arc<Picture>>; 2],
    /// The last step that was a change, unless a long rest has followed, and the number of standstills since.
    last_change: Option<Comparison>,
    standstills: usize,
    /// The greatest change in the last of those standstills, and the greatest in all of them outside any overlay.
    still_counts: [f32; 2],
    /// The share of the frame that changed in the last step, for a source without loss.
    changed_share: f32,
}

impl StepMeter {
    pub fn new(info: &SourceInfo) -> Self {
        Self {
            is_lossy: info.timing.is_lossy,
            resolution_s: info.timing.stamps.as_ref().map_or(0.0, |stamps| stamps.resolution_s),
            last: [None, None],
            last_change: None,
            standstills: 0,
            still_counts: [0.0; 2],
            changed_share: 0.0,
        }
    }

    pub fn step_to(&mut self, timed: &TimedFrame) -> Step {
        let later = Picture::new(timed.clone());
        let [earlier, before] = std::mem::take(&mut self.last);
        self.last = [Some(later.clone()), earlier.clone()];
        let Some(earlier) = earlier else { return Step::First };
        if earlier.timed.frame.stored() != timed.frame.stored() {
            (self.last[1], self.last_change, self.standstills) = (None, None, 0);
            return Step::Changed(Change::default());
        }
        let share =
            if self.is_lossy { 0.0 } else { changed_share(&earlier.timed.frame, &timed.frame) };
        let last_share = std::mem::replace(&mut self.changed_share, share);
        let goes_on =
            self.standstills == 0 && last_share > 0.0 && share > MIN_ONGOING_SHARE * last_share;
        let is_distinct = share > MAX_OVERLAID_SHARE || goes_on;
        let distinct = self
            .last_change
            .as_ref()
            .filter(|_| self.standstills > 0)
            .map(|it| it.pictures[0].clone());
        let floors = if self.is_lossy { Floors::LOSSY } else { Floors::LOSSLESS };
        let before =
            before.filter(|_| self.standstills == 0 || self.still_counts[0] > floors.spot_counts);
        let own =
            Comparison::new([earlier, later], before.into_iter().chain(distinct).collect(), floors);
        let step = match is_distinct && self.standstills == 0 {
            true => Step::Changed(Change::default()),
            false => self.measure(&own, is_distinct),
        };
        if step.standstill().is_some() {
            self.standstills = self.standstills.saturating_add(1);
            self.last_change.take_if(|_| self.standstills > MAX_REPEATS);
        } else {
            (self.last_change, self.standstills) = (Some(own), 0);
        }
        step
    }

    fn measure(&mut self, own: &Comparison, is_distinct: bool) -> Step {
        let before = self.last_change.as_ref();
        let sequel = before.map(|before| own.after(before));
        let (follows_still, [last_counts, greatest_counts]) =
            (self.standstills > 0, self.still_counts);
        let stop = match &sequel {
            _ if is_distinct => None,
            _ if follows_still && own.dwarfs(last_counts) && own.has_motion() => None,
            Some(sequel) => sequel.stop_counts(),
            None => own.rest_counts(!follows_still),
        };
        let changes = own.changes();
        let Some(top_counts) = stop else {
            let ratio = sequel.as_ref().and_then(Sequel::ratio).map(|ratio| ShiftRatio {
                is_uniform: ratio.is_uniform && before.is_some_and(|it| self.last_alike(it, own)),
                ..ratio
            });
            let border = (follows_still && own.dwarfs(greatest_counts)).then(|| Border::of(own));
            return Step::Changed(Change {
                border,
                median_counts: Some(changes.median_counts),
                ratio,
            });
        };
        let greatest_counts =
            if follows_still { greatest_counts.max(top_counts) } else { top_counts };
        self.still_counts = [changes.top_counts(&[]), greatest_counts];
        Step::Still(Standstill {
            median_counts: changes.median_counts,
            level_counts: changes.level_counts,
            onward_px: sequel.as_ref().map_or(0.0, Sequel::onward_px),
            has_moving_spot: own.spot_shift_px().is_some(),
            before: before.filter(|_| !follows_still).map(Border::of),
        })
    }

    /// Whether two steps are each of one frame, and have one length as far as their stamps tell.
    fn last_alike(&self, one: &Comparison, other: &Comparison) -> bool {
        let [(frames, one_s), (other_frames, other_s)] = [one, other].map(|comparison| {
            let [from, to] = comparison.pictures.each_ref().map(|it| &it.timed);
            (
                to.index.abs_diff(from.index),
                to.time_s.zip(from.time_s).map_or(1.0, |(to, from)| to - from),
            )
        });
        (frames, other_frames) == (1, 1)
            && (one_s - other_s).abs() <= (0.05 * one_s).max(1.1 * self.resolution_s)
    }
}
