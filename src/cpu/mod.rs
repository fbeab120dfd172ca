//! The CPU back end: the stages of `kernels/`, under the same names, on vector units and threads.

mod blur;
mod confidence;
mod corners;
mod demosaic;
mod densify;
mod derivatives;
mod differential;
mod double;
mod doubt;
mod energy;
mod enlarge;
mod follow;
mod horn_schunck;
pub(crate) mod inspect;
mod lucas_kanade;
mod matching;
mod mend;
mod method;
mod patch;
mod plane;
mod pyramid;
mod refine;
mod search;
mod simd;
mod templates;
mod tracks;
mod trend;
mod warp;
mod window;

use std::time::Instant;

use self::enlarge::Output;
use self::method::Method;
use self::plane::Plane;
use self::pyramid::Pyramid;
use self::tracks::Tracker;
use crate::backend::plan::{Plan, TrackPlan, gaussian_taps, least_white};
use crate::backend::{Timing, Worker, add_timing};
use crate::error::Result;
use crate::flow::FlowGrid;
use crate::frame::Frame;
use crate::picture::Picture;
use crate::settings::{Demosaic, Settings, TrackSettings};
use crate::track::Track;

/// Times the stages as they end.
struct Stopwatch {
    lap_start: Instant,
    timings: Vec<Timing>,
}

impl Stopwatch {
    fn start() -> Self {
        Self { lap_start: Instant::now(), timings: Vec::new() }
    }

    fn lap(&mut self, stage: &'static str) {
        let start = std::mem::replace(&mut self.lap_start, Instant::now());
        add_timing(&mut self.timings, stage, (self.lap_start - start).as_secs_f32() * 1e3);
    }
}

/// All memory for one size and one set of settings.
struct Workspace {
    plan: Plan,
    picture: Picture,
    /// The luma before smoothing, and the taps that smooth it.
    smoothing: Option<(Plane, Vec<f32>)>,
    /// The earlier frame's, then the later one's.
    pyramids: [Pyramid; 2],
    method: Method,
    output: Output,
    tracker: Option<Tracker>,
    timings: Vec<Timing>,
}

impl Workspace {
    fn new(plan: Plan, bits: u8, tracking: Option<TrackSettings>) -> Self {
        let tracks = tracking.map(|settings| TrackPlan::new(plan.size(), settings));
        let plan = plan.with_tracks(tracks.as_ref());
        let (size, sigma_px) = (plan.size(), plan.settings.smoothing_px);
        Self {
            picture: Picture::new(size, bits),
            smoothing: (sigma_px > 0.0).then(|| (Plane::new(size), gaussian_taps(sigma_px))),
            pyramids: [(); 2].map(|()| Pyramid::new(&plan.level_sizes)),
            method: Method::new(&plan),
            output: Output::new(size),
            tracker: tracks.map(Tracker::new),
            timings: Vec::new(),
            plan,
        }
    }

    fn push(&mut self, frame: &Frame, follows: bool) {
        let mut watch = Stopwatch::start();
        let (layout, method) = (frame.layout(), self.plan.settings.demosaic);
        if !self.picture.suits(layout.bits) {
            self.picture = Picture::new(layout.size, layout.bits);
        }
        self.pyramids.swap(0, 1);
        let pyramid = &mut self.pyramids[1];
        let luma = self.smoothing.as_mut().map_or(&mut pyramid.levels[0], |(sharp, _)| sharp);
        demosaic::demosaic(frame, method, &mut self.picture, Some(luma));
        watch.lap("demosaic");
        if let Some((sharp, taps)) = &self.smoothing {
            blur::blur(sharp, taps, &mut pyramid.levels[0]);
            watch.lap("smooth");
        }
        pyramid.build(least_white(layout));
        watch.lap("pyramid");
        if follows {
            self.method.solve(&self.plan, &self.pyramids, &mut self.output, &mut watch);
        }
        self.timings = watch.timings;
    }
}

#[derive(Default)]
pub(crate) struct CpuWorker {
    workspace: Option<Workspace>,
    tracking: Option<TrackSettings>,
    held_px: Vec<[f32; 2]>,
}

