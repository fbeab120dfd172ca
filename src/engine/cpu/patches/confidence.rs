//! The confidence of each patch's flow. Twin of `kernels/confidence.slang`.
//!
//! Confidence is 1 / (1 + an uncertainty). Most of that is a product of five cues, each to a power that was
//! fitted to pairs with a known flow: how badly the patches around have matched, the flow's curvature nearby
//! and further away, how far the flow has ended from the patch's own match, and the texture. A rotation or a
//! stretch raises none of them.
//!
//! Those cues all look good where the flow is smooth, even if the picture does not bear it out. So terms are
//! added for a flat patch, for a patch that has little in common with where its vector leads, for vectors that
//! have strayed from a sure match, and for a departure from the trend that may be a video codec's noise.

use rayon::prelude::*;

use super::matching::distance;
use super::patch::{Patch, PatchGrid, corner_px, split_position};
use super::trend::Trend;
use crate::engine::constants::{
    CELL_PX, COARSE_LEVEL_FACTOR, CUE_FLOORS, CUE_POWERS, CUE_SCALE, CUE_SCALE_OF_FINER_FLOW,
    FAINT_TEXTURE, FAINT_TEXTURE_ALONG, FAINT_WEAKEST_TEXTURE, FAR_CURVATURE_REACH_PX, MARGIN_PX,
    MAX_APERTURE_UNCERTAINTY_PX, MAX_DEPARTURE_UNCERTAINTY_PX, MAX_SPEED_OVER_SCENE,
    MAX_STRAY_UNCERTAINTY_PX, MIN_NOISE_VARIANCE, NEAR_CURVATURE_REACH_PX, NEARLY_STILL_PX,
    PATCH_TEXTURE_FOR_ONE_PX, SURE_MATCH_PX, UNCERTAINTY_OF_MISMATCH, UNCERTAINTY_PER_DEPARTURE,
    UNCERTAINTY_PER_STRAY, UNSUPPORTED_TREND_WEIGHT,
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
    let max_speed_px2 = MAX_SPEED_OVER_SCENE.powi(2) * inputs.trend.mean_squared_speed_px2();
    to.bands(4).for_each(|mut band| {
        vectorized!(simd => for row in band.rows.clone() {
            let around = [-1, 0, 1].map(|down| inputs.checked.row(row as isize + down));
            let misfits_px = |column: usize| around.iter().map(|cells| cells[column].misfit).sum();
            let (mut left_px, mut middle_px): (f32, f32) = (misfits_px(0), misfits_px(0));
            for column in 0..band.width {
                let right_px = misfits_px((column + 1).min(band.width - 1));
                let misfit_px = (left_px + middle_px + right_px) / 9.0;
                let uncertainty = uncertainty(simd, inputs, max_speed_px2, misfit_px, [column, row]);
                band.row(row)[MARGIN_PX + column] = 1.0 / (1.0 + uncertainty);
                (left_px, middle_px) = (middle_px, right_px);
            }
            band.repeat_edges(row);
        });
    });
}

