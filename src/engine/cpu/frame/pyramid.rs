//! The pyramid of a frame's luma. Twin of `kernels/pyramid.slang`.

use rayon::prelude::*;

use super::intensity_range::IntensityRange;
use crate::data::Size;
use crate::engine::constants::MARGIN_PX;
use crate::engine::cpu::common::plane::{Band, Floats, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;

/// One frame's luma less its black on every level, from full size up.
pub(crate) struct Pyramid {
    pub levels: Vec<Plane>,
    pub intensity_range: IntensityRange,
}

impl Pyramid {
    pub fn new(sizes: &[Size]) -> Self {
        Self {
            levels: sizes.iter().copied().map(Plane::new).collect(),
            intensity_range: IntensityRange::default(),
        }
    }

    /// Estimates the intensity range of level 0, subtracts black from it, and fills the other levels from it.
    pub fn build(&mut self, luma_per_sample: f32) {
        self.intensity_range =
            IntensityRange::estimate_and_subtract(&mut self.levels[0], luma_per_sample);
        for level in 1..self.levels.len() {
            let (finer, coarser) = self.levels.split_at_mut(level);
            halve(&finer[level - 1], &mut coarser[0]);
        }
    }
}

/// The two frames on one level, in the order of the direction being solved.
#[derive(Clone, Copy)]
pub(crate) struct LevelPair<'a> {
    pub from: &'a Plane,
    pub to: &'a Plane,
    /// Grey levels per unit of luma: the brighter frame's white is 255 grey levels.
    pub gain: f32,
    /// The offset that makes the luma of `from` count from the same black as that of `to`.
    pub offset: f32,
}

impl<'a> LevelPair<'a> {
    pub fn new(from: &'a Pyramid, to: &'a Pyramid, level: usize) -> Self {
        Self {
            from: &from.levels[level],
            to: &to.levels[level],
            gain: 255.0 / from.intensity_range.white.max(to.intensity_range.white),
            offset: from.intensity_range.black - to.intensity_range.black,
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
