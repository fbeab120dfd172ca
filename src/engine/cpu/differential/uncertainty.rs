//! The uncertainty of a differential method or a polish, stored as a confidence. Twin of
//! `kernels/uncertainty.slang`.
//!
//! Three cues are taken at each cell, and averaged over the cells around:
//!
//! - The *step* is the length of the Lucas-Kanade step that the 5x5 cells around still ask for. It is the
//!   residual over the texture, and so holds noise, lost particles, the bias of interpolation and any motion
//!   that was smoothed away.
//! - The *roughness* is the flow's fourth difference. It is zero for a rotation, a stretch or a wide bend, and
//!   tells how much detail the flow has near the limit of what is resolved.
//! - The *misfit* is the share of It among the squared derivatives. It is about 2/3 for mere noise, and
//!   counts as 1 where the vector leaves the frame.
//!
//! The uncertainty is the root of the summed squares of six terms:
//!
//! - *Noise* is step^(3/4) roughness^(1/4). A rough flow was averaged over less, and has kept more noise.
//! - *Lost detail* is step^(1/2) roughness^(1/2), since detail is lost where it sinks below the noise.
//! - *Edge* is the cell's own roughness, since an edge of the motion is rounded off.
//! - *Aperture* is the step times the anisotropy, which is the whole texture over that in the weakest
//!   direction. Motion along an edge in the picture is hardly seen.
//! - *Flatness* is one over the weakest texture, since a flat area fits any vector.
//! - *Chance* is the vector's length plus a pixel, where the misfit is that of mere noise.
//!
//! Where a flow crosses the frame's edge, the polish continues it from inside. Its error there grows with the square of
//! the distance from the last pixels that could be compared, and the cues do not. So the uncertainty is raised likewise.
//!
//! A polish repairs only small errors. So it is at least as uncertain as the flow that it started from, where
//! that flow may be far off.

use rayon::prelude::*;

