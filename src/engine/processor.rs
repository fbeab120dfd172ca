//! A back end that has been chosen and started, with the schedule that it last ran.

use std::sync::Arc;

use super::cpu::CpuExecutor;
use super::executor::{Computed, Executor, Task, Timing, TrackList};
use super::fallback::FallbackExecutor;
use super::fork;
#[cfg(feature = "viewer")]
use super::gpu::wgpu::{SharedDevice, SharedPicture};
use super::gpu::{Cuda, GpuExecutor, quick_cuda};
use super::handle::{FieldHandle, GpuFailure};
#[cfg(test)]
use super::schedule::PyramidValues;
use super::schedule::{Schedule, Work};
use crate::data::{Frame, Picture};
use crate::error::{Error, Result, Warning};
use crate::settings::{Demosaic, Settings, choices};

choices! {
    /// Where the flow is computed.
    pub enum Backend {
        /// CUDA, else any GPU through wgpu, if it works and is quicker than the CPU. Otherwise the CPU, which
        /// also takes over if the GPU fails later.
        Auto = "auto",
        /// An NVIDIA GPU.
        Cuda = "cuda",
        /// The processor's vector units, on all its cores.
        Cpu = "cpu",
        /// Any GPU, through Vulkan, Metal or Direct3D 12. WGPU_ADAPTER_NAME chooses one by a part of its
        /// name.
        Wgpu = "wgpu",
    }
}

impl Backend {
    /// The device on which the layers are best drawn, since this back end's results can get there without
    /// the host.
    #[cfg(feature = "viewer")]
    pub(crate) fn drawing_device(self) -> Option<SharedDevice> {
        use super::gpu::wgpu::{Software, first_device};
        match self {
            Self::Cpu => None,
            Self::Wgpu => first_device(Software::Allowed),
            Self::Auto | Self::Cuda => first_device(Software::Refused),
        }
    }
}

/// Runs any work on any frames. It remembers nothing that a result could depend on.
pub(crate) struct Processor {
    executor: Box<dyn Executor>,
    /// The back end that was asked for, and the one that was started.
    asked: Backend,
    backend: Backend,
    description: String,
    gpu_failure: GpuFailure,
    has_warned: bool,
    schedule: Option<Arc<Schedule>>,
}

impl Processor {
    pub fn new(backend: Backend) -> Result<Self> {
        match backend {
            Backend::Cpu => Ok(Self::on_cpu(format!("CPU ({})", CpuExecutor::hardware()))),
            Backend::Auto if !fork::may_start_gpu() => {
                let processor = Self::new(Backend::Cpu)?;
                if fork::has_found_gpu() {
                    processor.gpu_failure.set(fork::GPU_IS_PARENTS.into()).ok();
                }
                Ok(processor)
            }
            _ if !fork::may_start_gpu() => Err(Error::Gpu(fork::GPU_IS_PARENTS.into())),
            Backend::Cuda => Self::on_cuda(backend),
            Backend::Wgpu => Self::on_wgpu(backend),
            Backend::Auto => {
                let on_gpu = Self::on_cuda(backend).or_else(|cuda| {
                    tracing::debug!("passed over CUDA: {}", cuda.reason());
                    Self::on_wgpu(backend)
                        .map_err(|wgpu| format!("{}, and {}", cuda.reason(), wgpu.reason()))
                });
                Ok(on_gpu.map_or_else(
                    |reasons| Self::on_cpu(cpu_instead(&reasons)),
                    Self::with_fallback,
                ))
            }
        }
    }

    fn on_cpu(description: String) -> Self {
        Self::on(Box::new(CpuExecutor::default()), Backend::Cpu, description)
    }

    /// Starts CUDA. A card that is slower than the CPU serves only if CUDA is what was `asked` for.
    fn on_cuda(asked: Backend) -> Result<Self> {
        let cuda = if asked == Backend::Cuda { Arc::new(Cuda::open()?) } else { quick_cuda()? };
        let description = format!("CUDA ({})", cuda.hardware);
        Ok(Self::on(Box::new(GpuExecutor::new(cuda)), Backend::Cuda, description))
    }

    /// Starts wgpu. An adapter in software, or one that is slower than the CPU, serves only if wgpu is what was `asked` for.
    #[cfg(feature = "wgpu")]
    fn on_wgpu(asked: Backend) -> Result<Self> {
        use super::gpu::wgpu::{Software, open, open_if_quicker};
        let gpu = if asked == Backend::Wgpu { open(Software::Allowed) } else { open_if_quicker() }?;
        let description = format!("wgpu ({})", gpu.hardware);
        Ok(Self::on(Box::new(GpuExecutor::new(gpu)), Backend::Wgpu, description))
    }

    #[cfg(not(feature = "wgpu"))]
    fn on_wgpu(_: Backend) -> Result<Self> {
        Err(Error::Gpu("this flowvane was built without the `wgpu` feature".into()))
    }

