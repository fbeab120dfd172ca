//! All that the GPU holds for one schedule, and the order of uploads, launches and downloads.

use std::sync::Arc;

use cudarc::driver::CudaEvent;

use super::device::{CudaResult, Device, explain};
use super::memory::Arena;
use super::program::{Graph, Program, Stopwatch};
use super::result::{CudaField, FrameGraph, lock};
use crate::data::{Frame, Layout};
use crate::engine::executor::{Computed, Task, Timing, TrackList, slot_of};
use crate::engine::gpu::frame_launches::{FrameLowering, FrameView};
use crate::engine::gpu::pair_buffers::PairViews;
use crate::engine::gpu::pair_launches::pair_launches;
use crate::engine::gpu::track_launches::{TrackEntry, TrackLowering};
#[cfg(test)]
use crate::engine::gpu::views::ArrayView;
use crate::engine::gpu::views::{PyramidView, ResultView};
use crate::engine::handle::{Pool, StoredField};
#[cfg(test)]
use crate::engine::plan::pitch;
#[cfg(test)]
use crate::engine::schedule::Checkpoint;
use crate::engine::schedule::Schedule;
use crate::error::Result;

/// Room for the frames of one layout.
pub(super) struct RawFrame {
    pub memory: Arena,
    pub view: FrameView,
    /// Counts the rooms that went before this one.
    generation: u64,
}

impl RawFrame {
    /// The room that is `held`, replaced first unless it is for this layout.
    pub fn fitting<'a>(
        held: &'a mut Option<Self>,
        device: &Arc<Device>,
        layout: &Layout,
    ) -> Result<&'a mut Self> {
        let generation = held.as_ref().map_or(0, |raw| raw.generation + 1);
        if let Some(raw) = held.take().filter(|raw| raw.view.layout == *layout) {
            return Ok(held.insert(raw));
        }
        let mut memory = Arena::new(device);
        let view = FrameView::allocate(&mut memory, *layout)?;
        // Another stream may upload only once the buffers exist.
        device.stream.synchronize().map_err(explain)?;
        Ok(held.insert(Self { memory, view, generation }))
    }
}

/// All that belongs to one frame. Frames take two slots in turn, so one is uploaded while the GPU
/// works on the other.
struct FrameSlot {
    frame: Option<Frame>,
    raw: Option<RawFrame>,
    pyramid: PyramidView,
    /// Follows the last launch that reads the raw frame.
    raw_is_free: CudaEvent,
    /// What this slot's list of tracks holds, and the launches that write it from the other's.
    tracks: TrackList,
    track_graph: Option<Graph>,
}

pub(super) struct CudaWorkspace {
    pub schedule: Arc<Schedule>,
    device: Arc<Device>,
    memory: Arena,
    slots: [FrameSlot; 2],
    /// The slot of the last run's later frame.
    later: usize,
    uploaded: CudaEvent,
    frame_lowering: FrameLowering,
    pair_views: PairViews,
    track_lowering: Option<TrackLowering>,
    /// Around a frame's launches when no field goes with them, and around those of the tracks.
    frame_watch: Stopwatch,
    track_watch: Stopwatch,
    results: Pool<CudaField>,
}

impl CudaWorkspace {
    pub fn new(device: &Arc<Device>, schedule: &Arc<Schedule>) -> Result<Self> {
        let mut memory = Arena::new(device);
        let event = || device.stream.context().new_event(None).map_err(explain);
        let watch = || Stopwatch::new(&device.stream).map_err(explain);
        let mut slot = || -> Result<FrameSlot> {
            Ok(FrameSlot {
                frame: None,
                raw: None,
                pyramid: PyramidView::allocate(&mut memory, &schedule.level_sizes)?,
                raw_is_free: event()?,
                tracks: TrackList::default(),
                track_graph: None,
            })
        };
        Ok(Self {
            schedule: schedule.clone(),
            device: device.clone(),
            slots: [slot()?, slot()?],
            later: 0,
            uploaded: event()?,
            frame_lowering: FrameLowering::new(&mut memory, schedule)?,
            pair_views: PairViews::allocate(&mut memory, schedule)?,
            track_lowering: schedule
                .tracks
                .map(|plan| TrackLowering::new(&mut memory, plan))
                .transpose()?,
            frame_watch: watch()?,
            track_watch: watch()?,
            results: Pool::default(),
            memory,
        })
    }