use super::derivatives::Derivatives;
use crate::data::Size;
use crate::data::uncertainty::{confidence_of, uncertainty_px_of};
use crate::engine::constants::{
    BINOMIAL_WEIGHTS, CELL_PX, CUE_WINDOW, FOURTH_DIFFERENCE, MARGIN_PX, MAX_ANISOTROPY,
    MAX_UNSEEN_PX, MEAN_TEXTURE_FOR_ONE_PX, MIN_MEAN_TEXTURE, NOISE_MISFIT_SPAN, REPAIRED_PX,
    SEEN_INSET_PX, UNREPAIRED_PX,
};
use crate::engine::cpu::common::blur::blur;
use crate::engine::cpu::common::plane::{Band, FlowPlanes, Plane, repeat_edges, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::texture::weakest_texture;
use crate::engine::handle::HostField;
use crate::engine::plan::{UncertaintyWeights, cells};

/// The buffers for one level's uncertainty. Each plane has a pixel for each cell of the level.
pub(crate) struct Uncertainty {
    /// The means of xx, xy, yy, tt, xt and yt: first over the cell, and then over the 5x5 cells around.
    moments: [Plane; 6],
    /// The flow at the middle of the cell.
    middles: [Plane; 2],
    /// The step, the roughness and the misfit: the cell's own, and their means around it.
    own_cues: [Plane; 3],
    cues: [Plane; 3],
}

impl Uncertainty {
    pub fn new(level: Size) -> Self {
        let plane = |()| Plane::new(cells(level));
        Self {
            moments: [(); 6].map(plane),
            middles: [(); 2].map(plane),
            own_cues: [(); 3].map(plane),
            cues: [(); 3].map(plane),
        }
    }

    /// Fills `confidence`, which has a pixel for each cell. `start` is the result that a polish started from.
    pub fn assess(
        &mut self,
        derivatives: &Derivatives,
        flow: &FlowPlanes,
        weights: UncertaintyWeights,
        start: Option<&HostField>,
        confidence: &mut Plane,
    ) {
        let Self { moments, middles, own_cues, cues } = self;
        let rows = rows_per_band(flow.u.size, 4).div_ceil(CELL_PX);
        let [xx, xy, yy, tt, xt, yt] = moments.each_mut().map(|plane| plane.bands(rows));
        (xx, xy, yy, tt, xt, yt).into_par_iter().for_each(|bands| {
            vectorized!(simd => moments_band(simd, derivatives, weights.outlier_discount, bands.into()));
        });
        for (middles, plane) in middles.iter_mut().zip([&flow.u, &flow.v]) {
            middles.bands(rows).for_each(|band| middles_band(plane, band));
        }
        let spare = &mut cues[0];
        for moment in moments.iter_mut() {
            blur(moment, &BINOMIAL_WEIGHTS, spare);
            std::mem::swap(moment, spare);
        }
        let [steps, roughnesses, misfits] = own_cues.each_mut().map(|plane| plane.bands(rows));
        (steps, roughnesses, misfits).into_par_iter().for_each(|(steps, roughnesses, misfits)| {
            vectorized!(simd => fit_band(simd, moments, middles, [steps, misfits]));
            vectorized!(simd => roughness_band(simd, middles, roughnesses));
        });
        for (own, around) in own_cues.iter().zip(cues) {
            blur(own, &CUE_WINDOW, around);
        }
        confidence.bands(rows).for_each(|mut band| {
            for row in band.rows.clone() {
                let (width, line) = (band.width, band.row(row));
                vectorized!(simd => self.uncertainty_row(simd, weights, row, line));
                let values = &mut line[MARGIN_PX..][..width];
                if let Some(start) = start {
                    inherit(start, row, values);
                }
                values.iter_mut().for_each(|value| *value = confidence_of(*value));
                band.repeat_edges(row);
            }
        });
    }

    /// Writes the uncertainties of a row of cells, in the frame's pixels.
    #[inline(always)]
    fn uncertainty_row<S: Simd>(
        &self,
        simd: S,
        weights: UncertaintyWeights,
        row: usize,
        to: &mut [f32],
    ) {
        let Self { moments: [xx, xy, yy, ..], middles: [u, v], own_cues, cues } = self;
        let size = xx.size;
        let [xxs, xys, yys, us, vs, edges] =
            [xx, xy, yy, u, v, &own_cues[1]].map(|plane| plane.row(row as isize));
        let [steps, roughnesses, misfits] = cues.each_ref().map(|plane| plane.row(row as isize));
        for at in (MARGIN_PX..MARGIN_PX + size.width).step_by(LANES) {
            let (xx, xy, yy) = (load(simd, xxs, at), load(simd, xys, at), load(simd, yys, at));
            let (u, v, step_px) = (load(simd, us, at), load(simd, vs, at), load(simd, steps, at));
            let weakest = weakest_texture([xx, xy, yy]) + MIN_MEAN_TEXTURE;
            let anisotropy = (xx + yy + MIN_MEAN_TEXTURE) / (weakest + (xx + yy) / MAX_ANISOTROPY);
            let detail_px = (step_px * load(simd, roughnesses, at)).sqrt();
            let excess = (load(simd, misfits, at) - weights.misfit_of_noise) / NOISE_MISFIT_SPAN;
            let terms_px = [
                (step_px * detail_px).sqrt() * weights.noise,
                detail_px * weights.lost_detail,
                load(simd, edges, at) * weights.edge,
                step_px * anisotropy * weights.aperture,
                MEAN_TEXTURE_FOR_ONE_PX / weakest,
                (u.mul_add(u, v * v).sqrt() + 1.0) * excess.max(0.0).min(1.0),
            ];
            let mut sum = splat(simd, 0.0);
            for term_px in terms_px {
                sum = term_px.mul_add(term_px, sum);
            }
            let columns = count_from(simd, (at - MARGIN_PX) as f32 + 0.5);
            let rows = splat(simd, row as f32 + 0.5);
            let unseen_px2 =
                unseen_px2(columns, u, size.width).max(unseen_px2(rows, v, size.height));
            let growth = unseen_px2.mul_add(weights.growth_per_unseen_px2, 1.0);
            store(sum.sqrt() * growth * weights.pixel_size_px, to, at);
        }
    }
}

/// The squared distance along one axis over which a vector was continued. Its start and the side are in cells.
#[inline(always)]
fn unseen_px2<S: Simd>(start: f32x16<S>, shift_px: f32x16<S>, side: usize) -> f32x16<S> {
    let end = start + shift_px / CELL_PX as f32;
    let inset_px = start.min(end).min(-start.max(end) + side as f32) * CELL_PX as f32;
    let unseen_px = (-inset_px + SEEN_INSET_PX).max(0.0).min(MAX_UNSEEN_PX);
    unseen_px * unseen_px * shift_px.abs().min(1.0)
}

/// Raises a row of a polish's uncertainties to the part of the `start`'s that the polish cannot have repaired.
/// Its own uncertainty counts against it, so it repairs nothing at an edge or without texture.
fn inherit(start: &HostField, row: usize, uncertainties_px: &mut [f32]) {
    let middle = |cell: usize, side_px: usize| (CELL_PX * cell + CELL_PX / 2).min(side_px - 1);
    let Size { width, height } = start.size;
    let line = &start.confidence[middle(row, height) * width..];
    for (column, own_px) in uncertainties_px.iter_mut().enumerate() {
        let start_px = uncertainty_px_of(line[middle(column, width)]);
        let ramp = (start_px + *own_px - REPAIRED_PX) / (UNREPAIRED_PX - REPAIRED_PX);
        *own_px = own_px.max(start_px * ramp.clamp(0.0, 1.0).powi(2));
    }
}

/// Computes each cell's moments, discounted if it fits badly. The outermost derivatives are zero, and so are
/// those past the row's end: no cell needs a clamp.
#[inline(always)]
fn moments_band<S: Simd>(
    simd: S,
    derivatives: &Derivatives,
    outlier_discount: f32,
    mut bands: [Band; 6],
) {
    let width = bands[0].width;
    for row in bands[0].rows.clone() {
        let (top, mut rows) = (row * CELL_PX, bands.each_mut().map(|band| band.row(row)));
        let lines = [0, 1, 2, 3].map(|down| {
            [&derivatives.x, &derivatives.y, &derivatives.t]
                .map(|plane| plane.clamped_row((top + down) as isize))
        });
        for left in (0..derivatives.x.size.width).step_by(LANES) {
            let (at, mut sums) = (MARGIN_PX + left, [splat(simd, 0.0); 6]);
            for [xs, ys, ts] in lines {
                let (x, y, t) = (load(simd, xs, at), load(simd, ys, at), load(simd, ts, at));
                let products = [x * x, x * y, y * y, t * t, x * t, y * t];
                for (sum, product) in sums.iter_mut().zip(products) {
                    *sum += product;
                }
            }
            for (means, sum) in rows.iter_mut().zip(sums) {
                let columns = <[f32; LANES]>::from(sum / (CELL_PX * CELL_PX) as f32);
                let means = &mut means[MARGIN_PX + left / CELL_PX..];
                for (mean, [a, b, c, d]) in means.iter_mut().zip(columns.as_chunks().0) {
                    *mean = (a + b) + (c + d);
                }
            }
        }
        for at in (MARGIN_PX..MARGIN_PX + width).step_by(LANES) {
            let texture = load(simd, rows[0], at) + load(simd, rows[2], at) + MIN_MEAN_TEXTURE;
            let share = texture / load(simd, rows[3], at).mul_add(outlier_discount, texture);
            for means in &mut rows {
                store(load(simd, means, at) * share, means, at);
            }
        }
    }
}

/// Takes one component of a flow at the middle of each cell.
fn middles_band(component: &Plane, mut band: Band) {
    for row in band.rows.clone() {
        let line = component.clamped_row((row * CELL_PX + CELL_PX / 2) as isize);
        let middles = line[MARGIN_PX + CELL_PX / 2..].iter().step_by(CELL_PX);
        band.row(row)[MARGIN_PX..].iter_mut().zip(middles).for_each(|(to, &px)| *to = px);
        band.repeat_edges(row);
    }
}

/// Computes each cell's step and misfit. A place without any derivatives has the greatest misfit.
#[inline(always)]
fn fit_band<S: Simd>(
    simd: S,
    moments: &[Plane; 6],
    middles: &[Plane; 2],
    [mut steps, mut misfits]: [Band; 2],
) {
    let [columns, rows] = [steps.width, middles[0].size.height].map(|cells| cells as f32);
    for row in steps.rows.clone() {
        let [us, vs] = middles.each_ref().map(|plane| plane.row(row as isize));
        let [xx, _, yy, tt, xt, yt] = moments.each_ref().map(|plane| plane.row(row as isize));
        for at in (MARGIN_PX..MARGIN_PX + steps.width).step_by(LANES) {
            let (tt, xt, yt) = (load(simd, tt, at), load(simd, xt, at), load(simd, yt, at));
            let texture = load(simd, xx, at) + load(simd, yy, at) + MIN_MEAN_TEXTURE;
            store(xt.mul_add(xt, yt * yt).sqrt() / texture, steps.row(row), at);
            // The vector's end, in cells.
            let x = load(simd, us, at) / CELL_PX as f32
                + count_from(simd, (at - MARGIN_PX) as f32 + 0.5);
            let y = load(simd, vs, at) / CELL_PX as f32 + (row as f32 + 0.5);
            let leaves = x.min(-x + columns).min(y.min(-y + rows)).simd_lt(0.0);
            let misfit = leaves.select(splat(simd, 1.0), (tt + MIN_MEAN_TEXTURE) / (tt + texture));
            store(misfit, misfits.row(row), at);
        }
    }
}

/// Sums the fourth differences of u and v along x and y. Near the border they are taken further in.
#[inline(always)]
fn roughness_band<S: Simd>(simd: S, middles: &[Plane; 2], mut band: Band) {
    const REACH: usize = FOURTH_DIFFERENCE.len() / 2;
    let Size { width, height } = middles[0].size;
    let [last_column, last_row] = [width, height].map(|side| side.max(2 * REACH + 1) - 1 - REACH);
    for row in band.rows.clone() {
        let (top, to) = (row.clamp(REACH, last_row) - REACH, band.row(row));
        let lines = middles
            .each_ref()
            .map(|plane| [0, 1, 2, 3, 4].map(|down| plane.clamped_row((top + down) as isize)));
        for at in (MARGIN_PX..=MARGIN_PX + last_column).step_by(LANES) {
            let mut sum = splat(simd, 0.0);
            for lines in lines {
                let [mut across, mut down] = [splat(simd, 0.0); 2];
                for (step, tap) in FOURTH_DIFFERENCE.into_iter().enumerate() {
                    across = load(simd, lines[REACH], at - REACH + step).mul_add(tap, across);
                    down = load(simd, lines[step], at).mul_add(tap, down);
                }
                sum += across.abs() + down.abs();
            }
            store(sum, to, at);
        }
        repeat_edges(to, MARGIN_PX + REACH, last_column + 1 - REACH);
    }
}
