//! Runs a schedule on the CPU.

use std::sync::Arc;
use std::time::Instant;

use super::frame::demosaic::demosaic;
use super::frame::pyramid::Pyramid;
use super::frame_stages::FrameBuffers;
use super::low_memory;
use super::pair_stages::PairBuffers;
use super::tracks::tracker::Tracker;
use crate::data::memory::check_memory;
use crate::data::{Frame, Layout, Picture};
use crate::engine::executor::{Computed, Executor, Task, Timing, add_timing, slot_of};
use crate::engine::handle::HostField;
use crate::engine::pool::Pool;
#[cfg(test)]
use crate::engine::schedule::PyramidValues;
use crate::engine::schedule::stage::Buffers;
use crate::engine::schedule::{Extent, PairStage, Schedule};
use crate::error::Result;
use crate::settings::Demosaic;

/// A schedule whose buffers would take more than this runs in the low-memory mode.
const MAX_KEPT_BYTES: usize = 5 << 29;

#[derive(Default)]
pub(crate) struct CpuExecutor {
    /// Forces the low-memory mode on frames of any size.
    #[cfg(test)]
    pub is_low_memory: bool,
    workspace: Option<CpuWorkspace>,
}

impl CpuExecutor {
    /// The threads and the instruction set that do the work.
    pub fn hardware() -> String {
        let level = format!("{:?}", fearless_simd::Level::new());
        let instructions = level.split('(').next().unwrap_or_default().to_uppercase();
        format!("{} threads, {instructions}", rayon::current_num_threads())
    }

    fn workspace(&mut self, schedule: &Arc<Schedule>) -> Result<&mut CpuWorkspace> {
        self.workspace.take_if(|workspace| !Arc::ptr_eq(&workspace.schedule, schedule));
        let is_low_memory = CpuWorkspace::bytes(schedule, false) > MAX_KEPT_BYTES;
        #[cfg(test)]
        let is_low_memory = is_low_memory || self.is_low_memory;
        if self.workspace.is_none() {
            // The threads take memory of their own as they start.
            rayon::broadcast(|_| drop(std::hint::black_box(vec![0_u8])));
            check_memory(
                CpuWorkspace::bytes(schedule, is_low_memory),
                format_args!("the flow on frames of {}", schedule.size()),
            )?;
        }
        Ok(self.workspace.get_or_insert_with(|| CpuWorkspace::new(schedule, is_low_memory)))
    }
}

impl Executor for CpuExecutor {
    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        let workspace = self.workspace(task.schedule)?;
        // The work runs inside the pool, so that the many short parallel stages need not wake this thread.
        rayon::scope(|_| workspace.run(task))
    }

    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        if !self.workspace(task.schedule)?.has_just_run(task) {
            self.run(task)?;
        }
        Ok(self.workspace(task.schedule)?.timings.clone())
    }

    fn picture(&mut self, frame: &Frame, method: Demosaic) -> Result<Picture> {
        let Layout { size, bits, .. } = *frame.layout();
        // The estimate includes the copy that the picture's writer makes.
        check_memory(
            7 * usize::from(bits.div_ceil(8)) * size.pixels(),
            format_args!("a picture of {size}"),
        )?;
        let mut picture = Picture::new(size, bits);
        demosaic(frame, method, &mut picture);
        Ok(picture)
    }

    #[cfg(test)]
    fn later_pyramid(&self) -> PyramidValues {
        super::checkpoints::values_of(&self.workspace.as_ref().unwrap().pyramids[1])
    }
}

/// All memory for one schedule.
struct CpuWorkspace {
    schedule: Arc<Schedule>,
    /// The earlier and the later frame's pyramid, and the frames that they were built from.
    pyramids: [Pyramid; 2],
    frames: [Option<Frame>; 2],
    frame_buffers: FrameBuffers,
    /// The pair stages' buffers. There are none in the low-memory mode, where each pair makes its own.
    pair_buffers: Option<PairBuffers>,
    results: Pool<HostField>,
    tracker: Option<Tracker>,
    /// The stages' times in the last run.
    timings: Vec<Timing>,
}

