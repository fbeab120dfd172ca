//! The confidence of each patch's flow. Twin of `kernels/confidence.slang`.
//!
//! Confidence is 1 / (1 + an uncertainty). Most of that is a product of five cues, each to a power that was
//! fitted to pairs with a known flow: how badly the patches around have matched, the flow's curvature nearby
//! and further away, how far the flow has ended from the patch's own match, and the texture. A rotation or a
//! stretch raises none of them. Three terms are added for where a vector says nothing even if it is right:
//! for a flat patch, for a faint one that is mere noise, and for a departure from the trend that rests on a
//! video codec's noise.

use rayon::prelude::*;

use super::matching::distance;
use super::patch::{Patch, PatchGrid, corner_px, split_position};
use super::trend::Trend;
use crate::engine::constants::{
    CELL_PX, COARSE_LEVEL_FACTOR, CUE_FLOORS, CUE_POWERS, CUE_SCALE, CUE_SCALE_OF_FINER_FLOW,
    FAINT_TEXTURE, FAINT_WEAKEST_TEXTURE, FAR_CURVATURE_REACH_PX, MARGIN_PX,
    MAX_DEPARTURE_UNCERTAINTY_PX, MIN_NOISE_VARIANCE, NEAR_CURVATURE_REACH_PX, NEARLY_STILL_PX,
    PATCH_TEXTURE_FOR_ONE_PX, UNCERTAINTY_OF_NOISE, UNCERTAINTY_PER_DEPARTURE,
    UNSUPPORTED_TREND_WEIGHT,
};
use crate::engine::cpu::common::curvature::curvature_px;
use crate::engine::cpu::common::plane::{FlowPlanes, Plane};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::frame::pyramid::LevelPair;

/// The forward flow, and all that its confidence is computed from.
#[derive(Clone, Copy)]
pub(crate) struct ConfidenceInputs<'a> {
    pub level: usize,
    /// The level of `flow`, which can be finer than that of the other inputs.
    pub flow_level: usize,
    pub pair: LevelPair<'a>,
    pub checked: &'a PatchGrid,
    pub trend: &'a Trend,
    pub flow: &'a FlowPlanes,
}

/// Fills `to`, which has a pixel for each cell.
pub(crate) fn confidence(inputs: ConfidenceInputs, to: &mut Plane) {
    to.bands(4).for_each(|mut band| {
        vectorized!(simd => for row in band.rows.clone() {
            let around = [-1, 0, 1].map(|down| inputs.checked.row(row as isize + down));
            let misfits_px = |column: usize| around.iter().map(|cells| cells[column].misfit).sum();
            let (mut left_px, mut middle_px): (f32, f32) = (misfits_px(0), misfits_px(0));
            for column in 0..band.width {
                let right_px = misfits_px((column + 1).min(band.width - 1));
                let misfit_px = (left_px + middle_px + right_px) / 9.0;
                band.row(row)[MARGIN_PX + column] = 1.0 / (1.0 + uncertainty(simd, inputs, misfit_px, [column, row]));
                (left_px, middle_px) = (middle_px, right_px);
            }
            band.repeat_edges(row);
        });
    });
}

