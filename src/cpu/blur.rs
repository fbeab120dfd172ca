//! Separable convolution. Twin of `kernels/blur.cu`. Samples clamp at the border.

use rayon::prelude::*;

use super::plane::{Band, Floats, Plane, repeat_edges, rows_per_band};
use super::simd::*;
use crate::plan::MARGIN_PX;

/// Vectors summed side by side, so that no addition waits for the one before.
const BATCH: usize = 2;

/// Convolves down the columns, then along the rows, with an odd number of symmetric `taps`.
pub(super) fn blur(from: &Plane, taps: &[f32], to: &mut Plane) {
    to.bands(rows_per_band(from.size, 4))
        .for_each(|band| vectorized!(simd => blur_band(simd, from, taps, band)));
    to.repeat_edge_rows();
}

#[inline(always)]
fn blur_band<S: Simd>(simd: S, from: &Plane, taps: &[f32], mut band: Band) {
    let (radius, width) = (taps.len() / 2, band.width);
    let (centre, wing) = (taps[radius], &taps[radius + 1..]);
    let first = radius.next_multiple_of(LANES);
    let mut line = Floats::zeroed(from.pitch + 2 * first);
    let mut row_pairs = Vec::with_capacity(radius);
    for y in band.rows.clone() {
        let here = from.row(y as isize);
        row_pairs.clear();
        row_pairs.extend((1..=radius as isize).map(|step| {
            (from.clamped_row(y as isize - step), from.clamped_row(y as isize + step))
        }));
        for x in (0..width).step_by(BATCH * LANES) {
            let at = MARGIN_PX + x;
            let mut sums = [load(simd, here, at) * centre, load(simd, here, at + LANES) * centre];
            for (&tap, (above, below)) in wing.iter().zip(&row_pairs) {
                for (sum, at) in sums.iter_mut().zip([at, at + LANES]) {
                    *sum = (load(simd, above, at) + load(simd, below, at)).mul_add(tap, *sum);
                }
            }
            store(sums[0], &mut line, first + x);
            store(sums[1], &mut line, first + x + LANES);
        }
        repeat_edges(&mut line, first, width);
        let (line, out) = (&*line, band.row(y));
        for x in (0..width).step_by(BATCH * LANES) {
            let at = first + x;
            let mut sums = [load(simd, line, at) * centre, load(simd, line, at + LANES) * centre];
            for (step, &tap) in (1..).zip(wing) {
                for (sum, at) in sums.iter_mut().zip([at, at + LANES]) {
                    let pair = load(simd, line, at - step) + load(simd, line, at + step);
                    *sum = pair.mul_add(tap, *sum);
                }
            }
            store(sums[0], out, MARGIN_PX + x);
            store(sums[1], out, MARGIN_PX + x + LANES);
        }
        band.repeat_edges(y);
    }
}
