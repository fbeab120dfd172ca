//! The taps of the filters.

use std::f32::consts::SQRT_2;

use crate::engine::constants::{BAND_SIGMAS_PX, SPLINE_SIDE};

const SHADING_SIGMA_PX: f32 = 3.0;

/// A normalised Gaussian, out to three sigmas either side.
pub(crate) fn gaussian_taps(sigma_px: f32) -> Vec<f32> {
    gaussian(sigma_px, (3.0 * sigma_px).ceil() as i32)
}

fn gaussian(sigma_px: f32, radius: i32) -> Vec<f32> {
    let gaussian = |x: i32| if x == 0 { 1.0 } else { (-0.5 * (x as f32 / sigma_px).powi(2)).exp() };
    let sum: f32 = (-radius..=radius).map(gaussian).sum();
    (-radius..=radius).map(|x| gaussian(x) / sum).collect()
}

/// The window, and the narrower Gaussian that smooths the flow after each round.
pub(crate) fn window_taps(sigma_px: f32) -> [Vec<f32>; 2] {
    [sigma_px, sigma_px * 2.0 / 3.0].map(gaussian_taps)
}

/// The blur that gives a level's shading.
pub(crate) fn shading_taps() -> Vec<f32> {
    gaussian_taps(SHADING_SIGMA_PX)
}

/// Turns samples into the coefficients of the cubic spline through them: the inverse of
/// [`SOFTENING_TAPS`], cut off where it falls under 1e-5 of its peak.
pub(crate) fn spline_taps() -> Vec<f32> {
    let [side, middle, _] = SOFTENING_TAPS;
    let pole = ((middle * middle - 4.0 * side * side).sqrt() - middle) / (2.0 * side);
    let taps = (-10..=10).map(|x: i32| pole.powi(x.abs()));
    let sum: f32 = taps.clone().sum();
    taps.map(|tap| tap / sum).collect()
}

/// The blur of a cubic spline that has had no prefilter.
pub(crate) const SOFTENING_TAPS: [f32; 3] = [SPLINE_SIDE, 1.0 - 2.0 * SPLINE_SIDE, SPLINE_SIDE];

/// The blurs between the polish's bands, for a flow at half size. Each is twice a Gaussian less that
/// Gaussian done twice, which keeps curvature, and so the core of a vortex.
pub(crate) fn band_taps() -> [Vec<f32>; 4] {
    BAND_SIGMAS_PX.map(|sigma_px| {
        let (sigma, radius) = (sigma_px / 2.0, (2.0 * sigma_px) as i32);
        let [once, twice] = [sigma, SQRT_2 * sigma].map(|sigma| gaussian(sigma, radius));
        once.iter().zip(twice).map(|(once, twice)| 2.0 * once - twice).collect()
    })
}
