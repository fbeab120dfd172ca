//! A result that stays where it was computed, until it is read.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::correction::Correction;
#[cfg(feature = "viewer")]
use super::gpu::wgpu::{SharedBuffer, SharedDevice};
use super::pixel_grid::PixelGrid;
#[cfg(any(test, feature = "viewer"))]
use crate::data::FlowGrid;
use crate::data::{FlowField, Size};
use crate::error::Result;

/// The flow and the confidence of one pair. Later work never changes it, and its memory is used
/// again once the last clone is dropped.
pub(crate) type FieldHandle = Arc<dyn StoredField>;

/// A field in a back end's memory. Only what is read comes to the host.
pub(crate) trait StoredField: Send + Sync {
    fn size(&self) -> Size;

    fn flow(&self) -> Result<FlowField<'_>>;

    /// The confidence of each pixel, row by row.
    fn confidence(&self) -> Result<&[f32]>;

    /// The values of u, v and the confidence at the pixels of a pixel grid, row by row.
    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>>;

    /// The samples of each of some pixel grids, which come from a GPU in one wait.
    fn samples_of_each(&self, pixel_grids: &[PixelGrid]) -> Result<Vec<Vec<[f32; 3]>>> {
        pixel_grids.iter().map(|pixel_grid| self.samples(pixel_grid)).collect()
    }

    /// The values of u, v and the confidence at every `step_px`-th pixel, which must be at least 1.
    #[cfg(any(test, feature = "viewer"))]
    fn grid(&self, step_px: usize) -> Result<FlowGrid> {
        let samples = self.samples(&PixelGrid::of_grid(self.size(), step_px))?;
        Ok(FlowGrid { frame_size: self.size(), step_px, samples })
    }

    /// Starts to bring the flow to the host, so that this overlaps the work on the next pair.
    fn prefetch_flow(&self) -> Result<()> {
        Ok(())
    }

    /// Starts to bring the flow and the confidence to the host, so that both come in one wait.
    fn prefetch_all(&self) -> Result<()> {
        Ok(())
    }

    /// Puts the samples of a pixel grid where a device can draw them, if that takes no trip through the host.
    #[cfg(feature = "viewer")]
    fn share(
        &self,
        _pixel_grid: &PixelGrid,
        _device: &SharedDevice,
    ) -> Result<Option<Arc<SharedBuffer>>> {
        Ok(None)
    }

    /// The time from the raw frame in the back end's memory to the field there. This waits for the field.
    fn compute_ms(&self) -> Result<f32> {
        Ok(0.0)
    }

    /// The same field without the fields and frames that it is worked out from, or `None` if it holds none.
    /// A chain of compositions would otherwise keep all its links.
    fn detached(&self) -> Result<Option<FieldHandle>> {
        Ok(None)
    }

    /// The field's operations on its GPU. This is `None` for a field on the host, and after the GPU has
    /// failed.
    fn on_gpu(&self) -> Option<&dyn GpuWork> {
        None
    }

    /// The means to recover the field if the GPU that holds it fails.
    fn recovery(&self) -> Option<&Recovery> {
        None
    }
}

/// The operations that a GPU can do on one of its fields, without the host.
pub(crate) trait GpuWork: Any {
    fn corrected(&self, correction: &Correction) -> Result<FieldHandle>;

    /// The flow that follows `first`, and then this field from where that ends.
    fn composed_after(&self, first: &dyn GpuWork) -> Result<FieldHandle>;

    /// Allocates empty sums for fields like this one.
    fn new_sums(&self) -> Result<Box<dyn RunningSums>>;
}

/// The reason why the GPU has failed, once it has. A failure can show as late as when a result is read, so
/// the handles share this with their executor.
pub(super) type GpuFailure = Arc<OnceLock<String>>;

#[derive(Clone)]
pub(crate) struct Recovery {
    /// The GPU's field again, which the CPU computes when it is first read.
    pub cpu_fallback: FieldHandle,
    pub failure: GpuFailure,
}

/// One of the fields in a mean.
#[derive(Clone)]
pub(crate) struct Term {
    pub field: FieldHandle,
    /// The field's duration, in any unit. It is at least 1.
    pub ticks: u64,
}

/// The rule by which sums become a mean.
#[derive(Clone, Copy)]
pub(crate) struct MeanRule {
    /// A vector with less confidence than this is left out.
    pub min_confidence: f32,
    /// The mean duration of all the terms.
    pub mean_ticks: f64,
    /// A pixel that was valid in fewer terms has no confidence.
    pub min_count: u64,
}

/// The sums at each pixel of a mean, over the terms in which that pixel is valid.
pub(crate) trait RunningSums: Send {
    /// Adds `entering` to the sums, subtracts `leaving`, and gives the mean.
    fn mix(
        &mut self,
        entering: &Term,
        leaving: Option<&Term>,
        rule: MeanRule,
    ) -> Result<FieldHandle>;

    /// Makes a copy of the sums that outlasts a failure of the GPU.
    fn save(&mut self) -> Result<Arc<dyn SavedSums>>;
}

pub(crate) trait SavedSums: Send + Sync {
    /// Five layers, each row by row: u, v and the uncertainty in parts of `SUM_PARTS`, the ticks, and the
    /// count.
    fn layers(&self) -> &[i64];
}

/// A field in the host's memory, row by row.
pub(crate) struct HostField {
    pub size: Size,
    pub flow_px: Vec<[f32; 2]>,
    pub confidence: Vec<f32>,
    pub compute_ms: f32,
}

impl HostField {
    /// A field whose vectors and confidence are all zero.
    pub fn new(size: Size) -> Self {
        let (flow_px, confidence) = (vec![[0.0; 2]; size.pixels()], vec![0.0; size.pixels()]);
        Self { size, flow_px, confidence, compute_ms: 0.0 }
    }
}

impl StoredField for HostField {
    fn size(&self) -> Size {
        self.size
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        Ok(FlowField::new(self.size, &self.flow_px))
    }

    fn confidence(&self) -> Result<&[f32]> {
        Ok(&self.confidence)
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        Ok(pixel_grid.sample(self.flow()?, &self.confidence))
    }

    fn compute_ms(&self) -> Result<f32> {
        Ok(self.compute_ms)
    }
}
