//! The motion that prevails in each part of the frame, as an affine model. This trend carries the flow on
//! where nothing can be matched, above all where the scene leaves the frame. Twin of `kernels/trend.slangh`.

use rayon::prelude::*;

use super::patch::PatchGrid;
use crate::data::Size;
use crate::engine::constants::{
    TREND_MIN_SPREAD, TREND_PRIOR_OUTLIERS, TREND_ROUNDS, TREND_SAMPLES, TREND_TOLERANCE_PX,
};
use crate::engine::cpu::common::simd::*;
use crate::engine::plan::trend_nodes;

/// One node's motion, at a place given in node spacings from the node.
#[derive(Clone, Copy, Debug, Default)]
struct AffineModel {
    /// The value at the node and the slopes along x and y, for u and for v.
    terms_px: [[f32; 3]; 2],
    /// The share of the accepted patches in the window that follow the model.
    support: f32,
}

/// Models on a lattice whose outer nodes lie on the grid's edges.
#[derive(Clone)]
pub(crate) struct Trend {
    nodes: Size,
    models: Vec<AffineModel>,
    /// Node spacings per cell, along x and y.
    per_cell: [f32; 2],
}

impl Trend {
    pub fn new(grid: Size) -> Self {
        let (nodes, per_cell) = trend_nodes(grid);
        Self { nodes, models: vec![AffineModel::default(); nodes.pixels()], per_cell }
    }

    pub fn fit(&mut self, checked: &PatchGrid) {
        let (nodes, per_cell) = (self.nodes, self.per_cell);
        self.models.par_iter_mut().enumerate().with_min_len(8).for_each(|(index, model)| {
            let node = [index % nodes.width, index / nodes.width];
            *model = vectorized!(simd => fit_node(simd, checked, nodes, per_cell, node));
        });
    }

    /// The models as a GPU holds them.
    #[cfg(test)]
    pub fn layers(&self) -> Vec<f32> {
        let first = self
            .models
            .iter()
            .flat_map(|&AffineModel { terms_px: [u, v], .. }| [u[0], v[0], u[1], v[1]]);
        let second = self
            .models
            .iter()
            .flat_map(|&AffineModel { terms_px: [u, v], support }| [u[2], v[2], support, 0.0]);
        first.chain(second).collect()
    }

    /// The squared speed of the whole scene: the mean over the nodes, each scaled by its support. Well
    /// supported nodes count far more, so a part of the frame that follows noise does not set the scene moving.
    pub fn mean_squared_speed_px2(&self) -> f32 {
        let (mut sum_px2, mut total) = (0.0, 1e-12);
        for &AffineModel { terms_px: [[u, ..], [v, ..]], support } in &self.models {
            let weight = support.powi(4);
            sum_px2 += weight * support * (u * u + v * v);
            total += weight;
        }
        sum_px2 / total
    }

    /// The flow that the four nodes around a cell expect there, and their support.
    pub fn at(&self, [column, row]: [isize; 2]) -> ([f32; 2], f32) {
        let x = (column as f32 + 0.5) * self.per_cell[0];
        let y = (row as f32 + 0.5) * self.per_cell[1];
        let (mut flow_px, mut total, mut support) = ([0.0; 2], 1e-12, 0.0);
        for [right, down] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let (node_x, node_y) = (x as usize + right, y as usize + down);
            let model = &self.models[node_y * self.nodes.width + node_x];
            let (dx, dy) = (x - node_x as f32, y - node_y as f32);
            let weight = (1.0 - dx.abs()) * (1.0 - dy.abs()) * model.support.powi(4);
            for (sum, [value, along_x, along_y]) in flow_px.iter_mut().zip(model.terms_px) {
                *sum += weight * (value + along_x * dx + along_y * dy);
            }
            total += weight;
            support += weight * model.support;
        }
        ([flow_px[0] / total, flow_px[1] / total], support / total)
    }
}

