//! The threads that turn one source into pictures and flow, live.
//!
//! ```text
//!              +-> picture thread -- pictures --+
//! capture -----+                                +--> Pipeline::poll, which never waits
//!              +-> flow thread ------ flows ----+
//! ```
//!
//! While there is a recording, each frame on its way to be shown also goes to the recorder.
//! Pictures do not pass through the flow thread, so the video plays on however slow that is.
//! Dropping the [`Pipeline`] ends the threads without waiting for them.

mod capture;
mod flow;
mod messages;
mod orders;
mod picture;
pub(crate) mod pipeline;
mod reporter;
mod slot;
#[cfg(test)]
mod tests;

pub(crate) use self::flow::quality::Quality;
pub(crate) use self::messages::{
    Command, Event, Extras, Motion, RangeAnalysis, Request, ShownFrame, Truth,
};
pub(crate) use self::picture::histogram::{BINS, Histogram};
pub(crate) use self::picture::inspect::{Derivative, InspectedStage, Inspection};
pub(crate) use self::pipeline::Pipeline;
pub(crate) use self::reporter::Wake;
pub(crate) use crate::data::heap::{limit_heaps, trim_heap};
