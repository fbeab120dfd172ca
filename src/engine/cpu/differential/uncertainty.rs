//! The confidence of a differential method. Twin of `kernels/uncertainty.slang`.
//!
//! Three uncertainties over the 5x5 cells around add up, and confidence is 1 / (1 + their sum): the curvature
//! of the flow, the change that the flow leaves unexplained, and the lack of texture in the weakest
//! direction. A level cannot repair what the coarser one got badly wrong, so it inherits uncertainty too.

use rayon::prelude::*;

use super::derivatives::Derivatives;
use crate::data::Size;
use crate::engine::constants::{
    BINOMIAL_WEIGHTS, CELL_PX, INHERITED_SHARE, MARGIN_PX, MEAN_TEXTURE_FOR_ONE_PX,
    UNCERTAINTY_OF_NO_FIT_PX,
};
use crate::engine::cpu::common::plane::{Band, FlowPlanes, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::upsample::upsample;
use crate::engine::handle::HostField;
use crate::engine::plan::cells;

/// The source from which a level inherits uncertainty.
#[derive(Clone, Copy)]
pub(crate) enum Inherited<'a> {
    Coarser(&'a Uncertainty),
    /// The results that a polish starts from.
    Polished(&'a HostField),
}

/// The buffers for one level's uncertainty. Each plane has a pixel for each cell of the level.
pub(crate) struct Uncertainty {
    /// The means of xx, xy, yy and tt over the cell, then u and v at its middle.
    moments: [Plane; 6],
    uncertainty_px: Plane,
}

impl Uncertainty {
    pub fn new(level: Size) -> Self {
        let plane = |()| Plane::new(cells(level));
        Self { moments: [(); 6].map(plane), uncertainty_px: plane(()) }
    }

    /// Fills `confidence`, which has a pixel for each cell.
    pub fn assess(
        &mut self,
        derivatives: &Derivatives,
        flow: &FlowPlanes,
        prior: Option<Inherited>,
        confidence: &mut Plane,
    ) {
        let rows = rows_per_band(flow.u.size, 4).div_ceil(CELL_PX);
        let [xx, xy, yy, tt, u, v] = self.moments.each_mut().map(|plane| plane.bands(rows));
        (xx, xy, yy, tt, u, v).into_par_iter().for_each(|bands| {
            vectorized!(simd => moments_band(simd, derivatives, flow, bands.into()));
        });
        match prior {
            Some(Inherited::Coarser(coarser)) => {
                upsample(&coarser.uncertainty_px, INHERITED_SHARE, &mut self.uncertainty_px)
            }
            Some(Inherited::Polished(output)) => {
                self.uncertainty_px.bands(rows).for_each(|band| inherit_from_result(output, band))
            }
            None => {}
        }
        self.uncertainty_px.bands(rows).zip(confidence.bands(rows)).for_each(|bands| {
            vectorized!(simd => uncertainty_band(simd, &self.moments, prior.is_some(), bands.into()));
        });
    }
}

/// Takes a share of the uncertainty at the middle of each cell of the full-size results.
fn inherit_from_result(output: &HostField, mut band: Band) {
    let middle = |cell: usize, side_px: usize| (CELL_PX * cell + 2).min(side_px - 1);
    let (Size { width, height }, columns) = (output.size, band.width);
    for row in band.rows.clone() {
        let line = &output.confidence[middle(row, height) * width..];
        for (column, uncertainty_px) in band.row(row)[MARGIN_PX..][..columns].iter_mut().enumerate()
        {
            *uncertainty_px = INHERITED_SHARE * (1.0 / line[middle(column, width)] - 1.0);
        }
    }
}

/// Computes each cell's moments. The outermost derivatives are zero, and so are those past the row's end: no
/// cell needs a clamp.
#[inline(always)]
fn moments_band<S: Simd>(
    simd: S,
    derivatives: &Derivatives,
    flow: &FlowPlanes,
    mut bands: [Band; 6],
) {
    for row in bands[0].rows.clone() {
        let (top, mut rows) = (row * CELL_PX, bands.each_mut().map(|band| band.row(row)));
        let lines = [0, 1, 2, 3].map(|down| {
            [&derivatives.x, &derivatives.y, &derivatives.t]
                .map(|plane| plane.clamped_row((top + down) as isize))
        });
        for left in (0..flow.u.size.width).step_by(LANES) {
            let (at, mut sums) = (MARGIN_PX + left, [splat(simd, 0.0); 4]);
            for [xs, ys, ts] in lines {
                let (x, y, t) = (load(simd, xs, at), load(simd, ys, at), load(simd, ts, at));
                sums = [sums[0] + x * x, sums[1] + x * y, sums[2] + y * y, sums[3] + t * t];
            }
            for (means, sum) in rows.iter_mut().zip(sums) {
                let columns = <[f32; LANES]>::from(sum / (CELL_PX * CELL_PX) as f32);
                let means = &mut means[MARGIN_PX + left / CELL_PX..];
                for (mean, [a, b, c, d]) in means.iter_mut().zip(columns.as_chunks().0) {
                    *mean = (a + b) + (c + d);
                }
            }
        }
        for (middles, plane) in rows[4..].iter_mut().zip([&flow.u, &flow.v]) {
            let line = &plane.clamped_row((top + CELL_PX / 2) as isize)[MARGIN_PX + CELL_PX / 2..];
            for (middle, &px) in middles[MARGIN_PX..].iter_mut().zip(line.iter().step_by(CELL_PX)) {
                *middle = px;
            }
        }
        bands.iter_mut().for_each(|band| band.repeat_edges(row));
    }
}

#[inline(always)]
fn uncertainty_band<S: Simd>(
    simd: S,
    moments: &[Plane; 6],
    inherits: bool,
    [mut uncertainties, mut confidences]: [Band; 2],
) {
    for row in uncertainties.rows.clone() {
        let lines = [-2, -1, 0, 1, 2]
            .map(|down| moments.each_ref().map(|plane| plane.clamped_row(row as isize + down)));
        for at in (MARGIN_PX..MARGIN_PX + uncertainties.width).step_by(LANES) {
            let (own_u, own_v) = (load(simd, lines[2][4], at), load(simd, lines[2][5], at));
            let (mut sums, mut curvature_px) = ([splat(simd, 0.0); 4], splat(simd, 0.0));
            for ((line, opposite), row_weight) in
                lines.iter().zip(lines.iter().rev()).zip(BINOMIAL_WEIGHTS)
            {
                for (step, column_weight) in BINOMIAL_WEIGHTS.into_iter().enumerate() {
                    let (at, across) = (at - 2 + step, at + 2 - step);
                    let weight = row_weight * column_weight;
                    for (sum, values) in sums.iter_mut().zip(line) {
                        *sum = load(simd, values, at).mul_add(weight, *sum);
                    }
                    let u = (load(simd, line[4], at) + load(simd, opposite[4], across)) * 0.5;
                    let v = (load(simd, line[5], at) + load(simd, opposite[5], across)) * 0.5;
                    curvature_px =
                        ((u - own_u).abs() + (v - own_v).abs()).mul_add(weight, curvature_px);
                }
            }
            let [xx, xy, yy, tt] = sums;
            let half_gap = ((xx - yy) * (xx - yy)).mul_add(0.25, xy * xy).sqrt();
            let weakest = ((xx + yy) * 0.5 - half_gap).max(0.0);
            let misfit = tt / (xx + yy + tt + 1e-4);
            let mut uncertainty_px = curvature_px
                + misfit * UNCERTAINTY_OF_NO_FIT_PX
                + MEAN_TEXTURE_FOR_ONE_PX / (weakest + 1e-4);
            if inherits {
                uncertainty_px += load(simd, uncertainties.row(row), at);
            }
            store(uncertainty_px, uncertainties.row(row), at);
            store(1.0 / (uncertainty_px + 1.0), confidences.row(row), at);
        }
        uncertainties.repeat_edges(row);
        confidences.repeat_edges(row);
    }
}
