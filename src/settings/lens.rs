//! A camera's lens, and the map between the frame's pixels and ideal pixels, which a perfect lens would give.

use super::probe::is_within_limits;
use crate::data::distortion::{Distortion, Jacobian};
use crate::data::homography::Point;

/// The first guess of an ideal place comes from a table with so many steps, up to this distorted radius squared.
const GUESS_STEPS: usize = 32;
const MAX_GUESSED_SQUARE: f64 = 2.0;

/// A lens as OpenCV states it, in pixels of the oriented frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The focal lengths fx and fy.
    pub focal_px: [f32; 2],
    /// The principal point, cx and cy.
    pub centre_px: [f32; 2],
    /// The coefficients k1, k2, p1, p2 and k3.
    pub distortion: [f32; 5],
}

impl Lens {
    /// Why the lens cannot be used, if it cannot.
    pub(crate) fn problem(&self) -> Option<String> {
        let problem = if !self.focal_px.iter().all(|it| (20.0..=1e7).contains(it)) {
            "the lens's focal lengths must be from 20 to 10000000 pixels; give them in pixels, not in millimetres"
        } else if !is_within_limits(&[self.centre_px]) {
            "the lens's centre lies far outside any frame; give it in pixels"
        } else if !self.distortion.iter().all(|it| it.abs() <= 1e6) {
            "the lens's distortion has a number that no lens has; check its coefficients"
        } else {
            return None;
        };
        Some(problem.into())
    }

    /// The same lens for a picture that is turned or mirrored, which `moved` does to a place and `turned` to a vector.
    #[cfg(feature = "viewer")]
    pub(super) fn reoriented(
        self,
        moved: impl Fn([f32; 2]) -> [f32; 2],
        turned: impl Fn([f32; 2]) -> [f32; 2],
    ) -> Self {
        let [k1, k2, p1, p2, k3] = self.distortion;
        let [p2, p1] = turned([p2, p1]).map(|it| it + 0.0);
        Self {
            focal_px: turned(self.focal_px).map(f32::abs),
            centre_px: moved(self.centre_px),
            distortion: [k1, k2, p1, p2, k3],
        }
    }
}

/// A lens that is ready to map many places. Ideal pixels are square, and have the image's own place and area at the
/// lens's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LensMap {
    distortion: Distortion,
    centre_px: Point,
    /// The reciprocals of the focal lengths, and their geometric mean.
    per_focal_px: [f64; 2],
    ideal_focal_px: f64,
    /// The square of the ideal radius up to which the model holds.
    reach_square: f64,
    /// The ratio of the ideal radius to the distorted one, at even steps of the distorted one's square.
    gains: [f32; GUESS_STEPS + 1],
    steps_per_square: f64,
}

impl LensMap {
    /// The map of a lens; `None` if it changes nothing.
    pub fn new(&Lens { focal_px, centre_px, distortion }: &Lens) -> Option<Self> {
        (distortion != [0.0; 5] || focal_px[0] != focal_px[1]).then_some(())?;
        let (distortion, focal_px) =
            (Distortion(distortion.map(f64::from)), focal_px.map(f64::from));
        let (radial, reach) = (distortion.radial(), distortion.reach());
        let last_square = radial.distort([reach, 0.0]).0[0].powi(2).min(MAX_GUESSED_SQUARE);
        let (steps_per_square, mut gain) = (GUESS_STEPS as f64 / last_square, 1.0);
        let gains = std::array::from_fn(|step| {
            let radius = (step as f64 / steps_per_square).sqrt().max(1e-9);
            let found = radial.undistort([radius, 0.0], [gain * radius, 0.0]);
            gain = found.map_or(gain, |([ideal, _], _)| ideal / radius);
            gain as f32
        });
        Some(Self {
            distortion,
            centre_px: centre_px.map(f64::from),
            per_focal_px: focal_px.map(f64::recip),
            ideal_focal_px: (focal_px[0] * focal_px[1]).sqrt(),
            reach_square: reach * reach,
            gains,
            steps_per_square,
        })
    }

    /// The ideal place of a place in the image. It is NaN beyond the fold of the model.
    #[inline(always)]
    pub fn ideal_px(&self, image_px: Point) -> Point {
        self.ideal_with_slopes(image_px).0
    }

