//! Separable convolution. Twin of `kernels/smooth.slang` and `kernels/blur.slangh`. Samples clamp at the
//! border.

use rayon::prelude::*;

use super::plane::{Band, Floats, Plane, repeat_edges, rows_per_band};
use super::simd::*;
use crate::engine::constants::MARGIN_PX;

/// The number of vectors that are summed side by side, so that no addition waits for the one before.
const BATCH: usize = 2;
/// The number of rows that are summed down together, strip by strip, so that what they share stays in the
/// nearest cache.
const ROWS: usize = 8;

/// Convolves down the columns, then along the rows, with an odd number of symmetric `taps`.
pub(crate) fn blur(from: &Plane, taps: &[f32], to: &mut Plane) {
    to.bands(rows_per_band(from.size, 4))
        .for_each(|band| vectorized!(simd => blur_band(simd, from, taps, band)));
    to.repeat_edge_rows();
}

#[inline(always)]
fn blur_band<S: Simd>(simd: S, from: &Plane, taps: &[f32], mut band: Band) {
    let (radius, width) = (taps.len() / 2, band.width);
    let (centre, wing) = (taps[radius], &taps[radius + 1..]);
    let first = radius.next_multiple_of(LANES);
    let mut lines = [(); ROWS].map(|()| Floats::zeroed(from.pitch + 2 * first));
    let (mut rows, end) = (Vec::with_capacity(ROWS + 2 * radius), band.rows.end);
    for top in band.rows.clone().step_by(ROWS) {
        let reach = top as isize - radius as isize..(end.min(top + ROWS) + radius) as isize;
        rows.clear();
        rows.extend(reach.map(|y| from.clamped_row(y)));
        for x in (0..width).step_by(BATCH * LANES) {
            let columns = MARGIN_PX + x..MARGIN_PX + x + BATCH * LANES;
            for (line, around) in lines.iter_mut().zip(rows.windows(taps.len())) {
                let here = &around[radius][columns.clone()];
                let mut sums = [load(simd, here, 0) * centre, load(simd, here, LANES) * centre];
                let pairs = around[..radius].iter().rev().zip(&around[radius + 1..]);
                for (&tap, (above, below)) in wing.iter().zip(pairs) {
                    let (above, below) = (&above[columns.clone()], &below[columns.clone()]);
                    for (sum, at) in sums.iter_mut().zip([0, LANES]) {
                        *sum = (load(simd, above, at) + load(simd, below, at)).mul_add(tap, *sum);
                    }
                }
                store(sums[0], line, first + x);
                store(sums[1], line, first + x + LANES);
            }
        }
        for (y, line) in (top..end).zip(&mut lines) {
            repeat_edges(line, first, width);
            let out = band.row(y);
            for x in (0..width).step_by(BATCH * LANES) {
                let around = &line[first + x - radius..][..2 * radius + BATCH * LANES];
                let here = &around[radius..];
                let mut sums = [load(simd, here, 0) * centre, load(simd, here, LANES) * centre];
                let lefts = around[..radius + BATCH * LANES - 1].windows(BATCH * LANES).rev();
                for (&tap, (left, right)) in
                    wing.iter().zip(lefts.zip(here[1..].windows(BATCH * LANES)))
                {
                    for (sum, at) in sums.iter_mut().zip([0, LANES]) {
                        *sum = (load(simd, left, at) + load(simd, right, at)).mul_add(tap, *sum);
                    }
                }
                store(sums[0], out, MARGIN_PX + x);
                store(sums[1], out, MARGIN_PX + x + LANES);
            }
            band.repeat_edges(y);
        }
    }
}
