//! The one way to read a field: its samples, its gradients and its strain, at pixels or between them.

use std::ops::Range;

use super::deformation::{
    Deformation, GRADIENT_REACH_PX, Gauge, is_clear_of_edges, vorticity_and_divergence,
};
use super::region::Region;
use super::rule::{ReadingRule, Sample};

/// A field's vectors in the host's memory: all of them, those around some places, or a coarse grid.
pub(crate) trait Vectors: Sync {
    /// u, v and the confidence at a pixel.
    fn at(&self, pixel: [usize; 2]) -> [f32; 3];

    /// The pixel whose vector stands for the given one.
    #[inline]
    fn held_pixel(&self, pixel: [usize; 2]) -> [usize; 2] {
        pixel
    }
}

/// Reads vectors under a rule, for the layers, the probes, the tables and the library alike.
pub(crate) struct Sampler<'a, V> {
    pub rule: &'a ReadingRule,
    pub vectors: &'a V,
}

impl<V: Vectors> Sampler<'_, V> {
    /// The sample at a pixel of the region.
    #[inline]
    pub fn sample(&self, pixel: [usize; 2]) -> Sample {
        self.rule.sample(pixel, self.vectors.at(pixel))
    }

    /// The sample interpolated between pixels, which counts as measured only if all those pixels are. A place
    /// beyond the region gets the values at its edge.
    #[inline]
    pub fn sample_between(&self, place_px: [f32; 2]) -> Sample {
        let (columns @ [left, right], across) = neighbours(place_px[0], &self.rule.region.columns);
        let (rows @ [top, bottom], down) = neighbours(place_px[1], &self.rule.region.rows);
        if (left, top) == (right, bottom) {
            return self.rule.sample_at(
                place_px,
                self.vectors.at([left, top]),
                self.rule.is_measured([left, top]),
            );
        }
        let mix = |a: [f32; 3], b: [f32; 3], share: f32| {
            [0, 1, 2].map(|part| a[part] + share * (b[part] - a[part]))
        };
        let row = |y| mix(self.vectors.at([left, y]), self.vectors.at([right, y]), across);
        let is_measured =
            rows.iter().all(|&y| columns.iter().all(|&x| self.rule.is_measured([x, y])));
        self.rule.sample_at(place_px, mix(row(top), row(bottom), down), is_measured)
    }

    /// The vorticity and the divergence at a pixel of the region, in pixels per pixel along the axes. Both
    /// are NaN where too few vectors are valid for a fit.
    #[inline]
    pub fn gradients(&self, [x, y]: [usize; 2]) -> [f32; 2] {
        let ReadingRule { region: Region { columns, rows }, calibration, .. } = self.rule;
        if !self.rule.has_plain_gradients() {
            let fitted = self.deformation([x as f32, y as f32], self.rule.gradient_gauge());
            return fitted.map_or([f32::NAN; 2], |it| it.vorticity_and_divergence());
        }
        let [columns, rows] = [stencil(x, columns), stencil(y, rows)];
        let vectors_px =
            rows.map(|y| columns.map(|x| self.vectors.at([x, y])).map(|[u, v, _]| [u, v]));
        let [vorticity, divergence] =
            vorticity_and_divergence(vectors_px, [columns[2] - columns[0], rows[2] - rows[0]]);
        [if calibration.mirrors() { -vorticity } else { vorticity }, divergence]
    }

    /// exx, eyy and exy at a pixel, if its own vector and enough of those around it can enter a fit.
    pub fn strain(&self, pixel: [usize; 2]) -> Option<[f32; 3]> {
        let place_px = self.fittable(pixel)?.place_px;
        self.deformation(place_px, self.rule.strain_gauge()).map(|it| it.strain())
    }

    /// The linear motion that fits the valid vectors in a gauge around a place.
    pub fn deformation(&self, place_px: [f32; 2], gauge: Gauge) -> Option<Deformation> {
        let ([x, y], calibration) = (self.nearest_pixel(place_px), &self.rule.calibration);
        Deformation::fit(gauge, |[right, down]| {
            let sample =
                self.fittable([x.checked_add_signed(right)?, y.checked_add_signed(down)?])?;
            Some([calibration.between_px(place_px, sample.place_px), sample.shift_px])
        })
    }

    /// The sample at any pixel, if it is valid and precise enough for a fit.
    #[inline]
    pub fn fittable(&self, [x, y]: [usize; 2]) -> Option<Sample> {
        self.rule.region.has_pixel(x, y).then_some(())?;
        Some(self.sample(self.vectors.held_pixel([x, y])))
            .filter(|it| it.is_valid && self.is_precise(it))
    }

    /// Whether a sample is far enough from the frame's edges to count for a strain, where the field has one.
    #[inline]
    pub fn is_precise(&self, sample: &Sample) -> bool {
        !self.rule.has_strain
            || is_clear_of_edges(self.rule.frame_size, [sample.place_px, sample.image_shift_px])
    }

    #[inline]
    pub fn nearest_pixel(&self, [x, y]: [f32; 2]) -> [usize; 2] {
        [nearest_pixel(x, &self.rule.region.columns), nearest_pixel(y, &self.rule.region.rows)]
    }
}

#[inline]
fn nearest_pixel(position_px: f32, side: &Range<usize>) -> usize {
    ((position_px + 0.5) as u32 as usize).clamp(side.start, side.end - 1)
}

/// The pixels along one side of a region that any reading at a position needs, with fits across `gauges`.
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

/// The three pixels along one side over which the gradients at pixel `at` are taken.
#[inline]
fn stencil(at: usize, side: &Range<usize>) -> [usize; 3] {
    let reach_px = GRADIENT_REACH_PX as usize;
    [at.saturating_sub(reach_px).max(side.start), at, (at + reach_px).min(side.end - 1)]
}
