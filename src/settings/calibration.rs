//! The map from the frame's pixels to the user's own coordinates.
//!
//! ```text
//! image pixels > lens > ideal pixels > axes (origin, direction, perspective) > pixels along the axes > lengths
//! ```
//!
//! Only this file knows how the map is made. Readers give it a place, or a place and a shift.

use super::error_shares::ErrorShares;
use super::lens::LensMap;
use super::measure::{LengthUnit, Measure, SpeedUnit};
use super::projection::{Projection, ideal_px};
use super::setup::Setup;
use crate::data::homography::{Homography, Point, centroid};

/// Takes a pixel and its shift to a place and a shift along the user's axes, and knows their scale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Calibration {
    lens: Option<LensMap>,
    axes_from_ideal: Homography,
    /// Whether the map changes some length. Readers ask this of every vector.
    stretches: bool,
    scale: Option<Scale>,
    /// The shares by which lengths are uncertain, if the marks do not quite fit the map.
    error_shares: Option<ErrorShares>,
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
    /// The calibration that the settings give. Marks that fix none are ignored.
    pub fn new(measure: Measure, setup: &Setup) -> Self {
        let Projection { lens, plane, error_shares, .. } = setup.projection();
        let ideal_px = |image_px| ideal_px(lens.as_ref(), image_px);
        let plain = match plane {
            Some(plane) => Self::of_plane(
                measure,
                &plane,
                setup.control_points.iter().map(|it| ideal_px(it.pixel)),
            ),
            None if lens.is_none() => measure.into(),
            None => through_lens(measure, setup.ruler_px, ideal_px).into(),
        };
        Self { lens, stretches: plain.stretches || lens.is_some(), error_shares, ..plain }
    }

    fn of_plane(
        measure: Measure,
        world_from_ideal: &Homography,
        points_px: impl Iterator<Item = Point> + Clone,
    ) -> Self {
        let pixel_length = world_from_ideal.area_gain(centroid(points_px)).abs().sqrt() as f32;
        let axes_from_ideal =
            world_from_ideal.then(&Homography::scaling([f64::from(pixel_length).recip(); 2]));
        Self::of(axes_from_ideal, Self::from(Measure { pixel_length, ..measure }).scale)
    }

    fn of(axes_from_ideal: Homography, scale: Option<Scale>) -> Self {
        Self { axes_from_ideal, stretches: !axes_from_ideal.is_rigid(), scale, ..Self::default() }
    }

    /// The scale of lengths, or `None` while results are in pixels.
    pub fn scale(&self) -> Option<Scale> {
        self.scale
    }

    /// Where a place in the image lies, in pixels along the axes. It is NaN beyond a plane's horizon, and where
    /// a lens's model does not reach.
    pub fn place_px(&self, image_px: [f32; 2]) -> [f64; 2] {
        self.axes_from_ideal.map(ideal_px(self.lens.as_ref(), image_px))
    }

    /// The inverse of [`Self::place_px`].
    #[cfg(feature = "viewer")]
    pub fn image_px(&self, place_px: [f64; 2]) -> [f32; 2] {
        let ideal_px = self.axes_from_ideal.inverse().map(place_px);
        self.lens.map_or(ideal_px, |lens| lens.image_px(ideal_px)).map(|at| at as f32)
    }

    /// A shift that starts at a place in the image, in pixels along the axes.
    #[inline(always)]
    pub fn shift_px(&self, image_px: [f32; 2], image_shift_px: [f32; 2]) -> [f32; 2] {
        match &self.lens {
            None => self.axes_from_ideal.map_shift(image_px, image_shift_px),
            Some(lens) => self.shift_through(lens, image_px, image_shift_px),
        }
    }

    fn shift_through(&self, lens: &LensMap, [x, y]: [f32; 2], [u, v]: [f32; 2]) -> [f32; 2] {
        let (x, y) = (f64::from(x), f64::from(y));
        let start = self.axes_from_ideal.map(lens.ideal_px([x, y]));
        let end = self.axes_from_ideal.map(lens.ideal_px([x + f64::from(u), y + f64::from(v)]));
        [(end[0] - start[0]) as f32, (end[1] - start[1]) as f32]
    }

    /// The shifts along the axes that a step to the right and a step down are, at a place in the image.
    #[inline]
    pub fn steps_px(&self, image_px: [f32; 2]) -> [[f32; 2]; 2] {
        let (start_px, [right, down]) = match &self.lens {
            None => (image_px, [[1.0, 0.0], [0.0, 1.0]]),
            Some(lens) => {
                let ([x, y], [[a, b], [c, d]]) =
                    lens.ideal_with_slopes([image_px[0].into(), image_px[1].into()]);
                ([x as f32, y as f32], [[a as f32, c as f32], [b as f32, d as f32]])
            }
        };
        let plane = &self.axes_from_ideal;
        [plane.map_shift(start_px, right), plane.map_shift(start_px, down)]
    }

    /// The uncertainty of a shift that starts at a place in the image, in pixels along the axes, with that of the
    /// calibration itself.
    #[inline]
    pub fn uncertainty_px(
        &self,
        image_px: [f32; 2],
        image_shift_px: [f32; 2],
        image_uncertainty_px: f32,
    ) -> f32 {
        let own_px = self.mapped_uncertainty_px(image_px, image_shift_px, image_uncertainty_px);
        self.with_misfit_px(image_px, self.shift_px(image_px, image_shift_px), own_px)
    }

    /// The uncertainty that a shift itself has, in pixels along the axes. Where a plane is foreshortened, it grows
    /// by the rms of the stretches in all directions.
    #[inline]
    pub fn mapped_uncertainty_px(
        &self,
        image_px: [f32; 2],
        image_shift_px: [f32; 2],
        image_uncertainty_px: f32,
    ) -> f32 {
        if self.keeps_lengths() {
            return image_uncertainty_px;
        }
        let [[a, b], [c, d]] =
            self.steps_px([0, 1].map(|axis| image_px[axis] + image_shift_px[axis]));
        image_uncertainty_px * (0.5 * (a * a + b * b + c * c + d * d)).sqrt()
    }

    /// Adds the calibration's own uncertainty to that of a shift along the axes, at a place in the image. No mean
    /// lessens that part.
    #[inline]
    pub fn with_misfit_px(&self, image_px: [f32; 2], [u, v]: [f32; 2], uncertainty_px: f32) -> f32 {
        let Some(shares) = &self.error_shares else { return uncertainty_px };
        (uncertainty_px.powi(2) + shares.at(image_px).powi(2) * (u * u + v * v)).sqrt()
    }

    /// The vector from one place in the image to another, in pixels along the axes.
    #[inline(always)]
    pub fn between_px(&self, from_px: [f32; 2], to_px: [f32; 2]) -> [f32; 2] {
        self.shift_px(from_px, [to_px[0] - from_px[0], to_px[1] - from_px[1]])
    }

    /// The area along the axes that one pixel covers at a place in the image.
    pub fn area_px2(&self, image_px: [f32; 2]) -> f64 {
        let [[a, b], [c, d]] = self.steps_px(image_px).map(|step| step.map(f64::from));
        (a * d - b * c).abs()
    }

    pub fn has_lens(&self) -> bool {
        self.lens.is_some()
    }

    /// Whether every shift is as long along the axes as in the image.
    #[inline]
    pub fn keeps_lengths(&self) -> bool {
        !self.stretches
    }

    /// Whether every shift has the same u and v along the axes as in the image.
    #[cfg(feature = "viewer")]
    pub fn keeps_shifts(&self) -> bool {
        self.lens.is_none() && self.axes_from_ideal.of_shifts() == Homography::IDENTITY
    }

    /// Whether the axes are those of the image.
    #[cfg(feature = "viewer")]
    pub fn keeps_places(&self) -> bool {
        self.lens.is_none() && self.axes_from_ideal == Homography::IDENTITY
    }

    /// Whether what turns clockwise on the screen turns counter-clockwise along the axes.
    #[inline]
    pub fn mirrors(&self) -> bool {
        self.axes_from_ideal.mirrors()
    }

    /// The simplest calibration that gives the same [`Self::shift_px`]. It has no scale.
    pub fn of_shifts(&self) -> Self {
        Self { axes_from_ideal: self.axes_from_ideal.of_shifts(), scale: None, ..*self }
    }
}

