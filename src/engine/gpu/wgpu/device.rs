//! An open device, its buffers, and what has gone wrong with it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use wgpu::{BufferUsages, ErrorFilter, SubmissionIndex};

use super::compiling::naming_kernel;
use super::pipeline::Pipelines;
use super::pipeline_cache::PipelineCache;
use super::shared_device::SharedDevice;
use super::timestamps::Timestamps;
use crate::engine::gpu::memory::lock;
use crate::engine::gpu::upload_cache::UploadCacheSlot;
use crate::error::{Error, Result};

/// The buffers that launches can name, by their numbers. 0 stands for none.
type Registry = Arc<Mutex<HashMap<u32, wgpu::Buffer>>>;

pub(crate) struct Wgpu {
    /// The adapter, in words.
    pub hardware: String,
    pub identity: String,
    pub(crate) shared: SharedDevice,
    pub(super) upload_cache: UploadCacheSlot<Buffer>,
    /// The device and the queue of `shared`.
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    pub(super) pipelines: Pipelines,
    pub(super) has_large_blocks: bool,
    pub(super) timestamps: Option<Arc<Timestamps>>,
    /// The placeholders that a kernel gets in place of a buffer that is not there, to read and to write.
    pub(super) absent: [wgpu::Buffer; 2],
    /// A kernel that is not dispatched, as a fault for a trial to find.
    #[cfg(test)]
    pub idle_kernel: Mutex<&'static str>,
    registry: Registry,
    last_number: AtomicU32,
    last_submission: Mutex<Option<SubmissionIndex>>,
    /// The first error, after which the device is not trusted.
    failure: Arc<OnceLock<String>>,
}

/// A buffer for kernels.
pub(crate) struct Buffer {
    pub(super) buffer: wgpu::Buffer,
    pub(super) number: u32,
    registry: Registry,
}

impl Drop for Buffer {
    fn drop(&mut self) {
        lock(&self.registry).remove(&self.number);
    }
}

impl Wgpu {
    /// Sets up the driver on a device whose subgroups are at least `subgroup_width` wide. With 0 they are not
    /// used.
    pub(super) fn new(
        shared: &SharedDevice,
        hardware: String,
        identity: String,
        subgroup_width: u32,
        has_large_blocks: bool,
    ) -> Self {
        let (device, queue) = (shared.device.clone(), shared.queue.clone());
        let failure = Arc::<OnceLock<String>>::default();
        let on_error = failure.clone();
        device.on_uncaptured_error(Arc::new(move |error| {
            _ = on_error.set(naming_kernel(explain(&error)))
        }));
        let absent = [(); 2].map(|()| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: 16,
                usage: BufferUsages::STORAGE,
                mapped_at_creation: false,
            })
        });
        let (registry, last_number, last_submission) = Default::default();
        Self {
            hardware,
            shared: shared.clone(),
            upload_cache: UploadCacheSlot::default(),
            pipelines: Pipelines::new(subgroup_width, PipelineCache::open(&device, &identity)),
            identity,
            #[cfg(test)]
            idle_kernel: Mutex::default(),
            has_large_blocks,
            timestamps: Timestamps::new(&device),
            device,
            queue,
            absent,
            registry,
            last_number,
            last_submission,
            failure,
        }
    }

    /// Fails if the device has failed.
    pub(super) fn check(&self) -> Result<()> {
        self.shared.check()?;
        self.failure.get().map_or(Ok(()), |reason| Err(Error::Gpu(reason.clone())))
    }

    /// Allocates a buffer. Running out of memory here leaves the device usable for other work.
    pub(super) fn new_buffer(&self, len_bytes: usize, usage: BufferUsages) -> Result<wgpu::Buffer> {
        let (size, max_bytes) =
            (len_bytes.next_multiple_of(16) as u64, self.shared.max_buffer_bytes());
        if !self.shared.can_hold(size as usize) {
            return Err(Error::Gpu(format!(
                "these frames need a buffer of {} MiB, and the GPU allows {} MiB; take a faster preset",
                size.div_ceil(1 << 20),
                max_bytes >> 20
            )));
        }
        let scope = self.device.push_error_scope(ErrorFilter::OutOfMemory);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        });
        match pollster::block_on(scope.pop()) {
            Some(error) => Err(Error::Gpu(explain(&error))),
            None => self.check().map(|()| buffer),
        }
    }

    pub(super) fn register(&self, buffer: wgpu::Buffer) -> Buffer {
        let number = self.last_number.fetch_add(1, Ordering::Relaxed) + 1;
        lock(&self.registry).insert(number, buffer.clone());
        Buffer { buffer, number, registry: self.registry.clone() }
    }

    pub(super) fn registered(&self, number: u32) -> Option<wgpu::Buffer> {
        lock(&self.registry).get(&number).cloned()
    }

    pub(super) fn submit(
        &self,
        record: impl FnOnce(&mut wgpu::CommandEncoder),
    ) -> Result<SubmissionIndex> {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        let submission = self.shared.submitting(|| self.queue.submit([encoder.finish()]));
        *lock(&self.last_submission) = Some(submission.clone());
        self.check().map(|()| submission)
    }

    pub(super) fn last_submission(&self) -> Option<SubmissionIndex> {
        lock(&self.last_submission).clone()
    }

    pub(super) fn wait(&self, submission: &SubmissionIndex) -> Result<()> {
        self.check().and_then(|()| self.shared.wait(submission)).and_then(|()| self.check())
    }

    #[cfg(test)]
    pub fn lose(&self) {
        self.device.destroy();
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }
}

fn explain(error: &wgpu::Error) -> String {
    match error {
        wgpu::Error::OutOfMemory { .. } => {
            "the GPU is out of memory; close what else uses it, or take a faster preset".into()
        }
        _ => format!(
            "wgpu reports \"{}\"",
            error.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
        ),
    }
}
