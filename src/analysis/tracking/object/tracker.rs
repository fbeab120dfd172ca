//! Follows one object from its key frame, one frame at a time and in one direction.

use super::cutout::Cutout;
use super::template::{Pose, Template};
use crate::analysis::field::region::Region;
use crate::data::Frame;
use crate::settings::Shape;

/// An object that has not been seen in this many frames is given up.
const MAX_MISSES: u32 = 30;
/// The least correlation of a match, and what is taken as usual before there has been one.
const MIN_SCORE: f32 = 0.6;
const FIRST_SCORE: f32 = 0.85;
/// How far a match anywhere may fall short of the usual correlation. More is allowed only where the object
/// was expected, since elsewhere there is more that could look like it.
const MAX_SHORTFALL: f32 = 0.04;
/// The further shortfall allowed at the expected place, which grows with each miss. So an object that is half
/// hidden for a moment is passed over, and one that has come to look different is taken up again.
const EXPECTED_SHORTFALLS: [f32; 3] = [0.07, 0.13, 0.2];
/// How closely the object's place can be predicted: in pixels, and as a share of its speed.
const FORESIGHT_PX: f32 = 2.0;
const FORESIGHT_SHARE: f32 = 0.15;
/// What a great distance from the expected place takes from a correlation.
const MAX_DISTANCE_COST: f32 = 0.15;
/// The wide search reaches at least this far, and at least over this share of the frame's longer side.
const MIN_WIDE_PX: f32 = 64.0;
const WIDE_SHARE: f32 = 0.1;
/// A change of shape is taken if it leaves no more than this share of the misfit. A round object would
/// otherwise rotate at random.
const MAX_RESHAPED_MISFIT: f32 = 0.8;
/// The most that an object grows or shrinks, and the most that one side gains on the other.
const MAX_GROWTH: f32 = 5.0;
const MAX_SQUASH: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Match {
    pub place_px: [f32; 2],
    /// The correlation with the key frame, up to 1.
    pub score: f32,
    pub uncertainty_px: f32,
}

pub(super) struct Tracker {
    template: Template,
    /// The pose in which the object was last seen, and the index of that frame.
    pose: Pose,
    index: u64,
    /// The object's shift per frame, in the direction of time in which it is followed.
    velocity_px: Option<[f32; 2]>,
    usual_score: f32,
    misses: u32,
}

impl Tracker {
    pub fn new(frame: &Frame, index: u64, shape: &Shape) -> Option<Self> {
        let (template, pose) = (Template::of(frame, shape)?, Pose::at(shape.middle_px()));
        Some(Self { template, pose, index, velocity_px: None, usual_score: FIRST_SCORE, misses: 0 })
    }

    pub fn has_given_up(&self) -> bool {
        self.misses >= MAX_MISSES
    }

    pub fn find(&mut self, frame: &Frame, index: u64) -> Option<Match> {
        let frames = index.abs_diff(self.index).max(1) as f32;
        let Some((pose, score)) = self.best_match(frame, frames) else {
            self.misses += 1;
            return None;
        };
        self.usual_score +=
            if self.velocity_px.is_some() { 0.3 } else { 1.0 } * (score - self.usual_score);
        self.velocity_px =
            Some([0, 1].map(|axis| (pose.middle_px[axis] - self.pose.middle_px[axis]) / frames));
        (self.pose, self.index, self.misses) = (pose, index, 0);
        let uncertainty_px = self.template.uncertainty_px(&pose, score);
        Some(Match { place_px: pose.middle_px, score, uncertainty_px })
    }

    /// The object's best pose and its score in a frame that comes `frames` after it was last seen.
    fn best_match(&self, frame: &Frame, frames: f32) -> Option<(Pose, f32)> {
        let (size, [u, v]) = (frame.layout().size, self.velocity_px.unwrap_or_default());
        let [x, y] = self.pose.middle_px;
        let (expected, speed_px) =
            (Pose { middle_px: [x + frames * u, y + frames * v], ..self.pose }, u.hypot(v));
        let reach_px = self.template.reach_px() * self.pose.stretch();
        // An object that is leaving the frame is not sought, since the search would find a lookalike.
        let lead_frames = frames + (0.5 * reach_px / speed_px).min(1.0);
        Region::whole(size).contains([x + lead_frames * u, y + lead_frames * v]).then_some(())?;
        let wide_px =
            (WIDE_SHARE * size.width.max(size.height) as f32).max(MIN_WIDE_PX).max(2.0 * reach_px);
        let near_px = ((reach_px + 0.25 * speed_px) * frames.sqrt()).min(wide_px);
        let cost =
            |distance_px: f32| MAX_DISTANCE_COST * distance_px / (distance_px + 2.0 * reach_px);
        let distance_px = |pose: &Pose| {
            (pose.middle_px[0] - expected.middle_px[0])
                .hypot(pose.middle_px[1] - expected.middle_px[1])
        };
        let foresight_px = (FORESIGHT_PX + FORESIGHT_SHARE * speed_px) * frames.sqrt();
        // Where the correlation is low, it also varies more.
        let sure_score =
            (self.usual_score - MAX_SHORTFALL - 0.5 * (1.0 - self.usual_score)).max(MIN_SCORE);
        let within = |radius_px: f32| {
            let step_px =
                (self.template.step_px as f32 * self.pose.stretch()).round().max(1.0) as usize;
            let cutout =
                Cutout::of(frame, expected.middle_px, 1.5 * (radius_px + reach_px), step_px)?;
            let (pose, score) =
                self.aligned(&cutout, self.template.search(&cutout, &expected, radius_px, cost));
            let leeway = EXPECTED_SHORTFALLS[(self.misses as usize).min(2)]
                / (1.0 + (distance_px(&pose) / foresight_px).powi(2));
            let is_good = score >= (sure_score - leeway).max(MIN_SCORE);
            (is_good && Region::whole(size).contains(pose.middle_px)).then_some((pose, score))
        };
        let near = within(near_px);
        if near.is_some_and(|(_, score)| score >= sure_score && self.velocity_px.is_some()) {
            return near;
        }
        let far = within((2.0 * speed_px).clamp(wide_px, 2.0 * wide_px));
        let worth = |(pose, score): &(Pose, f32)| score - cost(distance_px(pose));
        near.into_iter().chain(far).max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    fn aligned(&self, cutout: &Cutout, start: Pose) -> (Pose, f32) {
        let shifted = self.template.align::<4>(cutout, start);
        let reshaped = self.template.align::<8>(cutout, shifted);
        let [shifted, reshaped] =
            [shifted, reshaped].map(|pose| (pose, self.template.score(cutout, &pose)));
        let ([[a, b], [c, d]], stretch) = (reshaped.0.axes, reshaped.0.stretch());
        let is_sound = (1.0 / MAX_GROWTH..MAX_GROWTH).contains(&stretch)
            && MAX_SQUASH * (a * d - b * c) > stretch * stretch;
        if is_sound && 1.0 - reshaped.1 < MAX_RESHAPED_MISFIT * (1.0 - shifted.1) {
            reshaped
        } else {
            shifted
        }
    }
}