/// The origin and the pixel length in ideal pixels. An origin that the user has set stays on its thing, and a
/// ruler keeps its length. Without one, the pixel length holds at the lens's centre.
fn through_lens(
    mut measure: Measure,
    ruler_px: Option<[[f32; 2]; 2]>,
    ideal_px: impl Fn([f32; 2]) -> Point,
) -> Measure {
    let origin_px = [measure.origin_x_px, measure.origin_y_px];
    if origin_px != [0.0; 2] && ideal_px(origin_px)[0].is_finite() {
        [measure.origin_x_px, measure.origin_y_px] = ideal_px(origin_px).map(|at| at as f32);
    }
    let length = |[a, b]: [Point; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
    let gain =
        ruler_px.map(|ends| length(ends.map(|it| it.map(f64::from))) / length(ends.map(ideal_px)));
    measure.pixel_length *= gain.filter(|it| it.is_normal()).unwrap_or(1.0) as f32;
    measure
}

impl From<Measure> for Calibration {
    fn from(measure: Measure) -> Self {
        let Measure { origin_x_px, origin_y_px, axis_angle_deg, y_up, .. } = measure;
        let axes_from_ideal =
            Homography::shifting([origin_x_px, origin_y_px].map(|at| -f64::from(at)))
                .then(&Homography::turning(f64::from(axis_angle_deg).to_radians()))
                .then(&Homography::scaling([1.0, if y_up { -1.0 } else { 1.0 }]));
        let Measure { pixel_length: length_per_px, length_unit, speed_unit, .. } = measure;
        let scale = Scale { length_per_px, length_unit, speed_unit };
        Self::of(axes_from_ideal, measure.is_calibrated().then_some(scale))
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
