//! From a source and settings to numbers. The viewer and every command drive an [`Analysis`].
//!
//! ```text
//! source > frame_window > pairing > solver (engine, corrected, average) > field
//!                                                     > reading > history > spectrum, summary
//! ```

mod api;
mod average;
pub(super) mod batch;
mod cadence;
mod camera_motion;
mod change;
mod clock;
mod corrected;
pub(super) mod excerpt;
mod field;
pub(super) mod fit;
pub(super) mod follower;
mod frame_window;
pub(super) mod gradients;
mod history;
mod measurement;
pub(super) mod pairing;
pub(super) mod reading;
pub(super) mod recipe;
pub(super) mod region;
mod rhythm;
pub(super) mod sample;
pub(super) mod shots;
mod solver;
#[cfg(test)]
pub(crate) mod speckle;
pub(super) mod spectrum;
pub(super) mod summary;
#[cfg(test)]
mod tests;
pub(super) mod trace;
mod units;
mod unread;
pub(super) mod vectors;
#[cfg(feature = "viewer")]
mod viewing;

pub use self::api::Analysis;
pub(crate) use self::api::Step;
pub use self::field::{Field, FieldValues};
pub(crate) use self::history::ProbeHistory;
pub use self::measurement::Measurement;
pub use self::reading::Reading;
pub(crate) use self::summary::Summary;
pub(crate) use self::units::column;
pub use self::units::{Span, Units};
pub(crate) use self::unread::{ReadField, UnreadField};
