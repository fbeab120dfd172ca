//! One round of matching: each patch tries its neighbours' vectors, then takes Lucas-Kanade steps.
//! Twin of `kernels/matching.cu`.

use rayon::prelude::*;

use super::patch::{Cell, Grid, LevelPair, Patch, corner_px};
use super::plane::Field;
use super::simd::*;
use crate::plan::{Round, t};

/// Starts each patch from the coarser level's field at its centre.
pub(super) fn inherit(coarser: &Field, to: &mut Grid) {
    let rows = to.cells.par_chunks_mut(to.size.width).enumerate().with_min_len(16);
    rows.for_each(|(row, cells)| {
        for (column, cell) in cells.iter_mut().enumerate() {
            let (x, y) = (2 * column, 2 * row);
            cell.flow_px = [&coarser.u, &coarser.v].map(|plane| {
                let upper = plane.at(x, y) + plane.at(x + 1, y);
                0.5 * (upper + (plane.at(x, y + 1) + plane.at(x + 1, y + 1)))
            });
        }
    });
}

/// Unless the round is the `first` of its level, `from` must hold the costs of its vectors.
pub(super) fn match_round(pair: LevelPair, round: Round, first: bool, from: &Grid, to: &mut Grid) {
    to.cells.par_chunks_mut(from.size.width).enumerate().for_each(|(row, cells)| {
        vectorized!(simd => for (column, cell) in cells.iter_mut().enumerate() {
            *cell = match_patch(simd, pair, round, first, from, [column, row]);
        });
    });
}

#[inline(always)]
fn distance([u, v]: [f32; 2], [other_u, other_v]: [f32; 2]) -> f32 {
    (u - other_u).abs() + (v - other_v).abs()
}

/// The vectors of the four cells `reach` away.
#[inline(always)]
fn neighbours(grid: &Grid, [column, row]: [usize; 2], reach: isize) -> [[f32; 2]; 4] {
    let (column, row) = (column as isize, row as isize);
    [
        grid.at(column - reach, row).flow_px,
        grid.at(column + reach, row).flow_px,
        grid.at(column, row - reach).flow_px,
        grid.at(column, row + reach).flow_px,
    ]
}

/// What a vector pays for differing from the adjacent ones.
#[inline(always)]
fn roughness(flow_px: [f32; 2], adjacent: &[[f32; 2]; 4]) -> f32 {
    let mut sum = 0.0;
    for &other in adjacent {
        sum += distance(flow_px, other).min(t!(CAP, 2.0));
    }
    t!(ROUGH, 0.025) / 4.0 * sum
}

/// A patch of the earlier frame, ready to be looked for in the later one.
struct Template<'a, S: Simd> {
    simd: S,
    pair: LevelPair<'a>,
    corner: [isize; 2],
    patch: Patch<S>,
    normalised: Patch<S>,
    scale: f32,
}

impl<S: Simd> Template<'_, S> {
    #[inline(always)]
    fn moved_by(&self, [u, v]: [f32; 2]) -> Patch<S> {
        let [x, y] = self.corner;
        Patch::sample(self.simd, self.pair.to, [x as f32 + u, y as f32 + v])
    }

    #[inline(always)]
    fn cost(&self, flow_px: [f32; 2]) -> f32 {
        self.moved_by(flow_px).normalised(self.pair.gain).less(self.normalised).mean_magnitude()
    }

    /// Inverse-compositional Lucas-Kanade, with the moved patch brought to this one's contrast.
    #[inline(always)]
    fn descend(&self, [mut u, mut v]: [f32; 2], steps: usize) -> [f32; 2] {
        let ([x, y], gain) = (self.corner, self.pair.gain);
        let [along_x, along_y] = Patch::gradients(self.simd, self.pair.from, x, y, gain);
        let damping = t!(DAMP, 20.0);
        let (xx, yy) = (along_x.dot(along_x) + damping, along_y.dot(along_y) + damping);
        let xy = along_x.dot(along_y);
        let per_determinant = gain / (xx * yy - xy * xy).max(damping * damping);
        let (own_x, own_y) = (along_x.dot(self.patch), along_y.dot(self.patch));
        for _ in 0..steps {
            let moved = self.moved_by([u, v]);
            let ratio = moved.contrast(gain).1 / self.scale;
            let pull_x = along_x.dot(moved) * ratio - own_x;
            let pull_y = along_y.dot(moved) * ratio - own_y;
            u -= (yy * pull_x - xy * pull_y) * per_determinant;
            v -= (xx * pull_y - xy * pull_x) * per_determinant;
        }
        [u, v]
    }
}

#[inline(always)]
fn match_patch<S: Simd>(
    simd: S,
    pair: LevelPair,
    round: Round,
    first: bool,
    grid: &Grid,
    place: [usize; 2],
) -> Cell {
    let own = grid.cells[place[1] * grid.size.width + place[0]];
    let candidates = neighbours(grid, place, round.reach_cells as isize);
    let corner = [corner_px(place[0]), corner_px(place[1])];
    let patch = Patch::read(simd, pair.from, corner[0], corner[1]);
    let (mean, scale) = patch.contrast(pair.gain);
    let normalised = patch.centred(mean, scale);
    let template = Template { simd, pair, corner, patch, normalised, scale };
    let adjacent = neighbours(grid, place, 1);

    let mut best = Cell { grey: mean * pair.gain, ..own };
    if first {
        best.misfit = template.cost(own.flow_px);
    }
    let mut least = best.misfit + roughness(own.flow_px, &adjacent);
    for flow_px in candidates {
        if distance(flow_px, own.flow_px) > t!(SAME, 0.0) {
            let misfit = template.cost(flow_px);
            let total = misfit + roughness(flow_px, &adjacent);
            if total < least {
                (best, least) = (Cell { flow_px, misfit, ..best }, total);
            }
        }
    }
    if round.steps > 0 {
        let flow_px = template.descend(best.flow_px, round.steps);
        let misfit = template.cost(flow_px);
        let tolerable = misfit + roughness(flow_px, &adjacent) <= t!(KEEP, 1.05) * least;
        if tolerable && distance(flow_px, best.flow_px) < 8.0 {
            best = Cell { flow_px, misfit, ..best };
        }
    }
    best
}
