//! How far each patch's flow can be trusted. Twin of `kernels/confidence.cu`.
//!
//! Three doubts, each in the level's pixels, add up, and confidence is 1 / (1 + their sum): that of
//! the matches around, which is high where the scene is hidden or leaves; the spread of the flow
//! across the patch, high at an object's edge; and the want of texture in the weakest direction.

use rayon::prelude::*;

use super::patch::{Grid, LevelPair, Patch, corner_px};
use super::plane::{Field, Plane};
use super::simd::*;
use crate::plan::{CELL_PX, MARGIN_PX};

const DOUBT_PER_SPREAD: f32 = 1.0;
/// The summed squared gradient, in grey levels, that leaves a doubt of one pixel.
const TEXTURE_FOR_ONE_PX: f32 = 8.0;

/// Fills `to`, which has a pixel for each cell of `checked`.
pub(super) fn confidence(pair: LevelPair, checked: &Grid, flow: &Field, to: &mut Plane) {
    to.bands(4).for_each(|mut band| {
        vectorized!(simd => for row in band.rows.clone() {
            for column in 0..band.width {
                band.row(row)[MARGIN_PX + column] = of_cell(simd, pair, checked, flow, [column, row]);
            }
            band.repeat_edges(row);
        });
    });
}

#[inline(always)]
fn of_cell<S: Simd>(
    simd: S,
    pair: LevelPair,
    checked: &Grid,
    flow: &Field,
    [column, row]: [usize; 2],
) -> f32 {
    let (x, y) = (corner_px(column), corner_px(row));
    let mut match_px = 0.0;
    for down in -1..=1 {
        for right in -1..=1 {
            match_px += checked.at(column as isize + right, row as isize + down).misfit / 9.0;
        }
    }
    let (left, top) = (x.max(0) as usize, y.max(0) as usize);
    let (middle, centre) = (CELL_PX * row + 2, CELL_PX * column + 2);
    let mut spread_px = 0.0;
    for plane in [&flow.u, &flow.v] {
        spread_px += (plane.at((x + 7) as usize, middle) - plane.at(left, middle)).abs();
        spread_px += (plane.at(centre, (y + 7) as usize) - plane.at(centre, top)).abs();
    }
    let [along_x, along_y] = Patch::gradients(simd, pair.from, x, y, pair.gain);
    let (xx, xy, yy) = (along_x.dot(along_x), along_x.dot(along_y), along_y.dot(along_y));
    let weakest = (0.5 * (xx + yy) - (0.25 * (xx - yy).powi(2) + xy * xy).sqrt()).max(0.0);
    let doubt_px = match_px + DOUBT_PER_SPREAD * spread_px + TEXTURE_FOR_ONE_PX / (weakest + 1e-3);
    1.0 / (1.0 + doubt_px)
}
