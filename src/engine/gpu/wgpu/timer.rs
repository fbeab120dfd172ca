//! Times a program by the GPU's clock.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use wgpu::{BufferUsages, SubmissionIndex};

use super::device::Wgpu;
use super::program::Program;
use super::timestamps::Timestamps;
use crate::engine::gpu::memory::lock;
use crate::error::Result;

/// Two timestamps of the set, and the buffer that they are resolved into.
struct Pair {
    timestamps: Arc<Timestamps>,
    first: u32,
    resolved: wgpu::Buffer,
}

impl Drop for Pair {
    fn drop(&mut self) {
        lock(&self.timestamps.free).push(self.first);
    }
}

pub(crate) struct Timer {
    /// Without a pair, the host's clock serves.
    pair: Option<Pair>,
    last_run: Mutex<Option<Run>>,
}

struct Run {
    submission: SubmissionIndex,
    queued: Instant,
    /// The run's time, once it has been read.
    ms: Option<f32>,
}

impl Timer {
    pub(super) fn new(gpu: &Wgpu) -> Result<Self> {
        let usage = BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC;
        let resolved = gpu.new_buffer(size_of::<[u64; 2]>(), usage)?;
        let pair = gpu.timestamps.clone().and_then(|timestamps| {
            let first = lock(&timestamps.free).pop()?;
            Some(Pair { timestamps, first, resolved })
        });
        Ok(Self { pair, last_run: Mutex::new(None) })
    }

    pub(super) fn run(&self, gpu: &Wgpu, program: &Program) -> Result<()> {
        let queued = Instant::now();
        let clock = self.pair.as_ref().map(|pair| (&pair.timestamps.set, pair.first));
        let submission = program.submit(gpu, clock)?;
        *lock(&self.last_run) = Some(Run { submission, queued, ms: None });
        Ok(())
    }

    pub(super) fn elapsed_ms(&self, gpu: &Wgpu) -> Result<f32> {
        let Some(run) = &mut *lock(&self.last_run) else { return Ok(0.0) };
        if let Some(ms) = run.ms {
            return Ok(ms);
        }
        gpu.wait(&run.submission)?;
        let mut ms = run.queued.elapsed().as_secs_f32() * 1e3;
        if let Some(Pair { timestamps, first, resolved }) = &self.pair {
            let (indices, mut ticks) = (*first..first + 2, [0_u64; 2]);
            gpu.submit(|encoder| encoder.resolve_query_set(&timestamps.set, indices, resolved, 0))?;
            gpu.read_buffer(resolved, bytemuck::bytes_of_mut(&mut ticks))?;
            let ns = ticks[1].wrapping_sub(ticks[0]) as f32 * gpu.queue.get_timestamp_period();
            ms = ms.min(ns * 1e-6);
        }
        Ok(*run.ms.insert(ms))
    }
}