    /// The ideal place of a place in the image, and the slopes of that map.
    #[inline(always)]
    pub fn ideal_with_slopes(&self, image_px: Point) -> (Point, Jacobian) {
        let Self { centre_px, per_focal_px, ideal_focal_px, gains, .. } = self;
        let x = (image_px[0] - centre_px[0]) * per_focal_px[0];
        let y = (image_px[1] - centre_px[1]) * per_focal_px[1];
        let steps = ((x * x + y * y) * self.steps_per_square).min(GUESS_STEPS as f64) as f32;
        let step = (steps as u32).min(GUESS_STEPS as u32 - 1);
        let (low, high) = (gains[step as usize], gains[step as usize + 1]);
        let gain = f64::from(low + (steps - step as f32) * (high - low));
        match self.distortion.undistort([x, y], [gain * x, gain * y]) {
            Some(([x, y], [[a, b], [c, d]])) if x * x + y * y <= self.reach_square => {
                let (across, down) =
                    (ideal_focal_px * per_focal_px[0], ideal_focal_px * per_focal_px[1]);
                (
                    [centre_px[0] + ideal_focal_px * x, centre_px[1] + ideal_focal_px * y],
                    [[a * across, b * down], [c * across, d * down]],
                )
            }
            _ => ([f64::NAN; 2], [[f64::NAN; 2]; 2]),
        }
    }

    /// The inverse of [`Self::ideal_px`].
    #[cfg(any(test, feature = "viewer"))]
    pub fn image_px(&self, ideal_px: Point) -> Point {
        let ideal @ [x, y] =
            [0, 1].map(|axis| (ideal_px[axis] - self.centre_px[axis]) / self.ideal_focal_px);
        let (distorted, _) = self.distortion.distort(ideal);
        match x * x + y * y <= self.reach_square {
            true => {
                [0, 1].map(|axis| self.centre_px[axis] + distorted[axis] / self.per_focal_px[axis])
            }
            false => [f64::NAN; 2],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_lens_is_undone_up_to_its_fold_and_has_the_slopes_that_it_states() {
        let mut random = fastrand::Rng::with_seed(29);
        for _ in 0..300 {
            let mut spread = |size: f32| size * (random.f32() - 0.5);
            let lens = Lens {
                focal_px: [900.0 + spread(40.0), 900.0 + spread(40.0)],
                centre_px: [960.0 + spread(80.0), 540.0 + spread(80.0)],
                distortion: [0.8, 0.2, 0.004, 0.004, 0.05].map(&mut spread),
            };
            let map = LensMap::new(&lens).unwrap();
            for _ in 0..50 {
                let reach_px = 0.9 * map.reach_square.sqrt().min(1.6) as f32 * 880.0;
                let (sin, cos) = spread(7.0).sin_cos();
                let radius_px = spread(2.0 * reach_px);
                let ideal_px =
                    [lens.centre_px[0] + radius_px * cos, lens.centre_px[1] + radius_px * sin]
                        .map(f64::from);
                let [x, y] = map.image_px(ideal_px);
                let (back_px, slopes) = map.ideal_with_slopes([x, y]);
                let error_px = (back_px[0] - ideal_px[0]).hypot(back_px[1] - ideal_px[1]);
                assert!(error_px < 2e-4, "{lens:?} {ideal_px:?}: {error_px}");
                let [left, right] = [-0.05, 0.05].map(|step| map.ideal_px([x + step, y]));
                for axis in 0..2 {
                    let error = (right[axis] - left[axis]) / 0.1 - slopes[axis][0];
                    assert!(error.abs() < 0.01, "{lens:?} {ideal_px:?}: {error}");
                }
            }
        }
    }

    #[test]
    fn nothing_lies_beyond_the_fold_of_a_barrel() {
        let distortion = [-0.25, 0.0, 0.0, 0.0, 0.0];
        let map = LensMap::new(&Lens { focal_px: [1000.0; 2], centre_px: [0.0; 2], distortion });
        let [inside, beyond] = [760.0, 775.0].map(|x| map.unwrap().ideal_px([x, 0.0])[0]);
        assert!(inside > 1000.0 && beyond.is_nan(), "{inside} {beyond}");
        assert!(map.unwrap().image_px([1500.0, 0.0])[0].is_nan());
    }
}
