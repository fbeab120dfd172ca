//! The interface that CUDA and wgpu give to the executor.

use super::launch::Launch;
use super::upload_cache::UploadCacheSlot;
#[cfg(feature = "viewer")]
use super::wgpu::{SharedBuffer, SharedDevice};
use crate::error::Result;

/// What decides how work is split into blocks.
#[derive(Clone, Copy)]
pub(crate) struct Capacity {
    /// The number of blocks that the GPU can work on side by side, as far as that is known.
    pub multiprocessors: usize,
    /// Whether `refine_large` is used. All other kernels keep within 256 threads and 16 KB.
    pub has_large_blocks: bool,
    /// The width and height of its blocks, in place of those that suit each level. A trial sets this.
    pub large_block: Option<[usize; 2]>,
}

/// One GPU, with a queue that does its work in order. Several threads can use it at once.
pub(crate) trait Driver: Send + Sync + 'static {
    /// Memory on the GPU, which is freed when this is dropped.
    type Buffer: Send + Sync;
    /// Launches that are ready to run. A program must not run once a buffer that it names is freed.
    type Program: Send;
    /// Times a program by the GPU's own clock.
    type Timer: Send + Sync;
    /// A place in the queue.
    type Fence: Send;
    /// Memory on the host for copies of a buffer, which overlap the work.
    type Download: Send + Sync;

    /// The GPU, its driver, and all else that decides the code that a kernel becomes.
    fn identity(&self) -> &str;

    fn capacity(&self) -> Capacity;

    /// Gives a buffer of zeros, and the handle that stands for it in a launch's arguments.
    fn allocate(&self, len_bytes: usize) -> Result<(u64, Self::Buffer)>;

    /// Queues a copy to the start of a buffer.
    fn write(&self, buffer: &mut Self::Buffer, bytes: &[u8]) -> Result<()>;

    /// Waits for the queue, and copies from the start of a buffer.
    fn read(&self, buffer: &Self::Buffer, bytes: &mut [u8]) -> Result<()>;

    fn prepare(&self, launches: &[Launch]) -> Result<Self::Program>;

    fn new_timer(&self) -> Result<Self::Timer>;

    /// Queues a program.
    fn run(&self, program: &Self::Program, timer: &Self::Timer) -> Result<()>;

    /// Queues a launch whose arguments will not come again.
    fn launch(&self, launch: Launch, timer: &Self::Timer) -> Result<()> {
        self.run(&self.prepare(&[launch])?, timer)
    }

    /// Waits for the program that was last run under a timer, and gives its time.
    fn elapsed_ms(&self, timer: &Self::Timer) -> Result<f32>;

    fn new_fence(&self) -> Result<Self::Fence>;

    /// Moves a fence behind all that is queued.
    fn advance(&self, fence: &mut Self::Fence) -> Result<()>;

    fn wait_for(&self, fence: &Self::Fence) -> Result<()>;

    /// Starts a copy to a buffer that no queued launch uses. It can overlap the work. Uploads are done in
    /// their own order, which all drivers of one GPU share.
    fn upload(&self, buffer: &mut Self::Buffer, bytes: &[u8]) -> Result<()>;

    /// Allocates a buffer that only uploads use.
    fn allocate_for_uploads(&self, len_bytes: usize) -> Result<Self::Buffer>;

    /// Copies a buffer from [`Self::allocate_for_uploads`] to one of the same length, in the order of the
    /// uploads.
    fn copy_upload(&self, from: &Self::Buffer, to: &mut Self::Buffer) -> Result<()>;

    /// Makes all later uploads wait for a fence, while the host goes on.
    fn hold_uploads(&self, until: &Self::Fence) -> Result<()>;

    /// Makes all later launches wait for the uploads so far. The fence keeps its place.
    fn await_uploads(&self, fence: &Self::Fence) -> Result<()>;

    fn upload_cache(&self) -> &UploadCacheSlot<Self::Buffer>;

    /// Whether a drawing device can read what launches here write.
    #[cfg(feature = "viewer")]
    fn can_share_with(&self, _device: &SharedDevice) -> bool {
        false
    }

    /// Allocates a buffer on a drawing device for which [`Self::can_share_with`] holds.
    #[cfg(feature = "viewer")]
    fn allocate_shared(&self, device: &SharedDevice, _len_bytes: usize) -> Result<SharedBuffer> {
        Err(crate::error::Error::Gpu(format!("it shares no memory with {device:?}")))
    }

    /// Returns once drawings see what was last run under a timer.
    #[cfg(feature = "viewer")]
    fn sync_for_drawing(&self, timer: &Self::Timer) -> Result<()>;

    fn new_download(&self, len_bytes: usize) -> Result<Self::Download>;

    /// Starts to copy a buffer, once the program that was last run under a timer is done.
    fn start_download(
        &self,
        buffer: &Self::Buffer,
        after: &Self::Timer,
        to: &mut Self::Download,
    ) -> Result<()>;

    /// Waits for the copy, if one is under way.
    fn finish_download(&self, download: &mut Self::Download) -> Result<()>;

    /// The bytes of a finished download. They can be read even after the GPU has failed.
    fn downloaded(download: &Self::Download) -> &[u8];
}
