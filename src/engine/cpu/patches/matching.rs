//! One round of matching: each patch tries its neighbours' vectors, then takes Lucas-Kanade steps.
//! Twin of `kernels/matching.slang`.

use rayon::prelude::*;

use super::patch::{PatchCell, PatchGrid, corner_px};
use super::templates::{Templates, Trial};
use crate::engine::constants::{
    FLOW_EDGE_PX, MAX_COST_RISE, MAX_DESCENT_PX, PRECISE_CHANGE_PX, ROUGHNESS_PER_PX,
    SAME_VECTOR_PX,
};
use crate::engine::cpu::common::plane::FlowPlanes;
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::frame::pyramid::LevelPair;
use crate::engine::plan::Round;

/// Starts each patch from the coarser level's field at its centre.
pub(crate) fn inherit(coarser: &FlowPlanes, to: &mut PatchGrid) {
    let rows = to.cells.par_chunks_mut(to.size.width).enumerate().with_min_len(16);
    rows.for_each(|(row, cells)| {
        for (axis, plane) in [&coarser.u, &coarser.v].into_iter().enumerate() {
            let last = plane.size.height - 1;
            let [upper, lower] =
                [0, 1].map(|down| plane.from(0, (2 * row + down).min(last) as isize).as_chunks().0);
            for (cell, ([a, b], [c, d])) in cells.iter_mut().zip(upper.iter().zip(lower)) {
                cell.flow_px[axis] = 0.5 * ((a + b) + (c + d));
            }
        }
    });
}

/// Runs one round of matching on a level. Unless the round is the `first` of its level, `from` must hold the
/// costs of its vectors.
pub(crate) fn match_round(
    pair: LevelPair,
    round: Round,
    first: bool,
    from: &PatchGrid,
    to: &mut PatchGrid,
) {
    to.cells.par_chunks_mut(from.size.width).enumerate().for_each(|(row, cells)| {
        vectorized!(simd => {
            let mut templates = Templates::new(simd, pair);
            let mut trials = Vec::with_capacity(5 * LANES);
            cells.copy_from_slice(from.row(row as isize));
            for (batch, cells) in cells.chunks_mut(LANES).enumerate() {
                let batch = Batch { grid: from, column: batch * LANES, row };
                batch.improve(simd, round, first, &mut templates, &mut trials, cells);
            }
        });
    });
}

#[inline(always)]
pub(super) fn distance([u, v]: [f32; 2], [other_u, other_v]: [f32; 2]) -> f32 {
    (u - other_u).abs() + (v - other_v).abs()
}

/// Up to [`LANES`] cells of a row, from `column` on.
struct Batch<'a> {
    grid: &'a PatchGrid,
    column: usize,
    row: usize,
}

impl Batch<'_> {
    /// The vectors of the four cells `reach` away from a lane's.
    #[inline(always)]
    fn neighbours(&self, lane: usize, reach: usize) -> [[f32; 2]; 4] {
        let (PatchGrid { size, cells }, column, row) = (self.grid, self.column + lane, self.row);
        let at = |column: usize, row: usize| cells[row * size.width + column].flow_px;
        [
            at(column.saturating_sub(reach), row),
            at((column + reach).min(size.width - 1), row),
            at(column, row.saturating_sub(reach)),
            at(column, (row + reach).min(size.height - 1)),
        ]
    }

    #[inline(always)]
    fn improve<S: Simd>(
        &self,
        simd: S,
        round: Round,
        first: bool,
        templates: &mut Templates<S>,
        trials: &mut Vec<Trial>,
        cells: &mut [PatchCell],
    ) {
        let mut adjacent = [Adjacent::new(simd, [[0.0; 2]; 4]); LANES];
        let mut min = [f32::MAX; LANES];
        trials.clear();
        templates.start([corner_px(self.column), corner_px(self.row)]);
        for (lane, cell) in cells.iter().enumerate() {
            let before = trials.len();
            if first {
                trials.push(Trial { lane, flow_px: cell.flow_px, cost: 0.0 });
            }
            for flow_px in self.neighbours(lane, round.reach_cells) {
                if distance(flow_px, cell.flow_px) > SAME_VECTOR_PX {
                    trials.push(Trial { lane, flow_px, cost: 0.0 });
                }
            }
            if round.steps > 0 || trials.len() > before {
                templates.read(lane);
                adjacent[lane] = Adjacent::new(simd, self.neighbours(lane, 1));
                if !first {
                    min[lane] = cell.misfit + adjacent[lane].roughness(cell.flow_px);
                }
            }
        }
        let greys = templates.normalise();
        templates.evaluate_costs(trials);
        for &Trial { lane, flow_px, cost } in &*trials {
            let total = cost + adjacent[lane].roughness(flow_px);
            if total < min[lane] {
                (cells[lane], min[lane]) =
                    (PatchCell { flow_px, misfit: cost, grey: greys[lane] }, total);
            }
        }
        if round.steps == 0 {
            return;
        }
        trials.clear();
        let best = cells.iter().enumerate();
        trials.extend(best.map(|(lane, cell)| Trial { lane, flow_px: cell.flow_px, cost: 0.0 }));
        templates.descend(trials, round);
        templates.evaluate_costs(trials);
        for (cell, &Trial { lane, flow_px, cost }) in cells.iter_mut().zip(&*trials) {
            let moved_px = distance(flow_px, cell.flow_px);
            let fits = cost + adjacent[lane].roughness(flow_px) < MAX_COST_RISE * min[lane];
            if fits && moved_px < MAX_DESCENT_PX || round.is_precise && moved_px < PRECISE_CHANGE_PX
            {
                (cell.flow_px, cell.misfit) = (flow_px, cost);
            }
        }
    }
}

/// The vectors of the four cells next to a cell.
#[derive(Clone, Copy)]
struct Adjacent<S: Simd> {
    us: f32x4<S>,
    vs: f32x4<S>,
}

impl<S: Simd> Adjacent<S> {
    #[inline(always)]
    fn new(simd: S, [a, b, c, d]: [[f32; 2]; 4]) -> Self {
        Self {
            us: f32x4::from_slice(simd, &[a[0], b[0], c[0], d[0]]),
            vs: f32x4::from_slice(simd, &[a[1], b[1], c[1], d[1]]),
        }
    }

    /// The cost of a vector's distance to the adjacent ones.
    #[inline(always)]
    fn roughness(self, [u, v]: [f32; 2]) -> f32 {
        let distances_px = (self.us - u).abs() + (self.vs - v).abs();
        distances_px.min(FLOW_EDGE_PX).reduce_sum() * (ROUGHNESS_PER_PX / 4.0)
    }
}
