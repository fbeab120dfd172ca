//! Sparse tracking: corners are found, followed from frame to frame, and replaced when they are lost.

mod corners;
mod follow;
pub(super) mod tracker;
