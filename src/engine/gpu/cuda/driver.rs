//! The executor's requests, as calls to CUDA.

use std::sync::Weak;

use cudarc::driver::sys::CUevent_flags;
use cudarc::driver::{CudaEvent, CudaSlice, DevicePtr};

use super::device::{Cuda, CudaResult, explain};
use super::download::Download;
use super::graph::{Graph, launch_alone};
use crate::engine::gpu::driver::{Capacity, Driver};
use crate::engine::gpu::launch::Launch;
use crate::engine::gpu::upload_cache::UploadCacheSlot;
#[cfg(all(feature = "viewer", target_os = "linux"))]
use crate::engine::gpu::wgpu::{SharedBuffer, SharedDevice};
use crate::error::Result;

pub(crate) struct Timer {
    start: CudaEvent,
    end: CudaEvent,
}

pub(crate) struct Fence {
    place: CudaEvent,
    /// The event that follows the last upload that has waited for this fence.
    uploaded: CudaEvent,
}

impl Cuda {
    fn timed(&self, timer: &Timer, queue: impl FnOnce() -> CudaResult) -> Result<()> {
        (timer.start.record(&self.stream))
            .and_then(|()| queue())
            .and_then(|()| timer.end.record(&self.stream))
            .map_err(explain)
    }
}

impl Driver for Cuda {
    type Buffer = CudaSlice<u8>;
    type Program = Graph;
    type Timer = Timer;
    type Fence = Fence;
    type Download = Download;

    fn identity(&self) -> &str {
        &self.identity
    }

    fn capacity(&self) -> Capacity {
        Capacity {
            multiprocessors: self.multiprocessors,
            has_large_blocks: true,
            large_block: None,
        }
    }

    fn allocate(&self, len_bytes: usize) -> Result<(u64, CudaSlice<u8>)> {
        let buffer = self.stream.alloc_zeros(len_bytes).map_err(explain)?;
        let address = buffer.device_ptr(&self.stream).0;
        Ok((address, buffer))
    }

    /// The driver moves the bytes through pinned memory of its own and returns once the last piece is
    /// there, which is quicker than a copy to ours.
    fn write(&self, buffer: &mut CudaSlice<u8>, bytes: &[u8]) -> Result<()> {
        self.stream.memcpy_htod(bytes, &mut buffer.slice_mut(..bytes.len())).map_err(explain)
    }

    fn read(&self, buffer: &CudaSlice<u8>, bytes: &mut [u8]) -> Result<()> {
        let copied = self.stream.memcpy_dtoh(&buffer.slice(..bytes.len()), bytes);
        copied.and_then(|()| self.stream.synchronize()).map_err(explain)
    }

    fn prepare(&self, launches: &[Launch]) -> Result<Graph> {
        Graph::of(self, launches).map_err(explain)
    }

    fn new_timer(&self) -> Result<Timer> {
        let event = || {
            self.stream.context().new_event(Some(CUevent_flags::CU_EVENT_DEFAULT)).map_err(explain)
        };
        Ok(Timer { start: event()?, end: event()? })
    }

    fn run(&self, program: &Graph, timer: &Timer) -> Result<()> {
        self.timed(timer, || program.launch())
    }

    fn launch(&self, launch: Launch, timer: &Timer) -> Result<()> {
        self.timed(timer, || launch_alone(self, &launch))
    }

    fn elapsed_ms(&self, timer: &Timer) -> Result<f32> {
        timer.start.elapsed_ms(&timer.end).map_err(explain)
    }

    fn new_fence(&self) -> Result<Fence> {
        let event = || self.stream.context().new_event(None).map_err(explain);
        Ok(Fence { place: event()?, uploaded: event()? })
    }

    fn advance(&self, fence: &mut Fence) -> Result<()> {
        fence.place.record(&self.stream).map_err(explain)
    }

    fn wait_for(&self, fence: &Fence) -> Result<()> {
        fence.place.synchronize().map_err(explain)
    }

    fn upload(&self, buffer: &mut CudaSlice<u8>, bytes: &[u8]) -> Result<()> {
        self.uploads.memcpy_htod(bytes, &mut buffer.slice_mut(..bytes.len())).map_err(explain)
    }

    fn allocate_for_uploads(&self, len_bytes: usize) -> Result<CudaSlice<u8>> {
        self.uploads.alloc_zeros(len_bytes).map_err(explain)
    }

    fn copy_upload(&self, from: &CudaSlice<u8>, to: &mut CudaSlice<u8>) -> Result<()> {
        self.uploads.memcpy_dtod(from, to).map_err(explain)
    }

    fn hold_uploads(&self, until: &Fence) -> Result<()> {
        self.uploads.wait(&until.place).map_err(explain)
    }

    fn await_uploads(&self, fence: &Fence) -> Result<()> {
        fence
            .uploaded
            .record(&self.uploads)
            .and_then(|()| self.stream.wait(&fence.uploaded))
            .map_err(explain)
    }

    fn upload_cache(&self) -> &UploadCacheSlot<CudaSlice<u8>> {
        static UPLOAD_CACHE: UploadCacheSlot<CudaSlice<u8>> = UploadCacheSlot::new(Weak::new());
        &UPLOAD_CACHE
    }

    #[cfg(all(feature = "viewer", target_os = "linux"))]
    fn can_share_with(&self, device: &SharedDevice) -> bool {
        super::imported::can_import(self, device)
    }

    #[cfg(all(feature = "viewer", target_os = "linux"))]
    fn allocate_shared(&self, device: &SharedDevice, len_bytes: usize) -> Result<SharedBuffer> {
        super::imported::import(self, device, len_bytes)
    }

    #[cfg(feature = "viewer")]
    fn sync_for_drawing(&self, timer: &Timer) -> Result<()> {
        timer.end.synchronize().map_err(explain)
    }

    fn new_download(&self, len_bytes: usize) -> Result<Download> {
        Download::new(&self.downloads, len_bytes).map_err(explain)
    }

    fn start_download(
        &self,
        buffer: &CudaSlice<u8>,
        after: &Timer,
        to: &mut Download,
    ) -> Result<()> {
        self.downloads
            .wait(&after.end)
            .and_then(|()| to.start(&self.downloads, buffer))
            .map_err(explain)
    }

    fn finish_download(&self, download: &mut Download) -> Result<()> {
        download.finish().map_err(explain)
    }

    fn downloaded(download: &Download) -> &[u8] {
        download.bytes()
    }
}
