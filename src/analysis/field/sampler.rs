//! The one way to read a field: its samples, its gradients and its strain, at pixels or between them.

use std::ops::Range;

use super::deformation::{
    Deformation, FITTED_UNCERTAINTY_PX, FITTED_UNCERTAINTY_RATIO, GRADIENT_REACH_PX, Gauge,
    MAX_STRAY_PX, is_clear_of_edges,
};
use super::region::Region;
use super::rule::{ReadingRule, Sample};
use super::stencil::{SHIFT_REACH_PX, Stencil, steps_to_start};
use crate::data::uncertainty::{confidence_of, uncertainty_px_of};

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

/// The motion around a place as it was filmed, with any motion of the camera put back.
pub(crate) struct StrainFit {
    pub deformation: Deformation,
    /// The confidence of the surest vector at the gauge's middle, corners and sides.
    #[cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "only a layer fades"))]
    pub confidence: f32,
    /// exx, eyy and exy of the settings' type, if the place itself belongs to what was fitted.
    pub strain: Option<[f32; 3]>,
}

/// Reads vectors under a rule, for the layers, the probes, the tables and the library alike.
pub(crate) struct Sampler<'a, V> {
    pub rule: &'a ReadingRule,
    pub vectors: &'a V,
}

impl<V: Vectors> Sampler<'_, V> {
    /// The sample that is stored at a pixel of the region, and so starts there.
    #[inline(always)]
    pub fn sample(&self, pixel: [usize; 2]) -> Sample {
        self.rule.sample(pixel, self.vectors.at(pixel))
    }

    /// The sample interpolated between pixels, which counts as measured only if all those pixels are. A place
    /// beyond the region gets the values at its edge.
    #[inline(always)]
    fn sample_between(&self, place_px: [f32; 2]) -> Sample {
        let (columns @ [left, right], across) = neighbours(place_px[0], &self.rule.region.columns);
        let (rows @ [top, bottom], down) = neighbours(place_px[1], &self.rule.region.rows);
        if (left, top) == (right, bottom) {
            return self.rule.sample_at(
                place_px,
                self.vectors.at([left, top]),
                self.rule.is_measured([left, top]),
            );
        }
        self.sample_among(place_px, (columns, across), (rows, down))
    }

    /// The sample between two columns and two rows, each with the place's share of the way between them.
    fn sample_among(
        &self,
        place_px: [f32; 2],
        (columns @ [left, right], across): ([usize; 2], f32),
        (rows @ [top, bottom], down): ([usize; 2], f32),
    ) -> Sample {
        let mix = |a: [f32; 3], b: [f32; 3], share: f32| {
            [0, 1, 2].map(|part| a[part] + share * (b[part] - a[part]))
        };
        let row = |y| mix(self.vectors.at([left, y]), self.vectors.at([right, y]), across);
        let is_measured =
            rows.iter().all(|&y| columns.iter().all(|&x| self.rule.is_measured([x, y])));
        self.rule.sample_at(place_px, mix(row(top), row(bottom), down), is_measured)
    }

    /// The motion at a place, and the pixel that its gradients are to be taken at. A velocity is the shift that
    /// has its middle at the place. A displacement starts there, and so does a shift at the edge of a moving
    /// thing or among invalid vectors. The confidence is always that of the place itself.
    #[inline]
    pub fn motion_at(&self, place_px: [f32; 2]) -> (Sample, [usize; 2]) {
        let (own, pixel) = (self.sample_between(place_px), self.nearest_pixel(place_px));
        let through = || {
            let [centre, start] = self.pixels_back(pixel).filter(|_| own.is_valid)?;
            let stencil = self.stencil(self.stencil_sides(centre, SHIFT_REACH_PX));
            self.rule.reads_at_middle(stencil.least_confidence()).then_some(())?;
            let offset_px =
                [place_px[0] - centre[0] as u32 as f32, place_px[1] - centre[1] as u32 as f32];
            let shift_px = stencil.shift_through(offset_px, own.image_shift_px)?;
            Some((self.rule.sample_through(&own, shift_px), start))
        };
        through().unwrap_or((own, pixel))
    }

    /// Two pixels that lie half a shift back from a pixel, if that is read at the middle of a shift: the centre
    /// of the stencil that gives the shift, and the pixel nearest to its start. The first lies a whole number of
    /// the stencil's steps away, so that a grid needs few more columns and rows of a field than its own.
    #[inline(always)]
    fn pixels_back(&self, [x, y]: [usize; 2]) -> Option<[[usize; 2]; 2]> {
        let ([u, v, confidence], Region { columns, rows }) =
            (self.vectors.at([x, y]), &self.rule.region);
        self.rule.reads_at_middle(confidence).then_some(())?;
        let centre =
            [pixel_back(x, u, columns, SHIFT_REACH_PX), pixel_back(y, v, rows, SHIFT_REACH_PX)];
        Some([centre, [pixel_back(x, u, columns, 1), pixel_back(y, v, rows, 1)]])
    }

    /// The vorticity and the divergence of the shifts that start around a pixel of the region, in pixels per
    /// pixel along the axes. Both are NaN where too few vectors are valid for a fit.
    #[inline]
    pub fn gradients(&self, pixel: [usize; 2]) -> [f32; 2] {
        let sides = self.stencil_sides(pixel, GRADIENT_REACH_PX as usize);
        if !self.rule.has_plain_gradients(sides) {
            let fitted = self.deformation(pixel.map(|at| at as f32), self.rule.gradient_gauge());
            return fitted.map_or([f32::NAN; 2], |it| it.vorticity_and_divergence());
        }
        let [vorticity, divergence] = self.stencil(sides).vorticity_and_divergence();
        [if self.rule.calibration.mirrors() { -vorticity } else { vorticity }, divergence]
    }

    #[inline(always)]
    fn stencil_sides(&self, [x, y]: [usize; 2], reach_px: usize) -> [[usize; 3]; 2] {
        let Region { columns, rows } = &self.rule.region;
        [stencil_side(x, columns, reach_px), stencil_side(y, rows, reach_px)]
    }

    #[inline(always)]
    fn stencil(&self, [columns, rows]: [[usize; 3]; 2]) -> Stencil {
        // A large probe spends most of its time here, and nested calls of `map` are not inlined.
        let mut samples = [[[0.0; 3]; 3]; 3];
        for (row, y) in samples.iter_mut().zip(rows) {
            for (sample, x) in row.iter_mut().zip(columns) {
                *sample = self.vectors.at([x, y]);
            }
        }
        Stencil { samples, sides_px: [columns[2] - columns[0], rows[2] - rows[0]] }
    }

    /// exx, eyy and exy at a pixel, if enough vectors around it can enter a fit, and its own goes with them.
    pub fn strain(&self, pixel @ [x, y]: [usize; 2]) -> Option<[f32; 3]> {
        self.rule.region.has_pixel(x, y).then_some(())?;
        let own = self.sample(self.vectors.held_pixel(pixel));
        self.may_have_strain(&own).then_some(())?;
        self.strain_fit(own.start_px, &own, self.rule.strain_gauge())?.strain
    }

    pub fn may_have_strain(&self, own @ &Sample { image_shift_px: [u, v], .. }: &Sample) -> bool {
        own.shift_px[0].is_finite()
            && self.rule.is_shown([u, v, own.confidence])
            && self.is_precise(own)
    }

    /// The linear motion that fits the valid vectors in a gauge around a place.
    pub fn deformation(&self, place_px: [f32; 2], gauge: Gauge) -> Option<Deformation> {
        if self.rule.gauge_px > 0 || self.rule.calibration.keeps_lengths() {
            return self.fit(place_px, gauge, |sample| Some(sample.shift_px));
        }
        // Across the usual gauge a calibration is as good as linear, so it maps the fit, and not each vector.
        let [x, y] = self.nearest_pixel(place_px);
        let in_image = Deformation::fit(gauge, |[right, down]| {
            let pixel @ [x, y] = [x.checked_add_signed(right)?, y.checked_add_signed(down)?];
            self.rule.region.has_pixel(x, y).then_some(())?;
            let pixel @ [x, y] = self.vectors.held_pixel(pixel);
            let ([u, v, confidence], start_px) =
                (self.vectors.at(pixel), [x as u32 as f32, y as u32 as f32]);
            let is_fittable = self.rule.is_measured(pixel)
                && self.rule.is_confident(confidence)
                && self.is_precise_at(start_px, [u, v]);
            is_fittable.then_some([[start_px[0] - place_px[0], start_px[1] - place_px[1]], [u, v]])
        });
        in_image?.along_axes(&self.rule.calibration, place_px)
    }

    /// Fits the surer ones of the valid vectors in a gauge around a place, whose nearest sample is `own`.
    pub fn strain_fit(&self, place_px: [f32; 2], own: &Sample, gauge: Gauge) -> Option<StrainFit> {
        let ([x, y], reach_px) = (self.nearest_pixel(place_px), gauge.reach_px() as isize);
        let spread = (0..9).filter_map(|at| {
            let [right, down] = [at % 3 - 1, at / 3 - 1].map(|step| step * reach_px);
            self.fittable([x.checked_add_signed(right)?, y.checked_add_signed(down)?])
        });
        let confidence = spread.map(|it| it.confidence).fold(self.rule.min_confidence, f32::max);
        let max_px = FITTED_UNCERTAINTY_RATIO * uncertainty_px_of(confidence);
        let least = confidence_of(max_px.max(FITTED_UNCERTAINTY_PX));
        let filmed_px = |sample: &Sample| match self.rule.subtracted_camera.get() {
            Some(_) => {
                let filmed_px = self.rule.filmed_shift_px(sample.start_px, sample.image_shift_px);
                self.rule.calibration.shift_px(sample.start_px, filmed_px)
            }
            None => sample.shift_px,
        };
        let entered = |it: &Sample| (it.is_valid && it.confidence >= least).then(|| filmed_px(it));
        let deformation = self.fit(place_px, gauge, entered)?;
        let ([u, v], [fitted_u, fitted_v]) = (filmed_px(own), deformation.shift_px);
        let belongs = self.may_have_strain(own)
            && (entered(own).is_some() || (u - fitted_u).hypot(v - fitted_v) <= MAX_STRAY_PX);
        let strain = belongs.then(|| deformation.strain_as(self.rule.strain_type));
        Some(StrainFit { deformation, confidence, strain })
    }

    fn fit(
        &self,
        place_px: [f32; 2],
        gauge: Gauge,
        shift_of: impl Fn(&Sample) -> Option<[f32; 2]>,
    ) -> Option<Deformation> {
        let ([x, y], calibration) = (self.nearest_pixel(place_px), &self.rule.calibration);
        Deformation::fit(gauge, |[right, down]| {
            let sample =
                self.fittable([x.checked_add_signed(right)?, y.checked_add_signed(down)?])?;
            Some([calibration.between_px(place_px, sample.start_px), shift_of(&sample)?])
                .filter(|[_, [u, _]]| u.is_finite())
        })
    }

    /// The sample at any pixel, if it is valid and precise enough for a fit.
    #[inline(always)]
    fn fittable(&self, [x, y]: [usize; 2]) -> Option<Sample> {
        self.rule.region.has_pixel(x, y).then_some(())?;
        Some(self.sample(self.vectors.held_pixel([x, y])))
            .filter(|it| it.is_valid && self.is_precise(it))
    }

    /// Whether a sample is far enough from the frame's edges to count for a strain, where the field has one.
    #[inline(always)]
    fn is_precise(&self, sample: &Sample) -> bool {
        self.is_precise_at(sample.start_px, sample.image_shift_px)
    }

    #[inline(always)]
    fn is_precise_at(&self, start_px: [f32; 2], image_shift_px: [f32; 2]) -> bool {
        !self.rule.has_strain
            || is_clear_of_edges(
                self.rule.frame_size,
                [start_px, self.rule.filmed_shift_px(start_px, image_shift_px)],
            )
    }

    #[inline(always)]
    pub fn nearest_pixel(&self, [x, y]: [f32; 2]) -> [usize; 2] {
        [nearest_pixel(x, &self.rule.region.columns), nearest_pixel(y, &self.rule.region.rows)]
    }
}