impl CpuWorker {
    /// The threads and the instruction set that do the work.
    pub fn hardware() -> String {
        let level = format!("{:?}", fearless_simd::Level::new());
        let instructions = level.split('(').next().unwrap_or_default().to_uppercase();
        format!("{} threads, {instructions}", rayon::current_num_threads())
    }

    fn workspace(&self) -> &Workspace {
        self.workspace.as_ref().expect("the engine pushes a frame before it reads results")
    }
}

impl Worker for CpuWorker {
    fn push(&mut self, frame: &Frame, settings: &Settings, follows: bool) -> Result<()> {
        let layout = frame.layout();
        self.workspace.take_if(|workspace| !workspace.plan.serves(layout.size, settings));
        let workspace = self.workspace.get_or_insert_with(|| {
            Workspace::new(Plan::new(layout.size, *settings), layout.bits, self.tracking)
        });
        // From inside the pool, the many short parallel stages need not wake this thread.
        rayon::scope(|_| workspace.push(frame, follows));
        Ok(())
    }

    fn set_tracking(&mut self, tracking: Option<TrackSettings>) {
        (self.tracking, self.workspace) = (tracking, None);
    }

    fn track(&mut self, follows: bool) -> Result<()> {
        if let Some(Workspace { tracker: Some(tracker), pyramids, timings, .. }) =
            &mut self.workspace
        {
            let mut watch = Stopwatch::start();
            rayon::scope(|_| tracker.advance(pyramids, follows));
            watch.lap("tracks");
            timings.extend(watch.timings);
        }
        Ok(())
    }

    fn tracks(&mut self) -> Result<&[Track]> {
        Ok(self.workspace().tracker.as_ref().map_or(&[], |tracker| &tracker.tracks))
    }

    fn flow(&mut self) -> Result<&[[f32; 2]]> {
        Ok(&self.workspace().output.flow_px)
    }

    fn hold_flow(&mut self) -> Result<()> {
        if let Some(Workspace { output, .. }) = &mut self.workspace {
            self.held_px.resize(output.flow_px.len(), [0.0; 2]);
            std::mem::swap(&mut self.held_px, &mut output.flow_px);
        }
        Ok(())
    }

    fn held_flow(&mut self) -> Result<&[[f32; 2]]> {
        Ok(&self.held_px)
    }

    fn confidence(&mut self) -> Result<&[f32]> {
        Ok(&self.workspace().output.confidence)
    }

    fn grid(&mut self, step_px: usize) -> Result<Vec<[f32; 3]>> {
        let Output { size, flow_px, confidence } = &self.workspace().output;
        let cells = FlowGrid::cells(*size, step_px);
        let mut samples = Vec::with_capacity(cells.pixels());
        for row in 0..cells.height {
            let first = FlowGrid::pixel_of(row, step_px, size.height) * size.width;
            samples.extend((0..cells.width).map(|column| {
                let at = first + FlowGrid::pixel_of(column, step_px, size.width);
                [flow_px[at][0], flow_px[at][1], confidence[at]]
            }));
        }
        Ok(samples)
    }

    fn develop(&mut self, frame: &Frame, method: Demosaic) -> Result<Picture> {
        let mut picture = Picture::new(frame.layout().size, frame.layout().bits);
        demosaic::demosaic(frame, method, &mut picture, None);
        Ok(picture)
    }

    fn compute_ms(&mut self) -> Result<f32> {
        Ok(self.workspace().timings.iter().map(|timing| timing.ms).sum())
    }

    fn time_stages(&mut self) -> Result<Vec<Timing>> {
        Ok(self.workspace().timings.clone())
    }

    #[cfg(test)]
    fn stages(&mut self) -> Vec<(String, Vec<f32>)> {
        let Workspace { pyramids: [_, later], method, .. } = self.workspace();
        let levels = later.levels.iter().enumerate();
        let mut stages: Vec<_> =
            levels.map(|(level, luma)| (format!("luma {level}"), luma.to_vec())).collect();
        stages.push(("white".into(), vec![later.white]));
        stages.extend(method.stages());
        stages
    }
}
