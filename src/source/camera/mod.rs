//! Cameras: colour webcams through nokhwa and, on Linux, all that it cannot serve through V4L2.

#[cfg(not(feature = "camera"))]
mod absent;
#[cfg(feature = "camera")]
mod choice;
#[cfg(feature = "camera")]
pub(super) mod clock;
mod description;
#[cfg(feature = "camera")]
mod encoding;
#[cfg(feature = "camera")]
pub(crate) mod feed;
#[cfg(all(feature = "camera", target_os = "linux"))]
pub(super) mod linux;
#[cfg(feature = "camera")]
mod live;
#[cfg(all(feature = "camera", not(target_os = "linux")))]
mod portable;
#[cfg(feature = "camera")]
mod problem;
#[cfg(feature = "camera")]
mod system;
#[cfg(feature = "camera")]
mod webcam;
#[cfg(feature = "camera")]
mod ycbcr;

#[cfg(not(feature = "camera"))]
pub(super) use self::absent::open;
#[cfg(not(feature = "camera"))]
pub(crate) use self::absent::{cameras, default_among};
#[cfg(feature = "camera")]
pub(crate) use self::choice::default_among;
pub(crate) use self::description::{Camera, CameraInfo};
#[cfg(feature = "viewer")]
pub(crate) use self::description::{CameraMode, CameraState, Control, ControlKind};
#[cfg(feature = "camera")]
pub(super) use self::live::open;
#[cfg(feature = "camera")]
pub(crate) use self::system::cameras;
#[cfg(feature = "viewer")]
use super::spec::SourceSpec;

/// The camera to open when none is named.
#[cfg(feature = "viewer")]
pub(crate) fn default_camera() -> Option<SourceSpec> {
    default_among(&cameras()).map(|camera| camera.spec.clone())
}
