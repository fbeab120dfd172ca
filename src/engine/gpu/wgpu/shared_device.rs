//! A device that the flow and the drawing of its layers can share.

use std::fmt;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, RwLock, mpsc};

use wgpu::{Features, SubmissionIndex};

use super::compiling::naming_kernel;
use super::panics::without_panic;
use crate::error::{Error, Result};

/// A handle to an open device. Its clones are equal.
#[derive(Clone)]
pub(crate) struct SharedDevice(Arc<OpenDevice>);

pub(crate) struct OpenDevice {
    #[cfg(feature = "viewer")]
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The reason why the device was lost, once it is.
    loss: Arc<OnceLock<String>>,
    /// The lock that each submission holds for reading, and the setup of a window for writing.
    submitting: RwLock<()>,
    has_window: AtomicBool,
}

impl SharedDevice {
    /// Opens a device with every feature that the kernels can use.
    pub(super) fn for_flow(
        instance: &wgpu::Instance,
        adapter: &wgpu::Adapter,
        limits: wgpu::Limits,
    ) -> Result<Self> {
        let wanted = Features::SUBGROUP
            | Features::TIMESTAMP_QUERY
            | Features::VULKAN_EXTERNAL_MEMORY_FD
            | Features::PIPELINE_CACHE;
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("flow"),
            required_features: adapter.features() & wanted,
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        Self::open(instance, adapter, &descriptor)
            .map_err(|error| Error::Gpu(format!("it does not start ({error})")))
    }

    pub fn open(
        #[cfg_attr(
            not(feature = "viewer"),
            allow(unused_variables, reason = "only a window needs it")
        )]
        instance: &wgpu::Instance,
        adapter: &wgpu::Adapter,
        descriptor: &wgpu::DeviceDescriptor<'_>,
    ) -> Result<Self, wgpu::RequestDeviceError> {
        let (device, queue) = pollster::block_on(adapter.request_device(descriptor))?;
        let loss = Arc::<OnceLock<String>>::default();
        let on_loss = loss.clone();
        device.set_device_lost_callback(move |_, words| {
            _ = on_loss.set(naming_kernel(format!("the device was lost ({words})")))
        });
        Ok(Self(Arc::new(OpenDevice {
            #[cfg(feature = "viewer")]
            instance: instance.clone(),
            adapter: adapter.clone(),
            device,
            queue,
            loss,
            submitting: RwLock::default(),
            has_window: AtomicBool::new(false),
        })))
    }
}

impl OpenDevice {
    /// Fails if the device is lost.
    pub fn check(&self) -> Result<()> {
        self.loss.get().map_or(Ok(()), |reason| Err(Error::Gpu(reason.clone())))
    }

    /// Makes calls that would panic if the device were lost meanwhile. After a panic it counts as lost.
    pub fn surviving_loss<T>(&self, calls: impl FnOnce() -> T) -> Result<T> {
        without_panic(calls).map_err(|words| {
            Error::Gpu(self.loss.get_or_init(|| format!("the device has failed ({words})")).clone())
        })
    }

    /// Runs `submit` while no window is being set up. Every thread but a window's own submits through this.
    pub fn submitting<T>(&self, submit: impl FnOnce() -> T) -> T {
        let _submitting = self.submitting.read();
        submit()
    }

    pub fn wait(&self, submission: &SubmissionIndex) -> Result<()> {
        self.check()?;
        let until =
            wgpu::PollType::Wait { submission_index: Some(submission.clone()), timeout: None };
        if self.surviving_loss(|| self.device.poll(until))?.is_err() {
            _ = self.loss.set("the device was lost".into());
        }
        self.check()
    }

    /// Lends out a buffer that the host can read, once a submission has filled it.
    pub fn map(
        &self,
        buffer: &wgpu::Buffer,
        filled_by: &SubmissionIndex,
    ) -> Result<wgpu::BufferView> {
        let (sender, outcome) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
        self.wait(filled_by)?;
        // Another thread that waits may be the one to call back.
        let view = outcome
            .recv()
            .ok()
            .and_then(Result::ok)
            .and_then(|()| buffer.get_mapped_range(..).ok());
        view.ok_or_else(|| Error::Gpu("a result cannot be read from it".into()))
    }

    /// Whether a window's drawings wait in the same queue as the flow.
    pub(super) fn has_window(&self) -> bool {
        self.has_window.load(Ordering::Relaxed)
    }

    /// Sets up a window's surface, which wgpu can do only while no other thread submits.
    #[cfg(feature = "viewer")]
    pub fn configuring_window<T>(&self, configure: impl FnOnce() -> T) -> T {
        self.has_window.store(true, Ordering::Relaxed);
        let _alone = self.submitting.write();
        configure()
    }

    /// Whether a shader can read a buffer of this length.
    pub(crate) fn can_hold(&self, len_bytes: usize) -> bool {
        len_bytes as u64 <= self.max_buffer_bytes()
    }

    pub(super) fn max_buffer_bytes(&self) -> u64 {
        let limits = self.device.limits();
        limits.max_buffer_size.min(limits.max_storage_buffer_binding_size)
    }
}

impl Deref for SharedDevice {
    type Target = OpenDevice;

    fn deref(&self) -> &OpenDevice {
        &self.0
    }
}

impl PartialEq for SharedDevice {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for SharedDevice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.adapter.get_info().name)
    }
}
