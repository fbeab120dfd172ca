//! From the frame's pixels to the user's own coordinates.
//!
//! ```text
//! image pixels > axes (origin, direction, perspective) > pixels along the axes > pixel length > lengths
//! ```

use super::measure::Measure;
use super::plane::plane_of;
use super::setup::Setup;
use crate::data::homography::{Homography, centroid};

/// The settings for measuring, with all that follows from control points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Calibration {
    /// On an oblique plane, its pixel length is that in the middle of the control points.
    pub measure: Measure,
    pub axes_from_image: Homography,
}

impl Calibration {
    /// Control points that fix no plane are passed over.
    pub fn new(measure: Measure, setup: &Setup) -> Self {
        let Ok(Some(world_from_image)) = plane_of(&setup.control_points) else {
            return measure.into();
        };
        let middle_px = centroid(setup.control_points.iter().map(|it| it.pixel.map(f64::from)));
        let pixel_length = world_from_image.area_gain(middle_px).abs().sqrt() as f32;
        Self {
            measure: Measure { pixel_length, ..measure },
            axes_from_image: world_from_image
                .then(&Homography::scaling([f64::from(pixel_length).recip(); 2])),
        }
    }
}

impl From<Measure> for Calibration {
    fn from(measure: Measure) -> Self {
        let Measure { origin_x_px, origin_y_px, axis_angle_deg, y_up, .. } = measure;
        let axes_from_image =
            Homography::shifting([origin_x_px, origin_y_px].map(|at| -f64::from(at)))
                .then(&Homography::turning(f64::from(axis_angle_deg).to_radians()))
                .then(&Homography::scaling([1.0, if y_up { -1.0 } else { 1.0 }]));
        Self { measure, axes_from_image }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axes_start_at_the_origin_and_turn_counter_clockwise() {
        let measure = Measure {
            origin_x_px: 10.0,
            origin_y_px: 20.0,
            axis_angle_deg: 90.0,
            y_up: true,
            ..Measure::default()
        };
        // The x axis points up, and so the y axis to the left.
        let [x, y] = Calibration::from(measure).axes_from_image.map([7.0, 15.0]);
        assert!((x - 5.0).hypot(y - 3.0) < 1e-9, "{x} {y}");
    }
}
