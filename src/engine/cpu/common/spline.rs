//! Sampling a plane as a cubic spline. Twin of `kernels/spline.slangh`.
//!
//! A spline without a prefilter also blurs the plane a little. The other frame of a pair must then be blurred
//! alike.

use super::plane::Plane;
use super::simd::*;
use crate::data::Size;
use crate::engine::constants::{MARGIN_PX, SPLINE_CURVATURE, SPLINE_SIDE};

/// The weights of the four coefficients around a position that lies `t` past the second.
#[inline(always)]
pub(crate) fn spline_weights<S: Simd>(t: f32x16<S>) -> [f32x16<S>; 4] {
    let s = -t + 1.0;
    [outer_weight(s), inner_weight(t), inner_weight(s), outer_weight(t)]
}

/// The weight of a coefficient that is `t` away.
#[inline(always)]
fn inner_weight<S: Simd>(t: f32x16<S>) -> f32x16<S> {
    t.mul_add(0.5, -1.0).mul_add(t, 3.0 * SPLINE_CURVATURE).mul_add(t, 1.0 - 2.0 * SPLINE_SIDE)
}

/// The weight of a coefficient that is `2 - t` away.
#[inline(always)]
fn outer_weight<S: Simd>(t: f32x16<S>) -> f32x16<S> {
    (t * t).mul_add(1.0 / 6.0, SPLINE_CURVATURE) * t
}

/// The spline where the flow takes the 16 pixels from (x, y) on. The whole pixels are split off the
/// flow, not off the position, whose float is too coarse for the fraction in a wide frame.
#[inline(always)]
pub(crate) fn sample_spline<S: Simd>(
    simd: S,
    spline: &Plane,
    [x, y]: [usize; 2],
    [u, v]: [f32x16<S>; 2],
) -> f32x16<S> {
    let (xs, y, Size { width, height }) = (count_from(simd, x as f32), y as f32, spline.size);
    let u = u.max(-xs).min(-xs + (width - 1) as f32);
    let v = v.max(-y).min((height - 1) as f32 - y);
    let (across, down) = (spline_weights(u - u.floor()), spline_weights(v - v.floor()));
    let (values, pitch) = (spline.from(-1, -1), spline.pitch);
    let places = (v.floor() + y).to_int::<i32x16<S>>() * pitch as i32
        + (u.floor() + xs).to_int::<i32x16<S>>();
    let down: [[f32; LANES]; 4] = [down[0].into(), down[1].into(), down[2].into(), down[3].into()];
    let mut columns = [0.0; 4 * LANES];
    for (lane, place) in <[i32; LANES]>::from(places).into_iter().enumerate() {
        let square = &values[place as u32 as usize..][..3 * pitch + 4];
        let mut sums = f32x4::splat(simd, 0.0);
        for (row, weights) in down.iter().enumerate() {
            sums =
                f32x4::from_slice(simd, &square[row * pitch..][..4]).mul_add(weights[lane], sums);
        }
        sums.store_slice(&mut columns[4 * lane..][..4]);
    }
    let (ac, bd) = load(simd, &columns, 0).deinterleave(load(simd, &columns, LANES));
    let (more_ac, more_bd) =
        load(simd, &columns, 2 * LANES).deinterleave(load(simd, &columns, 3 * LANES));
    let ((a, c), (b, d)) = (ac.deinterleave(more_ac), bd.deinterleave(more_bd));
    a.mul_add(across[0], b * across[1]) + c.mul_add(across[2], d * across[3])
}

/// The spline at the 16 pixels from (x, y) on, which is quicker than to sample it.
#[inline(always)]
pub(crate) fn spline_at_pixels<S: Simd>(simd: S, plane: &Plane, [x, y]: [usize; 2]) -> f32x16<S> {
    const MIDDLE: f32 = 1.0 / SPLINE_SIDE - 2.0;
    let (at, mut lines) = (MARGIN_PX + x, [splat(simd, 0.0); 3]);
    for (line, y) in lines.iter_mut().zip(y as isize - 1..) {
        let row = plane.row(y);
        *line =
            load(simd, row, at).mul_add(MIDDLE, load(simd, row, at - 1) + load(simd, row, at + 1));
    }
    lines[1].mul_add(MIDDLE, lines[0] + lines[2]) * (SPLINE_SIDE * SPLINE_SIDE)
}
