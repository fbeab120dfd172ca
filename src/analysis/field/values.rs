//! A field of vectors with their confidence, and what is derived from it.

use std::fmt;

use super::rule::{ReadingRule, Sample};
use super::sampler::Vectors;
use crate::analysis::field::sampler::Sampler;
use crate::data::{FlowField, uncertainty_px_of};
use crate::engine::{FieldHandle, MIN_SAMPLING_RATIO, PixelGrid};
use crate::error::Result;

/// The result for one pair, at every pixel of the frame. The data stays where it was computed, on a GPU too,
/// until it is read. Clones share the data.
#[derive(Clone)]
pub struct Field {
    pub(crate) stored: FieldHandle,
    pub(crate) rule: ReadingRule,
}

impl Field {
    /// The vectors alone, which spares a GPU the download of the confidence.
    ///
    /// # Errors
    /// The GPU fails.
    pub fn flow(&self) -> Result<FlowField<'_>> {
        self.stored.flow()
    }

    /// The vectors with their confidence and their validity.
    ///
    /// # Errors
    /// The GPU fails.
    pub fn values(&self) -> Result<FieldValues<'_>> {
        let (flow, confidence) = (self.stored.flow()?, self.stored.confidence()?);
        Ok(FieldValues { flow, confidence, rule: &self.rule })
    }

    /// The samples that start at the pixels of a grid, row by row. Only those pixels are downloaded from a GPU.
    pub(crate) fn samples(&self, grid: &PixelGrid) -> Result<impl Iterator<Item = Sample>> {
        let stored = self.stored.samples(grid)?;
        Ok(grid.pixels().zip(stored).map(|(pixel, stored)| self.rule.sample(pixel, stored)))
    }

    pub(crate) fn has_valid_vector(&self) -> Result<bool> {
        /// Validity changes little within so many pixels.
        const STEP_PX: usize = 4;
        Ok(self.samples(&self.rule.region.grid(STEP_PX))?.any(|sample| sample.is_valid))
    }

    /// Whether reading some pixels in the whole field is quicker than copying them out of it.
    pub(crate) fn is_read_whole_for(&self, pixels: usize) -> bool {
        let size = self.stored.size();
        // A restricted or masked field would have to be put together first.
        let is_at_hand = self.rule.mask.is_none() && self.rule.region.size() == size;
        pixels * if is_at_hand { MIN_SAMPLING_RATIO } else { 1 } > size.pixels()
    }

    /// Starts to download the vectors and their confidence, so that both come in one wait.
    pub(crate) fn prefetch_all(&self) -> Result<()> {
        self.stored.prefetch_all()
    }

    /// Starts to download the vectors, so that this overlaps the work on the next pair.
    pub(crate) fn prefetch_flow(&self) -> Result<()> {
        self.stored.prefetch_flow()
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Field").field("region", &self.rule.region).finish_non_exhaustive()
    }
}

/// A [`Field`] in the host's memory.
#[derive(Clone, Debug)]
pub struct FieldValues<'a> {
    /// The vectors, in pixels.
    pub flow: FlowField<'a>,
    /// How far each vector can be trusted, from 0 to 1, row by row.
    pub confidence: &'a [f32],
    rule: &'a ReadingRule,
}

impl FieldValues<'_> {
    /// Whether the vector at column `x` and row `y` was computed, is not excluded, lies before the horizon of
    /// an oblique plane, and has at least [`Config::min_confidence`](crate::Config::min_confidence).
    pub fn is_valid(&self, x: usize, y: usize) -> bool {
        self.rule.region.has_pixel(x, y) && self.sampler().sample([x, y]).is_valid
    }

    /// The distance in pixels within which the true vector lies two times in three, for each vector, row by
    /// row. It is infinite where nothing was measured.
    pub fn uncertainty_px(&self) -> Vec<f32> {
        self.confidence.iter().copied().map(uncertainty_px_of).collect()
    }

    /// The vorticity, dv/dx - du/dy, and the divergence, du/dx + dv/dy, in pixels per pixel along the axes.
    /// They are those of the shift that has its middle at the pixel or, against a reference, its start.
    /// While y points down, a positive vorticity turns clockwise on the screen. Both are 0 where nothing was
    /// computed, and not numbers where too few vectors are valid for a fit.
    pub fn gradients_at(&self, x: usize, y: usize) -> [f32; 2] {
        if !self.rule.region.has_pixel(x, y) {
            return [0.0; 2];
        }
        let (_, start) = self.sampler().motion_at([x as f32, y as f32]);
        self.sampler().gradients(start)
    }

    /// The strains exx, eyy and exy of the settings' type, fitted across the gauge. The result is `None` unless
    /// enough vectors around the pixel are valid, and its own goes with them. Against a reference, these vectors must
    /// also stay 10 px clear of the frame's edges.
    pub fn strain_at(&self, x: usize, y: usize) -> Option<[f32; 3]> {
        self.sampler().strain([x, y])
    }

    fn sampler(&self) -> Sampler<'_, Self> {
        Sampler { rule: self.rule, vectors: self }
    }
}

impl Vectors for FieldValues<'_> {
    #[inline(always)]
    fn at(&self, [x, y]: [usize; 2]) -> [f32; 3] {
        let at = y * self.flow.size().width + x;
        let [u, v] = self.flow.vectors_px()[at];
        [u, v, self.confidence[at]]
    }
}
