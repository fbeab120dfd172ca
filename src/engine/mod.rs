//! The synchronous API: frames in, flow out, on the back end that suits the machine.

mod fallback;
#[cfg(test)]
mod tests;

use std::fmt;

use self::fallback::Fallback;
use crate::backend::Worker;
use crate::cpu::CpuWorker;
use crate::cuda::CudaWorker;
use crate::error::{Error, Result};
use crate::flow::{FlowField, FlowGrid};
use crate::frame::Frame;
use crate::picture::Picture;
use crate::settings::{Settings, TrackSettings, choices};
use crate::size::Size;
use crate::track::Track;

// What the layers above may know of how the work is done.
pub(crate) use crate::backend::Timing;
pub(crate) use crate::backend::plan::{Plan, luma_per_sample};
pub(crate) use crate::cpu::inspect;

choices! {
    /// Where the flow is computed.
    pub enum Backend {
        /// CUDA where it works, else the CPU, which also takes over if CUDA fails later.
        Auto = "auto",
        /// An NVIDIA GPU.
        Cuda = "cuda",
        /// The processor's vector units, on all its cores.
        Cpu = "cpu",
    }
}

/// Computes the flow from each frame that it is given to the next.
///
/// The flow of a pair depends only on its two frames, the settings and the back end.
pub struct Engine {
    worker: Box<dyn Worker>,
    backend: Backend,
    description: String,
    settings: Settings,
    tracking: Option<TrackSettings>,
    /// The size of the last frame pushed, unless it has been forgotten.
    last_size: Option<Size>,
    has_pair: bool,
    /// The size of the flow that is held, while it can be read.
    held_size: Option<Size>,
    warned: bool,
}

impl Engine {
    /// Starts an engine on a back end.
    ///
    /// # Errors
    /// A setting is out of range, or [`Backend::Cuda`] was asked for and does not work here.
    pub fn new(backend: Backend, settings: Settings) -> Result<Self> {
        settings.check()?;
        let (worker, backend, description) = start_worker(backend)?;
        Ok(Self {
            worker,
            backend,
            description,
            settings,
            tracking: None,
            last_size: None,
            has_pair: false,
            held_size: None,
            warned: false,
        })
    }

    /// The back end at work, which is never [`Backend::Auto`].
    pub fn backend(&self) -> Backend {
        if self.worker.gpu_failure().is_some() { Backend::Cpu } else { self.backend }
    }

    /// The back end and its hardware in words, with the reason if CUDA was passed over.
    pub fn description(&self) -> String {
        self.worker.gpu_failure().map_or_else(|| self.description.clone(), cpu_instead)
    }

