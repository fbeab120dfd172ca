//! Follows one object from its key frame, one frame at a time and in one direction.

use super::backdrop::Backdrop;
use super::look_alike::{Sighting, sure_score};
use super::matcher::{Key, Matcher, ScoredPose};
use super::pose::Pose;
use crate::analysis::field::region::Region;
use crate::data::Frame;
use crate::settings::Shape;

/// An object that has not been seen in this many frames is given up.
const MAX_MISSES: u32 = 30;
/// The least correlation of a match, and what is taken as usual before there has been one.
const MIN_SCORE: f32 = 0.6;
const FIRST_SCORE: f32 = 0.85;
/// How far a match may fall short of a sure correlation at the expected place, where there is less that could look
/// like the object. It grows with each miss. So an object that is half hidden for a moment is passed over, and one
/// that has come to look different is taken up again.
const EXPECTED_SHORTFALLS: [f32; 3] = [0.07, 0.13, 0.2];
/// How closely the object's place can be predicted: in pixels, and as a share of its speed.
const FORESIGHT_PX: f32 = 2.0;
const FORESIGHT_SHARE: f32 = 0.15;
/// The wide search reaches at least this far, and at least over this share of the frame's longer side.
const MIN_WIDE_PX: f32 = 64.0;
const WIDE_SHARE: f32 = 0.1;
/// The shares of a frame's time that the shutter is tried to be open for.
const EXPOSURE_SHARES: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// No other share is tried for a match that is as good as this.
const PERFECT_SCORE: f32 = 0.985;
/// A first match is of the backdrop if the object is found this many times as far away without that.
const MIN_FURTHER_FACTOR: f32 = 3.0;
const MIN_FURTHER_PX: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Match {
    pub place_px: [f32; 2],
    /// The correlation with the key frame, up to 1.
    pub score: f32,
    pub uncertainty_px: f32,
}

pub(super) struct Tracker {
    key: Key,
    last: Sighting,
    /// The object's shift per frame, in the direction of time in which it is followed.
    velocity_px: Option<[f32; 2]>,
    /// The exposure share that has last explained the object's smear best.
    exposure_share: f32,
    usual_score: f32,
    misses: u32,
    /// The backdrop that is subtracted from every frame, if the object is too faint to be found before it.
    backdrop: Option<Backdrop>,
}

/// A match that may be the object, with the smear that it was found under.
struct Candidate<'a> {
    found: ScoredPose,
    matcher: Matcher<'a>,
    exposure_share: f32,
}

impl Tracker {
    pub fn new(frame: &Frame, index: u64, shape: &Shape) -> Option<Self> {
        let found =
            ScoredPose { pose: Pose::at(shape.middle_px()), score: 1.0, uncertainty_px: 0.0 };
        Some(Self {
            key: Key::new(frame, shape)?,
            last: Sighting::new(found, frame, index),
            velocity_px: None,
            exposure_share: 0.0,
            usual_score: FIRST_SCORE,
            misses: 0,
            backdrop: None,
        })
    }

    pub fn has_given_up(&self) -> bool {
        self.misses >= MAX_MISSES
    }

    pub fn find(&mut self, frame: &Frame, index: u64) -> Option<Match> {
        if let Some(backdrop) = &self.backdrop {
            return self.advance(&backdrop.subtracted_from(frame)?, index);
        }
        let (is_first, key_index) =
            (self.velocity_px.is_none() && self.misses == 0, self.last.index());
        let found = self.advance(frame, index);
        let [key_x, key_y] = self.key.shape.middle_px();
        let distance_px = |&Match { place_px: [x, y], .. }: &Match| (x - key_x).hypot(y - key_y);
        let moved_px = found.as_ref().map_or(0.0, distance_px);
        // A backdrop stands still, so what has moved and still looks the same is none.
        let is_intact =
            found.is_some_and(|it| it.score >= PERFECT_SCORE) && moved_px > MIN_FURTHER_PX;
        if !is_first || is_intact || moved_px > self.key.template.reach_px() {
            return found;
        }
        // Something that has left the key frame's place, and is seen elsewhere, is the object.
        let without_backdrop = || {
            let backdrop = Backdrop::behind([key_x, key_y], [&self.key.frame, frame])?;
            let mut tracker =
                Self::new(&backdrop.subtracted_from(&self.key.frame)?, key_index, &self.key.shape)?;
            tracker.backdrop = Some(backdrop);
            Some((
                tracker.find(frame, index).filter(|it| {
                    distance_px(it) > MIN_FURTHER_FACTOR * moved_px + MIN_FURTHER_PX
                })?,
                tracker,
            ))
        };
        let Some((found, tracker)) = without_backdrop() else { return found };
        *self = tracker;
        Some(found)
    }

    /// Finds the object in a frame as that is given, and moves on to it.
    fn advance(&mut self, frame: &Frame, index: u64) -> Option<Match> {
        let Some(Candidate { found, exposure_share, .. }) = self.best_match(frame, index) else {
            self.last.add_miss(frame, index);
            self.misses += 1;
            return None;
        };
        let ScoredPose { pose, score, uncertainty_px } = found;
        self.usual_score +=
            if self.velocity_px.is_some() { 0.3 } else { 1.0 } * (score - self.usual_score);
        self.velocity_px = Some(self.velocity_to(&pose, index));
        self.key.velocity_px = self.key.velocity_px.or(self.velocity_px);
        (self.last, self.exposure_share, self.misses) =
            (Sighting::new(found, frame, index), exposure_share, 0);
        Some(Match { place_px: pose.middle_px, score, uncertainty_px })
    }