#[inline(always)]
fn nearest_pixel(position_px: f32, side: &Range<usize>) -> usize {
    ((position_px + 0.5) as u32 as usize).clamp(side.start, side.end - 1)
}

/// The pixel along one side of a region that lies half a shift back from another, in whole steps.
#[inline(always)]
pub(super) fn pixel_back(at: usize, shift_px: f32, side: &Range<usize>, step_px: usize) -> usize {
    let back = at as i64 + steps_to_start(shift_px, step_px) as i64 * step_px as i64;
    back.max(side.start as i64).min(side.end as i64 - 1) as usize
}

/// The pixels along one side of a region that a reading at a position needs, with gradients and fits across
/// `gauges` if there are any.
pub(super) fn pixels_read(
    position_px: f32,
    side: &Range<usize>,
    gauges: &[Gauge],
) -> impl Iterator<Item = usize> {
    let nearest = nearest_pixel(position_px, side);
    let taps = gauges.iter().flat_map(|gauge| gauge.taps());
    let fitted = taps.filter_map(move |(offset_px, _)| nearest.checked_add_signed(offset_px));
    let of_gradients =
        gauges.first().map(|_| stencil_side(nearest, side, GRADIENT_REACH_PX as usize));
    (neighbours(position_px, side).0.into_iter().chain(stencil_side(nearest, side, SHIFT_REACH_PX)))
        .chain(of_gradients.into_iter().flatten())
        .chain(fitted.filter(|at| side.contains(at)))
}

/// The pixels on either side of a position, and its share of the way between them.
#[inline(always)]
fn neighbours(position_px: f32, side: &Range<usize>) -> ([usize; 2], f32) {
    let at = position_px.max(side.start as u32 as f32).min((side.end - 1) as u32 as f32);
    let before = at as u32;
    let share = at - before as f32;
    ([before as usize, before as usize + usize::from(share > 0.0)], share)
}

/// The three pixels along one side over which the slopes at pixel `at` are taken.
#[inline(always)]
fn stencil_side(at: usize, side: &Range<usize>, reach_px: usize) -> [usize; 3] {
    [at.saturating_sub(reach_px).max(side.start), at, (at + reach_px).min(side.end - 1)]
}
