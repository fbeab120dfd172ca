//! The trial of the kernels that find and follow corners.

use std::sync::Arc;

use super::{SIZE, Trial};
use crate::data::Track;
use crate::engine::cpu::CpuExecutor;
use crate::engine::executor::{Executor, Task, TrackList};
use crate::engine::gpu::driver::Driver;
use crate::engine::gpu::dry_run;
use crate::engine::gpu::workspace::Workspace;
use crate::engine::scene::layered_frame;
use crate::engine::schedule::{Schedule, Work};
use crate::error::Result;
use crate::settings::{Settings, TrackSettings};

/// There are more corners than this, so the best must be chosen.
const TRACKS: u32 = 100;
const TOLERANCE_PX: f32 = 0.01;
/// Rounding can tip the choice between two corners, or whether a track is kept.
const TIPPED_TRACKS: usize = 3;

impl<D: Driver> Trial<'_, D> {
    pub(super) fn try_tracks(&mut self) -> Result<()> {
        let tracking = Some(TrackSettings { count: TRACKS, ..TrackSettings::default() });
        let work = Work { settings: Settings::default(), has_flow: false, tracking };
        let schedule = &Arc::new(Schedule::new(SIZE, work));
        let mut launches = dry_run::launches(schedule, self.driver.capacity())?;
        launches.retain(|launch| launch.stage == "tracks");
        if !self.wants_any(&launches) {
            return Ok(());
        }
        let (mut cpu, mut gpu) = (CpuExecutor::default(), Workspace::new(self.driver, schedule)?);
        let (frames, mut tracks) =
            ([0, 1, 2].map(|step| layered_frame(SIZE, SIZE, step)), TrackList::default());
        for (at, later) in frames.iter().enumerate() {
            let task = Task { schedule, earlier: frames[..at].last(), later, tracks: &tracks };
            let (on_cpu, on_gpu) = (cpu.run(task)?.tracks, gpu.run(task)?.tracks);
            self.note(&launches, difference(&on_cpu.tracks, &on_gpu.tracks));
            tracks = on_cpu;
        }
        Ok(())
    }
}

fn difference(on_cpu: &[Track], on_gpu: &[Track]) -> Option<String> {
    let are_near = |a: &Track, b: &Track| {
        (a.position_px[0] - b.position_px[0]).hypot(a.position_px[1] - b.position_px[1])
            <= TOLERANCE_PX
    };
    let agreeing = on_cpu.iter().filter(|a| on_gpu.iter().any(|b| are_near(a, b))).count();
    let count = on_cpu.len().max(on_gpu.len());
    (count - agreeing > TIPPED_TRACKS)
        .then(|| format!("{} of {count} tracks differ", count - agreeing))
}
