//! Splits a flow into bands of ever wider detail, and keeps each as far as it stands above the noise. Twin of
//! `band_energies` and `keep_signal` in `kernels/polish.slang`.
//!
//! The flow therefore keeps its fine detail in turbulence, and is smoothed as much as the noise needs on
//! speckle that barely deforms.

use rayon::prelude::*;

use crate::data::Size;
use crate::engine::constants::{
    BAND_NOISE_SHARES, MARGIN_PX, NOISE_SIGMA_CELLS, WIDE_ENERGY_SIGMA_CELLS,
};
use crate::engine::cpu::common::blur::blur;
use crate::engine::cpu::common::plane::{Band, FlowPlanes, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::upsample::upsample;
use crate::engine::plan::{band_taps, cells, gaussian_taps, halved};

pub(super) struct Bands {
    taps: [Vec<f32>; 4],
    /// The flow under ever wider blurs. A band is the difference between two of them.
    blurred: [FlowPlanes; 4],
    /// A band's energy in each cell, and then the share of it to drop.
    own_energies: Plane,
    dropped_in_cells: Plane,
    dropped: [Plane; 4],
}

impl Bands {
    /// Allocates the bands for a flow at half of `size`.
    pub fn new(size: Size) -> Self {
        Self {
            taps: band_taps(),
            blurred: [(); 4].map(|()| FlowPlanes::new(halved(size))),
            own_energies: Plane::new(cells(size)),
            dropped_in_cells: Plane::new(cells(size)),
            dropped: [(); 4].map(|()| Plane::unwritten(halved(size))),
        }
    }

    /// Removes the noise from `flow`. `means` are the means of It squared and of the squared slope around
    /// each cell.
    pub fn keep_signal(&mut self, flow: &mut FlowPlanes, means: &[Plane; 2]) {
        let Self { taps, blurred, own_energies, dropped_in_cells, dropped } = self;
        let rows = rows_per_band(flow.u.size, 2);
        let mut finer = &*flow;
        for (band, coarser) in blurred.iter_mut().enumerate() {
            blur(&flow.u, &taps[band], &mut coarser.u);
            blur(&flow.v, &taps[band], &mut coarser.v);
            let coarser = &*coarser;
            own_energies
                .bands(rows.div_ceil(2))
                .for_each(|to| vectorized!(simd => energy_band(simd, [finer, coarser], to)));
            let sigma_cells = if band < 2 { NOISE_SIGMA_CELLS } else { WIDE_ENERGY_SIGMA_CELLS };
            blur(own_energies, &gaussian_taps(sigma_cells), dropped_in_cells);
            dropped_in_cells.bands(rows.div_ceil(2)).for_each(
                |to| vectorized!(simd => noise_band(simd, means, BAND_NOISE_SHARES[band], to)),
            );
            upsample(dropped_in_cells, 1.0, &mut dropped[band]);
            finer = coarser;
        }
        flow.bands(rows)
            .for_each(|bands| vectorized!(simd => drop_band(simd, blurred, dropped, bands)));
    }
}

/// The mean squared difference of two flows, over each 2x2 pixels.
#[inline(always)]
fn energy_band<S: Simd>(simd: S, [finer, coarser]: [&FlowPlanes; 2], mut to: Band) {
    for row in to.rows.clone() {
        for column in (0..to.width).step_by(LANES) {
            let mut sums = [splat(simd, 0.0); 2];
            for (finer, coarser) in [(&finer.u, &coarser.u), (&finer.v, &coarser.v)] {
                for y in [2 * row as isize, 2 * row as isize + 1] {
                    for (sum, at) in sums.iter_mut().zip([0, LANES]) {
                        let at = MARGIN_PX + 2 * column + at;
                        let band = load(simd, finer.clamped_row(y), at)
                            - load(simd, coarser.clamped_row(y), at);
                        *sum = band.mul_add(band, *sum);
                    }
                }
            }
            let (left, right) = sums[0].deinterleave(sums[1]);
            store((left + right) * 0.25, to.row(row), MARGIN_PX + column);
        }
    }
}

/// Replaces a band's energies by the share of them that is noise.
#[inline(always)]
fn noise_band<S: Simd>(simd: S, means: &[Plane; 2], noise_share: f32, mut energies: Band) {
    for row in energies.rows.clone() {
        let [misfits, slopes] = means.each_ref().map(|plane| plane.row(row as isize));
        for at in (MARGIN_PX..MARGIN_PX + energies.width).step_by(LANES) {
            let noise_px2 = load(simd, misfits, at) * noise_share / (load(simd, slopes, at) + 1e-6);
            let share = noise_px2 / (load(simd, energies.row(row), at) + 1e-12);
            store(share.min(1.0), energies.row(row), at);
        }
        energies.repeat_edges(row);
    }
}

#[inline(always)]
fn drop_band<S: Simd>(
    simd: S,
    blurred: &[FlowPlanes; 4],
    dropped: &[Plane; 4],
    mut bands: [Band; 2],
) {
    for y in bands[0].rows.clone() {
        let shares = dropped.each_ref().map(|plane| plane.row(y as isize));
        for (axis, band) in bands.iter_mut().enumerate() {
            let coarsers = blurred.each_ref().map(|flow| [&flow.u, &flow.v][axis].row(y as isize));
            for at in (MARGIN_PX..MARGIN_PX + band.width).step_by(LANES) {
                let mut finer = load(simd, band.row(y), at);
                let mut kept = finer;
                for (coarser, shares) in coarsers.iter().zip(shares) {
                    let coarser = load(simd, coarser, at);
                    (kept, finer) =
                        ((coarser - finer).mul_add(load(simd, shares, at), kept), coarser);
                }
                store(kept, band.row(y), at);
            }
        }
    }
}