/// Fits a node's model by reweighted least squares, with a tolerance that shrinks each round.
#[inline(always)]
fn fit_node<S: Simd>(
    simd: S,
    grid: &PatchGrid,
    nodes: Size,
    per_cell: [f32; 2],
    node: [usize; 2],
) -> AffineModel {
    // The window is two spacings wide, and moves inward to stay on the grid.
    let axes = [(0, nodes.width, grid.size.width), (1, nodes.height, grid.size.height)];
    let [(columns, xs), (rows, ys)] = axes.map(|(axis, nodes, side_cells)| {
        let first = node[axis].clamp(1, nodes - 2) - 1;
        let cells: [isize; TREND_SAMPLES] = std::array::from_fn(|sample| {
            ((first * TREND_SAMPLES + 2 * sample + 1) * side_cells / (TREND_SAMPLES * (nodes - 1)))
                as isize
        });
        (cells, cells.map(|cell| (cell as f32 + 0.5) * per_cell[axis] - node[axis] as f32))
    });
    let mut samples = [[[0.0; TREND_SAMPLES]; 3]; TREND_SAMPLES];
    for ([us, vs, counts], row) in samples.iter_mut().zip(rows) {
        for (sample, column) in columns.into_iter().enumerate() {
            let cell = grid.at(column, row);
            [us[sample], vs[sample]] = cell.flow_px;
            counts[sample] = f32::from(u8::from(cell.accepted()));
        }
    }
    let x = load(simd, &xs, 0);
    let (mut model, mut tolerance_px2, mut count) = (AffineModel::default(), 1e12, 0.0);
    for round in 0..TREND_ROUNDS {
        let mut sums = [splat(simd, 0.0); 13];
        let [of_u, of_v] = model.terms_px;
        for ([us, vs, counts], y) in samples.iter().zip(ys) {
            let u = load(simd, us, 0) - x.mul_add(of_u[1], of_u[0] + of_u[2] * y);
            let v = load(simd, vs, 0) - x.mul_add(of_v[1], of_v[0] + of_v[2] * y);
            let miss_px2 = u.mul_add(u, v * v);
            let closeness = tolerance_px2 / (miss_px2 + tolerance_px2);
            let w = load(simd, counts, 0) * closeness * closeness;
            let (wx, wy) = (w * x, w * y);
            let terms = [
                w,
                wx,
                wy,
                wx * x,
                wx * y,
                wy * y,
                w * u,
                wx * u,
                wy * u,
                w * v,
                wx * v,
                wy * v,
                w * miss_px2,
            ];
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum += term;
            }
        }
        let mut totals = [0.0; 13];
        for (total, sum) in totals.iter_mut().zip(sums) {
            *total = sum.reduce_sum();
        }
        let weight = totals[0];
        let [_, x, y, xx, xy, yy, u, xu, yu, v, xv, yv, miss_px2] =
            totals.map(|total| total / (weight + 1e-9));
        let (xx, xy, yy) =
            (xx - x * x + TREND_MIN_SPREAD, xy - x * y, yy - y * y + TREND_MIN_SPREAD);
        let mut left_px2 = miss_px2;
        for (terms, [mean, by_x, by_y]) in model.terms_px.iter_mut().zip([[u, xu, yu], [v, xv, yv]])
        {
            let (by_x, by_y) = (by_x - x * mean, by_y - y * mean);
            let along_x = (yy * by_x - xy * by_y) / (xx * yy - xy * xy);
            let along_y = (xx * by_y - xy * by_x) / (xx * yy - xy * xy);
            terms[0] += mean - along_x * x - along_y * y;
            terms[1] += along_x;
            terms[2] += along_y;
            left_px2 -= mean * mean + along_x * by_x + along_y * by_y;
        }
        if round == 0 {
            count = weight;
        }
        let floor = TREND_TOLERANCE_PX * TREND_TOLERANCE_PX;
        tolerance_px2 = if round + 2 >= TREND_ROUNDS { floor } else { left_px2.max(floor) };
        model.support = weight / (count + TREND_PRIOR_OUTLIERS);
    }
    model
}

// A row of samples is one vector.
const _: () = assert!(TREND_SAMPLES == LANES);
