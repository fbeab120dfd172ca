//! The CUDA back end: the memory and the launches for the kernels of `kernels/`.

mod blur;
mod demosaic;
mod device;
mod differential;
mod enlarge;
mod held;
mod lucas_kanade;
mod memory;
mod method;
mod program;
mod pyramid;
mod tracks;

use std::sync::Arc;

use cudarc::driver::{CudaEvent, CudaStream};

use self::blur::Blur;
use self::demosaic::RawFrame;
use self::device::{Device, Driven, explain};
use self::enlarge::Output;
use self::held::HeldFlow;
use self::method::Method;
use self::program::{Graph, Program, Stopwatch};
use self::pyramid::Pyramid;
use self::tracks::Tracker;
use crate::backend::plan::{Plan, TrackPlan};
use crate::backend::{Timing, Worker};
use crate::error::Result;
use crate::frame::{Frame, Layout};
use crate::picture::Picture;
use crate::settings::{Demosaic, Settings, TrackSettings};
use crate::track::Track;

/// All that belongs to one frame. Frames take two slots in turn, so one is uploaded while the GPU
/// works on the other.
struct Slot {
    raw: RawFrame,
    pyramid: Pyramid,
    /// All launches for a frame in this slot that follows one in the other.
    graph: Option<Graph>,
    watch: Stopwatch,
}

/// All memory for one size and one set of settings.
struct Workspace {
    plan: Plan,
    /// The earlier frame's, then the later one's.
    slots: [Slot; 2],
    uploads: Arc<CudaStream>,
    uploaded: CudaEvent,
    blur: Option<Blur>,
    method: Method,
    output: Output,
    tracker: Option<Tracker>,
}

impl Workspace {
    fn new(
        device: &Device,
        plan: Plan,
        layout: Layout,
        tracking: Option<TrackSettings>,
    ) -> Driven<Self> {
        let tracks = tracking.map(|settings| TrackPlan::new(plan.size(), settings));
        let plan = plan.with_tracks(tracks.as_ref());
        let (size, sigma_px, context) =
            (plan.size(), plan.settings.smoothing_px, device.stream.context());
        let slot = || -> Driven<Slot> {
            Ok(Slot {
                raw: RawFrame::new(device, layout)?,
                pyramid: Pyramid::new(device, &plan.level_sizes)?,
                graph: None,
                watch: Stopwatch::new(&device.stream)?,
            })
        };
        Ok(Self {
            slots: [slot()?, slot()?],
            uploads: context.new_stream()?,
            uploaded: context.new_event(None)?,
            blur: (sigma_px > 0.0).then(|| Blur::new(device, size, sigma_px)).transpose()?,
            method: Method::new(device, &plan)?,
            output: Output::new(device, size)?,
            tracker: tracks.map(|tracks| Tracker::new(device, tracks)).transpose()?,
            plan,
        })
    }

    /// The launches for the later frame: its pyramid and, if it `follows` the earlier, their flow.
    fn program<'a>(&self, device: &'a Device, follows: bool) -> Driven<Program<'a>> {
        let (mut program, [earlier, later]) = (Program::new(device), &self.slots);
        let luma = &later.pyramid.levels[0];
        later.raw.demosaic(
            &mut program,
            self.plan.settings.demosaic,
            Some((luma, &later.pyramid.white)),
        )?;
        if let Some(blur) = &self.blur {
            blur.apply(&mut program, luma)?;
        }
        later.pyramid.build(&mut program)?;
        if follows {
            let pyramids = [&earlier.pyramid, &later.pyramid];
            self.method.solve(&mut program, &self.plan, pyramids, &self.output)?;
        }
        Ok(program)
    }

    /// Starts the work on a frame, and does not wait for it.
    fn push(&mut self, device: &Device, frame: &Frame, follows: bool) -> Driven {
        self.slots.swap(0, 1);
        self.output.outdate();
        let slot = &mut self.slots[1];
        slot.watch.end.synchronize()?;
        if slot.raw.layout != *frame.layout() {
            slot.graph = None;
            slot.raw = RawFrame::new(device, *frame.layout())?;
        }
        if follows && slot.graph.is_none() {
            self.slots[1].graph = Some(self.program(device, true)?.graph()?);
        }
        self.slots[1].raw.upload(&self.uploads, frame)?;
        self.uploaded.record(&self.uploads)?;
        device.stream.wait(&self.uploaded)?;
        let Slot { graph, watch, .. } = &self.slots[1];
        watch.time(&device.stream, || match graph {
            Some(graph) if follows => graph.launch(),
            _ => self.program(device, false)?.run(),
        })
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // An upload may still be writing. A failure was reported when it happened.
        let _ = self.uploads.synchronize();
    }
}

pub(crate) struct CudaWorker {
    workspace: Option<Workspace>,
    tracking: Option<TrackSettings>,
    held: Option<HeldFlow>,
    /// Room for the frames that are only developed.
    darkroom: Option<RawFrame>,
    device: Device,
}

impl CudaWorker {
    pub fn open() -> Result<Self> {
        Ok(Self {
            workspace: None,
            tracking: None,
            held: None,
            darkroom: None,
            device: Device::open()?,
        })
    }

