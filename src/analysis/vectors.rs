//! What is read from a field's vectors on the host, whether all of them are there or only some.

use std::ops::Range;

use super::gradients::vorticity_and_divergence;
use super::region::Region;
use crate::settings::GRADIENT_REACH_PX;

pub(crate) trait Vectors: Sync {
    /// Where the field was computed.
    fn region(&self) -> &Region;

    /// u, v and the confidence.
    fn at(&self, x: usize, y: usize) -> [f32; 3];

    /// The same between pixels, and at the region's edge for a position beyond it.
    #[inline]
    fn between_pixels(&self, [x, y]: [f32; 2]) -> [f32; 3] {
        let ([left, right], across) = neighbours(x, &self.region().columns);
        let ([top, bottom], down) = neighbours(y, &self.region().rows);
        if (left, top) == (right, bottom) {
            return self.at(left, top);
        }
        let mix = |a: [f32; 3], b: [f32; 3], share: f32| {
            [0, 1, 2].map(|part| a[part] + share * (b[part] - a[part]))
        };
        let row = |y| mix(self.at(left, y), self.at(right, y), across);
        mix(row(top), row(bottom), down)
    }

    /// The vorticity and the divergence. Both are 0 where nothing was computed.
    #[inline]
    fn gradients(&self, x: usize, y: usize) -> [f32; 2] {
        let Region { columns, rows } = self.region();
        if !columns.contains(&x) || !rows.contains(&y) {
            return [0.0; 2];
        }
        let [columns, rows] = [stencil(x, columns), stencil(y, rows)];
        let vectors_px = rows.map(|y| columns.map(|x| self.at(x, y)).map(|[u, v, _]| [u, v]));
        vorticity_and_divergence(vectors_px, [columns[2] - columns[0], rows[2] - rows[0]])
    }
}

#[inline]
pub(super) fn nearest_pixel(position_px: f32) -> usize {
    (position_px + 0.5) as u32 as usize
}

/// Along one side of a region: the pixels that both kinds of reading take at a position.
pub(super) fn pixels_read(position_px: f32, side: &Range<usize>) -> [usize; 5] {
    let [before, after] = neighbours(position_px, side).0;
    let [low, middle, high] =
        stencil(nearest_pixel(position_px).clamp(side.start, side.end - 1), side);
    [low, before, middle, after, high]
}

/// The pixels on either side of a position, and its share of the way between them.
#[inline]
fn neighbours(position_px: f32, side: &Range<usize>) -> ([usize; 2], f32) {
    let at = position_px.max(side.start as u32 as f32).min((side.end - 1) as u32 as f32);
    let before = at as u32;
    let share = at - before as f32;
    ([before as usize, before as usize + usize::from(share > 0.0)], share)
}

/// The pixels over which the gradients at one are taken.
#[inline]
fn stencil(at: usize, side: &Range<usize>) -> [usize; 3] {
    let reach_px = GRADIENT_REACH_PX as usize;
    [at.saturating_sub(reach_px).max(side.start), at, (at + reach_px).min(side.end - 1)]
}
