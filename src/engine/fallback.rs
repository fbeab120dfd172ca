//! Hands a GPU's work over to the CPU if the GPU fails.

use std::sync::{Arc, OnceLock};

use super::cpu::CpuExecutor;
use super::executor::{Computed, Executor, Task, Timing, TrackList};
use super::handle::{FieldHandle, StoredField};
use super::lattice::Lattice;
#[cfg(test)]
use super::schedule::PyramidValues;
use super::schedule::{Schedule, Work};
use crate::data::{FlowField, Frame, Picture, Size};
use crate::error::{Error, Result};
use crate::settings::{Demosaic, Settings};

/// Why the GPU has failed, once it has. A failure can show as late as when a result is read, so the
/// handles share this with their executor.
pub(super) type GpuFailure = Arc<OnceLock<String>>;

pub(super) struct Fallback {
    /// `None` once it has failed.
    gpu: Option<Box<dyn Executor>>,
    cpu: CpuExecutor,
    failure: GpuFailure,
}

impl Fallback {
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

impl Executor for Fallback {
    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        let mut computed = self.attempt(|executor| executor.run(task))?;
        if let Some(earlier) = task.earlier.filter(|_| self.gpu.is_some()) {
            computed.field = computed.field.map(|on_gpu| {
                Arc::new(RecoverableField {
                    on_gpu,
                    on_cpu: OnceLock::new(),
                    settings: task.schedule.work.settings,
                    frames: [earlier.clone(), task.later.clone()],
                    failure: self.failure.clone(),
                }) as FieldHandle
            });
        }
        Ok(computed)
    }

    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        self.attempt(|executor| executor.time_stages(task))
    }

    fn develop(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture> {
        self.attempt(|executor| executor.develop(frame, demosaic))
    }

    #[cfg(test)]
    fn later_pyramid(&self) -> PyramidValues {
        self.gpu.as_deref().unwrap_or(&self.cpu).later_pyramid()
    }
}

/// A field on the GPU, with all that the CPU needs to compute it again.
struct RecoverableField {
    on_gpu: FieldHandle,
    on_cpu: OnceLock<FieldHandle>,
    settings: Settings,
    frames: [Frame; 2],
    failure: GpuFailure,
}

impl RecoverableField {
    fn attempt<'a, T>(&'a self, read: impl Fn(&'a dyn StoredField) -> Result<T>) -> Result<T> {
        if let Some(on_cpu) = self.on_cpu.get() {
            return read(&**on_cpu);
        }
        match read(&*self.on_gpu) {
            Err(Error::Cuda(reason) | Error::Gpu(reason)) => _ = self.failure.set(reason),
            outcome => return outcome,
        }
        let [earlier, later] = &self.frames;
        let schedule = &Arc::new(Schedule::new(later.layout().size, Work::flow(self.settings)));
        let task = Task { schedule, earlier: Some(earlier), later, tracks: &TrackList::default() };
        let field = CpuExecutor::default().run(task)?.field.expect("a pair has a field");
        read(&**self.on_cpu.get_or_init(|| field))
    }
}

impl StoredField for RecoverableField {
    fn size(&self) -> Size {
        self.on_gpu.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.attempt(StoredField::flow)
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.attempt(StoredField::confidence)
    }

    fn samples(&self, lattice: &Lattice) -> Result<Vec<[f32; 3]>> {
        self.attempt(|field| field.samples(lattice))
    }

    fn prefetch_flow(&self) -> Result<()> {
        self.attempt(StoredField::prefetch_flow)
    }

    fn compute_ms(&self) -> Result<f32> {
        self.attempt(StoredField::compute_ms)
    }
}
