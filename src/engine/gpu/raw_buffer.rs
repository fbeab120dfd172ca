//! The GPU's buffer for one raw frame at a time, and the upload of a frame to it.

use std::sync::Arc;

use super::driver::Driver;
use super::memory::{Arena, lock};
use super::upload_cache::{CACHED_FRAMES, UploadCache};
use super::views::RawView;
use crate::data::{Frame, StoredLayout};
use crate::error::Result;
use crate::settings::Orientation;

/// The frame whose bytes are uploaded for a frame, and the orientation that leads from the one to the other.
fn unoriented(frame: &Frame) -> (&Frame, Orientation) {
    frame
        .origin()
        .map_or((frame, Orientation::default()), |(source, &orientation)| (source, orientation))
}

pub(super) struct RawBuffer<D: Driver> {
    pub stored: StoredLayout,
    orientation: Orientation,
    pub view: RawView,
    memory: Arena<D>,
    /// The fences behind the last launch that reads the frame, and behind the last that read the frame before.
    is_free: D::Fence,
    was_free: D::Fence,
}

impl<D: Driver> RawBuffer<D> {
    /// A buffer for frames that are stored and oriented as this one is.
    pub fn new(driver: &Arc<D>, frame: &Frame) -> Result<Self> {
        let ((source, orientation), mut memory) = (unoriented(frame), Arena::new(driver));
        let (stored, view) =
            (*source.stored(), RawView::allocate(&mut memory, source.stored(), orientation)?);
        let mut raw_buffer = Self {
            stored,
            orientation,
            view,
            memory,
            is_free: driver.new_fence()?,
            was_free: driver.new_fence()?,
        };
        // The buffer is made in the queue's order, like all else.
        raw_buffer.release(driver).map(|()| raw_buffer)
    }

    pub fn suits(&self, frame: &Frame) -> bool {
        let (source, orientation) = unoriented(frame);
        (self.stored, self.orientation) == (*source.stored(), orientation)
    }

    /// Starts to upload a frame. Later launches wait for it. If the buffer `is_busy` with the frame just
    /// before, as against a reference, the upload goes by way of the cache and overlaps the work on that.
    pub fn fill(
        &mut self,
        driver: &D,
        upload_cache: &Arc<UploadCache<D::Buffer>>,
        frame: &Frame,
        is_busy: bool,
    ) -> Result<()> {
        let (frame, _) = unoriented(frame);
        let (raw_buffer, bytes) = (self.memory.buffer_mut(self.view.bytes), frame.stored_bytes());
        driver.wait_for(if is_busy { &self.was_free } else { &self.is_free })?;
        if Arc::strong_count(upload_cache) == 1 && !is_busy {
            driver.upload(raw_buffer, bytes)?;
        } else {
            let mut upload_cache = lock(upload_cache);
            let known =
                upload_cache.iter().position(|(identity, ..)| *identity == frame.identity());
            if known.is_none() {
                let is_full = upload_cache.len() == CACHED_FRAMES;
                let mut buffer = match upload_cache.pop_front_if(|_| is_full) {
                    Some((_, len_bytes, buffer)) if len_bytes == bytes.len() => buffer,
                    _ => driver.allocate_for_uploads(bytes.len())?,
                };
                driver.upload(&mut buffer, bytes)?;
                upload_cache.push_back((frame.identity(), bytes.len(), buffer));
            }
            driver.hold_uploads(&self.is_free)?;
            driver.copy_upload(
                &upload_cache[known.unwrap_or(upload_cache.len() - 1)].2,
                raw_buffer,
            )?;
        }
        driver.await_uploads(&self.is_free)
    }

    /// Notes that all launches that read the frame have been queued.
    pub fn release(&mut self, driver: &D) -> Result<()> {
        std::mem::swap(&mut self.is_free, &mut self.was_free);
        driver.advance(&mut self.is_free)
    }
}
