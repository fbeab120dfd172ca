//! Cameras: through V4L2 on Linux, and through nokhwa and its bindings on macOS and Windows.
//!
//! What a system offers and delivers is judged by plain functions, which every system tests.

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
#[cfg(all(feature = "camera", target_os = "macos"))]
mod macos;
#[cfg(all(feature = "camera", any(test, target_os = "linux")))]
mod node_role;
#[cfg(all(feature = "camera", any(test, not(target_os = "linux"))))]
mod offers;
#[cfg(feature = "camera")]
mod problem;
#[cfg(all(feature = "camera", any(test, windows)))]
mod property;
#[cfg(feature = "camera")]
mod system;
#[cfg(all(feature = "camera", test))]
mod tests;
#[cfg(all(feature = "camera", any(windows, all(test, target_os = "linux"))))]
mod webcam;
#[cfg(all(feature = "camera", windows))]
mod windows;

#[cfg(not(feature = "camera"))]
pub(super) use self::absent::open;
#[cfg(not(feature = "camera"))]
pub(crate) use self::absent::{cameras, driver_report, in_order_of_choice};
#[cfg(feature = "camera")]
pub(crate) use self::choice::in_order_of_choice;
pub(crate) use self::description::{Camera, CameraInfo};
#[cfg(feature = "viewer")]
pub(crate) use self::description::{CameraMode, CameraState, Control, ControlKind};
#[cfg(feature = "camera")]
pub(super) use self::live::open;
#[cfg(feature = "camera")]
pub(crate) use self::system::{cameras, driver_report};

/// Whether the system is asking the user if the camera may be used.
#[cfg(feature = "viewer")]
pub(crate) fn awaits_consent() -> bool {
    #[cfg(all(feature = "camera", target_os = "macos"))]
    return macos::awaits_consent();
    #[cfg(not(all(feature = "camera", target_os = "macos")))]
    false
}
