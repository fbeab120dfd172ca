//! Takes lone outliers out of the patches' vectors. On a GPU, `kernels/densify.slang` does this.

use rayon::prelude::*;

use super::patch::{PatchCell, PatchGrid};
use crate::engine::cpu::common::simd::*;

/// The median of each component of the vector over 3x3 cells. A match that costs less than
/// `standing_cost` stays as it is.
pub(crate) fn median(matched: &PatchGrid, standing_cost: f32, to: &mut PatchGrid) {
    let min_rows = 1024usize.div_ceil(to.size.width);
    let rows = to.cells.par_chunks_mut(to.size.width).enumerate().with_min_len(min_rows);
    rows.for_each(|(row, cells)| {
        let row = row as isize;
        let rows = [matched.row(row - 1), matched.row(row), matched.row(row + 1)];
        vectorized!(simd => {
            let mut middle = sorted_column(simd, rows, 0);
            let mut left = middle;
            for (column, (cell, own)) in cells.iter_mut().zip(rows[1]).enumerate() {
                let right = sorted_column(simd, rows, (column + 1).min(matched.size.width - 1));
                let low = left[0].max(middle[0]).max(right[0]);
                let high = left[2].min(middle[2]).min(right[2]);
                let median = sorted([low, sorted([left[1], middle[1], right[1]])[1], high])[1];
                let flow_px = if own.misfit < standing_cost { own.flow_px } else { [median[0], median[1]] };
                *cell = PatchCell { flow_px, ..*own };
                (left, middle) = (middle, right);
            }
        });
    });
}

#[inline(always)]
fn sorted_column<S: Simd>(
    simd: S,
    [above, here, below]: [&[PatchCell]; 3],
    column: usize,
) -> [f32x4<S>; 3] {
    sorted([above[column].lanes(simd), here[column].lanes(simd), below[column].lanes(simd)])
}

#[inline(always)]
fn sorted<S: Simd>([a, b, c]: [f32x4<S>; 3]) -> [f32x4<S>; 3] {
    let (low, high) = (a.min(b), a.max(b));
    [low.min(c), low.max(high.min(c)), high.max(c)]
}
