//! What is done to a frame before its flow.

pub(crate) mod alignment;
mod background;
pub(crate) mod missing;
pub(crate) mod preprocessor;
mod sway;
