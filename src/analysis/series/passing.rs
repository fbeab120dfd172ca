//! Tells the places that a thing has passed through from those that vibrate, for the drawing of a mode.
//!
//! A thing that passes goes somewhere against the rest of the picture, and does so for only a part of the time. A
//! vibration goes nowhere, and a drift is steady.

use crate::data::fit::quantile;

/// The shifts at a passed place miss the modes' fit by more than this, and by more than the swings' size.
const MIN_MISFIT_PX: f64 = 0.3;
/// Their mean differs from the picture's by more than this share of that misfit.
const MIN_MEAN_SHARE: f64 = 0.05;
/// Their skewness is more than this.
const MIN_SKEWNESS: f64 = 0.2;

/// For u and for v at one place: the weighted sums of the shifts, of their squares and of their cubes.
#[derive(Clone, Copy, Default)]
pub(super) struct ShiftPowers([[f64; 3]; 2]);

/// What the shifts at one place have done besides the fitted swings.
#[derive(Clone, Copy)]
pub(super) struct Travel {
    mean_px: [f64; 2],
    /// The mean square by which the shifts miss the fit, if that is large and they lie to one side of their mean.
    uneven_misfit_px2: Option<f64>,
}

impl ShiftPowers {
    #[inline]
    pub fn add(&mut self, shift_px: [f32; 2], weight: f64) {
        for ([sum, squares, cubes], px) in self.0.iter_mut().zip(shift_px.map(f64::from)) {
            *sum += weight * px;
            *squares += weight * px * px;
            *cubes += weight * px * px * px;
        }
    }

    /// `fitted_px2` is the mean square that the whole fit explains, and `swings_px2` is the swings' part of it.
    pub fn travel(&self, weight: f64, fitted_px2: f64, swings_px2: f64) -> Travel {
        let [of_u, of_v] = self.0.map(|sums| sums.map(|sum| sum / weight));
        let misfit_px2 = of_u[1] + of_v[1] - fitted_px2;
        let variance_px2 = |[mean, square, _]: [f64; 3]| square - mean * mean;
        let third_moment_px3 =
            |[mean, square, cube]: [f64; 3]| cube - 3.0 * mean * square + 2.0 * mean.powi(3);
        let is_uneven = misfit_px2 > MIN_MISFIT_PX.powi(2).max(swings_px2)
            && third_moment_px3(of_u).abs() + third_moment_px3(of_v).abs()
                > MIN_SKEWNESS * (variance_px2(of_u) + variance_px2(of_v)).sqrt().powi(3);
        Travel { mean_px: [of_u[0], of_v[0]], uneven_misfit_px2: is_uneven.then_some(misfit_px2) }
    }
}

/// Given the travels of all places, makes the test of whether a thing has passed one of them.
pub(super) fn passing_test(all: impl Iterator<Item = Travel> + Clone) -> impl Fn(Travel) -> bool {
    let [pan_u, pan_v] = [0, 1].map(|axis| quantile(all.clone().map(|it| it.mean_px[axis]), 0.5));
    move |Travel { mean_px: [u, v], uneven_misfit_px2 }| {
        uneven_misfit_px2.is_some_and(|misfit_px2| {
            (u - pan_u).powi(2) + (v - pan_v).powi(2) > MIN_MEAN_SHARE.powi(2) * misfit_px2
        })
    }
}