    /// The card's name.
    pub fn hardware(&self) -> &str {
        &self.device.name
    }

    fn parts(&mut self) -> (&Device, &mut Workspace) {
        let workspace = self.workspace.as_mut();
        (&self.device, workspace.expect("the engine pushes a frame before it reads results"))
    }

    /// What the tracks' own graph took for the last frame.
    fn tracks_ms(&mut self) -> Result<Option<f32>> {
        let tracker = self.parts().1.tracker.as_ref();
        tracker.map(|tracker| tracker.watch.ms()).transpose().map_err(explain)
    }

    fn develop_on_device(&mut self, frame: &Frame, method: Demosaic) -> Driven<Picture> {
        let raw = match self.darkroom.take().filter(|raw| raw.layout == *frame.layout()) {
            Some(raw) => raw,
            None => RawFrame::new(&self.device, *frame.layout())?,
        };
        let (raw, mut program) = (self.darkroom.insert(raw), Program::new(&self.device));
        raw.upload(&self.device.stream, frame)?;
        raw.demosaic(&mut program, method, None)?;
        program.run()?;
        raw.picture()
    }
}

impl Worker for CudaWorker {
    fn push(&mut self, frame: &Frame, settings: &Settings, follows: bool) -> Result<()> {
        let layout = *frame.layout();
        let workspace =
            match self.workspace.take().filter(|held| held.plan.serves(layout.size, settings)) {
                Some(workspace) => workspace,
                None => Workspace::new(
                    &self.device,
                    Plan::new(layout.size, *settings),
                    layout,
                    self.tracking,
                )
                .map_err(explain)?,
            };
        let pushed = self.workspace.insert(workspace).push(&self.device, frame, follows);
        // The slots and the tracks take turns together, and a failure would put them out of step.
        pushed.map_err(explain).inspect_err(|_| self.workspace = None)
    }

    fn set_tracking(&mut self, tracking: Option<TrackSettings>) {
        (self.tracking, self.workspace) = (tracking, None);
    }

    fn track(&mut self, follows: bool) -> Result<()> {
        let (device, Workspace { tracker, slots, .. }) = self.parts();
        let Some(tracker) = tracker else { return Ok(()) };
        let pyramids = slots.each_ref().map(|slot| &slot.pyramid);
        let started = tracker.advance(device, pyramids, follows).map_err(explain);
        started.inspect_err(|_| self.workspace = None)
    }

    fn tracks(&mut self) -> Result<&[Track]> {
        self.parts().1.tracker.as_mut().map_or(Ok(&[]), |tracker| tracker.read().map_err(explain))
    }

    fn flow(&mut self) -> Result<&[[f32; 2]]> {
        self.parts().1.output.flow_px.read().map_err(explain)
    }

    fn hold_flow(&mut self) -> Result<()> {
        let workspace =
            self.workspace.as_ref().expect("the engine holds only a flow that there is");
        let flow = &workspace.output.flow_px.array;
        let held = match self.held.take().filter(|held| held.size() == flow.size) {
            Some(held) => held,
            None => HeldFlow::new(&self.device, flow.size).map_err(explain)?,
        };
        self.held.insert(held).take(&self.device, flow).map_err(explain)
    }

    fn held_flow(&mut self) -> Result<&[[f32; 2]]> {
        self.held
            .as_mut()
            .expect("the engine reads only a flow that it holds")
            .read()
            .map_err(explain)
    }

    fn confidence(&mut self) -> Result<&[f32]> {
        self.parts().1.output.confidence.read().map_err(explain)
    }

    fn grid(&mut self, step_px: usize) -> Result<Vec<[f32; 3]>> {
        let (device, workspace) = self.parts();
        workspace.output.grid(device, step_px).map_err(explain)
    }

    fn develop(&mut self, frame: &Frame, method: Demosaic) -> Result<Picture> {
        self.develop_on_device(frame, method).map_err(explain)
    }

    fn compute_ms(&mut self) -> Result<f32> {
        let tracks_ms = self.tracks_ms()?.unwrap_or_default();
        Ok(self.parts().1.slots[1].watch.ms().map_err(explain)? + tracks_ms)
    }

    fn time_stages(&mut self) -> Result<Vec<Timing>> {
        let tracks = self.tracks_ms()?.map(|ms| Timing { stage: "tracks", ms });
        let (device, workspace) = self.parts();
        let flow = workspace.program(device, true).and_then(|program| program.time_stages());
        Ok(flow.map_err(explain)?.into_iter().chain(tracks).collect())
    }

    #[cfg(test)]
    fn stages(&mut self) -> Vec<(String, Vec<f32>)> {
        let Workspace { slots: [_, later], method, .. } = self.parts().1;
        let levels = later.pyramid.levels.iter().enumerate();
        let mut stages: Vec<_> =
            levels.map(|(level, luma)| (format!("luma {level}"), luma.to_vec())).collect();
        stages.push(("white".into(), later.pyramid.white.to_vec().unwrap()));
        stages.extend(method.stages());
        stages
    }
}
