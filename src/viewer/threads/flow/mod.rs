//! The flow thread, which runs the analysis for the frame on show.

mod driver;
pub(crate) mod held_source;
pub(crate) mod quality;
mod range_analysis;
pub(crate) mod thread;
mod truth;
