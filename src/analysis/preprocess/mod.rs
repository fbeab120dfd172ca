//! What is done to a frame before its flow.

pub(crate) mod alignment;
mod background;
mod infill;
pub(crate) mod mask;
pub(crate) mod missing;
pub(crate) mod preprocessor;
mod sway;
pub(crate) mod warp;