    /// What the user should hear, once, if CUDA has failed and the CPU has taken over.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        let reason = self.worker.gpu_failure().filter(|_| !self.warned);
        self.warned |= reason.is_some();
        let warning =
            |reason| format!("CUDA has failed, and the work goes on on the CPU: {reason}");
        reason.map(warning).into_iter().collect()
    }

    /// Changes the settings. If they differ from the old ones, the last frame is forgotten.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn set_settings(&mut self, settings: Settings) -> Result<()> {
        settings.check()?;
        if settings != self.settings {
            self.settings = settings;
            self.reset();
        }
        Ok(())
    }

    /// Turns the tracks on, or with `None` off, as they are at first. If that changes anything, the
    /// last frame is forgotten.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn set_tracking(&mut self, tracking: Option<TrackSettings>) -> Result<()> {
        tracking.iter().try_for_each(TrackSettings::check)?;
        if tracking != self.tracking {
            self.tracking = tracking;
            self.worker.set_tracking(tracking);
            self.reset();
        }
        Ok(())
    }

    /// Forgets the last frame, so that the next one starts a new sequence, of any size.
    pub fn reset(&mut self) {
        self.last_size = None;
        self.has_pair = false;
        self.held_size = None;
    }

    /// Takes the next frame and computes the flow to it from the last one. Says whether there was
    /// a last one, and so whether there is now a flow to read.
    ///
    /// # Errors
    /// The frame's size differs from the last one's, or the GPU fails.
    pub fn push(&mut self, frame: &Frame) -> Result<bool> {
        self.advance(frame, true)
    }

    /// Takes the next frame and follows the tracks to it, but spares the flow to it.
    pub(crate) fn push_without_flow(&mut self, frame: &Frame) -> Result<()> {
        self.advance(frame, false).map(drop)
    }

    fn advance(&mut self, frame: &Frame, with_flow: bool) -> Result<bool> {
        let later = frame.layout().size;
        if let Some(earlier) = self.last_size.filter(|&earlier| earlier != later) {
            return Err(Error::UnequalSizes { earlier, later });
        }
        let follows = self.last_size.is_some();
        // A flow stays held through the one push that follows.
        let held_size = self.held_size.filter(|_| !self.has_pair);
        self.reset();
        self.held_size = held_size;
        self.worker.push(frame, &self.settings, follows && with_flow)?;
        self.worker.track(follows)?;
        self.last_size = Some(later);
        self.has_pair = follows && with_flow;
        Ok(follows)
    }

    /// The flow from `earlier` to `later`, whatever was pushed before.
    ///
    /// # Errors
    /// The frames differ in size, or the GPU fails.
    pub fn pair(&mut self, earlier: &Frame, later: &Frame) -> Result<FlowField<'_>> {
        self.reset();
        self.push(earlier)?;
        self.push(later)?;
        self.flow()
    }

    /// The flow between the last two frames.
    ///
    /// # Errors
    /// Fewer than two frames were pushed, or the GPU fails.
    pub fn flow(&mut self) -> Result<FlowField<'_>> {
        let size = self.pair_size()?;
        Ok(FlowField::new(size, self.worker.flow()?))
    }

    /// Sets the flow aside, for [`Self::held_flow`] to give after the next push. So a GPU downloads
    /// one flow while it uploads the next frame and works on that. Until then there is no other flow.
    pub(crate) fn hold_flow(&mut self) -> Result<()> {
        let size = self.pair_size()?;
        self.worker.hold_flow()?;
        (self.held_size, self.has_pair) = (Some(size), false);
        Ok(())
    }

    pub(crate) fn held_flow(&mut self) -> Result<FlowField<'_>> {
        let size = self.held_size.ok_or_else(|| Error::Invalid("no flow is held".into()))?;
        Ok(FlowField::new(size, self.worker.held_flow()?))
    }

    /// How far each vector of [`Self::flow`] can be trusted, from 0 to 1, row by row.
    ///
    /// # Errors
    /// Fewer than two frames were pushed, or the GPU fails.
    pub fn confidence(&mut self) -> Result<&[f32]> {
        self.pair_size()?;
        self.worker.confidence()
    }

    /// The flow, and beside it a copy of the confidence in `buffer`.
    pub(crate) fn flow_with_confidence<'a>(
        &'a mut self,
        buffer: &'a mut Vec<f32>,
    ) -> Result<(FlowField<'a>, &'a [f32])> {
        self.confidence()?.clone_into(buffer);
        Ok((self.flow()?, buffer))
    }

    /// The points that are followed, where they are in the last frame, in order of identity. There
    /// are none before the first frame of a sequence.
    ///
    /// # Errors
    /// The tracks were not turned on by [`Self::set_tracking`], or the GPU fails.
    pub fn tracks(&mut self) -> Result<&[Track]> {
        if self.tracking.is_none() {
            return Err(Error::Invalid("the tracks are off; set_tracking turns them on".into()));
        }
        if self.last_size.is_none() { Ok(&[]) } else { self.worker.tracks() }
    }

    /// Flow and confidence at every `step_px`-th pixel. From a GPU, only these are downloaded.
    pub(crate) fn grid(&mut self, step_px: usize) -> Result<FlowGrid> {
        let (frame_size, step_px) = (self.pair_size()?, step_px.max(1));
        Ok(FlowGrid { frame_size, step_px, samples: self.worker.grid(step_px)? })
    }

    /// Demosaics a frame of any size. The sequence of pushed frames is not disturbed.
    pub(crate) fn develop(&mut self, frame: &Frame) -> Result<Picture> {
        self.worker.develop(frame, self.settings.demosaic)
    }

    /// What the last push took, from the raw frame in the back end's memory to the picture, the
    /// flow and the confidence there.
    pub(crate) fn compute_ms(&mut self) -> Result<f32> {
        self.worker.compute_ms()
    }

    /// What each stage of the last push takes. A GPU does the work again to find out.
    pub(crate) fn time_stages(&mut self) -> Result<Vec<Timing>> {
        self.pair_size()?;
        self.worker.time_stages()
    }

    fn pair_size(&self) -> Result<Size> {
        self.last_size
            .filter(|_| self.has_pair)
            .ok_or_else(|| Error::Invalid("there is no flow until two frames are pushed".into()))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Engine")
            .field("backend", &self.backend())
            .field("settings", &self.settings)
            .field("tracking", &self.tracking)
            .finish_non_exhaustive()
    }
}

/// The worker for a choice of back end, the back end that it is, and its description.
fn start_worker(backend: Backend) -> Result<(Box<dyn Worker>, Backend, String)> {
    let on_cpu = |description| Ok((Box::new(CpuWorker::default()) as _, Backend::Cpu, description));
    match backend {
        Backend::Cpu => on_cpu(format!("CPU ({})", CpuWorker::hardware())),
        Backend::Cuda => {
            let worker = CudaWorker::open()?;
            let description = format!("CUDA ({})", worker.hardware());
            Ok((Box::new(worker), backend, description))
        }
        Backend::Auto => match start_worker(Backend::Cuda) {
            Ok((worker, backend, description)) => {
                Ok((Box::new(Fallback::new(worker)), backend, description))
            }
            Err(Error::Cuda(reason)) => on_cpu(cpu_instead(&reason)),
            Err(error) => Err(error),
        },
    }
}

fn cpu_instead(reason: &str) -> String {
    format!("CPU ({}), since {reason}", CpuWorker::hardware())
}
