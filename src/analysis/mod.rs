//! From a source and settings to numbers. The viewer and every command drive an [`Analysis`].
//!
//! ```text
//! source > frame_window > pairing > solver (retouch, engine, corrected, average) > field > statistics
//!                       > object                 > reading > history > spectrum, summary
//! ```

mod api;
mod average;
pub(super) mod batch;
mod cadence;
mod camera_motion;
mod change;
mod clock;
mod corrected;
pub(super) mod deformation;
pub(super) mod excerpt;
mod field;
pub(super) mod follower;
mod frame_window;
mod history;
pub(super) mod mask;
mod measurement;
mod object;
pub(super) mod pairing;
mod piece;
pub(super) mod reading;
pub(super) mod recipe;
pub(super) mod region;
mod retouch;
mod rhythm;
pub(super) mod rule;
pub(super) mod sample;
mod scanning;
pub(super) mod shots;
mod solver;
#[cfg(test)]
pub(crate) mod speckle;
pub(super) mod spectrum;
pub(super) mod statistics;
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
pub(crate) use self::reading::MIN_VALID_SHARE;
pub use self::reading::{ObjectReading, Reading};
pub(crate) use self::summary::Summary;
pub(crate) use self::units::column;
pub use self::units::{Span, Units};
pub(crate) use self::unread::{ReadField, UnreadField};
