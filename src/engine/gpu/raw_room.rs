//! Room on a GPU for one raw frame at a time, and a frame's way there.

use std::sync::Arc;

use super::driver::Driver;
use super::memory::{Arena, lock};
use super::shelf::{SHELVED_FRAMES, Shelf};
use super::views::RawView;
use crate::data::{Frame, StoredLayout};
use crate::error::Result;

pub(super) struct RawRoom<D: Driver> {
    pub stored: StoredLayout,
    pub view: RawView,
    memory: Arena<D>,
    /// Follows the last launch that reads the frame.
    is_free: D::Fence,
}

impl<D: Driver> RawRoom<D> {
    pub fn new(driver: &Arc<D>, stored: StoredLayout) -> Result<Self> {
        let mut memory = Arena::new(driver);
        let view = RawView::allocate(&mut memory, &stored)?;
        let mut room = Self { stored, view, memory, is_free: driver.new_fence()? };
        // The buffer is made in the queue's order, like all else.
        room.release(driver).map(|()| room)
    }

    /// Starts to copy a frame here. Launches from now on wait for it.
    pub fn fill(&mut self, driver: &D, shelf: &Arc<Shelf<D::Buffer>>, frame: &Frame) -> Result<()> {
        let (room, bytes) = (self.memory.buffer_mut(self.view.bytes), frame.stored_bytes());
        driver.wait_for(&self.is_free)?;
        if Arc::strong_count(shelf) == 1 {
            driver.upload(room, bytes)?;
        } else {
            let mut shelf = lock(shelf);
            let known = shelf.iter().position(|(identity, ..)| *identity == frame.identity());
            if known.is_none() {
                let is_full = shelf.len() == SHELVED_FRAMES;
                let mut buffer = match shelf.pop_front_if(|_| is_full) {
                    Some((_, len_bytes, buffer)) if len_bytes == bytes.len() => buffer,
                    _ => driver.allocate_for_uploads(bytes.len())?,
                };
                driver.upload(&mut buffer, bytes)?;
                shelf.push_back((frame.identity(), bytes.len(), buffer));
            }
            driver.copy_upload(&shelf[known.unwrap_or(shelf.len() - 1)].2, room)?;
        }
        driver.await_uploads(&self.is_free)
    }

    /// Takes in that all launches that read the frame have been queued.
    pub fn release(&mut self, driver: &D) -> Result<()> {
        driver.advance(&mut self.is_free)
    }
}
