//! Everything that the user can tune.

mod config;
pub(crate) mod file;
mod flow;
mod levels;
mod measure;
mod orientation;
mod probe;
pub(super) mod table;
mod tracks;
pub(super) mod view;

pub use self::config::Config;
pub use self::flow::{Demosaic, Method, Preset, Settings};
#[cfg(feature = "viewer")]
pub(crate) use self::levels::{Levels, LevelsMode};
pub use self::measure::{CameraMotion, Compare, LengthUnit, Measure};
pub use self::orientation::{Orientation, Rotation};
#[cfg(feature = "viewer")]
pub(crate) use self::probe::MAX_PROBES;
pub use self::probe::{Probe, ProbeId, Shape};
#[cfg(feature = "viewer")]
pub(crate) use self::table::settings;
pub(crate) use self::table::{Choice, Range, Setting, SettingType, Value, choices};
pub use self::tracks::TrackSettings;
pub(crate) use self::view::{GRADIENT_REACH_PX, Layer, MAX_TRAIL_FRAMES, View};
