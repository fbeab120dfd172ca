//! Results on their way out: the export job, the file writers, the recorder and the overlay.

#[cfg(windows)]
pub(super) mod console_events;
#[cfg(feature = "viewer")]
mod figure;
pub(super) mod files;
pub(crate) mod job;
pub(crate) mod live;
#[cfg(feature = "viewer")]
pub(crate) mod offscreen;
#[cfg(feature = "viewer")]
pub(super) mod overlay;
pub(crate) mod recorder;
pub(super) mod signal_guard;
