//! What is read from a field's vectors on the host, whether all of them are there or only some.

use std::ops::Range;

use super::deformation::{Deformation, Gauge, is_clear_of_edges, vorticity_and_divergence};
use super::region::Region;
use super::rule::ReadingRule;
use crate::settings::GRADIENT_REACH_PX;

pub(crate) trait Vectors: Sync {
    /// Where the field was computed.
    fn region(&self) -> &Region;

    /// u, v and the confidence.
    fn at(&self, x: usize, y: usize) -> [f32; 3];

    fn rule(&self) -> &ReadingRule;

    /// u and v, if that vector is valid.
    #[inline]
    fn valid_at(&self, x: usize, y: usize) -> Option<[f32; 2]> {
        self.region().has_pixel(x, y).then_some(())?;
        let [u, v, confidence] = self.at(x, y);
        self.rule().is_valid([x, y], confidence).then_some([u, v])
    }

    /// Whether a value between pixels would take in one that is excluded.
    #[inline]
    fn touches_mask(&self, [x, y]: [f32; 2]) -> bool {
        self.rule().mask.as_ref().is_some_and(|mask| {
            let (columns, rows) =
                (neighbours(x, &self.region().columns).0, neighbours(y, &self.region().rows).0);
            rows.iter().any(|&y| columns.iter().any(|&x| mask.excludes(x, y)))
        })
    }

    /// u, v and the confidence between pixels, and at the region's edge for a position beyond it.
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
        let (Region { columns, rows }, rule) = (self.region(), self.rule());
        if !self.region().has_pixel(x, y) {
            return [0.0; 2];
        } else if !rule.has_plain_gradients() {
            let fitted = self.deformation([x as f32, y as f32], rule.gradient_gauge());
            return fitted.map_or([f32::NAN; 2], |it| it.vorticity_and_divergence());
        }
        let [columns, rows] = [stencil(x, columns), stencil(y, rows)];
        let vectors_px = rows.map(|y| columns.map(|x| self.at(x, y)).map(|[u, v, _]| [u, v]));
        let [vorticity, divergence] =
            vorticity_and_divergence(vectors_px, [columns[2] - columns[0], rows[2] - rows[0]]);
        [if rule.calibration.mirrors() { -vorticity } else { vorticity }, divergence]
    }

    /// A pixel's place and its vector, if that can enter a fit.
    #[inline]
    fn fittable_at(&self, x: usize, y: usize) -> Option<[[f32; 2]; 2]> {
        let (vector, rule) = ([[x as f32, y as f32], self.valid_at(x, y)?], self.rule());
        (!rule.has_strain || is_clear_of_edges(rule.frame_size, vector)).then_some(vector)
    }

    fn strain(&self, x: usize, y: usize) -> Option<[f32; 3]> {
        let [place_px, _] = self.fittable_at(x, y)?;
        self.deformation(place_px, self.rule().strain_gauge()).map(|it| it.strain())
    }

    /// Of the valid vectors around a position.
    fn deformation(&self, position_px: [f32; 2], gauge: Gauge) -> Option<Deformation> {
        let [x, y] = self.nearest_pixel(position_px);
        Deformation::fit(gauge, position_px, &self.rule().calibration, |[right, down]| {
            self.fittable_at(x.checked_add_signed(right)?, y.checked_add_signed(down)?)
        })
    }

    #[inline]
    fn nearest_pixel(&self, [x, y]: [f32; 2]) -> [usize; 2] {
        [nearest_pixel(x, &self.region().columns), nearest_pixel(y, &self.region().rows)]
    }
}

#[inline]
fn nearest_pixel(position_px: f32, side: &Range<usize>) -> usize {
    ((position_px + 0.5) as u32 as usize).clamp(side.start, side.end - 1)
}

/// Along one side of a region: the pixels that all kinds of reading take at a position, with fits across
/// some gauges.
pub(super) fn pixels_read(
    position_px: f32,
    side: &Range<usize>,
    gauges: &[Gauge],
) -> impl Iterator<Item = usize> {
    let nearest = nearest_pixel(position_px, side);
    let taps = gauges.iter().flat_map(|gauge| gauge.taps());
    let fitted = taps.filter_map(move |(offset_px, _)| nearest.checked_add_signed(offset_px));
    (neighbours(position_px, side).0.into_iter().chain(stencil(nearest, side)))
        .chain(fitted.filter(|at| side.contains(at)))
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
