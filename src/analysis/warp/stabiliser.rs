//! Tells the camera's shake from its deliberate motion.
//!
//! A steady path follows the camera's by a Butterworth filter of the third order, which does not lag behind a
//! steady pan. The shake is the difference. The path follows quickly at first, and again when a pan begins or ends,
//! and then ever more calmly.

use std::f32::consts::TAU;

use crate::engine::CameraFlow;

/// What is slower than this is the camera's deliberate motion.
const CUTOFF_HZ: f32 = 0.15;
/// While the path is young, its cutoff in radians per second is this over its age.
const YOUNG_CUTOFF: f32 = 3.0;
/// The largest step of the filter at which it is stable, in radians.
const MAX_STEP_RAD: f32 = 0.45;
/// A shake that moves a corner by more than this share of the frame's long side is a new pan. It makes the path younger.
const MAX_SHAKE_SHARE: f32 = 0.04;
const YOUNGER_SHARE: f32 = 0.6;
/// After this time a path that has begun anew is within a few percent of a shake from any other.
pub(super) const SETTLING_S: f64 = 8.0;

#[derive(Default)]
pub(super) struct Stabiliser {
    /// How far the scene is from where the steady path has it.
    pub shake: CameraFlow,
    /// For each of the camera model's unknowns: the steady path's rate per second, and the smoothed shake.
    path: [[f32; 2]; 8],
    age_s: f32,
}

impl Stabiliser {
    /// Takes in the camera's motion over some time. Where that is not known, the camera is taken to stand still.
    pub fn take_in(&mut self, motion: Option<CameraFlow>, dt_s: f32) {
        let motion = motion.unwrap_or(CameraFlow { model: Default::default(), ..self.shake });
        self.age_s += dt_s;
        let cutoff = (YOUNG_CUTOFF / self.age_s).max(TAU * CUTOFF_HZ).min(MAX_STEP_RAD / dt_s);
        let (step_rad, mut model) = (cutoff * dt_s, self.shake.model);
        for ((shake, [rate, smoothed]), moved) in
            model.iter_mut().zip(&mut self.path).zip(motion.model)
        {
            *shake += moved - *rate * dt_s;
            *smoothed += 2.0 * step_rad * (*shake - *smoothed);
            *rate += 0.5 * cutoff * step_rad * *smoothed;
            *shake -= step_rad * *smoothed;
        }
        self.shake = CameraFlow { model, ..motion };

        let [width, height] = motion.middle_px.map(|middle_px| 2.0 * middle_px);
        let is_large = |corner_px| {
            let [u, v] = self.shake.shift_at_px(corner_px);
            u.hypot(v) > MAX_SHAKE_SHARE * width.max(height)
        };
        if [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]].into_iter().any(is_large) {
            self.age_s = self.age_s.min(YOUNGER_SHARE * YOUNG_CUTOFF / cutoff);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a scene that the camera puts at `place_px` is drawn, in each frame at 30 frames/s of 640x480.
    fn drawn_px(frames: usize, place_px: impl Fn(f32) -> f32) -> Vec<f32> {
        let mut stabiliser = Stabiliser::default();
        let drawn = |frame: usize| {
            let [before_px, now_px] = [frame, frame + 1].map(|frame| place_px(frame as f32 / 30.0));
            let mut motion = CameraFlow {
                middle_px: [320.0, 240.0],
                per_px: 1.0 / 320.0,
                ..CameraFlow::default()
            };
            motion.model[0] = now_px - before_px;
            stabiliser.take_in(Some(motion), 1.0 / 30.0);
            now_px - stabiliser.shake.model[0]
        };
        (0..frames).map(drawn).collect()
    }

    #[test]
    fn any_shake_goes_and_any_steady_pan_stays() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..100 {
            let [hz, phase, pan_px_per_s] = [(1.5, 12.0), (0.0, TAU), (-150.0, 150.0)]
                .map(|(low, high)| low + random.f32() * (high - low));
            let drawn = drawn_px(300, |time_s| {
                3.0 * (TAU * hz * time_s + phase).sin() + pan_px_per_s * time_s
            });
            for (frame, px) in drawn.into_iter().enumerate().skip(90) {
                let off_px = px - pan_px_per_s * (frame + 1) as f32 / 30.0;
                assert!(
                    off_px.abs() < 0.3,
                    "{off_px} px in frame {frame}, at {hz} Hz and {pan_px_per_s} px/s"
                );
            }
        }
    }

    #[test]
    fn a_sudden_pan_is_followed_before_much_of_the_frame_is_lost() {
        let place_px = |time_s: f32| 300.0 * (time_s - 6.0).clamp(0.0, 2.0);
        let drawn = drawn_px(600, place_px);
        let lags_px = Vec::from_iter(
            (1..).zip(drawn).map(|(frame, px)| (px - place_px(frame as f32 / 30.0)).abs()),
        );
        assert!(lags_px.iter().all(|&px| px < 70.0) && lags_px[599] < 0.3, "{lags_px:?}");
    }
}
