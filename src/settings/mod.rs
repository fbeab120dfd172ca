//! Everything that the user can tune.

mod assignments;
mod calibration;
mod config;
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
