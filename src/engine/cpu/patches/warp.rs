//! Warps the later frame back along a flow, onto the earlier one. On a GPU, `kernels/densify.slang` does this
//! too.
//!
//! Both frames are sampled as cubic splines, since bilinear samples make a small shift read too large.

use rayon::prelude::*;

use crate::data::Size;
use crate::engine::constants::MARGIN_PX;
use crate::engine::cpu::common::plane::{Band, FlowPlanes, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::spline::{sample_spline, spline_at_pixels};
use crate::engine::cpu::frame::pyramid::LevelPair;

/// The two frames brought together by a flow, in grey levels.
pub(crate) struct Warped {
    pub mean: Plane,
    /// The later frame less the earlier.
    pub change: Plane,
}

impl Warped {
    pub fn new(size: Size) -> Self {
        Self { mean: Plane::unwritten(size), change: Plane::unwritten(size) }
    }
}

pub(crate) fn warp(pair: LevelPair, flow: &FlowPlanes, to: &mut Warped) {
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
        let [us, vs] = [&flow.u, &flow.v].map(|plane| plane.row(y as isize));
        for x in (0..means.width).step_by(LANES) {
            let at = MARGIN_PX + x;
            let (u, v) = (load(simd, us, at), load(simd, vs, at));
            let mut later = sample_spline(simd, pair.to, [x, y], [u, v]);
            // Zero flow takes the same rounding for both frames, so that identical frames differ by exactly
            // nothing.
            let at_rest = (u.abs() + v.abs()).simd_eq(0.0);
            if at_rest.any_true() {
                later = at_rest.select(spline_at_pixels(simd, pair.to, [x, y]), later);
            }
            let earlier = spline_at_pixels(simd, pair.from, [x, y]) + pair.offset;
            store((later + earlier) * (0.5 * pair.gain), means.row(y), at);
            store((later - earlier) * pair.gain, changes.row(y), at);
        }
        means.repeat_edges(y);
        changes.repeat_edges(y);
    }
}
