//! The picture thread, which makes each frame on show ready to be drawn.

pub(crate) mod histogram;
pub(crate) mod inspect;
pub(crate) mod thread;
