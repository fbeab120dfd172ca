//! What is known of a camera: its modes and its controls.

use std::fmt;

use crate::data::Size;
use crate::error::Result;
use crate::source::spec::SourceSpec;

/// One way in which a camera can deliver frames.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CameraMode {
    /// The four-character code, without trailing spaces.
    pub pixel_format: String,
    pub size: Size,
    /// The frame rate, or `None` where the driver does not say.
    pub frames_per_s: Option<f64>,
}

impl fmt::Display for CameraMode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.pixel_format, self.size)?;
        match self.frames_per_s {
            Some(rate) => write!(out, " at {} frames/s", (rate * 100.0).round() / 100.0),
            None => Ok(()),
        }
    }
}

impl CameraMode {
    /// The modes without duplicates, sorted by format, size and rate.
    #[cfg(all(feature = "camera", any(test, not(target_os = "linux"))))]
    pub(super) fn sorted(mut modes: Vec<Self>) -> Vec<Self> {
        let key = |mode: &Self| {
            (
                mode.pixel_format.clone(),
                mode.size.width,
                mode.size.height,
                mode.frames_per_s.map(|rate| (rate * 100.0).round() as u64),
            )
        };
        modes.retain(|mode| mode.size.check().is_ok());
        modes.sort_by_key(key);
        modes.dedup_by_key(|mode| key(mode));
        modes
    }
}

/// One of a camera's own controls, such as its exposure.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub id: u32,
    /// The driver's name for the control.
    pub name: String,
    pub kind: ControlKind,
    pub value: i64,
    pub default: i64,
    /// The control cannot be set for now, mostly because an automatic mode drives it.
    pub is_held: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    not(all(feature = "camera", target_os = "linux")),
    allow(dead_code, reason = "only V4L2 has every kind")
)]
pub(crate) enum ControlKind {
    Number {
        min: i64,
        max: i64,
        step: u64,
    },
    /// A switch, whose value is 0 or 1.
    Switch,
    /// A menu of values, each with its name.
    Menu(Vec<(i64, String)>),
}

/// How an open camera is set, and how it can be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CameraState {
    pub mode: CameraMode,
    pub modes: Vec<CameraMode>,
    pub controls: Vec<Control>,
}

/// What a camera can do that other sources cannot.
#[cfg_attr(
    not(feature = "viewer"),
    allow(dead_code, reason = "only the window works a camera's controls")
)]
pub(crate) trait Camera {
    /// Asks the camera for its controls' present values.
    fn state(&mut self) -> CameraState;

    fn set_control(&mut self, id: u32, value: i64) -> Result<()>;

    /// After a read has failed, tries once to start again in the same mode and with the controls
    /// that were set. Frame numbers and times go on from where they were.
    fn reconnect(&mut self) -> Result<()>;
}

/// A camera that is plugged in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CameraInfo {
    pub spec: SourceSpec,
    pub name: String,
    /// The modes that flowvane can read.
    pub modes: Vec<CameraMode>,
    /// Why the camera has no modes, if it has none.
    pub problem: Option<String>,
}