/// One cell's uncertainty. The trend's squared speed counts as no more than `max_speed_px2`.
#[inline(always)]
fn uncertainty<S: Simd>(
    simd: S,
    inputs: ConfidenceInputs,
    max_speed_px2: f32,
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
    let (own, flow_px) = (checked.at(cell[0], cell[1]), at(x, y));
    let texture = Texture::of(simd, pair.from, corner, pair.gain);
    let cues = [
        misfit_px,
        curvature_px(at, size, [x, y], NEAR_CURVATURE_REACH_PX >> flow_level),
        curvature_px(at, size, [x, y], FAR_CURVATURE_REACH_PX >> flow_level),
        distance(flow_px, own.flow_px),
        texture.weakest,
    ];
    let logarithm: f32 =
        (0..cues.len()).map(|cue| CUE_POWERS[cue] * (cues[cue] + CUE_FLOORS[cue]).log2()).sum();
    let of_level = if level > 1 { COARSE_LEVEL_FACTOR } else { 1.0 };
    let scale = if finer > 0 { CUE_SCALE_OF_FINER_FLOW } else { CUE_SCALE };
    let of_cues =
        of_level * (scale * logarithm.exp2() + PATCH_TEXTURE_FOR_ONE_PX / (texture.weakest + 1e-3));

    // The cell's confidence also serves the pixels around its middle, whose vectors can be quite different.
    let (reach, mut stray_px) = ((CELL_PX / 2) << finer, cues[3]);
    for y in [y.saturating_sub(reach), y + reach] {
        for x in [x.saturating_sub(reach), x + reach] {
            stray_px = stray_px.max(distance(at(x, y), own.flow_px));
        }
    }
    let to_frame_px2 = (1 << (2 * level)) as f32;
    let of_strays = (UNCERTAINTY_PER_STRAY * stray_px * stray_px * to_frame_px2)
        .min(MAX_STRAY_UNCERTAINTY_PX)
        * fade(own.misfit / SURE_MATCH_PX);
    let unshared = unshared_variance(simd, pair, corner, flow_px);
    // Noisy particles share little with any match, so a strong texture is held only against standing still.
    // A smaller share is not worth the time.
    let excess = if unshared > 0.1 {
        (unshared - unshared_variance(simd, pair, corner, [0.0; 2])).max(0.0)
    } else {
        0.0
    };
    let of_mismatch =
        UNCERTAINTY_OF_MISMATCH * (unshared.powi(4) * texture.faintness() + excess.powi(4));
    of_cues
        + of_strays
        + of_mismatch
        + of_codec_noise(texture, trend.at(cell), max_speed_px2, flow_px, to_frame_px2)
}

/// A smooth step from 1 down to 0, which is a half at a `ratio` of 1.
#[inline(always)]
fn fade(ratio: f32) -> f32 {
    1.0 / (1.0 + ratio.powi(4))
}

/// The uncertainty of a vector that departs from the trend, with too little texture to prove it.
#[inline(always)]
fn of_codec_noise(
    texture @ Texture { xx, xy, yy, .. }: Texture,
    ([trend_u, trend_v], support): ([f32; 2], f32),
    max_speed_px2: f32,
    [u, v]: [f32; 2],
    to_frame_px2: f32,
) -> f32 {
    let (right, down) = (u - trend_u, v - trend_v);
    let from_trend_px2 = right * right + down * down;
    // A trend with little support may itself follow a codec's noise, so the departure from zero counts too.
    let from_zero_px2 = UNSUPPORTED_TREND_WEIGHT * (1.0 - support).powi(4) * (u * u + v * v);
    let uncertainty = UNCERTAINTY_PER_DEPARTURE * (from_trend_px2 + from_zero_px2) * to_frame_px2;
    // An edge, however strong, proves no motion along itself.
    let along =
        (xx * right * right + 2.0 * xy * right * down + yy * down * down) / (from_trend_px2 + 1e-9);
    let unproven = uncertainty.min(MAX_DEPARTURE_UNCERTAINTY_PX) * texture.faintness()
        + uncertainty.min(MAX_APERTURE_UNCERTAINTY_PX) * fade(along / FAINT_TEXTURE_ALONG);
    // The trend here may follow that noise too, so it shows a moving scene only if the whole frame agrees.
    let speed_px2 = (support * (trend_u * trend_u + trend_v * trend_v)).min(max_speed_px2);
    unproven / (1.0 + speed_px2 * to_frame_px2 / NEARLY_STILL_PX.powi(2))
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

/// A patch's structure tensor: the summed products of its gradients.
#[derive(Clone, Copy)]
struct Texture {
    xx: f32,
    xy: f32,
    yy: f32,
    /// The summed squared gradient in the weakest direction.
    weakest: f32,
}

impl Texture {
    #[inline(always)]
    fn of<S: Simd>(simd: S, luma: &Plane, [x, y]: [isize; 2], gain: f32) -> Self {
        let [along_x, along_y] = Patch::gradients(simd, luma, x, y, gain);
        let (xx, xy, yy) = (along_x.dot(along_x), along_x.dot(along_y), along_y.dot(along_y));
        let weakest = (0.5 * (xx + yy) - (0.25 * (xx - yy).powi(2) + xy * xy).sqrt()).max(0.0);
        Self { xx, xy, yy, weakest }
    }

    /// A weight that is 1 for a faint texture, and 0 for a strong one.
    #[inline(always)]
    fn faintness(self) -> f32 {
        fade((self.xx + self.yy) / FAINT_TEXTURE + self.weakest / FAINT_WEAKEST_TEXTURE)
    }
}
