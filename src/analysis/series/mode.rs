//! One mode shape, and the numbers that are read from it.

use super::swing::Swing;
use crate::analysis::field::units::Units;

/// A calibration is asked for a shift of this length, over which it is linear.
const SMALL_SHIFT_PX: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mode {
    pub frequency_hz: f64,
    pub units: Units,
    /// The places of a grid, row by row.
    pub places: Vec<ModePlace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ModePlace {
    pub pixel: [usize; 2],
    /// The swings to the right and downward, in the image's pixels; `None` where too few vectors were valid.
    pub swings_px: Option<[Swing; 2]>,
    /// Whether something has passed through the place, whose motion would swamp any swing.
    pub is_passed: bool,
}

impl Mode {
    /// A place's swings along the user's axes, in [`Units::length_name`].
    pub fn swings(&self, ModePlace { pixel, swings_px, .. }: &ModePlace) -> Option<[Swing; 2]> {
        let ([u, v], Units { calibration, length_per_px, .. }) = ((*swings_px)?, &self.units);
        let [of_u, of_v] = [[SMALL_SHIFT_PX, 0.0], [0.0, SMALL_SHIFT_PX]]
            .map(|shift_px| calibration.shift_px(pixel.map(|at| at as f32), shift_px))
            .map(|along_axes| along_axes.map(|it| f64::from(it * length_per_px / SMALL_SHIFT_PX)));
        Some([0, 1].map(|axis| of_u[axis] * u + of_v[axis] * v))
    }

    /// The shape as one number at each place, in [`Units::length_name`]: the displacement along the mode's main
    /// direction, at the moment when the whole is furthest from rest. The largest is positive, and a place that
    /// has none is NaN.
    #[cfg(any(test, feature = "viewer"))]
    pub fn deflections(&self) -> Vec<f32> {
        let swings = Vec::from_iter(self.places.iter().map(|place| self.swings(place)));
        // Half the angle of a sum of squares is the direction along which its terms spread most.
        let main_turn = |squares: Swing| Swing::cis(-0.5 * squares.arg());
        let in_time = main_turn(swings.iter().flatten().map(|[u, v]| u * u + v * v).sum());
        let furthest = |[u, v]: [Swing; 2]| Swing::new((u * in_time).re, (v * in_time).re);
        let in_space = main_turn(swings.iter().flatten().map(|&it| furthest(it).powi(2)).sum());
        let along = |it: &Option<_>| it.map_or(f32::NAN, |it| (furthest(it) * in_space).re as f32);
        let deflections = Vec::from_iter(swings.iter().map(along));
        let skew: f32 = deflections.iter().filter(|it| it.is_finite()).map(|it| it.powi(3)).sum();
        deflections.into_iter().map(|deflection| deflection * skew.signum()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_has_the_same_deflections_in_any_direction_and_at_any_phase() {
        let (mut random, shape) = (fastrand::Rng::with_seed(3), [0.0, -0.3, 0.2, 1.0]);
        for _ in 0..100 {
            let [direction, phase] = [(); 2].map(|()| Swing::cis(7.0 * random.f64()));
            let place = |size: f64| ModePlace {
                pixel: [0; 2],
                is_passed: false,
                swings_px: Some([direction.re, direction.im].map(|part| size * part * phase)),
            };
            let mode = Mode {
                frequency_hz: 1.0,
                units: Units::default(),
                places: shape.map(place).into(),
            };
            for (found, wanted) in mode.deflections().into_iter().zip(shape) {
                assert!((f64::from(found) - wanted).abs() < 1e-6, "{found}, not {wanted}");
            }
        }
    }
}
