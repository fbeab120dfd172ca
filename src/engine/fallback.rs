//! Hands a GPU's work over to the CPU if the GPU fails.

use std::sync::{Arc, OnceLock};

use super::cpu::CpuExecutor;
use super::executor::{Computed, Executor, Task, Timing, TrackList};
#[cfg(feature = "viewer")]
use super::gpu::wgpu::{SharedDevice, SharedPicture};
use super::handle::{FieldHandle, GpuFailure, Recovery, StoredField};
use super::pixel_grid::PixelGrid;
#[cfg(test)]
use super::schedule::PyramidValues;
use super::schedule::{Schedule, Work};
use crate::data::{FlowField, Frame, Picture, Size};
use crate::error::{Error, Result};
use crate::settings::{Demosaic, Settings};

pub(super) struct FallbackExecutor {
    /// The GPU's executor, or `None` once the GPU has failed.
    gpu: Option<Box<dyn Executor>>,
    cpu: CpuExecutor,
    failure: GpuFailure,
}

impl FallbackExecutor {
    pub fn new(gpu: Box<dyn Executor>, failure: GpuFailure) -> Self {
        Self { gpu: Some(gpu), cpu: CpuExecutor::default(), failure }
    }

    fn attempt<T>(&mut self, work: impl Fn(&mut dyn Executor) -> Result<T>) -> Result<T> {
        if let Some(gpu) = self.gpu.as_mut().filter(|_| self.failure.get().is_none()) {
            match work(&mut **gpu) {
                Err(Error::Cuda(reason) | Error::Gpu(reason)) => _ = self.failure.set(reason),
                outcome => return outcome,
            }
        }
        self.gpu = None;
        work(&mut self.cpu)
    }
}

impl Executor for FallbackExecutor {
    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        let mut computed = self.attempt(|executor| executor.run(task))?;
        if let Some(earlier) = task.earlier.filter(|_| self.gpu.is_some()) {
            let cpu_fallback = Arc::new(CpuFallback {
                settings: task.schedule.work.settings,
                frames: [earlier.clone(), task.later.clone()],
                field: OnceLock::new(),
            });
            let recovery = Recovery { cpu_fallback, failure: self.failure.clone() };
            let with_recovery = |on_gpu| recovery.wrap(Ok(on_gpu), recovery.cpu_fallback.clone());
            computed.field = computed.field.map(with_recovery).transpose()?;
        }
        Ok(computed)
    }

    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        self.attempt(|executor| executor.time_stages(task))
    }

    fn picture(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture> {
        self.attempt(|executor| executor.picture(frame, demosaic))
    }

    #[cfg(feature = "viewer")]
    fn picture_for(
        &mut self,
        device: &SharedDevice,
        frame: &Frame,
        demosaic: Demosaic,
    ) -> Result<Option<SharedPicture>> {
        self.attempt(|executor| executor.picture_for(device, frame, demosaic))
    }

    #[cfg(test)]
    fn later_pyramid(&self) -> PyramidValues {
        self.gpu.as_deref().unwrap_or(&self.cpu).later_pyramid()
    }
}

/// A field that the CPU computes from its two frames when it is first read.
struct CpuFallback {
    settings: Settings,
    frames: [Frame; 2],
    field: OnceLock<FieldHandle>,
}

impl CpuFallback {
    fn field(&self) -> Result<&FieldHandle> {
        if let Some(field) = self.field.get() {
            return Ok(field);
        }
        let [earlier, later] = &self.frames;
        let schedule = &Arc::new(Schedule::new(self.size(), Work::flow(self.settings)));
        let task = Task { schedule, earlier: Some(earlier), later, tracks: &TrackList::default() };
        let field = CpuExecutor::default().run(task)?.field.expect("a pair has a field");
        Ok(self.field.get_or_init(|| field))
    }
}

impl StoredField for CpuFallback {
    fn size(&self) -> Size {
        self.frames[0].layout().size
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.field()?.flow()
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.field()?.confidence()
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        self.field()?.samples(pixel_grid)
    }

    fn compute_ms(&self) -> Result<f32> {
        self.field()?.compute_ms()
    }
}
