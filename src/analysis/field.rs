//! A field of vectors with their confidence, and what is derived from it.

use std::fmt;

use super::gradients::vorticity_and_divergence;
use super::region::Region;
use crate::data::{FlowField, FlowGrid};
use crate::engine::FieldHandle;
use crate::error::Result;
use crate::settings::GRADIENT_REACH_PX;

/// The result for one pair, at every pixel of the frame. It stays where it was computed, on a GPU
/// too, until it is read. Clones share it.
#[derive(Clone)]
pub struct Field {
    pub(super) stored: FieldHandle,
    pub(super) region: Region,
    pub(super) min_confidence: f32,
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
        Ok(FieldValues {
            flow,
            confidence,
            region: self.region.clone(),
            min_confidence: self.min_confidence,
        })
    }

    /// As much of it as a display needs. From a GPU, only that is downloaded.
    #[cfg_attr(
        not(feature = "viewer"),
        allow(dead_code, reason = "only layers are drawn from a grid")
    )]
    pub(crate) fn grid(&self, step_px: usize) -> Result<FlowGrid> {
        self.stored.grid(step_px.max(1))
    }

    /// Starts to download the vectors, so that this overlaps the work on the next pair.
    pub(crate) fn prefetch_flow(&self) -> Result<()> {
        self.stored.prefetch_flow()
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Field").field("region", &self.region).finish_non_exhaustive()
    }
}

/// A [`Field`] in the host's memory.
#[derive(Clone, Debug)]
pub struct FieldValues<'a> {
    /// The vectors, in pixels.
    pub flow: FlowField<'a>,
    /// How far each vector can be trusted, from 0 to 1, row by row.
    pub confidence: &'a [f32],
    /// Where it was computed. Elsewhere the vectors and their confidence are 0.
    pub(crate) region: Region,
    pub(crate) min_confidence: f32,
}

impl FieldValues<'_> {
    /// Whether the vector at column `x` and row `y` was computed, and has at least
    /// [`Config::min_confidence`](crate::Config::min_confidence).
    pub fn is_valid(&self, x: usize, y: usize) -> bool {
        self.region.columns.contains(&x)
            && self.region.rows.contains(&y)
            && self.at(x, y)[2] >= self.min_confidence
    }

    /// u, v and the confidence.
    pub(crate) fn at(&self, x: usize, y: usize) -> [f32; 3] {
        let [u, v] = self.flow.at(x, y);
        [u, v, self.confidence[y * self.flow.size().width + x]]
    }

    /// The same between pixels, and at the region's edge for a position beyond it.
    pub(crate) fn between_pixels(&self, [x, y]: [f32; 2]) -> [f32; 3] {
        let sides = [(x, &self.region.columns), (y, &self.region.rows)];
        let [(left, right, across), (top, bottom, down)] = sides.map(|(at, side)| {
            let at = at.clamp(side.start as f32, (side.end - 1) as f32);
            let before = at as usize;
            let share = at - before as f32;
            (before, before + usize::from(share > 0.0), share)
        });
        if (left, top) == (right, bottom) {
            return self.at(left, top);
        }
        let mix = |a: [f32; 3], b: [f32; 3], share: f32| {
            [0, 1, 2].map(|part| a[part] + share * (b[part] - a[part]))
        };
        let row = |y| mix(self.at(left, y), self.at(right, y), across);
        mix(row(top), row(bottom), down)
    }

    /// The vorticity, dv/dx - du/dy, and the divergence, du/dx + dv/dy, in pixels per pixel. Since
    /// y points down, a positive vorticity turns clockwise on the screen. Both are 0 where nothing was computed.
    pub fn gradients_at(&self, x: usize, y: usize) -> [f32; 2] {
        let Region { columns, rows } = &self.region;
        if !columns.contains(&x) || !rows.contains(&y) {
            return [0.0; 2];
        }
        let [[left, right], [top, bottom]] = [(x, columns), (y, rows)].map(|(at, side)| {
            let low = at.saturating_sub(GRADIENT_REACH_PX as usize).max(side.start);
            [low, (at + GRADIENT_REACH_PX as usize).min(side.end - 1)]
        });
        let vectors_px = [top, y, bottom].map(|y| [left, x, right].map(|x| self.flow.at(x, y)));
        vorticity_and_divergence(vectors_px, [right - left, bottom - top])
    }
}