    /// How many frames have passed since the object was last seen.
    fn frames_to(&self, index: u64) -> f32 {
        index.abs_diff(self.last.index()).max(1) as f32
    }

    fn velocity_to(&self, pose: &Pose, index: u64) -> [f32; 2] {
        [0, 1].map(|axis| {
            (pose.middle_px[axis] - self.last.found.pose.middle_px[axis]) / self.frames_to(index)
        })
    }

    fn best_match(&self, frame: &Frame, index: u64) -> Option<Candidate<'_>> {
        let (size, [u, v]) = (frame.layout().size, self.velocity_px.unwrap_or_default());
        let (last @ Pose { middle_px: [x, y], .. }, frames) =
            (self.last.found.pose, self.frames_to(index));
        let (expected, speed_px) =
            (Pose { middle_px: [x + frames * u, y + frames * v], ..last }, u.hypot(v));
        let matcher = self.key.matcher(self.key.streaks_px(&last, [u, v], self.exposure_share));
        let reach_px = matcher.reach_px(&last);
        // An object that is leaving the frame is not sought, since the search would find a look-alike.
        let lead_frames = frames + (0.5 * reach_px / speed_px).min(1.0);
        Region::whole(size).contains([x + lead_frames * u, y + lead_frames * v]).then_some(())?;
        let wide_px =
            (WIDE_SHARE * size.width.max(size.height) as f32).max(MIN_WIDE_PX).max(2.0 * reach_px);
        let near_px = ((reach_px + 0.25 * speed_px) * frames.sqrt()).min(wide_px);
        let foresight_px = (FORESIGHT_PX + FORESIGHT_SHARE * speed_px) * frames.sqrt();
        let sure_score = sure_score(self.usual_score).max(MIN_SCORE);
        let is_good = |&Candidate { found: ScoredPose { pose, score, .. }, .. }: &Candidate<'_>| {
            let leeway = EXPECTED_SHORTFALLS[(self.misses as usize).min(2)]
                / (1.0 + (pose.distance_px(&expected) / foresight_px).powi(2));
            score >= (sure_score - leeway).max(MIN_SCORE)
                && Region::whole(size).contains(pose.middle_px)
        };
        let is_other = |Candidate { found, matcher, .. }: &Candidate<'_>| {
            let is_on_course =
                self.misses == 0 && found.pose.distance_px(&expected) <= foresight_px;
            matcher.is_of_backdrop(frame, found)
                || self.last.is_of_other_at_rest(matcher, found)
                || !is_on_course && self.last.is_of_other(matcher, found, (index, frame), wide_px)
        };
        let within = |radius_px: f32| {
            let places = matcher.search(frame, &expected, radius_px);
            places
                .map(|it| self.refined(frame, index, it))
                .take_while(is_good)
                .find(|it| !is_other(it))
        };
        let near = within(near_px);
        if near
            .as_ref()
            .is_some_and(|it| it.found.score >= sure_score && self.velocity_px.is_some())
        {
            return near;
        }
        let far = within((2.0 * speed_px).clamp(wide_px, 2.0 * wide_px));
        let worth = |Candidate { found, .. }: &Candidate<'_>| {
            found.score - matcher.distance_cost(&expected, found.pose.distance_px(&expected))
        };
        near.into_iter().chain(far).max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    /// The best match near a pose, under the smears that the way there could give.
    fn refined(&self, frame: &Frame, index: u64, start: ScoredPose) -> Candidate<'_> {
        let velocity_px @ [u, v] = self.velocity_to(&start.pose, index);
        let streaks_px =
            |exposure_share| self.key.streaks_px(&start.pose, velocity_px, exposure_share);
        let tried = |exposure_share: f32| {
            // A sharp template may have matched at either end of a streak.
            let radius_px =
                streaks_px(exposure_share).map_or(0.0, |_| 0.5 * exposure_share * u.hypot(v));
            let matcher = self.key.matcher(streaks_px(exposure_share));
            let found = matcher.search(frame, &start.pose, radius_px).next();
            Candidate {
                found: found.unwrap_or(ScoredPose { score: 0.0, ..start }),
                matcher,
                exposure_share,
            }
        };
        let mut best = tried(self.exposure_share);
        let mut has_tried_plain = streaks_px(self.exposure_share).is_none();
        for exposure_share in EXPOSURE_SHARES.into_iter().filter(|&it| it != self.exposure_share) {
            let is_plain = streaks_px(exposure_share).is_none();
            if best.found.score < PERFECT_SCORE && !(is_plain && has_tried_plain) {
                has_tried_plain |= is_plain;
                best = std::cmp::max_by(tried(exposure_share), best, |a, b| {
                    a.found.score.total_cmp(&b.found.score)
                });
            }
        }
        Candidate { found: best.matcher.reshaped(frame, best.found), ..best }
    }
}
