//! Upsamples a level to twice its size. Twin of `kernels/upsample.slang`.

use rayon::prelude::*;

use super::plane::{Floats, Plane, rows_per_band};
use super::simd::*;
use crate::engine::constants::MARGIN_PX;

/// Fills `to` with `scale` times `from`, enlarged bilinearly with pixel centres aligned.
pub(crate) fn upsample(from: &Plane, scale: f32, to: &mut Plane) {
    to.bands(rows_per_band(to.size, 2)).for_each(|mut band| {
        let mut spare = Floats::zeroed(from.pitch);
        vectorized!(simd => for y in band.rows.clone() {
            upsample_row(simd, from, scale, y, &mut spare, band.row(y));
            band.repeat_edges(y);
        });
    });
}

/// Writes row `y` of what [`upsample`] gives, after a margin. `spare` must hold a row of `from`.
#[inline(always)]
pub(crate) fn upsample_row<S: Simd>(
    simd: S,
    from: &Plane,
    scale: f32,
    y: usize,
    spare: &mut [f32],
    to: &mut [f32],
) {
    let (near, side) = (y as isize / 2, y as isize % 2 * 2 - 1);
    let (near, far) = (from.clamped_row(near), from.clamped_row(near + side));
    let quarter = splat(simd, 0.25);
    for at in (0..from.pitch).step_by(LANES) {
        let between = lerp(load(simd, near, at), load(simd, far, at), quarter);
        store(between * scale, spare, at);
    }
    for x in (0..from.size.width).step_by(LANES) {
        let (at, here) = (MARGIN_PX + x, load(simd, spare, MARGIN_PX + x));
        let (left, right) = lerp(here, load(simd, spare, at - 1), quarter).interleave(lerp(
            here,
            load(simd, spare, at + 1),
            quarter,
        ));
        store(left, to, at + x);
        store(right, to, at + x + LANES);
    }
}
