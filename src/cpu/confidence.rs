//! How far each patch's flow can be trusted. Twin of `kernels/confidence.cu`.
//!
//! Doubts, each in the level's pixels, add up, and confidence is 1 / (1 + their sum): that of the
//! matches around, which is high where the scene is hidden or leaves; the spread of the flow across
//! the patch, high at an object's edge; the want of texture in the weakest direction; and a
//! departure from the trend that rests on a faint texture, such as a video codec's mottle.

use rayon::prelude::*;

use super::matching::distance;
use super::patch::{Grid, Patch, corner_px};
use super::plane::{Field, Plane};
use super::simd::*;
use super::trend::Trend;
use crate::plan::{CELL_PX, MARGIN_PX};

const DOUBT_PER_SPREAD: f32 = 1.2;
/// The summed squared gradient, in grey levels, that leaves a doubt of one pixel.
const TEXTURE_FOR_ONE_PX: f32 = 20.0;
/// A texture is faint below these summed squared gradients: in all, and in the weakest direction.
const FAINT_TEXTURE: [f32; 2] = [650.0, 90.0];
/// On a faint texture, a departure from the trend adds doubt with its square, in the frame's pixels,
/// up to a limit.
const DOUBT_PER_DEPARTURE: f32 = 0.1;
const MOST_DEPARTURE_DOUBT_PX: f32 = 8.0;

/// What is known of the forward flow on the finest level.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub level: usize,
    /// The earlier frame on that level, but never at full size, where noise passes for texture.
    pub luma: &'a Plane,
    /// Grey levels per unit of luma.
    pub gain: f32,
    pub checked: &'a Grid,
    pub trend: &'a Trend,
    pub flow: &'a Field,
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
                let doubt_px = (left_px + middle_px + right_px) / 9.0
                    + own_doubt_px(simd, evidence, [column, row]);
                band.row(row)[MARGIN_PX + column] = 1.0 / (1.0 + doubt_px);
                (left_px, middle_px) = (middle_px, right_px);
            }
            band.repeat_edges(row);
        });
    });
}

#[inline(always)]
fn own_doubt_px<S: Simd>(simd: S, evidence: Evidence, [column, row]: [usize; 2]) -> f32 {
    let Evidence { level, luma, gain, flow, trend, .. } = evidence;
    let at = |x: usize, y: usize| [flow.u.at(x, y), flow.v.at(x, y)];
    let (x, y) = (CELL_PX * column + 2, CELL_PX * row + 2);
    let spread_px = distance(at(x + 3, y), at(x.saturating_sub(4), y))
        + distance(at(x, y + 3), at(x, y.saturating_sub(4)));

    let corner = |cell: usize| if level == 0 { 2 * cell as isize - 3 } else { corner_px(cell) };
    let [along_x, along_y] = Patch::gradients(simd, luma, corner(column), corner(row), gain);
    let (xx, xy, yy) = (along_x.dot(along_x), along_x.dot(along_y), along_y.dot(along_y));
    let weakest = (0.5 * (xx + yy) - (0.25 * (xx - yy).powi(2) + xy * xy).sqrt()).max(0.0);
    let luma_px = if level == 0 { 2.0 } else { 1.0 };
    let mut doubt_px =
        DOUBT_PER_SPREAD * spread_px + luma_px * TEXTURE_FOR_ONE_PX / (weakest + 1e-3);

    let strength = (xx + yy) * (1.0 / FAINT_TEXTURE[0]) + weakest * (1.0 / FAINT_TEXTURE[1]);
    // Any stronger, and the term is too small to be worth finding the trend for.
    if strength < 8.0 {
        let ([u, v], ([trend_u, trend_v], _)) =
            (at(x, y), trend.at([column as isize, row as isize]));
        let departure_px2 =
            ((u - trend_u).powi(2) + (v - trend_v).powi(2)) * (1 << (2 * level)) as f32;
        doubt_px += (DOUBT_PER_DEPARTURE * departure_px2).min(MOST_DEPARTURE_DOUBT_PX)
            / (1.0 + strength.powi(4));
    }
    doubt_px
}
