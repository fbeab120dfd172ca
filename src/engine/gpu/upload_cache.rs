//! The last few frames that were uploaded to a GPU, shared by all of its users. So the viewer uploads a frame
//! once for its picture, its flow and its tracks.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Weak};

use crate::data::frame::FrameIdentity;

/// The number of frames in the cache. The flow is at most this far ahead of the picture.
pub(super) const CACHED_FRAMES: usize = 4;

/// Each cached frame's identity, its length in bytes and its buffer. The newest comes last.
pub(crate) type UploadCache<Buffer> = Mutex<VecDeque<(FrameIdentity, usize, Buffer)>>;

/// The place where a GPU's cache is found, for as long as the cache has a user.
pub(crate) type UploadCacheSlot<Buffer> = Mutex<Weak<UploadCache<Buffer>>>;

pub(super) fn get_or_create<Buffer>(
    slot: &mut Weak<UploadCache<Buffer>>,
) -> Arc<UploadCache<Buffer>> {
    let upload_cache = slot.upgrade().unwrap_or_default();
    *slot = Arc::downgrade(&upload_cache);
    upload_cache
}
