//! Vorticity, divergence and strain, for the layers, the probes and the tables alike.

use crate::data::Size;
use crate::data::fit::Fit;
use crate::settings::{Calibration, StrainType};

/// Without a gauge, vorticity and divergence compare the vectors this far to each side, since neighbours
/// share their noise.
pub(crate) const GRADIENT_REACH_PX: u32 = 3;
/// The most vectors along each side of a gauge, and the least distance between them.
const MAX_SIDE_VECTORS: usize = 11;
const MIN_SPACING_PX: usize = 5;
/// A fit needs this share of its vectors to be valid, which a corner of the frame just leaves it.
pub(crate) const MIN_FITTED_SHARE: f64 = 0.25;
/// No vector in this margin of the frame counts for a strain, as its window is cut off on one side. Where the
/// motion varies, that errs by hundredths of a pixel, as much as a usual strain across a gauge.
pub(crate) const STRAIN_MARGIN_PX: f32 = 10.0;
/// A vector enters a strain's fit unless it is both less sure than this, and so many times less sure than the surest
/// around it. Such vectors lie off the specimen or on its edge, and would swamp the slope of the rest.
pub(crate) const FITTED_UNCERTAINTY_PX: f32 = 0.2;
pub(crate) const FITTED_UNCERTAINTY_RATIO: f32 = 4.0;
/// A place whose own vector is left out of the fit still lies on the specimen if that vector is this close to the fit.
pub(crate) const MAX_STRAY_PX: f32 = 1.5;
/// The least share of an area that is taken to be left halfway along its shifts. Where one thing covers another
/// none is left, and the gradients would be infinite.
const MIN_HALFWAY_AREA: f32 = 0.25;

/// Whether a displacement starts and ends far enough from the frame's edges to count for a strain.
#[inline(always)]
pub(super) fn is_clear_of_edges(frame_size: Size, [[x, y], [u, v]]: [[f32; 2]; 2]) -> bool {
    let is_clear = |at_px: f32, side_px: usize| {
        (at_px >= STRAIN_MARGIN_PX) & (at_px <= side_px as u32 as f32 - 1.0 - STRAIN_MARGIN_PX)
    };
    let Size { width, height } = frame_size;
    is_clear(x, width) & is_clear(x + u, width) & is_clear(y, height) & is_clear(y + v, height)
}

/// du/dx and du/dy, then dv/dx and dv/dy, where x and y are the start of a shift.
pub(super) type Slopes = [[f32; 2]; 2];

/// The vorticity, dv/dx - du/dy, and the divergence, du/dx + dv/dy, in pixels per pixel, where x and y are the
/// middle of a shift. Taken at its start, they would have a rigid turn shrink. Since y points down, a positive
/// vorticity turns clockwise on the screen.
#[inline]
pub(super) fn vorticity_and_divergence([[du_dx, du_dy], [dv_dx, dv_dy]]: Slopes) -> [f32; 2] {
    let (trace, determinant) = (du_dx + dv_dy, du_dx * dv_dy - du_dy * dv_dx);
    let halfway_area = (1.0 + 0.5 * trace + 0.25 * determinant).max(MIN_HALFWAY_AREA);
    [(dv_dx - du_dy) / halfway_area, (trace + determinant) / halfway_area]
}

/// The square over which slopes are fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gauge {
    reach_px: usize,
    /// The number of vectors to either side of the gauge's middle.
    pub steps: usize,
}

impl Gauge {
    pub fn across(side_px: u32) -> Self {
        let reach_px = (side_px as usize / 2).max(1);
        Self { reach_px, steps: (reach_px / MIN_SPACING_PX).clamp(1, MAX_SIDE_VECTORS / 2) }
    }

    pub fn reach_px(self) -> usize {
        self.reach_px
    }

    /// The offset from the middle and the weight of each vector along one side of the gauge.
    #[inline]
    pub fn taps(self) -> impl Iterator<Item = (isize, f32)> + Clone {
        let (reach_px, steps) = (self.reach_px as isize, self.steps as isize);
        (-steps..=steps).map(move |step| {
            (step * reach_px / steps, if steps == 1 && step == 0 { 2.0 } else { 1.0 })
        })
    }
}

