//! Tells a followed object from a thing that looks like it: the two were once in view at the same time.

use std::collections::VecDeque;

use super::matcher::{Matcher, ScoredPose};
use super::pose::Pose;
use crate::data::Frame;

/// The most bytes of frames that are kept while an object is not seen.
const MAX_BYTES: usize = 1 << 28;
/// Two matches that are closer than this share of the object's reach are of one thing.
const SAME_THING_REACHES: f32 = 0.5;
/// A thing is at rest if it has moved by less than this many of its template's steps.
const AT_REST_STEPS: f32 = 1.0;
/// How many of the best matches around a thing may be that thing in the next frame.
const MAX_RIVALS: usize = 3;
/// How far the correlation of one thing may fall from one frame to another, where it is near 1.
const MAX_SHORTFALL: f32 = 0.04;

/// The least correlation at which a thing is surely seen, if it usually has `score`. Where the correlation is
/// low, it also varies more.
pub(super) fn sure_score(score: f32) -> f32 {
    score - MAX_SHORTFALL - 0.5 * (1.0 - score)
}

/// The frame in which an object was last seen, and the frames since then.
pub(super) struct Sighting {
    pub found: ScoredPose,
    /// The frames with their indices, in the order in which they were taken.
    frames: VecDeque<(u64, Frame)>,
}

impl Sighting {
    pub fn new(found: ScoredPose, frame: &Frame, index: u64) -> Self {
        Self { found, frames: [(index, frame.clone())].into() }
    }

    pub fn index(&self) -> u64 {
        self.frames[0].0
    }

    /// Adds a frame in which the object was not seen.
    pub fn add_miss(&mut self, frame: &Frame, index: u64) {
        if self.frames.len() * frame.layout().frame_bytes() > MAX_BYTES {
            self.frames.remove(1);
        }
        self.frames.push_back((index, frame.clone()));
    }

    /// Whether a match in a new frame is of a thing that already lay there when the object was last seen elsewhere.
    pub fn is_of_other_at_rest(&self, matcher: &Matcher<'_>, found: &ScoredPose) -> bool {
        let rest_px = AT_REST_STEPS * matcher.template.step_px as f32;
        !is_same_thing(matcher, &found.pose, &self.found.pose)
            && matcher.search(&self.frames[0].1, &found.pose, 0.0).any(|it| {
                it.score >= self.min_score(found) && it.pose.distance_px(&found.pose) < rest_px
            })
    }

    /// Whether a match in a new frame is of another thing, which may move. The match is followed back, by up to
    /// `wide_px` at a time, to the frame in which the object was last seen. Another thing lies elsewhere there.
    pub fn is_of_other(
        &self,
        matcher: &Matcher<'_>,
        found: &ScoredPose,
        (index, frame): (u64, &Frame),
        wide_px: f32,
    ) -> bool {
        let (reach_px, is_same) =
            (matcher.reach_px(&found.pose), |a: &Pose, b: &Pose| is_same_thing(matcher, a, b));
        if is_same(&found.pose, &self.found.pose) {
            return false;
        }
        let (mut later, mut velocity_px) = ((index, frame, found.pose), None::<[f32; 2]>);
        for (index, frame) in self.frames.iter().rev() {
            let (later_index, later_frame, later_pose) = later;
            let (frames, [x, y]) =
                (later_index.abs_diff(*index).max(1) as f32, later_pose.middle_px);
            let [u, v] = velocity_px.unwrap_or_default();
            let expected = Pose { middle_px: [x + frames * u, y + frames * v], ..later_pose };
            let best = |radius_px: f32| {
                matcher
                    .search(frame, &expected, radius_px)
                    .next()
                    .filter(|it| it.score >= self.min_score(found))
            };
            // A match that is seen again nearer to its place is of yet another thing.
            let leads_elsewhere = |ScoredPose { pose, score, .. }: &ScoredPose| {
                let nearer_px = pose.distance_px(&later_pose);
                !is_same(pose, &later_pose)
                    && matcher.search(later_frame, pose, nearer_px).take(MAX_RIVALS).any(|it| {
                        it.score >= sure_score(*score)
                            && it.pose.distance_px(pose) < nearer_px
                            && !is_same(&it.pose, &later_pose)
                    })
            };
            let Some(ScoredPose { pose, .. }) =
                best(reach_px).or_else(|| best(wide_px)).filter(|it| !leads_elsewhere(it))
            else {
                continue;
            };
            velocity_px =
                Some([(pose.middle_px[0] - x) / frames, (pose.middle_px[1] - y) / frames]);
            later = (*index, frame, pose);
        }
        later.0 == self.index() && !is_same(&later.2, &self.found.pose)
    }

    /// The least correlation that the thing of a match has in an earlier frame.
    fn min_score(&self, found: &ScoredPose) -> f32 {
        sure_score(found.score.min(self.found.score))
    }
}

fn is_same_thing(matcher: &Matcher<'_>, a: &Pose, b: &Pose) -> bool {
    a.distance_px(b) < SAME_THING_REACHES * matcher.reach_px(a)
}
