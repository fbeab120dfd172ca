//! The later frame drawn back along a flow, beside the earlier one. On CUDA, `kernels/densify.cu`
//! does this too.

use rayon::prelude::*;

use super::patch::LevelPair;
use super::plane::{Band, FlowPlanes, Plane, rows_per_band};
use super::simd::*;
use crate::data::Size;
use crate::engine::constants::MARGIN_PX;

/// The two frames brought together by a flow, in grey levels.
pub(super) struct Warped {
    pub mean: Plane,
    /// The later frame less the earlier.
    pub change: Plane,
}

impl Warped {
    pub fn new(size: Size) -> Self {
        Self { mean: Plane::new(size), change: Plane::new(size) }
    }
}

pub(super) fn warp(pair: LevelPair, flow: &FlowPlanes, to: &mut Warped) {
    let rows = rows_per_band(pair.from.size, 4);
    to.mean.bands(rows).zip(to.change.bands(rows)).for_each(|(means, changes)| {
        vectorized!(simd => warp_band(simd, pair, flow, means, changes));
    });
}

#[inline(always)]
fn warp_band<S: Simd>(
    simd: S,
    pair: LevelPair,
    flow: &FlowPlanes,
    mut means: Band,
    mut changes: Band,
) {
    for y in means.rows.clone() {
        let [us, vs, own] = [&flow.u, &flow.v, pair.from].map(|plane| plane.row(y as isize));
        for x in (0..means.width).step_by(LANES) {
            let at = MARGIN_PX + x;
            let to_x = count_from(simd, x as f32) + load(simd, us, at);
            let later = sample(simd, pair.to, to_x, load(simd, vs, at) + y as f32);
            let earlier = load(simd, own, at);
            store((later + earlier) * (0.5 * pair.gain), means.row(y), at);
            store((later - earlier) * pair.gain, changes.row(y), at);
        }
        means.repeat_edges(y);
        changes.repeat_edges(y);
    }
}

/// Bilinear samples at 16 positions, which clamp at the border.
#[inline(always)]
fn sample<S: Simd>(simd: S, plane: &Plane, x: f32x16<S>, y: f32x16<S>) -> f32x16<S> {
    let x = x.max(0.0).min(plane.size.width as f32 - 1.0);
    let y = y.max(0.0).min(plane.size.height as f32 - 1.0);
    let (left, top) = (x.floor(), y.floor());
    let places = top.to_int::<i32x16<S>>() * plane.pitch as i32 + left.to_int::<i32x16<S>>();
    let (values, pitch) = (plane.from(0, 0), plane.pitch);
    let (mut upper, mut lower) = ([0.0; 2 * LANES], [0.0; 2 * LANES]);
    for (lane, place) in <[i32; LANES]>::from(places).into_iter().enumerate() {
        let square = &values[place as u32 as usize..][..pitch + 2];
        upper[2 * lane..][..2].copy_from_slice(&square[..2]);
        lower[2 * lane..][..2].copy_from_slice(&square[pitch..]);
    }
    let (a, b) = load(simd, &upper, 0).deinterleave(load(simd, &upper, LANES));
    let (c, d) = load(simd, &lower, 0).deinterleave(load(simd, &lower, LANES));
    lerp(lerp(a, b, x - left), lerp(c, d, x - left), y - top)
}