impl CpuWorkspace {
    /// Estimates the workspace's memory, with two results and two more frames.
    fn bytes(schedule: &Schedule, is_low_memory: bool) -> usize {
        let pixels = |extents: &[Extent]| {
            extents
                .iter()
                .map(|it| it.directions * schedule.level_sizes[it.level].pixels())
                .sum::<usize>()
        };
        let Buffers { flows, warps, derivatives, patches, .. } = &schedule.buffers;
        let of_frame = if schedule.work.has_flow { 40 } else { 20 };
        if is_low_memory {
            let has_window =
                schedule.pair_stages.iter().any(|it| matches!(it, PairStage::Window { .. }));
            let of_full_size =
                if schedule.buffers.flows.iter().any(|it| it.level == 0) { 16 } else { 0 };
            return (of_frame + of_full_size + 32 * usize::from(has_window))
                * schedule.size().pixels();
        }
        // A warp takes 8 bytes for each pixel, and the repair on its level about 20 more.
        of_frame * schedule.size().pixels()
            + 8 * pixels(flows)
            + 28 * pixels(warps)
            + 54 * pixels(derivatives)
            + pixels(patches)
    }

    fn new(schedule: &Arc<Schedule>, is_low_memory: bool) -> Self {
        Self {
            schedule: schedule.clone(),
            pyramids: [(); 2].map(|()| Pyramid::new(&schedule.level_sizes)),
            frames: [None, None],
            frame_buffers: FrameBuffers::default(),
            pair_buffers: (!is_low_memory).then(|| PairBuffers::new(schedule)),
            results: Pool::default(),
            tracker: schedule.tracks.map(Tracker::new),
            timings: Vec::new(),
        }
    }

    fn has_just_run(&self, task: Task<'_>) -> bool {
        let slot = |frame| slot_of(self.frames.each_ref(), frame);
        task.earlier.and_then(slot) == Some(0) && slot(task.later) == Some(1)
    }

    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        match task.earlier.map(|earlier| (earlier, slot_of(self.frames.each_ref(), earlier))) {
            Some((earlier, None)) => self.load(0, earlier),
            Some((_, Some(1))) => {
                self.pyramids.swap(0, 1);
                self.frames.swap(0, 1);
            }
            Some(_) => {}
            None => self.frames[0] = None,
        }
        self.timings.clear();
        self.load(1, task.later);

        let Self { schedule, pyramids, frames, pair_buffers, results, tracker, timings, .. } = self;
        let total_ms = |timings: &[Timing]| timings.iter().map(|timing| timing.ms).sum::<f32>();
        let (mut computed, mut field_ms) = (Computed::default(), 0.0);
        if task.has_flow() {
            let solve = |result: &mut HostField| {
                match pair_buffers {
                    Some(buffers) => schedule.pair_stages.iter().for_each(|&stage| {
                        timed(timings, stage.name(), || buffers.run(stage, pyramids, result));
                    }),
                    None => {
                        low_memory::run(schedule, pyramids, result, |stage, work| {
                            timed(timings, stage.name(), work)
                        });
                        *frames = [None, None];
                    }
                }
                field_ms = total_ms(timings);
                result.compute_ms = field_ms;
                Ok(())
            };
            computed.field = Some(results.fill(|| Ok(HostField::new(schedule.size())), solve)?);
        }
        if let Some(tracker) = tracker {
            timed(timings, "tracks", || computed.tracks = tracker.advance(pyramids, task.tracks));
            computed.tracks_ms = total_ms(timings) - field_ms;
        }
        Ok(computed)
    }

    /// Builds a frame's pyramid in one of the two slots.
    fn load(&mut self, slot: usize, frame: &Frame) {
        for stage in &self.schedule.frame_stages {
            let pyramid = &mut self.pyramids[slot];
            timed(&mut self.timings, stage.name(), || {
                self.frame_buffers.run(*stage, frame, pyramid)
            });
        }
        self.frames[slot] = Some(frame.clone());
    }
}

fn timed(timings: &mut Vec<Timing>, stage: &'static str, work: impl FnOnce()) {
    let start = Instant::now();
    work();
    add_timing(timings, stage, start.elapsed().as_secs_f32() * 1e3);
}
