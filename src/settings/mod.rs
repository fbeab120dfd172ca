//! Everything that the user can tune.

pub(crate) mod file;
mod flow;
#[cfg(feature = "viewer")]
mod levels;
mod table;
mod tracks;
#[cfg(feature = "viewer")]
mod view;

pub use flow::{Demosaic, Method, Preset, Settings};
#[cfg(feature = "viewer")]
pub(crate) use levels::{Levels, LevelsMode};
pub(crate) use table::{Choice, Field, Range, Setting, Value, choices, settings};
pub use tracks::TrackSettings;
#[cfg(feature = "viewer")]
pub(crate) use view::{LONGEST_TRAIL_FRAMES, Overlay, View};
