//! The distortion of a lens, in Brown and Conrady's model with OpenCV's order of coefficients.
//!
//! Places count from the lens's centre, in focal lengths. An ideal place is where a perfect lens would show a point.

use super::homography::Point;

const MAX_NEWTON_STEPS: usize = 20;
/// Newton's method ends after a step this short, which leaves an error of about its square.
const LAST_STEP: f64 = 1e-4;
/// A model is searched for its fold up to this ideal radius, which is 76° off the axis, in so many steps.
const MAX_RADIUS: f64 = 4.0;
const FOLD_STEPS: usize = 2048;
/// Where the distorted radius grows more slowly than this with the ideal one, the model counts as folded.
const MIN_RADIAL_SLOPE: f64 = 0.05;

/// The slopes of x and then of y, each along x and along y.
pub(crate) type Jacobian = [[f64; 2]; 2];

/// The coefficients k1, k2, p1, p2 and k3.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Distortion(pub [f64; 5]);

impl Distortion {
    /// Where the lens shows an ideal place, and the slopes of that map.
    #[inline(always)]
    pub fn distort(&self, [x, y]: Point) -> (Point, Jacobian) {
        let ([k1, k2, p1, p2, k3], square) = (self.0, x * x + y * y);
        let gain = 1.0 + square * (k1 + square * (k2 + square * k3)) + 2.0 * (p2 * x + p1 * y);
        let growth = 2.0 * k1 + square * (4.0 * k2 + square * 6.0 * k3);
        let across = growth * x * y + 2.0 * (p1 * x + p2 * y);
        let along = |at: f64, p: f64| gain + at * (growth * at + 4.0 * p);
        (
            [x * gain + p2 * square, y * gain + p1 * square],
            [[along(x, p2), across], [across, along(y, p1)]],
        )
    }

    /// The ideal place of a distorted one, found from a guess, and the slopes of that map. The result is `None`
    /// if the search crosses a fold of the model.
    #[inline(always)]
    pub fn undistort(&self, [x, y]: Point, mut ideal: Point) -> Option<(Point, Jacobian)> {
        for _ in 0..MAX_NEWTON_STEPS {
            let ([own_x, own_y], [[a, b], [c, d]]) = self.distort(ideal);
            let determinant = Some(a * d - b * c).filter(|&it| it > 0.0 && a > 0.0)?;
            let gain = determinant.recip();
            let (right, down) = (x - own_x, y - own_y);
            let step = [(d * right - b * down) * gain, (a * down - c * right) * gain];
            ideal = [ideal[0] + step[0], ideal[1] + step[1]];
            if step[0] * step[0] + step[1] * step[1] < LAST_STEP * LAST_STEP {
                return Some((ideal, [[d * gain, -b * gain], [-c * gain, a * gain]]));
            }
        }
        None
    }

    /// The model without its tangential part.
    pub fn radial(&self) -> Self {
        let [k1, k2, _, _, k3] = self.0;
        Self([k1, k2, 0.0, 0.0, k3])
    }

    /// The ideal radius up to which the model holds. A barrel's polynomial folds back beyond some radius.
    pub fn reach(&self) -> f64 {
        let radii = (0..=FOLD_STEPS).map(|step| MAX_RADIUS * step as f64 / FOLD_STEPS as f64);
        let radial = self.radial();
        let rises = |&radius: &f64| radial.distort([radius, 0.0]).1[0][0] > MIN_RADIAL_SLOPE;
        radii.take_while(rises).last().unwrap_or(0.0)
    }
}
