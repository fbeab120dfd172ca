//! All that the GPU holds for one schedule, and the order of uploads, launches and downloads.

pub(super) mod checkpoints;
mod raw_frame;

use std::sync::Arc;

use self::raw_frame::RawFrame;
use super::driver::Driver;
use super::frame_launches::FrameLowering;
use super::launch::Launch;
use super::memory::{Arena, lock};
use super::pair_buffers::PairViews;
use super::pair_launches::pair_launches;
use super::result::{GpuField, PairProgram};
use super::track_launches::{TrackEntry, TrackLowering};
use super::upload_cache::{self, UploadCache};
use super::views::{Pyramids, ResultView};
use crate::data::Frame;
use crate::engine::executor::{Computed, Task, Timing, TrackList, add_timing, slot_of};
use crate::engine::handle::StoredField;
use crate::engine::pool::Pool;
use crate::engine::schedule::Schedule;
use crate::error::Result;

/// All that belongs to one frame. Frames alternate between two slots, so one is uploaded while the GPU works
/// on the other.
struct FrameSlot<D: Driver> {
    frame: Option<Frame>,
    raw: Option<RawFrame<D>>,
    /// The contents of this slot's list of tracks, and the launches that write it from the other's.
    tracks: TrackList,
    track_program: Option<D::Program>,
}

impl<D: Driver> FrameSlot<D> {
    fn raw(&mut self) -> &mut RawFrame<D> {
        self.raw.as_mut().expect("the frame has been uploaded")
    }
}

pub(super) struct Workspace<D: Driver> {
    pub schedule: Arc<Schedule>,
    driver: Arc<D>,
    memory: Arena<D>,
    upload_cache: Arc<UploadCache<D::Buffer>>,
    slots: [FrameSlot<D>; 2],
    /// The slot of the last run's later frame.
    later: usize,
    pyramids: Pyramids,
    frame_lowering: FrameLowering,
    pair_views: PairViews,
    track_lowering: Option<TrackLowering>,
    /// The timers around a frame's launches when no field goes with them, and around the tracks' launches.
    frame_timer: D::Timer,
    track_timer: D::Timer,
    results: Pool<GpuField<D>>,
}

impl<D: Driver> Workspace<D> {
    pub fn new(driver: &Arc<D>, schedule: &Arc<Schedule>) -> Result<Self> {
        let mut memory = Arena::new(driver);
        let slot = || FrameSlot {
            frame: None,
            raw: None,
            tracks: TrackList::default(),
            track_program: None,
        };
        Ok(Self {
            schedule: schedule.clone(),
            driver: driver.clone(),
            upload_cache: upload_cache::get_or_create(&mut lock(driver.upload_cache())),
            slots: [slot(), slot()],
            later: 0,
            pyramids: Pyramids::allocate(&mut memory, &schedule.level_sizes)?,
            frame_lowering: FrameLowering::new(&mut memory, schedule)?,
            pair_views: PairViews::allocate(&mut memory, schedule)?,
            track_lowering: schedule
                .tracks
                .map(|plan| TrackLowering::new(&mut memory, plan))
                .transpose()?,
            frame_timer: driver.new_timer()?,
            track_timer: driver.new_timer()?,
            results: Pool::default(),
            memory,
        })
    }

    /// Whether a frame is of a kind that one of the slots is set up for.
    pub fn has_met(&self, frame: &Frame) -> bool {
        self.slots.iter().flat_map(|slot| &slot.raw).any(|raw| raw.suits(frame))
    }