/// The motion around a place as a linear function, in pixels along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Deformation {
    pub shift_px: [f32; 2],
    slopes: Slopes,
}

impl Deformation {
    /// Fits the vectors of a gauge. `vector_at` takes an offset from its middle in the image. If the vector
    /// there is valid, it gives that offset and the vector, both along the axes.
    #[inline]
    pub fn fit(
        gauge: Gauge,
        vector_at: impl Fn([isize; 2]) -> Option<[[f32; 2]; 2]>,
    ) -> Option<Self> {
        let (mut taps, side) = ([(0, 0.0); MAX_SIDE_VECTORS], 2 * gauge.steps + 1);
        taps.iter_mut().zip(gauge.taps()).for_each(|(to, tap)| *to = tap);
        // The fits of u and v share the sums of their terms: of 1, x, y, xx, xy and yy.
        let (mut sums, mut targets, mut all_weight) = ([0.0; 6], [[0.0; 3]; 2], 0.0);
        for &(down_px, row_weight) in &taps[..side] {
            for &(right_px, weight) in &taps[..side] {
                let weight = f64::from(weight * row_weight);
                all_weight += weight;
                let Some([[x, y], shift_px]) = vector_at([right_px, down_px]) else { continue };
                if x.is_finite() {
                    let (x, y) = (f64::from(x), f64::from(y));
                    let terms @ [_, of_x, of_y] = [weight, weight * x, weight * y];
                    let parts = [weight, of_x, of_y, of_x * x, of_x * y, of_y * y];
                    (0..6).for_each(|at| sums[at] += parts[at]);
                    for (targets, shift_px) in targets.iter_mut().zip(shift_px) {
                        (0..3).for_each(|at| targets[at] += terms[at] * f64::from(shift_px));
                    }
                }
            }
        }
        let [weight, x, y, xx, xy, yy] = sums;
        (weight >= MIN_FITTED_SHARE * all_weight).then_some(())?;
        let products = [[weight, x, y], [x, xx, xy], [y, xy, yy]];
        let [of_u, of_v] = targets.map(|targets| Fit::of_sums(products, targets).solve_fully());
        let [[u, du_dx, du_dy], [v, dv_dx, dv_dy]] =
            [of_u?, of_v?].map(|parts| parts.map(|it| it as f32));
        Some(Self { shift_px: [u, v], slopes: [[du_dx, du_dy], [dv_dx, dv_dy]] })
    }

    /// Converts a motion that was fitted in the image, around a place there. The result is `None` where the
    /// calibration does not reach.
    #[inline]
    pub fn along_axes(&self, calibration: &Calibration, place_px: [f32; 2]) -> Option<Self> {
        let Self { shift_px: [u, v], slopes: [[du_dx, du_dy], [dv_dx, dv_dy]] } = *self;
        let [[a, c], [b, d]] = calibration.steps_px(place_px);
        let [right, down] = calibration.steps_px([place_px[0] + u, place_px[1] + v]);
        let per_area = (a * d - b * c).recip();
        let slopes_of = |part: usize, at_start: [f32; 2]| {
            let across = right[part] - at_start[0] + right[part] * du_dx + down[part] * dv_dx;
            let along = down[part] - at_start[1] + right[part] * du_dy + down[part] * dv_dy;
            [(across * d - along * c) * per_area, (along * a - across * b) * per_area]
        };
        let slopes = [slopes_of(0, [a, b]), slopes_of(1, [c, d])];
        let shift_px = calibration.shift_px(place_px, [u, v]);
        slopes[0][0].is_finite().then_some(Self { shift_px, slopes })
    }

    pub fn vorticity_and_divergence(&self) -> [f32; 2] {
        vorticity_and_divergence(self.slopes)
    }

    /// The strains exx, eyy and exy of a type, along the axes of the reference.
    pub fn strain_as(&self, strain_type: StrainType) -> [f32; 3] {
        match strain_type {
            StrainType::GreenLagrange => self.strain(),
            StrainType::Logarithmic => logarithmic(self.strain()),
        }
    }

    /// The Green-Lagrange strains exx, eyy and exy, which a rigid rotation leaves at 0.
    pub fn strain(&self) -> [f32; 3] {
        let [[du_dx, du_dy], [dv_dx, dv_dy]] = self.slopes;
        [
            du_dx + 0.5 * (du_dx * du_dx + dv_dx * dv_dx),
            dv_dy + 0.5 * (du_dy * du_dy + dv_dy * dv_dy),
            0.5 * (du_dy + dv_dx + du_dx * du_dy + dv_dx * dv_dy),
        ]
    }
}

