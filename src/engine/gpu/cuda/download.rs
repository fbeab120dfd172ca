//! Memory on the host that the GPU writes directly.

use std::ptr::NonNull;
use std::sync::Arc;

use cudarc::driver::{CudaEvent, CudaSlice, CudaStream, PinnedHostSlice};

use super::device::CudaResult;

/// Pinned memory for a copy from the GPU. It can be read even after the GPU has failed.
pub(crate) struct Download {
    bytes: NonNull<[u8]>,
    is_under_way: bool,
    /// The event that follows the copy. The stream itself may hold the next result's copy already.
    done: CudaEvent,
    _owner: PinnedHostSlice<u8>,
}

// SAFETY: the bytes are owned, as those of a `Box` are.
unsafe impl Send for Download {}
// SAFETY: a shared `Download` lends only shared bytes, as a `Box` does.
unsafe impl Sync for Download {}

impl Download {
    pub(super) fn new(stream: &CudaStream, len_bytes: usize) -> CudaResult<Self> {
        // SAFETY: the bytes are set before anything reads them. No flags are given, since write-combined
        // memory would be slow to read.
        let mut owner = unsafe { stream.context().alloc_pinned_with_flags(len_bytes, 0) }?;
        let bytes: &mut [u8] = owner.as_mut_slice()?;
        bytes.fill(0);
        let done = stream.context().new_event(None)?;
        Ok(Self { bytes: bytes.into(), is_under_way: false, done, _owner: owner })
    }

    pub(super) fn start(&mut self, stream: &Arc<CudaStream>, buffer: &CudaSlice<u8>) -> CudaResult {
        // SAFETY: the owner keeps the bytes alive and is not used to reach them, and `self` is borrowed
        // alone.
        let bytes = unsafe { self.bytes.as_mut() };
        stream.memcpy_dtoh(&buffer.slice(..bytes.len()), bytes)?;
        self.is_under_way = true;
        self.done.record(stream)
    }

    pub(super) fn finish(&mut self) -> CudaResult {
        if self.is_under_way {
            self.done.synchronize()?;
            self.is_under_way = false;
        }
        Ok(())
    }

    /// # Panics
    /// The GPU may still be writing.
    pub(super) fn bytes(&self) -> &[u8] {
        assert!(!self.is_under_way, "the download has been finished");
        // SAFETY: the owner keeps the bytes alive, and nothing writes them.
        unsafe { self.bytes.as_ref() }
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        // A copy may still be writing. Nobody waits for its outcome any more.
        let _ = self.finish();
    }
}
