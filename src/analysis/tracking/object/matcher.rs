//! Compares an object's key frame with another frame, in which its motion may smear it more or less.
//!
//! An object is smeared along its velocity, times the share of a frame's time that the shutter is open. The key
//! frame gets the smear that only the other frame has, and the other frame the smear that only the key frame has.

use std::borrow::Cow;

use super::cutout::Cutout;
use super::pose::Pose;
use super::template::Template;
use crate::data::{Frame, Size};
use crate::settings::Shape;

/// A streak that is shorter than this many of a template's steps hardly changes it.
const MIN_STREAK_STEPS: f32 = 3.0;
/// A streak of more than this many of a template's reaches leaves too little of the object.
const MAX_STREAK_REACHES: f32 = 12.0;
/// What a great distance from the expected place takes from a correlation.
const MAX_DISTANCE_COST: f32 = 0.15;
/// A change of shape is taken if it leaves no more than this share of the misfit. A round object would
/// otherwise rotate at random.
const MAX_RESHAPED_MISFIT: f32 = 0.8;
/// The most that an object grows or shrinks, and the most that one side gains on the other.
const MAX_GROWTH: f32 = 5.0;
const MAX_SQUASH: f32 = 2.5;
/// A match is of the backdrop if the key frame's same place leaves less than this share of its misfit, unless
/// that misfit is as small as noise alone makes it.
const MAX_BACKDROP_MISFIT: f32 = 0.25;
const MIN_TELLING_MISFIT: f32 = 0.05;

/// A pose, the correlation with the key frame there, and the uncertainty of its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredPose {
    pub pose: Pose,
    pub score: f32,
    pub uncertainty_px: f32,
}

/// An object in its key frame.
pub(super) struct Key {
    pub frame: Frame,
    pub shape: Shape,
    pub template: Template,
    /// The object's shift per frame, once it has been found in another frame.
    pub velocity_px: Option<[f32; 2]>,
}

impl Key {
    /// The object that a shape lies on; `None` if that is outside the frame, or blank.
    pub fn new(frame: &Frame, shape: &Shape) -> Option<Self> {
        let template = Template::of(frame, shape)?;
        Some(Self { frame: frame.clone(), shape: *shape, template, velocity_px: None })
    }

    /// The streaks that the key frame and another frame lack, if the object is in a pose there and moves at a
    /// velocity; `None` if its smear is like the key frame's.
    pub fn streaks_px(
        &self,
        pose: &Pose,
        velocity_px: [f32; 2],
        exposure_share: f32,
    ) -> Option<[[f32; 2]; 2]> {
        let [of_key, of_frame] =
            missing_streaks([self.velocity_px?, pose.template_from_frame(velocity_px)])
                .map(|streak_px| streak_px.map(|it| it * exposure_share));
        let longest_px = of_key[0].hypot(of_key[1]).max(of_frame[0].hypot(of_frame[1]));
        let lengths_px = MIN_STREAK_STEPS * self.template.step_px as f32
            ..MAX_STREAK_REACHES * self.template.reach_px();
        lengths_px.contains(&longest_px).then(|| [of_key, pose.frame_from_template(of_frame)])
    }

    /// The matcher that adds those streaks, if there are any.
    pub fn matcher(&self, streaks_px: Option<[[f32; 2]; 2]>) -> Matcher<'_> {
        let smeared = streaks_px.and_then(|[of_key, frame_streak_px]| {
            Some((
                Cow::Owned(self.template.smeared(&self.frame, self.shape.middle_px(), of_key)?),
                frame_streak_px,
            ))
        });
        let (template, frame_streak_px) =
            smeared.unwrap_or((Cow::Borrowed(&self.template), [0.0; 2]));
        Matcher { key: self, template, frame_streak_px }
    }
}

/// For two pictures that are smeared along these streaks: the streak that each lacks to look like the other.
/// Smears add as their covariances do, so the two are the eigenvectors of the difference.
fn missing_streaks([[a, b], [c, d]]: [[f32; 2]; 2]) -> [[f32; 2]; 2] {
    let [xx, xy, yy] = [c * c - a * a, c * d - a * b, d * d - b * b];
    let (mean, spread) = (xx.midpoint(yy), (0.5 * (xx - yy)).hypot(xy));
    let (sin, cos) = (0.5 * (2.0 * xy).atan2(xx - yy)).sin_cos();
    let [first_px, second_px] = [spread + mean, spread - mean].map(|it| it.max(0.0).sqrt());
    [[first_px * cos, first_px * sin], [-second_px * sin, second_px * cos]]
}

/// Finds an object under one assumption about its smear.
pub(super) struct Matcher<'a> {
    key: &'a Key,
    pub template: Cow<'a, Template>,
    frame_streak_px: [f32; 2],
}

