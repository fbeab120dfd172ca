//! The executor's requests, as calls to wgpu.

use wgpu::{BufferUsages, SubmissionIndex};

use super::device::{Buffer, Wgpu};
use super::program::Program;
#[cfg(feature = "viewer")]
use super::shared_buffer::SharedBuffer;
#[cfg(feature = "viewer")]
use super::shared_device::SharedDevice;
use super::timer::Timer;
use crate::engine::gpu::driver::{Capacity, Driver};
use crate::engine::gpu::launch::Launch;
use crate::engine::gpu::upload_cache::UploadCacheSlot;
use crate::error::Result;

/// The assumed multiprocessors of a discrete GPU and of an integrated one, since wgpu does not report them.
const ASSUMED_MULTIPROCESSORS: [usize; 2] = [64, 16];
/// Copies are made in whole words.
const WORD_BYTES: usize = wgpu::COPY_BUFFER_ALIGNMENT as usize;

pub(crate) struct Download {
    /// The mapped bytes. They come first, since they must be dropped before their buffer.
    view: Option<wgpu::BufferView>,
    buffer: wgpu::Buffer,
    len_bytes: usize,
    under_way: Option<SubmissionIndex>,
}

impl Wgpu {
    fn start_copy(&self, from: &wgpu::Buffer, to: &mut Download) -> Result<()> {
        if to.view.take().is_some() {
            to.buffer.unmap();
        }
        let len_bytes = to.len_bytes.next_multiple_of(WORD_BYTES) as u64;
        to.under_way =
            Some(self.submit(|encoder| {
                encoder.copy_buffer_to_buffer(from, 0, &to.buffer, 0, len_bytes)
            })?);
        Ok(())
    }

    pub(super) fn read_buffer(&self, buffer: &wgpu::Buffer, bytes: &mut [u8]) -> Result<()> {
        let mut download = self.new_download(bytes.len())?;
        self.start_copy(buffer, &mut download)?;
        self.finish_download(&mut download)?;
        bytes.copy_from_slice(Self::downloaded(&download));
        Ok(())
    }
}

impl Driver for Wgpu {
    type Buffer = Buffer;
    type Program = Program;
    type Timer = Timer;
    type Fence = Option<SubmissionIndex>;
    type Download = Download;

    fn identity(&self) -> &str {
        &self.identity
    }

    fn capacity(&self) -> Capacity {
        let is_built_in =
            self.shared.adapter.get_info().device_type != wgpu::DeviceType::DiscreteGpu;
        Capacity {
            multiprocessors: ASSUMED_MULTIPROCESSORS[usize::from(is_built_in)],
            has_large_blocks: self.has_large_blocks,
            large_block: None,
        }
    }

    fn allocate(&self, len_bytes: usize) -> Result<(u64, Buffer)> {
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        let buffer = self.register(self.new_buffer(len_bytes, usage)?);
        Ok((buffer.number.into(), buffer))
    }

    fn write(&self, buffer: &mut Buffer, bytes: &[u8]) -> Result<()> {
        let (words, rest) = bytes.split_at(bytes.len() - bytes.len() % WORD_BYTES);
        self.queue.write_buffer(&buffer.buffer, 0, words);
        if !rest.is_empty() {
            let mut last = [0; WORD_BYTES];
            last[..rest.len()].copy_from_slice(rest);
            self.queue.write_buffer(&buffer.buffer, words.len() as u64, &last);
        }
        self.check()
    }

    fn read(&self, buffer: &Buffer, bytes: &mut [u8]) -> Result<()> {
        self.read_buffer(&buffer.buffer, bytes)
    }

    fn prepare(&self, launches: &[Launch]) -> Result<Program> {
        Program::new(self, launches)
    }

    fn new_timer(&self) -> Result<Timer> {
        Timer::new(self)
    }

    fn run(&self, program: &Program, timer: &Timer) -> Result<()> {
        timer.run(self, program)
    }

    fn elapsed_ms(&self, timer: &Timer) -> Result<f32> {
        timer.elapsed_ms(self)
    }

    fn new_fence(&self) -> Result<Self::Fence> {
        Ok(None)
    }

    fn advance(&self, fence: &mut Self::Fence) -> Result<()> {
        *fence = self.last_submission();
        Ok(())
    }

    /// The queue keeps the order by itself. The wait only keeps the host from running far ahead.
    fn wait_for(&self, fence: &Self::Fence) -> Result<()> {
        fence.iter().try_for_each(|submission| self.wait(submission))
    }

    /// Submits the copy at once, so that it runs while the next launches are encoded. wgpu would start it
    /// only with them.
    fn upload(&self, buffer: &mut Buffer, bytes: &[u8]) -> Result<()> {
        self.write(buffer, bytes)?;
        self.shared.submitting(|| self.queue.submit([]));
        self.check()
    }

    fn allocate_for_uploads(&self, len_bytes: usize) -> Result<Buffer> {
        Ok(self.allocate(len_bytes)?.1)
    }

    fn copy_upload(&self, from: &Buffer, to: &mut Buffer) -> Result<()> {
        self.submit(|encoder| encoder.copy_buffer_to_buffer(&from.buffer, 0, &to.buffer, 0, None))
            .map(drop)
    }

    fn hold_uploads(&self, _: &Self::Fence) -> Result<()> {
        Ok(())
    }

    fn await_uploads(&self, _: &Self::Fence) -> Result<()> {
        Ok(())
    }

    fn upload_cache(&self) -> &UploadCacheSlot<Buffer> {
        &self.upload_cache
    }

    #[cfg(feature = "viewer")]
    fn can_share_with(&self, device: &SharedDevice) -> bool {
        self.shared == *device
    }

    #[cfg(feature = "viewer")]
    fn allocate_shared(&self, device: &SharedDevice, len_bytes: usize) -> Result<SharedBuffer> {
        let (handle, owner) = self.allocate(len_bytes)?;
        Ok(SharedBuffer {
            handle,
            buffer: owner.buffer.clone(),
            _owner: Box::new(owner),
            device: device.clone(),
        })
    }

    /// No wait is needed, since drawings are queued behind the launch.
    #[cfg(feature = "viewer")]
    fn sync_for_drawing(&self, _: &Timer) -> Result<()> {
        Ok(())
    }

    fn new_download(&self, len_bytes: usize) -> Result<Download> {
        let buffer = self.new_buffer(len_bytes, BufferUsages::MAP_READ | BufferUsages::COPY_DST)?;
        Ok(Download { view: None, buffer, len_bytes, under_way: None })
    }

    fn start_download(&self, buffer: &Buffer, _: &Timer, to: &mut Download) -> Result<()> {
        self.start_copy(&buffer.buffer, to)
    }

    fn finish_download(&self, download: &mut Download) -> Result<()> {
        if let Some(submission) = &download.under_way {
            self.check()?;
            download.view = Some(self.shared.map(&download.buffer, submission)?);
            download.under_way = None;
        }
        Ok(())
    }

    fn downloaded(download: &Download) -> &[u8] {
        &download.view.as_ref().expect("the download has been finished")[..download.len_bytes]
    }
}