    /// Starts the work. It waits only for the tracks, if there are any.
    pub fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        let result = self.start(task)?;
        let mut computed =
            Computed { field: result.clone().map(|it| it as _), ..Computed::default() };
        if self.track_lowering.is_some() {
            // The flow's download starts now, since it would otherwise wait until the tracks have arrived.
            result.filter(|it| it.expects_reader).map_or(Ok(()), |it| it.prefetch_flow())?;
            computed.tracks = self.track(task)?;
            let frame_ms =
                if task.has_flow() { 0.0 } else { self.driver.elapsed_ms(&self.frame_timer)? };
            computed.tracks_ms = frame_ms + self.driver.elapsed_ms(&self.track_timer)?;
        }
        Ok(computed)
    }

    /// Times each stage by what it adds to ever longer beginnings of the work. Reading the clock between the
    /// launches would cost more than many a launch does.
    pub fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        let result = self.start(task)?;
        let launches = self.launches(self.later, result.as_ref().map(|result| result.view));
        let (mut timings, mut done, mut before_ms) = (Vec::new(), 0, 0.0);
        for stage in launches.chunk_by(|a, b| a.stage == b.stage) {
            done += stage.len();
            let program = self.driver.prepare(&launches[..done])?;
            let mut min_ms = f32::MAX;
            for _ in 0..4 {
                self.driver.run(&program, &self.frame_timer)?;
                min_ms = min_ms.min(self.driver.elapsed_ms(&self.frame_timer)?);
            }
            add_timing(&mut timings, stage[0].stage, (min_ms - before_ms).max(0.0));
            before_ms = min_ms;
        }
        if self.track_lowering.is_some() {
            self.track(task)?;
            timings
                .push(Timing { stage: "tracks", ms: self.driver.elapsed_ms(&self.track_timer)? });
        }
        Ok(timings)
    }

    /// Starts the pyramids that are needed, and the flow if the task has one.
    fn start(&mut self, task: Task<'_>) -> Result<Option<Arc<GpuField<D>>>> {
        let held =
            task.earlier.map(|frame| slot_of(self.slots.each_ref().map(|slot| &slot.frame), frame));
        let earlier = held.flatten().unwrap_or(self.later);
        if let (Some(frame), Some(None)) = (task.earlier, held) {
            self.upload(earlier, frame, false)?;
            self.build_pyramid(earlier)?;
        }
        let is_busy = std::mem::replace(&mut self.later, 1 - earlier) == self.later;
        self.upload(self.later, task.later, is_busy)?;
        if !task.has_flow() {
            return self.build_pyramid(self.later).map(|()| None);
        }
        let mut results = std::mem::take(&mut self.results);
        let new = || GpuField::new(&self.driver, self.schedule.size());
        let result = results.fill(new, |result| self.solve(result));
        self.results = results;
        self.slots[self.later].raw().raw_buffer.release(&self.driver)?;
        result.map(Some)
    }

    /// Starts to copy a frame into a slot. Launches from now on wait for it.
    fn upload(&mut self, slot: usize, frame: &Frame, is_busy: bool) -> Result<()> {
        let (driver, slot) = (&self.driver, &mut self.slots[slot]);
        slot.frame = Some(frame.clone());
        if slot.raw.as_ref().is_none_or(|raw| !raw.suits(frame)) {
            let generation = slot.raw.take().map_or(0, |raw| raw.generation + 1);
            slot.raw = Some(RawFrame::new(driver, frame, generation)?);
        }
        slot.raw().fill(driver, &self.upload_cache, frame, is_busy)
    }

    fn build_pyramid(&mut self, slot: usize) -> Result<()> {
        let program = match self.slots[slot].raw().pyramid_program.take() {
            Some(program) => program,
            None => self.driver.prepare(&self.launches(slot, None))?,
        };
        let raw = self.slots[slot].raw();
        self.driver.run(raw.pyramid_program.insert(program), &self.frame_timer)?;
        raw.raw_buffer.release(&self.driver)
    }

    /// Starts the later frame's pyramid and the flow, as one program.
    fn solve(&self, result: &mut GpuField<D>) -> Result<()> {
        result.recycle()?;
        let raw_generation = self.slots[self.later].raw.as_ref().map_or(0, |raw| raw.generation);
        let held = &mut lock(&result.programs)[self.later];
        let PairProgram { program, .. } =
            match held.take().filter(|it| it.raw_generation == raw_generation) {
                Some(program) => held.insert(program),
                None => {
                    let program =
                        self.driver.prepare(&self.launches(self.later, Some(result.view)))?;
                    held.insert(PairProgram { program, raw_generation })
                }
            };
        self.driver.run(program, &result.timer)
    }

    /// The launches for the frame in a slot: its pyramid and, given a result, the flow to it.
    fn launches(&self, slot: usize, result: Option<ResultView>) -> Vec<Launch> {
        let Self { schedule, driver, pair_views, .. } = self;
        let raw = self.slots[slot].raw.as_ref().expect("the frame has been uploaded");
        let pyramids = self.pyramids.with_later(slot);
        let mut launches = self.frame_lowering.launches(
            &raw.raw_buffer.stored,
            raw.raw_buffer.view,
            raw.preprocessing.as_ref(),
            &pyramids,
        );
        if let Some(result) = result {
            launches.extend(pair_launches(
                &schedule.buffers,
                &schedule.pair_stages,
                pair_views,
                &pyramids,
                result,
                driver.capacity(),
            ));
        }
        launches
    }

    /// Brings the task's tracks to the later frame, and waits for them.
    fn track(&mut self, task: Task<'_>) -> Result<TrackList> {
        let Self { driver, memory, slots, pyramids, track_lowering: Some(lowering), .. } = self
        else {
            return Ok(TrackList::default());
        };
        let [earlier, later] =
            slots.get_disjoint_mut([1 - self.later, self.later]).expect("there are two slots");
        let [from, to] = [lowering.lists[1 - self.later], lowering.lists[self.later]];
        if earlier.tracks != *task.tracks {
            memory.write(from, &TrackEntry::encode(task.tracks))?;
            earlier.tracks.clone_from(task.tracks);
        }
        let program = match &mut later.track_program {
            Some(program) => program,
            absent => absent.insert(driver.prepare(&lowering.launches(
                &pyramids.with_later(self.later),
                from,
                to,
            ))?),
        };
        driver.run(program, &self.track_timer)?;
        later.tracks = TrackEntry::decode(&memory.read(to, lowering.list_len())?);
        Ok(later.tracks.clone())
    }
}
