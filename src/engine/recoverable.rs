//! A field on a GPU that can still be read after the GPU has failed.

use std::sync::Arc;

#[cfg(feature = "viewer")]
use super::gpu::wgpu::{SharedBuffer, SharedDevice};
use super::handle::{FieldHandle, GpuWork, Recovery, StoredField};
use super::pixel_grid::PixelGrid;
use crate::data::{FlowField, Size};
use crate::error::{Error, Result};

impl Recovery {
    /// Makes another field of the same GPU recoverable through its `cpu_fallback`, which serves at once if
    /// the GPU has just failed to make the field.
    pub(super) fn wrap(
        &self,
        on_gpu: Result<FieldHandle>,
        cpu_fallback: FieldHandle,
    ) -> Result<FieldHandle> {
        let Some(on_gpu) = self.catch_failure(on_gpu)? else { return Ok(cpu_fallback) };
        let recovery = Self { cpu_fallback, failure: self.failure.clone() };
        Ok(Arc::new(Recoverable { on_gpu, recovery }))
    }

    /// Takes note of a failure of the GPU, and gives `None` for it. Other errors are passed on.
    pub(super) fn catch_failure<T>(&self, outcome: Result<T>) -> Result<Option<T>> {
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
    recovery: Recovery,
}

impl Recoverable {
    fn attempt<'a, T>(&'a self, read: impl Fn(&'a dyn StoredField) -> Result<T>) -> Result<T> {
        if self.recovery.failure.get().is_none()
            && let Some(values) = self.recovery.catch_failure(read(&*self.on_gpu))?
        {
            return Ok(values);
        }
        read(&*self.recovery.cpu_fallback)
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

    fn samples_of_each(&self, pixel_grids: &[PixelGrid]) -> Result<Vec<Vec<[f32; 3]>>> {
        self.attempt(|field| field.samples_of_each(pixel_grids))
    }

    fn prefetch_all(&self) -> Result<()> {
        self.attempt(StoredField::prefetch_all)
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

    fn detached(&self) -> Result<Option<FieldHandle>> {
        let Self { on_gpu, recovery } = self;
        let download =
            || on_gpu.prefetch_all().and_then(|()| on_gpu.flow().and(on_gpu.confidence()));
        if recovery.failure.get().is_none() && recovery.catch_failure(download())?.is_some() {
            // Once all of the field has come to the host, it is read there whatever the GPU does.
            return recovery.wrap(Ok(on_gpu.clone()), on_gpu.clone()).map(Some);
        }
        Ok(recovery.cpu_fallback.detached()?.or_else(|| Some(recovery.cpu_fallback.clone())))
    }

    fn on_gpu(&self) -> Option<&dyn GpuWork> {
        self.on_gpu.on_gpu().filter(|_| self.recovery.failure.get().is_none())
    }

    fn recovery(&self) -> Option<&Recovery> {
        Some(&self.recovery)
    }
}
