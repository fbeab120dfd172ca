//! The best Shi-Tomasi corner in each square of a grid. Twin of `kernels/corners.slang`.

use rayon::prelude::*;

use crate::engine::constants::{CORNER_BORDER_PX, CORNER_BOX_PX, MARGIN_PX};
use crate::engine::cpu::common::plane::{Floats, Plane};
use crate::engine::cpu::common::simd::*;
use crate::engine::plan::TrackPlan;

const ROWS_PER_TASK: usize = 64;

/// A corner as one number, of which the greater is the better; 0 is none. Among equal strengths,
/// the one further left wins, and then the upper one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Corner(u64);

impl Corner {
    fn new(strength: f32, x: usize, y: usize) -> Self {
        Self(u64::from(strength.to_bits()) << 32 | u64::from(!((x << 16 | y) as u32)))
    }

    /// The lesser eigenvalue of the structure tensor, in luma per pixel, squared.
    pub fn strength(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }

    pub fn position_px(self) -> [f32; 2] {
        let place = !(self.0 as u32);
        [(place >> 16) as f32, (place & 0xffff) as f32]
    }
}

/// Fills `best`, row by row over the plan's squares.
pub(super) fn find_corners(plan: &TrackPlan, luma: &Plane, best: &mut [Corner]) {
    let spacing_px = plan.settings.spacing_px as usize;
    let rows = ROWS_PER_TASK.div_ceil(spacing_px);
    best.par_chunks_mut(rows * plan.squares.width).enumerate().for_each(|(task, best)| {
        vectorized!(simd => find_in_band(simd, luma, spacing_px, task * rows * spacing_px, best));
    });
}

#[inline(always)]
fn find_in_band<S: Simd>(
    simd: S,
    luma: &Plane,
    spacing_px: usize,
    top: usize,
    best: &mut [Corner],
) {
    let (width, height, pitch) = (luma.size.width, luma.size.height, luma.pitch);
    let mut scratch = Floats::zeroed(5 * pitch);
    let (sums, column_bests) = scratch.split_at_mut(3 * pitch);
    let (strengths, rows) = column_bests.split_at_mut(pitch);
    for (square_row, best) in best.chunks_mut(width.div_ceil(spacing_px)).enumerate() {
        let first = top + square_row * spacing_px;
        strengths.fill(0.0);
        for y in first.max(CORNER_BORDER_PX)
            ..(first + spacing_px).min(height.saturating_sub(CORNER_BORDER_PX))
        {
            sum_down(simd, luma, y, sums);
            for x in (0..width).step_by(LANES) {
                let (strength, held) = (strength(simd, sums, pitch, x), load(simd, strengths, x));
                let better = strength.simd_gt(held);
                store(better.select(strength, held), strengths, x);
                store(better.select(splat(simd, y as f32), load(simd, rows, x)), rows, x);
            }
        }
        for (column, best) in best.iter_mut().enumerate() {
            let left = column * spacing_px;
            let columns = left.max(CORNER_BORDER_PX)
                ..(left + spacing_px).min(width.saturating_sub(CORNER_BORDER_PX));
            let corners = columns.map(|x| Corner::new(strengths[x], x, rows[x] as u16 as usize));
            *best = corners.max().filter(|corner| corner.strength() > 0.0).unwrap_or_default();
        }
    }
}

/// Sums xx, xy and yy of the central differences down the box about row `y`, into a row each.
#[inline(always)]
fn sum_down<S: Simd>(simd: S, luma: &Plane, y: usize, sums: &mut [f32]) {
    for x in (0..luma.size.width).step_by(LANES) {
        let (values, pitch) = luma.square(x as isize - 1, y as isize - 3, LANES + 2);
        let [mut xx, mut xy, mut yy] = [splat(simd, 0.0); 3];
        for row in 1..=CORNER_BOX_PX {
            let at = row * pitch + 1;
            let across = load(simd, values, at + 1) - load(simd, values, at - 1);
            let down = load(simd, values, at + pitch) - load(simd, values, at - pitch);
            xx = across.mul_add(across, xx);
            xy = across.mul_add(down, xy);
            yy = down.mul_add(down, yy);
        }
        store(xx, sums, MARGIN_PX + x);
        store(xy, sums, pitch + MARGIN_PX + x);
        store(yy, sums, 2 * pitch + MARGIN_PX + x);
    }
}

#[inline(always)]
fn strength<S: Simd>(simd: S, sums: &[f32], pitch: usize, x: usize) -> f32x16<S> {
    let mut tensor = [splat(simd, 0.0); 3];
    for (index, sum) in tensor.iter_mut().enumerate() {
        let row =
            &sums[index * pitch + MARGIN_PX + x - CORNER_BOX_PX / 2..][..LANES + CORNER_BOX_PX - 1];
        let pairs =
            (load(simd, row, 0) + load(simd, row, 1)) + (load(simd, row, 2) + load(simd, row, 3));
        *sum = pairs + load(simd, row, 4);
    }
    let [xx, xy, yy] = tensor;
    let (gap, twice_xy) = (xx - yy, xy + xy);
    // The factor is a half for the eigenvalue, times a quarter since the differences span two pixels.
    (xx + yy - gap.mul_add(gap, twice_xy * twice_xy).sqrt())
        * (0.125 / (CORNER_BOX_PX * CORNER_BOX_PX) as f32)
}
