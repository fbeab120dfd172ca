//! Times a GPU beside the CPU, once for each driver and processor.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::driver::Driver;
use super::executor::GpuExecutor;
use super::kernels::cache_key;
use crate::data::Size;
use crate::engine::cache::Remembered;
use crate::engine::cpu::CpuExecutor;
use crate::engine::executor::{Executor, Task, TrackList};
use crate::engine::pixel_grid::PixelGrid;
use crate::engine::scene::layered_frame;
use crate::engine::schedule::{Schedule, Work};
use crate::error::{Error, Result};
use crate::settings::Settings;

pub(crate) const TIMED_SIZE: Size = Size::new(1280, 720);
/// A back end is timed for this long, so that an idle GPU has raised its clock, or for `MAX_PAIRS`.
const TIMED_FOR: Duration = Duration::from_millis(150);
const MAX_PAIRS: usize = 24;

static TIMES: Remembered<Option<Times>> = Remembered::new();

/// The times for a pair of `TIMED_SIZE` under the default settings, from the frame on the host to a vector there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Times {
    pub gpu_ms: f32,
    pub cpu_ms: f32,
}

impl Times {
    pub fn require_quicker_gpu(self) -> Result<()> {
        let Self { gpu_ms, cpu_ms } = self;
        let slower = || format!("it takes {gpu_ms:.1} ms for a pair, and the CPU {cpu_ms:.1} ms");
        if gpu_ms <= cpu_ms { Ok(()) } else { Err(Error::Gpu(slower())) }
    }
}

/// A GPU's times. It is started and timed only if they are not remembered.
pub(super) fn times<D: Driver>(
    identity: &str,
    start: impl FnOnce() -> Result<Arc<D>>,
) -> Result<Times> {
    TIMES.with(&key(identity), |remembered| {
        if let Some(times) = *remembered {
            return Ok(times);
        }
        let gpu_ms = least_pair_ms(&mut GpuExecutor::new(start()?))?;
        let cpu_ms = least_pair_ms(&mut CpuExecutor::default())?;
        Ok(*remembered.insert(Times { gpu_ms, cpu_ms }))
    })
}

pub(super) fn forget_times(identity: &str) {
    TIMES.with(&key(identity), |remembered| *remembered = None);
}

fn key(identity: &str) -> String {
    // A build for debugging is far slower on the CPU.
    let build = if cfg!(debug_assertions) { ", built for debugging" } else { "" };
    cache_key("times", &format!("{identity}, beside {}{build}", CpuExecutor::hardware()))
}

fn least_pair_ms(executor: &mut dyn Executor) -> Result<f32> {
    let frames = [0, 1].map(|step| layered_frame(TIMED_SIZE, Size::new(256, 144), step));
    let schedule = &Arc::new(Schedule::new(TIMED_SIZE, Work::flow(Settings::default())));
    let mut pair_ms = |index: usize| {
        let (started, [earlier, later]) =
            (Instant::now(), [index, index + 1].map(|at| &frames[at % 2]));
        let task = Task { schedule, earlier: Some(earlier), later, tracks: &TrackList::default() };
        let field = executor.run(task)?.field.expect("a pair has a field");
        field.samples(&PixelGrid { columns: vec![0], rows: vec![0] })?;
        Ok::<_, Error>(1e3 * started.elapsed().as_secs_f32())
    };
    // The first pair also allocates and compiles.
    let (mut least_ms, started) = (pair_ms(0)?, Instant::now());
    for index in (1..MAX_PAIRS).take_while(|_| started.elapsed() < TIMED_FOR) {
        least_ms = least_ms.min(pair_ms(index)?);
    }
    Ok(least_ms)
}