    /// Starts the work. It waits only for the tracks, if there are any.
    pub fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        let result = self.start(task)?;
        let mut computed =
            Computed { field: result.clone().map(|it| it as _), ..Computed::default() };
        if self.track_lowering.is_some() {
            // Otherwise the flow could not start on its way until the tracks have arrived.
            result.filter(|it| it.expects_reader).map_or(Ok(()), |it| it.prefetch_flow())?;
            computed.tracks = self.track(task).map_err(explain)?;
            let frame_ms = if task.has_flow() { Ok(0.0) } else { self.frame_watch.ms() };
            computed.tracks_ms =
                frame_ms.and_then(|ms| Ok(ms + self.track_watch.ms()?)).map_err(explain)?;
        }
        Ok(computed)
    }

    pub fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        let result = self.start(task)?;
        let mut time = || {
            let program = self.program(self.later, result.as_ref().map(|result| result.view))?;
            let mut timings = program.time_stages()?;
            if self.track_lowering.is_some() {
                self.track(task)?;
                timings.push(Timing { stage: "tracks", ms: self.track_watch.ms()? });
            }
            Ok(timings)
        };
        time().map_err(explain)
    }

    /// Starts the pyramids that are needed, and the flow if the task has one.
    fn start(&mut self, task: Task<'_>) -> Result<Option<Arc<CudaField>>> {
        let held =
            task.earlier.map(|frame| slot_of(self.slots.each_ref().map(|slot| &slot.frame), frame));
        let earlier = held.flatten().unwrap_or(self.later);
        if let (Some(frame), Some(None)) = (task.earlier, held) {
            self.upload(earlier, frame)?;
            self.build_pyramid(earlier).map_err(explain)?;
        }
        self.later = 1 - earlier;
        self.upload(self.later, task.later)?;
        if !task.has_flow() {
            return self.build_pyramid(self.later).map(|()| None).map_err(explain);
        }
        let mut results = std::mem::take(&mut self.results);
        let new = || CudaField::new(&self.device, self.schedule.size());
        let result = results.fill(new, |result| self.solve(result).map_err(explain));
        self.results = results;
        result.map(Some)
    }

    /// Starts to copy a frame into a slot. Launches from now on wait for it.
    fn upload(&mut self, slot: usize, frame: &Frame) -> Result<()> {
        let (device, uploaded, slot) = (&self.device, &self.uploaded, &mut self.slots[slot]);
        slot.raw_is_free.synchronize().map_err(explain)?;
        slot.frame = Some(frame.clone());
        let RawFrame { memory, view, .. } =
            RawFrame::fitting(&mut slot.raw, device, frame.layout())?;
        (memory.write(&device.uploads, view.bytes, frame.bytes()))
            .and_then(|()| uploaded.record(&device.uploads))
            .and_then(|()| device.stream.wait(uploaded))
            .map_err(explain)
    }

    fn build_pyramid(&self, slot: usize) -> CudaResult {
        let (program, stream) = (self.program(slot, None)?, &self.device.stream);
        self.frame_watch.time(stream, || program.run())?;
        self.slots[slot].raw_is_free.record(stream)
    }

    /// Starts the later frame's pyramid and the flow, as one graph.
    fn solve(&self, result: &mut CudaField) -> CudaResult {
        result.recycle()?;
        let (slot, stream) = (&self.slots[self.later], &self.device.stream);
        let raw_generation = slot.raw.as_ref().map_or(0, |raw| raw.generation);
        let held = &mut lock(&result.graphs)[self.later];
        let FrameGraph { graph, .. } =
            match held.take().filter(|it| it.raw_generation == raw_generation) {
                Some(graph) => held.insert(graph),
                None => {
                    let graph = self.program(self.later, Some(result.view))?.graph()?;
                    held.insert(FrameGraph { graph, raw_generation })
                }
            };
        result.watch.time(stream, || graph.launch())?;
        slot.raw_is_free.record(stream)
    }

    /// The launches for the frame in a slot: its pyramid and, given a result, the flow to it.
    fn program(&self, slot: usize, result: Option<ResultView>) -> CudaResult<Program<'_>> {
        let Self { schedule, device, slots, pair_views, .. } = self;
        let raw = slots[slot].raw.as_ref().expect("the frame has been uploaded");
        let pyramids = [&slots[1 - slot].pyramid, &slots[slot].pyramid];
        let mut launches = self.frame_lowering.launches(&raw.view, pyramids[1]);
        if let Some(result) = result {
            launches.extend(pair_launches(
                schedule,
                pair_views,
                pyramids,
                result,
                device.multiprocessors,
            ));
        }
        Program::new(device, launches)
    }

    /// Brings the task's tracks to the later frame, and waits for them.
    fn track(&mut self, task: Task<'_>) -> CudaResult<TrackList> {
        let Self { device, memory, slots, track_lowering: Some(lowering), track_watch, .. } = self
        else {
            return Ok(TrackList::default());
        };
        let [earlier, later] =
            slots.get_disjoint_mut([1 - self.later, self.later]).expect("there are two slots");
        let [from, to] = [lowering.lists[1 - self.later], lowering.lists[self.later]];
        if earlier.tracks != *task.tracks {
            memory.write(&device.stream, from, &TrackEntry::encode(task.tracks))?;
            earlier.tracks.clone_from(task.tracks);
        }
        let program = |from| {
            Program::new(device, lowering.launches([&earlier.pyramid, &later.pyramid], from, to))
        };
        if task.earlier.is_none() {
            let program = program(None)?;
            track_watch.time(&device.stream, || program.run())?;
        } else {
            let graph = match &mut later.track_graph {
                Some(graph) => graph,
                absent => absent.insert(program(Some(from))?.graph()?),
            };
            track_watch.time(&device.stream, || graph.launch())?;
        }
        later.tracks = TrackEntry::decode(&memory.read(to, lowering.list_len())?);
        Ok(later.tracks.clone())
    }

    #[cfg(test)]
    pub fn read_checkpoint(&self, checkpoint: Checkpoint) -> Vec<f32> {
        let (pyramid, views) = (&self.slots[self.later].pyramid, &self.pair_views);
        let parts = |array: ArrayView, floats: usize, part: std::ops::Range<usize>| {
            let values =
                self.memory.read::<f32>(array.values, floats * array.size().pixels()).unwrap();
            values.chunks(floats).flat_map(|value| &value[part.clone()]).copied().collect()
        };
        match checkpoint {
            Checkpoint::Luma { level } => {
                let (origin, size) = (pyramid.levels[level].origin, pyramid.levels[level].size());
                let values = self.memory.read::<f32>(origin, pitch(size) * size.height).unwrap();
                values.chunks(pitch(size)).flat_map(|row| &row[..size.width]).copied().collect()
            }
            Checkpoint::Tones => self.memory.read(pyramid.tones, 2).unwrap(),
            Checkpoint::Vectors(id) => parts(views.patches[id.0], 4, 0..2),
            Checkpoint::Misfits(id) => parts(views.patches[id.0], 4, 2..3),
            Checkpoint::Flow(id) => parts(views.flows[id.0], 2, 0..2),
            Checkpoint::Derivatives(id) => parts(views.derivatives[id.0].values, 4, 0..3),
            Checkpoint::Confidence(id) => parts(views.confidences[id.0], 1, 0..1),
        }
    }
}

impl Drop for CudaWorkspace {
    fn drop(&mut self) {
        // An upload may still be writing. A failure was reported when it happened.
        let _ = self.device.uploads.synchronize();
    }
}
