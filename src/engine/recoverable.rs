//! A field on a GPU that can still be read after the GPU has failed.

use std::sync::Arc;

#[cfg(feature = "viewer")]
use super::gpu::wgpu::{SharedBuffer, SharedDevice};
use super::handle::{Cover, FieldHandle, GpuWork, StoredField};
use super::pixel_grid::PixelGrid;
use crate::data::{FlowField, Size};
use crate::error::{Error, Result};

impl Cover {
    /// Covers another field of the same GPU by its `understudy`, which serves at once if the GPU has
    /// just failed to make the field.
    pub(super) fn over(
        &self,
        on_gpu: Result<FieldHandle>,
        understudy: FieldHandle,
    ) -> Result<FieldHandle> {
        let Some(on_gpu) = self.sift(on_gpu)? else { return Ok(understudy) };
        let cover = Self { understudy, failure: self.failure.clone() };
        Ok(Arc::new(Recoverable { on_gpu, cover }))
    }

    /// Takes note of a failure of the GPU, and gives `None` for it. Other errors stay.
    pub(super) fn sift<T>(&self, outcome: Result<T>) -> Result<Option<T>> {
        match outcome {
            Err(Error::Cuda(reason) | Error::Gpu(reason)) => {
                _ = self.failure.set(reason);
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }
}

struct Recoverable {
    on_gpu: FieldHandle,
    cover: Cover,
}

impl Recoverable {
    fn attempt<'a, T>(&'a self, read: impl Fn(&'a dyn StoredField) -> Result<T>) -> Result<T> {
        if self.cover.failure.get().is_none()
            && let Some(values) = self.cover.sift(read(&*self.on_gpu))?
        {
            return Ok(values);
        }
        read(&*self.cover.understudy)
    }
}

impl StoredField for Recoverable {
    fn size(&self) -> Size {
        self.on_gpu.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.attempt(StoredField::flow)
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.attempt(StoredField::confidence)
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        self.attempt(|field| field.samples(pixel_grid))
    }

    fn prefetch_flow(&self) -> Result<()> {
        self.attempt(StoredField::prefetch_flow)
    }

    fn prefetch(&self, pixel_grid: &PixelGrid) -> Result<()> {
        self.attempt(|field| field.prefetch(pixel_grid))
    }

    #[cfg(feature = "viewer")]
    fn share(
        &self,
        pixel_grid: &PixelGrid,
        device: &SharedDevice,
    ) -> Result<Option<Arc<SharedBuffer>>> {
        self.attempt(|field| field.share(pixel_grid, device))
    }

    fn compute_ms(&self) -> Result<f32> {
        self.attempt(StoredField::compute_ms)
    }

    fn on_gpu(&self) -> Option<&dyn GpuWork> {
        self.on_gpu.on_gpu().filter(|_| self.cover.failure.get().is_none())
    }

    fn cover(&self) -> Option<&Cover> {
        Some(&self.cover)
    }
}
