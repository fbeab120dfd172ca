//! The map from the frame's pixels to the user's own coordinates.
//!
//! ```text
//! image pixels > axes (origin, direction, perspective) > pixels along the axes > pixel length > lengths
//! ```
//!
//! Only this file knows how the map is made. Readers give it a place, or a place and a shift.

use super::measure::{LengthUnit, Measure, SpeedUnit};
use super::plane::plane_of;
use super::setup::Setup;
use crate::data::homography::{Homography, centroid};

/// Takes a pixel and its shift to a place and a shift along the user's axes, and knows their scale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Calibration {
    axes_from_image: Homography,
    /// Whether that map changes some length. Readers ask this of every vector.
    stretches: bool,
    scale: Option<Scale>,
}

/// The real length of one pixel along the axes. On an oblique plane, that is an image pixel's length in the
/// middle of the control points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    pub length_per_px: f32,
    pub length_unit: LengthUnit,
    pub speed_unit: SpeedUnit,
}

impl Calibration {
    /// The calibration that the settings give. Control points that fix no plane are ignored.
    pub fn new(measure: Measure, setup: &Setup) -> Self {
        let Ok(Some(world_from_image)) = plane_of(&setup.control_points) else {
            return measure.into();
        };
        let middle_px = centroid(setup.control_points.iter().map(|it| it.pixel.map(f64::from)));
        let pixel_length = world_from_image.area_gain(middle_px).abs().sqrt() as f32;
        let axes_from_image =
            world_from_image.then(&Homography::scaling([f64::from(pixel_length).recip(); 2]));
        Self::of(axes_from_image, Self::from(Measure { pixel_length, ..measure }).scale)
    }

    fn of(axes_from_image: Homography, scale: Option<Scale>) -> Self {
        Self { axes_from_image, stretches: !axes_from_image.is_rigid(), scale }
    }

    /// The scale of lengths, or `None` while results are in pixels.
    pub fn scale(&self) -> Option<Scale> {
        self.scale
    }

    /// Where a place in the image lies, in pixels along the axes. Beyond a plane's horizon it is NaN.
    pub fn place_px(&self, image_px: [f32; 2]) -> [f64; 2] {
        self.axes_from_image.map(image_px.map(f64::from))
    }

    /// The inverse of [`Self::place_px`].
    #[cfg(feature = "viewer")]
    pub fn image_px(&self, place_px: [f64; 2]) -> [f32; 2] {
        self.axes_from_image.inverse().map(place_px).map(|at| at as f32)
    }

    /// A shift that starts at a place in the image, in pixels along the axes.
    #[inline(always)]
    pub fn shift_px(&self, image_px: [f32; 2], image_shift_px: [f32; 2]) -> [f32; 2] {
        self.axes_from_image.map_shift(image_px, image_shift_px)
    }

    /// The uncertainty of a shift that starts at a place in the image, in pixels along the axes. Where a plane
    /// is foreshortened, it grows by the rms of the stretches in all directions.
    #[inline]
    pub fn uncertainty_px(
        &self,
        image_px: [f32; 2],
        image_shift_px: [f32; 2],
        image_uncertainty_px: f32,
    ) -> f32 {
        if self.keeps_lengths() {
            return image_uncertainty_px;
        }
        let end_px = [0, 1].map(|axis| image_px[axis] + image_shift_px[axis]);
        let [[a, b], [c, d]] = [[1.0, 0.0], [0.0, 1.0]].map(|step| self.shift_px(end_px, step));
        image_uncertainty_px * (0.5 * (a * a + b * b + c * c + d * d)).sqrt()
    }

    /// The vector from one place in the image to another, in pixels along the axes.
    #[inline(always)]
    pub fn between_px(&self, from_px: [f32; 2], to_px: [f32; 2]) -> [f32; 2] {
        self.shift_px(from_px, [to_px[0] - from_px[0], to_px[1] - from_px[1]])
    }

    /// The area along the axes that one pixel covers at a place in the image.
    pub fn area_px2(&self, image_px: [f32; 2]) -> f64 {
        self.axes_from_image.area_gain(image_px.map(f64::from)).abs()
    }

    /// Whether every shift is as long along the axes as in the image.
    #[inline]
    pub fn keeps_lengths(&self) -> bool {
        !self.stretches
    }

    /// Whether every shift has the same u and v along the axes as in the image.
    #[cfg(feature = "viewer")]
    pub fn keeps_shifts(&self) -> bool {
        self.of_shifts() == Self::default()
    }

    /// Whether the axes are those of the image.
    #[cfg(feature = "viewer")]
    pub fn keeps_places(&self) -> bool {
        self.axes_from_image == Homography::IDENTITY
    }

    /// Whether what turns clockwise on the screen turns counter-clockwise along the axes.
    #[inline]
    pub fn mirrors(&self) -> bool {
        self.axes_from_image.mirrors()
    }

    /// The simplest calibration that gives the same [`Self::shift_px`]. It has no scale.
    pub fn of_shifts(&self) -> Self {
        Self::of(self.axes_from_image.of_shifts(), None)
    }
}

impl From<Measure> for Calibration {
    fn from(measure: Measure) -> Self {
        let Measure { origin_x_px, origin_y_px, axis_angle_deg, y_up, .. } = measure;
        let axes_from_image =
            Homography::shifting([origin_x_px, origin_y_px].map(|at| -f64::from(at)))
                .then(&Homography::turning(f64::from(axis_angle_deg).to_radians()))
                .then(&Homography::scaling([1.0, if y_up { -1.0 } else { 1.0 }]));
        let Measure { pixel_length: length_per_px, length_unit, speed_unit, .. } = measure;
        let scale = Scale { length_per_px, length_unit, speed_unit };
        Self::of(axes_from_image, measure.is_calibrated().then_some(scale))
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
        let [x, y] = Calibration::from(measure).place_px([7.0, 15.0]);
        assert!((x - 5.0).hypot(y - 3.0) < 1e-9, "{x} {y}");
    }

    #[test]
    fn an_uncertainty_holds_as_many_errors_on_an_oblique_plane_as_in_the_image() {
        let corners = [
            ([110.0, 10.0], [0.0, 0.0]),
            ([210.0, 10.0], [400.0, 0.0]),
            ([315.0, 230.0], [400.0, 400.0]),
            ([5.0, 230.0], [0.0, 400.0]),
        ];
        let control_points =
            corners.map(|(pixel, world)| crate::settings::ControlPoint { pixel, world }).into();
        let plane =
            Calibration::new(Measure::default(), &Setup { control_points, ..Setup::default() });
        let mut random = fastrand::Rng::with_seed(3);
        let stated_px = [[160.0, 20.0], [40.0, 220.0]].map(|place_px| {
            // Two thirds of errors with a deviation of 0.1 px along each axis lie within 0.148 px.
            let stated_px = plane.uncertainty_px(place_px, [0.0; 2], 0.148);
            let within = (0..3000).filter(|_| {
                let error_px =
                    [(); 2].map(|()| 0.1 * ((0..12).map(|_| random.f32()).sum::<f32>() - 6.0));
                let [u, v] = plane.shift_px(place_px, error_px);
                u.hypot(v) <= stated_px
            });
            assert!((1900..2200).contains(&within.count()), "{place_px:?}");
            stated_px
        });
        assert!(stated_px[0] > 3.0 * stated_px[1], "{stated_px:?}");
    }
}