/// The logarithmic strain of a Green-Lagrange one. Both have the same principal directions.
fn logarithmic(strain @ [exx, eyy, exy]: [f32; 3]) -> [f32; 3] {
    let [major, minor] = principal_strains(strain).map(f64::from);
    let [log_major, log_minor] = [major, minor].map(|it| 0.5 * (2.0 * it).ln_1p());
    let gain = if major > minor { ((log_major - log_minor) / (major - minor)) as f32 } else { 0.0 };
    let (mean, apart) = (log_major.midpoint(log_minor) as f32, 0.5 * (exx - eyy));
    [mean + gain * apart, mean - gain * apart, gain * exy]
}

/// The greater and the lesser principal strain.
pub(crate) fn principal_strains([exx, eyy, exy]: [f32; 3]) -> [f32; 2] {
    let radius = (0.5 * (exx - eyy)).hypot(exy);
    [exx.midpoint(eyy) + radius, exx.midpoint(eyy) - radius]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::field::stencil::Stencil;
    use crate::data::homography::Homography;
    use crate::settings::Measure;

    #[test]
    fn any_stretch_reads_the_same_through_any_turn_gauge_and_holes() {
        let mut random = fastrand::Rng::with_seed(16);
        for _ in 0..300 {
            let stretches = [(); 2].map(|()| 0.9 + 0.2 * random.f64());
            let turn = Homography::turning(6.0 * random.f64());
            let axes: Calibration =
                Measure { axis_angle_deg: 360.0 * random.f32(), ..Measure::default() }.into();
            let (moved, hole) = (Homography::scaling(stretches).then(&turn), random.isize(0..40));
            let vector_at = |offset_px: [isize; 2]| {
                let place = offset_px.map(|at| at as f64 + 50.0);
                let shift = [0, 1].map(|axis| moved.map(place)[axis] - place[axis]);
                (offset_px[0] <= hole).then_some(
                    [offset_px.map(|at| at as f64), shift]
                        .map(|it| axes.shift_px([0.0; 2], it.map(|part| part as f32))),
                )
            };
            let fitted = Deformation::fit(Gauge::across(random.u32(4..90)), vector_at);
            let mut wanted = stretches.map(|it| (0.5 * (it * it - 1.0)) as f32);
            wanted.sort_by(|a, b| b.total_cmp(a));
            let found = principal_strains(fitted.unwrap().strain());
            assert!((0..2).all(|at| (found[at] - wanted[at]).abs() < 2e-5), "{found:?} {wanted:?}");
            let found = principal_strains(fitted.unwrap().strain_as(StrainType::Logarithmic));
            let wanted = wanted.map(|it| (1.0 + 2.0 * it).sqrt().ln());
            assert!((0..2).all(|at| (found[at] - wanted[at]).abs() < 2e-5), "{found:?} {wanted:?}");
        }
    }

    #[test]
    fn the_short_way_gives_what_the_fit_gives_and_one_row_gives_nothing() {
        let mut random = fastrand::Rng::with_seed(17);
        let vectors = [(); 3].map(|()| [(); 3].map(|()| [random.f32(), random.f32()]));
        let vector_at = |[x, y]: [isize; 2]| {
            Some([[x as f32, y as f32], vectors[(y / 3 + 1) as usize][(x / 3 + 1) as usize]])
        };
        let fit = |vector_at: &dyn Fn([isize; 2]) -> Option<[[f32; 2]; 2]>| {
            Deformation::fit(Gauge::across(6), vector_at)
        };
        let (fitted, short) = (
            fit(&vector_at).unwrap().vorticity_and_divergence(),
            Stencil { samples: vectors.map(|row| row.map(|[u, v]| [u, v, 1.0])), sides_px: [6; 2] }
                .vorticity_and_divergence(),
        );
        assert!((0..2).all(|at| (fitted[at] - short[at]).abs() < 1e-6));
        assert_eq!(fit(&|at| vector_at(at).filter(|_| at[1] == 0)), None);
    }
}
