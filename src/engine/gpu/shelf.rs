//! The last few frames that have gone to a GPU, for all who work there. So the viewer uploads a frame once
//! for its picture, its flow and its tracks.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Weak};

use crate::data::frame::FrameIdentity;

/// The flow is at most this far ahead of the picture.
pub(super) const SHELVED_FRAMES: usize = 4;

/// Each frame with its length in bytes. The newest comes last.
pub(crate) type Shelf<Buffer> = Mutex<VecDeque<(FrameIdentity, usize, Buffer)>>;

/// Where a GPU's shelf is found, for as long as somebody uses it.
pub(crate) type ShelfPlace<Buffer> = Mutex<Weak<Shelf<Buffer>>>;

pub(super) fn join<Buffer>(place: &mut Weak<Shelf<Buffer>>) -> Arc<Shelf<Buffer>> {
    let shelf = place.upgrade().unwrap_or_default();
    *place = Arc::downgrade(&shelf);
    shelf
}
