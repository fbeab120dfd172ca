//! Interpolates a vector per pixel from the patches' vectors. Twin of `kernels/densify.slang`.

use rayon::prelude::*;

use super::patch::{PatchGrid, corner_px, split_position};
use crate::engine::constants::{CELL_PX, MARGIN_PX};
use crate::engine::cpu::common::plane::{Band, Floats, FlowPlanes, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::frame::pyramid::LevelPair;

/// Each pixel averages the vectors of the patches that cover it, by how well each explains it.
pub(crate) fn densify(pair: LevelPair, grid: &PatchGrid, to: &mut FlowPlanes) {
    to.bands(rows_per_band(pair.from.size, 4).next_multiple_of(CELL_PX))
        .for_each(|bands| vectorized!(simd => densify_band(simd, pair, grid, bands)));
}

#[inline(always)]
fn densify_band<S: Simd>(simd: S, pair: LevelPair, grid: &PatchGrid, [mut us, mut vs]: [Band; 2]) {
    let (pitch, rows) = (pair.from.pitch, us.rows.start as isize..us.rows.end as isize);
    // The sums of the weights, of the weighted u and of the weighted v, for the eight rows under a row of
    // patches. Row y is at y % 8.
    let mut sums = Floats::zeroed(8 * 3 * pitch);
    let sums = &mut *sums;
    for row in (us.rows.start / CELL_PX).saturating_sub(1)..=us.rows.end.div_ceil(CELL_PX) {
        let top = corner_px(row);
        let wanted = top.max(rows.start)..(top + 8).min(rows.end);
        if row < grid.size.height && !wanted.is_empty() {
            // The even patches come first, so that no addition overlaps the one before.
            for column in (0..grid.size.width).step_by(2).chain((1..grid.size.width).step_by(2)) {
                let flow_px = grid.cells[row * grid.size.width + column].flow_px;
                add_patch(simd, pair, [corner_px(column), top], flow_px, wanted.clone(), sums);
            }
        }
        for y in wanted.start as usize..(top + 4).clamp(0, rows.end) as usize {
            let sums = &mut sums[y % 8 * 3 * pitch..][..3 * pitch];
            for at in (MARGIN_PX..MARGIN_PX + us.width).step_by(LANES) {
                let per_weight = 1.0 / load(simd, sums, at).max(1e-9);
                store(load(simd, sums, pitch + at) * per_weight, us.row(y), at);
                store(load(simd, sums, 2 * pitch + at) * per_weight, vs.row(y), at);
            }
            sums.fill(0.0);
            us.repeat_edges(y);
            vs.repeat_edges(y);
        }
    }
}

#[inline(always)]
fn add_patch<S: Simd>(
    simd: S,
    pair: LevelPair,
    [left, top]: [isize; 2],
    [u, v]: [f32; 2],
    rows: std::ops::Range<isize>,
    sums: &mut [f32],
) {
    let pitch = pair.from.pitch;
    let (x, right) = split_position(left as f32 + u, pair.to.size.width);
    let (y, down) = split_position(top as f32 + v, pair.to.size.height);
    let (right, down) = (f32x8::splat(simd, right), f32x8::splat(simd, down));
    let (own, moved) = (pair.from.from(left, rows.start), pair.to.from(x, y + rows.start - top));
    let mut upper = lerp(load8(simd, moved, 0), load8(simd, moved, 1), right);
    for (step, y) in rows.enumerate() {
        let below = (step + 1) * pitch;
        let lower = lerp(load8(simd, moved, below), load8(simd, moved, below + 1), right);
        let difference = lerp(upper, lower, down) - (load8(simd, own, step * pitch) + pair.offset);
        let weight = 1.0 / (difference.abs() * pair.gain).max(1.0);
        let first = y as usize % 8 * 3 * pitch + MARGIN_PX.wrapping_add_signed(left);
        for (at, value) in [(first, 1.0), (first + pitch, u), (first + 2 * pitch, v)] {
            weight.mul_add(value, load8(simd, sums, at)).store_slice(&mut sums[at..at + 8]);
        }
        upper = lower;
    }
}