#[inline(always)]
fn uncertainty<S: Simd>(
    simd: S,
    inputs: ConfidenceInputs,
    misfit_px: f32,
    [column, row]: [usize; 2],
) -> f32 {
    let ConfidenceInputs { level, flow_level, pair, checked, flow, trend } = inputs;
    let (finer, size) = (level - flow_level, flow.u.size);
    let (cell, per_px) = ([column as isize, row as isize], 1.0 / (1 << finer) as f32);
    let at = |x: usize, y: usize| [flow.u.at(x, y) * per_px, flow.v.at(x, y) * per_px];
    let [x, y] = [(column, size.width), (row, size.height)]
        .map(|(cell, side)| ((CELL_PX * cell + 2) << finer).min(side - 1));
    let corner = [column, row].map(corner_px);
    let [all, weakest] = texture(simd, pair.from, corner, pair.gain);
    let cues = [
        misfit_px,
        curvature_px(at, size, [x, y], NEAR_CURVATURE_REACH_PX >> flow_level),
        curvature_px(at, size, [x, y], FAR_CURVATURE_REACH_PX >> flow_level),
        distance(at(x, y), checked.at(cell[0], cell[1]).flow_px),
        weakest,
    ];
    let logarithm: f32 =
        (0..cues.len()).map(|cue| CUE_POWERS[cue] * (cues[cue] + CUE_FLOORS[cue]).log2()).sum();
    let of_level = if level > 1 { COARSE_LEVEL_FACTOR } else { 1.0 };
    let scale = if finer > 0 { CUE_SCALE_OF_FINER_FLOW } else { CUE_SCALE };
    let uncertainty =
        of_level * (scale * logarithm.exp2() + PATCH_TEXTURE_FOR_ONE_PX / (weakest + 1e-3));

    // On a stronger texture, the other terms are too small to be worth their time.
    let strength = all / FAINT_TEXTURE + weakest / FAINT_WEAKEST_TEXTURE;
    if strength >= 8.0 {
        return uncertainty;
    }
    let ([u, v], ([trend_u, trend_v], support)) = (at(x, y), trend.at(cell));
    // A trend with little support may itself follow a codec's noise, so the departure from zero counts too.
    let from_rest_px2 = UNSUPPORTED_TREND_WEIGHT * (1.0 - support).powi(4) * (u * u + v * v);
    let to_frame_px2 = (1 << (2 * level)) as f32;
    let departure_px2 =
        ((u - trend_u).powi(2) + (v - trend_v).powi(2) + from_rest_px2) * to_frame_px2;
    let scene_motion =
        support * (trend_u * trend_u + trend_v * trend_v) * to_frame_px2 / NEARLY_STILL_PX.powi(2);
    let of_codec_noise = (UNCERTAINTY_PER_DEPARTURE * departure_px2)
        .min(MAX_DEPARTURE_UNCERTAINTY_PX)
        / (1.0 + scene_motion);
    let of_noise = UNCERTAINTY_OF_NOISE * unshared_variance(simd, pair, corner, [u, v]).powi(4);
    uncertainty + (of_codec_noise + of_noise) / (1.0 + strength.powi(4))
}

/// The share of the variance of a patch and of its match that they do not have in common: 0 if they are
/// the same, and 1 if they are unrelated, however faint they are.
#[inline(always)]
fn unshared_variance<S: Simd>(
    simd: S,
    pair: LevelPair,
    [x, y]: [isize; 2],
    [u, v]: [f32; 2],
) -> f32 {
    let (left, right) = split_position(x as f32 + u, pair.to.size.width);
    let (top, down) = split_position(y as f32 + v, pair.to.size.height);
    let (of_left, of_top) = ((1.0 - right).max(1e-5), (1.0 - down).max(1e-5));
    let own = Patch::read(simd, pair.from, x, y);
    let moved = Patch::blend(simd, pair.to.square(left, top, 9), right / of_left, down / of_top);
    let moved_gain = pair.gain * of_left * of_top;
    let own = own.scaled(pair.gain, -own.mean() * pair.gain);
    let moved = moved.scaled(moved_gain, -moved.mean() * moved_gain);
    let shared = own.dot(moved).max(0.0);
    1.0 - 2.0 * shared / (own.dot(own) + moved.dot(moved) + 64.0 * MIN_NOISE_VARIANCE)
}

/// A patch's summed squared gradient: in all, and in the weakest direction.
#[inline(always)]
fn texture<S: Simd>(simd: S, luma: &Plane, [x, y]: [isize; 2], gain: f32) -> [f32; 2] {
    let [along_x, along_y] = Patch::gradients(simd, luma, x, y, gain);
    let (xx, xy, yy) = (along_x.dot(along_x), along_x.dot(along_y), along_y.dot(along_y));
    [xx + yy, (0.5 * (xx + yy) - (0.25 * (xx - yy).powi(2) + xy * xy).sqrt()).max(0.0)]
}
