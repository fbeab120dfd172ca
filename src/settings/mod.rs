//! Everything that the user can tune.
//!
//! # To add a setting
//!
//! 1. Add a row to the `settings!` block in `settings/flow.rs`, `tracks.rs`, `view.rs` or `measure.rs`. The
//!    row's doc comment is the help, and the row makes the flag, the key in the file and the Python keyword.
//! 2. If it acts only beside another setting, say so in `unmet_need` (`settings/assignments.rs`). It is then refused elsewhere.
//! 3. A row of the flow, of the tracks or of a layer gets its control by itself. For a row of `measure.rs`, give its name to
//!    `controls::rows` in one of the files in `viewer/ui/measure/panel/`.
//! 4. Read it where it acts. A setting of the flow reaches the back ends as a field of a stage.
//!
//! To rename or remove a setting, raise `VERSION` in `settings/file/mod.rs`, and translate the old key in `settings/file/migration.rs`.
//! Keep a file of each version in `tests/fixtures/`.

mod assignments;
mod calibration;
mod config;
mod error_shares;
pub(crate) mod file;
mod flow;
mod key;
mod lens;
mod lens_fit;
mod levels;
#[cfg(feature = "viewer")]
mod marks;
mod measure;
mod orientation;
mod overrides;
pub(crate) mod plane;
mod probe;
pub(crate) mod projection;
pub(crate) mod setup;
pub(super) mod table;
#[cfg(test)]
mod tests;
mod tracks;
pub(super) mod view;

pub(crate) use self::calibration::Calibration;
pub use self::config::Config;
pub use self::flow::{Demosaic, Method, Preset, Settings};
pub(crate) use self::key::{Group, SettingKey};
pub use self::lens::Lens;
#[cfg(feature = "viewer")]
pub(crate) use self::levels::{Levels, LevelsMode};
pub use self::measure::{
    CameraMotion, Compare, LengthUnit, Measure, SpeedUnit, StrainType, Timing,
};
pub use self::orientation::{Orientation, Rotation};
pub(crate) use self::overrides::Overrides;
pub use self::plane::ControlPoint;
#[cfg(feature = "viewer")]
pub(crate) use self::probe::MAX_PROBES;
pub use self::probe::{Follow, Probe, ProbeId, Shape};
pub use self::setup::{Background, Excluded, Setup};
#[cfg(any(test, feature = "viewer"))]
pub(crate) use self::table::Value;
#[cfg(feature = "viewer")]
pub(crate) use self::table::settings;
pub(crate) use self::table::{Choice, Range, Setting, SettingType, choices};
pub use self::tracks::TrackSettings;
pub(crate) use self::view::{Layer, MAX_TRAIL_FRAMES, View};
#[cfg(feature = "viewer")]
pub(crate) use self::view::{Statistic, StrainPart, TracerColor};
