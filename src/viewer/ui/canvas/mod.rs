//! The middle of the window: the picture, its zoom, and what floats over it.

mod hover;
pub(crate) mod picture;
pub(super) mod stage;
mod wipe;
pub(super) mod zoom;
