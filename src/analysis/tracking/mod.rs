//! What is followed from frame to frame: corners, and the objects that probes lie on.

pub(crate) mod corners;
pub(crate) mod object;
