//! What the executor asks of CUDA and of wgpu.

use super::launch::Launch;
use crate::error::Result;

/// One GPU, with a queue that does its work in order. Several threads can use it at once.
pub(crate) trait Driver: Send + Sync + 'static {
    /// Memory on the GPU, which is freed when this is dropped.
    type Buffer: Send + Sync;
    /// Launches that are ready to run. It must not run once a buffer that it names is freed.
    type Program: Send;
    /// Times a program by the GPU's own clock.
    type Watch: Send + Sync;
    /// A place in the queue.
    type Fence: Send;
    /// Memory on the host for copies of a buffer, which overlap the work.
    type Download: Send + Sync;

    /// How many blocks the GPU can work on side by side, as far as that is known.
    fn multiprocessors(&self) -> usize;

    /// Gives a buffer of zeros, and what stands for it in a launch's arguments.
    fn allocate(&self, len_bytes: usize) -> Result<(u64, Self::Buffer)>;

    /// Queues a copy to the start of a buffer.
    fn write(&self, buffer: &mut Self::Buffer, bytes: &[u8]) -> Result<()>;

    /// Waits for the queue, and copies from the start of a buffer.
    fn read(&self, buffer: &Self::Buffer, bytes: &mut [u8]) -> Result<()>;

    fn prepare(&self, launches: &[Launch]) -> Result<Self::Program>;

    fn new_watch(&self) -> Result<Self::Watch>;

    /// Queues a program.
    fn run(&self, program: &Self::Program, watch: &Self::Watch) -> Result<()>;

    /// Queues a launch whose arguments will not come again.
    fn launch(&self, launch: Launch, watch: &Self::Watch) -> Result<()> {
        self.run(&self.prepare(&[launch])?, watch)
    }

    /// Waits for the program that was last run under a watch, and gives its time.
    fn elapsed_ms(&self, watch: &Self::Watch) -> Result<f32>;

    fn new_fence(&self) -> Result<Self::Fence>;

    /// Moves a fence behind all that is queued.
    fn advance(&self, fence: &mut Self::Fence) -> Result<()>;

    /// As [`Self::write`], for a buffer that nothing behind the fence uses. It waits only for the
    /// fence, so the copy can overlap later work.
    fn upload(&self, buffer: &mut Self::Buffer, bytes: &[u8], fence: &Self::Fence) -> Result<()>;

    fn new_download(&self, len_bytes: usize) -> Result<Self::Download>;

    /// Starts to copy a buffer, once the program that was last run under a watch is done.
    fn start_download(
        &self,
        buffer: &Self::Buffer,
        after: &Self::Watch,
        to: &mut Self::Download,
    ) -> Result<()>;

    /// Waits for the copy, if one is under way.
    fn finish_download(&self, download: &mut Self::Download) -> Result<()>;

    /// What a finished download holds. It can be read even after the GPU has failed.
    fn downloaded(download: &Self::Download) -> &[u8];
}