    pub(super) fn on(executor: Box<dyn Executor>, backend: Backend, description: String) -> Self {
        tracing::debug!("started the back end {description}");
        if backend != Backend::Cpu {
            fork::note_gpu_found();
        }
        let gpu_failure = GpuFailure::default();
        Self {
            executor,
            asked: backend,
            backend,
            description,
            gpu_failure,
            has_warned: false,
            schedule: None,
        }
    }

    pub(super) fn with_fallback(self) -> Self {
        let executor = Box::new(FallbackExecutor::new(self.executor, self.gpu_failure.clone()));
        Self { executor, asked: Backend::Auto, ..self }
    }

    /// Starts another processor on the back end that is at work here, which falls back as this one would.
    pub fn on_same_backend(&self) -> Result<Self> {
        Self::new(if self.backend() == Backend::Cpu { Backend::Cpu } else { self.asked })
    }

    /// Whether this works on the GPU of the process that this one was forked from.
    pub fn has_parents_gpu(&self) -> bool {
        self.backend != Backend::Cpu && !fork::may_start_gpu()
    }

    /// The back end at work, which is never [`Backend::Auto`].
    pub fn backend(&self) -> Backend {
        if self.gpu_failure.get().is_some() { Backend::Cpu } else { self.backend }
    }

    /// The back end and its hardware in words, with the reason if the GPUs were passed over.
    pub fn description(&self) -> String {
        self.gpu_failure
            .get()
            .map_or_else(|| self.description.clone(), |reason| cpu_instead(reason))
    }

    /// The warning for the user, given once, if the GPU has failed and the CPU has taken over.
    pub fn take_warning(&mut self) -> Option<Warning> {
        let reason = self.gpu_failure.get().filter(|_| !self.has_warned)?;
        self.has_warned = true;
        Some(format!("the GPU has failed, and the work goes on on the CPU: {reason}").into())
    }

    /// Does the work for the `later` frame. The `earlier` one comes with the tracks in it.
    pub fn run(
        &mut self,
        work: Work,
        earlier: Option<(&Frame, &TrackList)>,
        later: &Frame,
    ) -> Result<Computed> {
        self.with_task(work, earlier, later, |executor, task| executor.run(task))
    }

    /// The flow from one frame to another.
    pub fn flow(
        &mut self,
        settings: Settings,
        [earlier, later]: [&Frame; 2],
    ) -> Result<FieldHandle> {
        let computed =
            self.run(Work::flow(settings), Some((earlier, &TrackList::default())), later)?;
        Ok(computed.field.expect("a pair has a field"))
    }

    /// Times each stage of [`Self::run`]. A GPU does the work many times to find out.
    pub fn time_stages(
        &mut self,
        work: Work,
        earlier: (&Frame, &TrackList),
        later: &Frame,
    ) -> Result<Vec<Timing>> {
        self.with_task(work, Some(earlier), later, |executor, task| executor.time_stages(task))
    }

    /// Demosaics a frame of any size.
    pub fn picture(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture> {
        self.executor.picture(frame, demosaic)
    }

    /// Demosaics a frame into the memory of a drawing device, if that takes no trip through the host.
    #[cfg(feature = "viewer")]
    pub fn picture_for(
        &mut self,
        device: &SharedDevice,
        frame: &Frame,
        demosaic: Demosaic,
    ) -> Result<Option<SharedPicture>> {
        self.executor.picture_for(device, frame, demosaic)
    }

    #[cfg(test)]
    pub fn later_pyramid(&self) -> PyramidValues {
        self.executor.later_pyramid()
    }

    fn with_task<T>(
        &mut self,
        work: Work,
        earlier: Option<(&Frame, &TrackList)>,
        later: &Frame,
        act: impl FnOnce(&mut dyn Executor, Task<'_>) -> Result<T>,
    ) -> Result<T> {
        let ((earlier, tracks), size) = (earlier.unzip(), later.layout().size);
        earlier.iter().try_for_each(|earlier| check_sizes(earlier, later))?;
        self.schedule.take_if(|schedule| (schedule.size(), schedule.work) != (size, work));
        let schedule = self.schedule.get_or_insert_with(|| Arc::new(Schedule::new(size, work)));
        let no_tracks = TrackList::default();
        act(
            &mut *self.executor,
            Task { schedule, earlier, later, tracks: tracks.unwrap_or(&no_tracks) },
        )
    }
}

/// Refuses two frames that differ in size.
pub(crate) fn check_sizes(earlier: &Frame, later: &Frame) -> Result<()> {
    let [earlier, later] = [earlier, later].map(|frame| frame.layout().size);
    if earlier == later { Ok(()) } else { Err(Error::UnequalSizes { earlier, later }) }
}

fn cpu_instead(reason: &str) -> String {
    format!("CPU ({}), since {reason}", CpuExecutor::hardware())
}
