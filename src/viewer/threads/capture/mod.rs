//! The capture thread, which reads the source and obeys the transport.

mod camera;
mod frame_cache;
mod live;
pub(crate) mod outlet;
pub(crate) mod play_state;
mod playback;
pub(crate) mod thread;
