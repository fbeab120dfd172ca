//! The taps of the filters.

const SHADING_SIGMA_PX: f32 = 3.0;

/// A normalised Gaussian, out to three sigmas either side.
pub(crate) fn gaussian_taps(sigma_px: f32) -> Vec<f32> {
    let radius = (3.0 * sigma_px).ceil() as i32;
    let bell = |x: i32| if x == 0 { 1.0 } else { (-0.5 * (x as f32 / sigma_px).powi(2)).exp() };
    let sum: f32 = (-radius..=radius).map(bell).sum();
    (-radius..=radius).map(|x| bell(x) / sum).collect()
}

/// The window, and the narrower Gaussian that smooths the flow after each round.
pub(crate) fn window_taps(sigma_px: f32) -> [Vec<f32>; 2] {
    [sigma_px, sigma_px * 2.0 / 3.0].map(gaussian_taps)
}

/// The blur that gives a level's shading.
pub(crate) fn shading_taps() -> Vec<f32> {
    gaussian_taps(SHADING_SIGMA_PX)
}

/// Turns samples into the coefficients of the cubic B-spline through them: the inverse of
/// [1 4 1]/6, cut off where it falls under 1e-5 of its peak.
pub(crate) fn spline_taps() -> Vec<f32> {
    let taps = (-8..=8).map(|x: i32| (3.0_f32.sqrt() - 2.0).powi(x.abs()));
    let sum: f32 = taps.clone().sum();
    taps.map(|tap| tap / sum).collect()
}
