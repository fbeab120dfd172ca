//! One round of dense Lucas-Kanade. Twin of `kernels/window.slang`.
//!
//! The products of Ix, Iy and It are summed under a Gaussian window, each pixel solves its 2x2
//! system for a step, and the stepped flow is smoothed. A pixel counts for less the more its It
//! exceeds what its slope can explain, as where a particle is in one frame only.

use rayon::prelude::*;

use super::derivatives::Derivatives;
use crate::data::Size;
use crate::engine::constants::{
    MARGIN_PX, MAX_WINDOW_STEP_PX, MISFIT_FLOOR, MISFIT_PER_SLOPE, WINDOW_DAMPING,
};
use crate::engine::cpu::common::blur::blur;
use crate::engine::cpu::common::plane::{Band, FlowPlanes, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::plan::window_taps;

pub(crate) struct WindowSolver {
    window: Vec<f32>,
    smoothing: Vec<f32>,
    /// The windowed sums of xx, xy, yy, xt and yt.
    sums: [Plane; 5],
    spare: Plane,
}

impl WindowSolver {
    pub fn new(size: Size, sigma_px: f32) -> Self {
        let [window, smoothing] = window_taps(sigma_px);
        Self {
            window,
            smoothing,
            sums: [(); 5].map(|()| Plane::new(size)),
            spare: Plane::new(size),
        }
    }

    /// Improves `flow`, along which the `derivatives` were taken.
    pub fn round(&mut self, derivatives: &Derivatives, flow: &mut FlowPlanes) {
        let Self { window, smoothing, sums, spare } = self;
        let rows = rows_per_band(spare.size, 4);
        let [xx, xy, yy, xt, yt] = sums.each_mut().map(|plane| plane.bands(rows));
        (xx, xy, yy, xt, yt).into_par_iter().for_each(|bands| {
            vectorized!(simd => multiply_band(simd, derivatives, bands.into()));
        });
        for sum in sums.iter_mut() {
            blur(sum, window, spare);
            std::mem::swap(sum, spare);
        }
        flow.bands(rows).for_each(|bands| vectorized!(simd => step_band(simd, sums, bands)));
        for plane in [&mut flow.u, &mut flow.v] {
            blur(plane, smoothing, spare);
            std::mem::swap(plane, spare);
        }
    }
}

#[inline(always)]
fn multiply_band<S: Simd>(simd: S, derivatives: &Derivatives, mut bands: [Band; 5]) {
    for y in bands[0].rows.clone() {
        let [xs, ys, ts] =
            [&derivatives.x, &derivatives.y, &derivatives.t].map(|plane| plane.row(y as isize));
        let mut rows = bands.each_mut().map(|band| band.row(y));
        for at in (MARGIN_PX..MARGIN_PX + derivatives.x.size.width).step_by(LANES) {
            let (x, y, t) = (load(simd, xs, at), load(simd, ys, at), load(simd, ts, at));
            let allowed = x.mul_add(x, y * y).mul_add(MISFIT_PER_SLOPE, MISFIT_FLOOR);
            let weight = allowed / t.mul_add(t, allowed);
            let (along_x, along_y) = (x * weight, y * weight);
            let products = [along_x * x, along_x * y, along_y * y, along_x * t, along_y * t];
            for (row, product) in rows.iter_mut().zip(products) {
                store(product, row, at);
            }
        }
    }
}

#[inline(always)]
fn step_band<S: Simd>(simd: S, sums: &[Plane; 5], mut bands: [Band; 2]) {
    for y in bands[0].rows.clone() {
        let [xx, xy, yy, xt, yt] = sums.each_ref().map(|plane| plane.row(y as isize));
        let mut rows = bands.each_mut().map(|band| band.row(y));
        for at in (MARGIN_PX..MARGIN_PX + sums[0].size.width).step_by(LANES) {
            let (xx, xy, yy) = (load(simd, xx, at), load(simd, xy, at), load(simd, yy, at));
            let (xt, yt) = (load(simd, xt, at), load(simd, yt, at));
            let determinant = xx.mul_sub(yy, xy * xy).max(0.0);
            let scale = 1.0 / (xx + yy + WINDOW_DAMPING).mul_add(WINDOW_DAMPING, determinant);
            let steps = [
                xy.mul_sub(yt, (yy + WINDOW_DAMPING) * xt),
                xy.mul_sub(xt, (xx + WINDOW_DAMPING) * yt),
            ];
            for (row, step) in rows.iter_mut().zip(steps) {
                let step_px = (step * scale).max(-MAX_WINDOW_STEP_PX).min(MAX_WINDOW_STEP_PX);
                store(load(simd, row, at) + step_px, row, at);
            }
        }
    }
}
