//! The threads that turn one source into pictures and flow, live.
//!
//! ```text
//!              +-> develop thread -- pictures --+
//! capture -----+                                +--> Pipeline::poll, which never waits
//!              +-> flow thread ------ flows ----+
//! ```
//!
//! While there is a recording, each frame on its way to be shown also goes to the recorder.
//! Pictures do not pass through the flow thread, so the video plays on however slow that is.
//! Dropping the [`Pipeline`] ends the threads without waiting for them.

mod camera;
mod capture;
mod develop;
mod flow;
mod flow_driver;
mod frame_cache;
mod heap;
mod held_source;
mod histogram;
mod inspect;
mod live;
mod messages;
mod orders;
mod outlet;
pub(crate) mod pipeline;
mod play_state;
mod playback;
mod quality;
mod reporter;
mod slot;
mod survey;
#[cfg(test)]
mod tests;
mod truth;

pub(crate) use self::heap::{share_heap, trim_heap};
pub(crate) use self::histogram::{BINS, Histogram};
pub(crate) use self::inspect::{Derivative, InspectedStage, Inspection};
pub(crate) use self::messages::{
    Command, Event, Extras, Motion, Request, ShownFrame, Survey, Truth,
};
pub(crate) use self::pipeline::Pipeline;
pub(crate) use self::quality::Quality;
pub(crate) use self::reporter::Wake;
