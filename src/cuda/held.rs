//! A flow that is downloaded while the GPU works on the next frame.

use std::sync::Arc;

use cudarc::driver::{CudaEvent, CudaStream};

use super::device::{Device, Driven};
use super::memory::{Field, Pinned};
use crate::size::Size;

pub(super) struct HeldFlow {
    copy: Field,
    host: Pinned<[f32; 2]>,
    downloads: Arc<CudaStream>,
    copied: CudaEvent,
    arrived: bool,
}

impl HeldFlow {
    pub fn new(device: &Device, size: Size) -> Driven<Self> {
        let context = device.stream.context();
        Ok(Self {
            copy: Field::new(device, size, 1)?,
            host: Pinned::new(&device.stream, size.pixels())?,
            downloads: context.new_stream()?,
            copied: context.new_event(None)?,
            arrived: true,
        })
    }

    pub fn size(&self) -> Size {
        self.copy.size
    }

    /// Copies `flow` once the work so far has ended, and starts the copy's download.
    pub fn take(&mut self, device: &Device, flow: &Field) -> Driven {
        self.read()?;
        self.arrived = false;
        device.stream.memcpy_dtod(&flow.buffer.bytes, &mut self.copy.buffer.bytes)?;
        self.copied.record(&device.stream)?;
        self.downloads.wait(&self.copied)?;
        let host: &mut [u8] = bytemuck::cast_slice_mut(self.host.as_mut());
        self.downloads.memcpy_dtoh(&self.copy.buffer.bytes, host)
    }

    /// Waits for the download.
    pub fn read(&mut self) -> Driven<&[[f32; 2]]> {
        if !self.arrived {
            self.downloads.synchronize()?;
            self.arrived = true;
        }
        Ok(self.host.as_ref())
    }
}

impl Drop for HeldFlow {
    fn drop(&mut self) {
        // The download may still be writing. Nobody waits for its outcome any more.
        let _ = self.read();
    }
}
