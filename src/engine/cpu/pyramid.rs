//! Luma at ever smaller sizes. Twin of `kernels/pyramid.slang`.

use rayon::prelude::*;

use super::plane::{Band, Floats, Plane, rows_per_band};
use super::simd::*;
use super::tones::Tones;
use crate::data::Size;
use crate::engine::constants::MARGIN_PX;

/// One frame's luma less its black on every level, from full size up.
pub(super) struct Pyramid {
    pub levels: Vec<Plane>,
    pub tones: Tones,
}

impl Pyramid {
    pub fn new(sizes: &[Size]) -> Self {
        Self { levels: sizes.iter().copied().map(Plane::new).collect(), tones: Tones::default() }
    }

    /// Judges the tones of level 0, and fills the other levels from it.
    pub fn build(&mut self, luma_per_sample: f32) {
        self.tones = Tones::take_from(&mut self.levels[0], luma_per_sample);
        for level in 1..self.levels.len() {
            let (finer, coarser) = self.levels.split_at_mut(level);
            halve(&finer[level - 1], &mut coarser[0]);
        }
    }
}

/// Filters by [1 3 3 1]/8 both ways, so that `x_fine = 2 * x_coarse + 0.5`.
fn halve(fine: &Plane, coarse: &mut Plane) {
    coarse
        .bands(rows_per_band(coarse.size, 2))
        .for_each(|band| vectorized!(simd => halve_band(simd, fine, band)));
    coarse.repeat_edge_rows();
}

#[inline(always)]
fn halve_band<S: Simd>(simd: S, fine: &Plane, mut band: Band) {
    let mut line = Floats::zeroed(fine.pitch);
    let (line, width) = (&mut *line, band.width);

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

            store(halved, out, MARGIN_PX + x);
        }
        band.repeat_edges(y);
    }
}
