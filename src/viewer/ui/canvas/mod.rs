//! The middle of the window: the picture, its zoom, and what floats over it.

mod hover;
pub(crate) mod picture;
pub(super) mod stage;
pub(super) mod zoom;