impl Matcher<'_> {
    /// The reach of the object itself in a pose, without any smear.
    pub fn reach_px(&self, pose: &Pose) -> f32 {
        self.key.template.reach_px() * pose.stretch()
    }

    /// What a distance from an expected pose takes from a correlation.
    pub fn distance_cost(&self, expected: &Pose, distance_px: f32) -> f32 {
        cost(self.reach_px(expected), distance_px)
    }

    /// The likeliest places within a radius of a pose, each refined by a shift alone and only once it is asked for.
    pub fn search(
        &self,
        frame: &Frame,
        around: &Pose,
        radius_px: f32,
    ) -> impl Iterator<Item = ScoredPose> {
        let reach_px = self.reach_px(around);
        let (around, size) = (*around, frame.layout().size);
        self.cutout(frame, &around, radius_px).into_iter().flat_map(move |cutout| {
            let starts = self.template.search(&cutout, &around, radius_px, |it| cost(reach_px, it));
            starts.into_iter().filter_map(move |start| self.aligned::<4>(&cutout, size, start))
        })
    }

    /// A match with the object turned, grown and sheared, where that fits clearly better.
    pub fn reshaped(&self, frame: &Frame, shifted: ScoredPose) -> ScoredPose {
        let cutout = self.cutout(frame, &shifted.pose, 0.5 * self.reach_px(&shifted.pose));
        let reshaped =
            cutout.and_then(|it| self.aligned::<8>(&it, frame.layout().size, shifted.pose));
        let Some(reshaped) = reshaped else { return shifted };
        let ([[a, b], [c, d]], stretch) = (reshaped.pose.axes, reshaped.pose.stretch());
        let is_sound = (1.0 / MAX_GROWTH..MAX_GROWTH).contains(&stretch)
            && MAX_SQUASH * (a * d - b * c) > stretch * stretch;
        let is_better = 1.0 - reshaped.score < MAX_RESHAPED_MISFIT * (1.0 - shifted.score);
        if is_sound && is_better { reshaped } else { shifted }
    }

    /// Whether a match looks far more like what the key frame has in the same place than like the object.
    pub fn is_of_backdrop(&self, frame: &Frame, found: &ScoredPose) -> bool {
        let (misfit, pose) = (1.0 - found.score, Pose::at(found.pose.middle_px));
        let backdrop_misfit = || {
            let backdrop = self.template.smeared(&self.key.frame, pose.middle_px, [0.0; 2])?;
            let cutout = Cutout::of(frame, pose.middle_px, backdrop.reach_px(), backdrop.step_px)?;
            Some(1.0 - backdrop.score(&cutout, &pose))
        };
        misfit > MIN_TELLING_MISFIT
            && backdrop_misfit().is_some_and(|it| it < MAX_BACKDROP_MISFIT * misfit)
    }

    /// Refines a pose by the part of the object that is in the frame, if that is enough.
    fn aligned<const UNKNOWNS: usize>(
        &self,
        cutout: &Cutout,
        size: Size,
        start: Pose,
    ) -> Option<ScoredPose> {
        let part = self.template.part_in_view(size, &start)?;
        let pose = part.align::<UNKNOWNS>(cutout, start);
        let score = part.score(cutout, &pose);
        Some(ScoredPose { pose, score, uncertainty_px: part.uncertainty_px(&pose, score) })
    }

    fn cutout(&self, frame: &Frame, around: &Pose, radius_px: f32) -> Option<Cutout> {
        let (stretch, [x, y]) = (around.stretch(), self.frame_streak_px);
        let step_px = (self.template.step_px as f32 * stretch).round().max(1.0) as usize;
        let reach_px = 1.5 * (radius_px + self.template.reach_px() * stretch) + 0.5 * x.hypot(y);
        Some(Cutout::of(frame, around.middle_px, reach_px, step_px)?.smeared(self.frame_streak_px))
    }
}

fn cost(reach_px: f32, distance_px: f32) -> f32 {
    MAX_DISTANCE_COST * distance_px / (distance_px + 2.0 * reach_px)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_smears_are_alike_once_each_has_the_streak_that_it_lacks() {
        let mut random = fastrand::Rng::with_seed(22);
        for _ in 0..500 {
            let own = [(); 2].map(|()| [(); 2].map(|()| 20.0 * (random.f32() - 0.5)));
            let missing = missing_streaks(own);
            for [one, other] in [[0, 0], [0, 1], [1, 1]] {
                let [first, second] = [0, 1].map(|at| {
                    own[at][one] * own[at][other] + missing[at][one] * missing[at][other]
                });
                assert!((first - second).abs() < 1e-3, "{own:?} {missing:?}");
            }
        }
    }
}
