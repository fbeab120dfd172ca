//! Luma at ever smaller sizes. Twin of `kernels/pyramid.cu`.

use rayon::prelude::*;

use super::plane::{Band, Floats, Plane, rows_per_band};
use super::simd::*;
use crate::data::Size;
use crate::engine::constants::MARGIN_PX;

/// One frame's luma on every level, from full size up.
pub(super) struct Pyramid {
    pub levels: Vec<Plane>,
    /// The brightest luma of level 1, where a lone hot pixel counts for little.
    pub white: f32,
}

impl Pyramid {
    pub fn new(sizes: &[Size]) -> Self {
        Self { levels: sizes.iter().copied().map(Plane::new).collect(), white: 0.0 }
    }

    /// Fills the other levels from level 0.
    pub fn build(&mut self, min_white: f32) {
        for level in 1..self.levels.len() {
            let (finer, coarser) = self.levels.split_at_mut(level);
            let brightest = halve(&finer[level - 1], &mut coarser[0]);
            if level == 1 {
                self.white = brightest.max(min_white);
            }
        }
    }
}

/// Filters by [1 3 3 1]/8 both ways, so that `x_fine = 2 * x_coarse + 0.5`. Gives the maximum.
fn halve(fine: &Plane, coarse: &mut Plane) -> f32 {
    let brightest = coarse
        .bands(rows_per_band(coarse.size, 2))
        .map(|band| vectorized!(simd => halve_band(simd, fine, band)))
        .reduce(|| 0.0, f32::max);
    coarse.repeat_edge_rows();
    brightest
}

#[inline(always)]
fn halve_band<S: Simd>(simd: S, fine: &Plane, mut band: Band) -> f32 {
    let mut line = Floats::zeroed(fine.pitch);
    let (line, width) = (&mut *line, band.width);
    let mut brightest = splat(simd, 0.0);
    for y in band.rows.clone() {
        let [a, b, c, d] = [-1, 0, 1, 2].map(|step| fine.row(2 * y as isize + step));
        for at in (0..fine.pitch).step_by(LANES) {
            let (inner, outer) =
                (load(simd, b, at) + load(simd, c, at), load(simd, a, at) + load(simd, d, at));
            store(inner.mul_add(3.0, outer), line, at);
        }
        let out = band.row(y);
        for x in (0..width).step_by(LANES) {
            let at = MARGIN_PX + 2 * x;
            let (a, b) = load(simd, line, at - 1).deinterleave(load(simd, line, at + LANES - 1));
            let (c, d) = load(simd, line, at + 1).deinterleave(load(simd, line, at + LANES + 1));
            let halved = (b + c).mul_add(3.0, a + d) * (1.0 / 64.0);
            let inside = count_from(simd, x as f32).simd_lt(width as f32);
            brightest = inside.select(brightest.max(halved), brightest);
            store(halved, out, MARGIN_PX + x);
        }
        band.repeat_edges(y);
    }
    brightest.reduce_max()
}
