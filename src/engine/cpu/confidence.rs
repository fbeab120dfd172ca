//! How far each patch's flow can be trusted. Twin of `kernels/confidence.cu`.
//!
//! Uncertainties, each in the level's pixels, add up, and confidence is 1 / (1 + their sum): that of the
//! matches around, which is high where the scene is hidden or leaves; the spread of the flow across
//! the patch, high at an object's edge; the want of texture in the weakest direction; and a
//! departure from the trend that rests on a faint texture, such as a video codec's mottle.

use rayon::prelude::*;

use super::matching::distance;
use super::patch::{Patch, PatchGrid, corner_px};
use super::plane::{FlowPlanes, Plane};
use super::simd::*;
use super::trend::Trend;
use crate::engine::constants::{
    CELL_PX, FAINT_TEXTURE, FAINT_WEAKEST_TEXTURE, MARGIN_PX, MAX_DEPARTURE_UNCERTAINTY_PX,
    PATCH_TEXTURE_FOR_ONE_PX, SHARE_OF_LEVEL_ABOVE, UNCERTAINTY_PER_DEPARTURE,
    UNCERTAINTY_PER_SPREAD,
};

/// What is known of the forward flow on the finest level.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub level: usize,
    /// The earlier frame on every level.
    pub luma: &'a [Plane],
    /// Grey levels per unit of luma.
    pub gain: f32,
    pub checked: &'a PatchGrid,
    pub trend: &'a Trend,
    pub flow: &'a FlowPlanes,
}

/// Fills `to`, which has a pixel for each cell.
pub(super) fn confidence(evidence: Evidence, to: &mut Plane) {
    to.bands(4).for_each(|mut band| {
        vectorized!(simd => for row in band.rows.clone() {
            let around = [-1, 0, 1].map(|down| evidence.checked.row(row as isize + down));
            let misfits_px = |column: usize| around.iter().map(|cells| cells[column].misfit).sum();
            let (mut left_px, mut middle_px): (f32, f32) = (misfits_px(0), misfits_px(0));
            for column in 0..band.width {
                let right_px = misfits_px((column + 1).min(band.width - 1));
                let uncertainty_px = (left_px + middle_px + right_px) / 9.0
                    + own_uncertainty_px(simd, evidence, [column, row]);
                band.row(row)[MARGIN_PX + column] = 1.0 / (1.0 + uncertainty_px);
                (left_px, middle_px) = (middle_px, right_px);
            }
            band.repeat_edges(row);
        });
    });
}

#[inline(always)]
fn own_uncertainty_px<S: Simd>(simd: S, evidence: Evidence, [column, row]: [usize; 2]) -> f32 {
    let Evidence { level, luma, gain, flow, trend, .. } = evidence;
    let at = |x: usize, y: usize| [flow.u.at(x, y), flow.v.at(x, y)];
    let (x, y) = (CELL_PX * column + 2, CELL_PX * row + 2);
    let spread_px = distance(at(x + 3, y), at(x.saturating_sub(4), y))
        + distance(at(x, y + 3), at(x, y.saturating_sub(4)));

    // At full size, noise passes for texture, so the level above is asked too.
    let [mut all, mut weakest] = texture(simd, &luma[level], [column, row].map(corner_px), gain);
    if level == 0 {
        let above = texture(simd, &luma[1], [column, row].map(|cell| 2 * cell as isize - 3), gain);
        [all, weakest] = [all.min(above[0]), weakest.min(above[1] * SHARE_OF_LEVEL_ABOVE)];
    }
    let strength = all / FAINT_TEXTURE + weakest / FAINT_WEAKEST_TEXTURE;
    let mut uncertainty_px =
        UNCERTAINTY_PER_SPREAD * spread_px + PATCH_TEXTURE_FOR_ONE_PX / (weakest + 1e-3);

    // Any stronger, and the term is too small to be worth finding the trend for.
    if strength < 8.0 {
        let ([u, v], ([trend_u, trend_v], _)) =
            (at(x, y), trend.at([column as isize, row as isize]));
        let departure_px2 =
            ((u - trend_u).powi(2) + (v - trend_v).powi(2)) * (1 << (2 * level)) as f32;
        uncertainty_px += (UNCERTAINTY_PER_DEPARTURE * departure_px2)
            .min(MAX_DEPARTURE_UNCERTAINTY_PX)
            / (1.0 + strength.powi(4));
    }
    uncertainty_px
}

/// A patch's summed squared gradient: in all, and in the weakest direction.
#[inline(always)]
fn texture<S: Simd>(simd: S, luma: &Plane, [x, y]: [isize; 2], gain: f32) -> [f32; 2] {
    let [along_x, along_y] = Patch::gradients(simd, luma, x, y, gain);
    let (xx, xy, yy) = (along_x.dot(along_x), along_x.dot(along_y), along_y.dot(along_y));
    [xx + yy, (0.5 * (xx + yy) - (0.25 * (xx - yy).powi(2) + xy * xy).sqrt()).max(0.0)]
}
