//! The last few frames that have gone to a GPU, for all who work there. So the viewer uploads a frame once
//! for its picture, its flow and its tracks.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Weak};

use crate::data::frame::FrameIdentity;

/// The flow is at most this far ahead of the picture.
pub(super) const CACHED_FRAMES: usize = 4;

/// Each frame with its length in bytes. The newest comes last.
pub(crate) type UploadCache<Buffer> = Mutex<VecDeque<(FrameIdentity, usize, Buffer)>>;

/// Where a GPU's shelf is found, for as long as somebody uses it.
pub(crate) type UploadCacheSlot<Buffer> = Mutex<Weak<UploadCache<Buffer>>>;

pub(super) fn get_or_create<Buffer>(
    slot: &mut Weak<UploadCache<Buffer>>,
) -> Arc<UploadCache<Buffer>> {
    let upload_cache = slot.upgrade().unwrap_or_default();
    *slot = Arc::downgrade(&upload_cache);
    upload_cache
}
