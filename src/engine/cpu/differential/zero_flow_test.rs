//! Starts a differential method from zero flow, wherever that fits a level clearly better than the flow of
//! the level above. Twin of `kernels/zero_flow_test.slang`.
//!
//! The coarse levels of a fine texture, such as tracer particles, show only how it is lit. What is
//! found there would otherwise double from level to level.

use rayon::prelude::*;

use super::derivatives::Derivatives;
use crate::data::Size;
use crate::engine::constants::{MARGIN_PX, ZERO_FLOW_ADVANTAGE, ZERO_FLOW_SIGMA_PX};
use crate::engine::cpu::common::blur::blur;
use crate::engine::cpu::common::plane::{Band, FlowPlanes, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::spline::sample_spline;
use crate::engine::plan::gaussian_taps;

pub(crate) struct ZeroFlowTest {
    /// The amount by which zero flow fits better than the flow: at each pixel, and averaged around it.
    own_gains: Plane,
    gains: Plane,
}

impl ZeroFlowTest {
    pub fn new(size: Size) -> Self {
        Self { own_gains: Plane::new(size), gains: Plane::new(size) }
    }

    pub fn apply(&mut self, derivatives: &Derivatives, flow: &mut FlowPlanes) {
        let Self { own_gains, gains } = self;
        let rows = rows_per_band(gains.size, 2);
        own_gains
            .bands(rows)
            .for_each(|band| vectorized!(simd => compare_band(simd, derivatives, flow, band)));
        blur(own_gains, &gaussian_taps(ZERO_FLOW_SIGMA_PX), gains);
        flow.bands(rows).flatten_iter().for_each(|mut band| {
            for y in band.rows.clone() {
                let vectors = band.row(y).iter_mut().zip(gains.row(y as isize));
                vectors.for_each(|(px, &gain)| *px = if gain > 0.0 { 0.0 } else { *px });
            }
        });
    }
}

#[inline(always)]
fn compare_band<S: Simd>(
    simd: S,
    Derivatives { details, spline, .. }: &Derivatives,
    flow: &FlowPlanes,
    mut gains: Band,
) {
    let [last_x, last_y] = [spline.size.width, spline.size.height].map(|side| (side - 1) as f32);
    for y in gains.rows.clone() {
        let [us, vs, earlier, later] =
            [&flow.u, &flow.v, &details[0], &details[1]].map(|plane| plane.row(y as isize));
        for x in (0..gains.width).step_by(LANES) {
            let at = MARGIN_PX + x;
            let (u, v) = (load(simd, us, at), load(simd, vs, at));
            let (earlier, later) = (load(simd, earlier, at), load(simd, later, at));
            let (at_rest, moved) =
                (later - earlier, sample_spline(simd, spline, [x, y], [u, v]) - earlier);
            let (to_x, to_y) = (count_from(simd, x as f32) + u, v + y as f32);
            let stays = to_x.min(-to_x + last_x).min(to_y.min(-to_y + last_y)).simd_ge(0.0);
            // A pixel that leaves the frame fits as two unrelated pictures do.
            let misfit = stays.select(moved * moved, earlier.mul_add(earlier, later * later));
            store(misfit - at_rest * at_rest * ZERO_FLOW_ADVANTAGE, gains.row(y), at);
        }
    }
}
