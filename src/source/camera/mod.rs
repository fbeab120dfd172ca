//! Cameras: colour webcams through nokhwa and, on Linux, raw sensors through V4L2.

#[cfg(feature = "camera")]
mod choice;
#[cfg(feature = "camera")]
mod encoding;
#[cfg(all(feature = "camera", target_os = "linux"))]
mod linux;
#[cfg(feature = "camera")]
mod live;
#[cfg(all(feature = "camera", not(target_os = "linux")))]
mod portable;
#[cfg(feature = "camera")]
mod webcam;
#[cfg(feature = "camera")]
mod ycbcr;

#[cfg(not(feature = "camera"))]
pub(super) use absent::open;
#[cfg(not(feature = "camera"))]
pub(crate) use absent::{cameras, default_among};
#[cfg(feature = "camera")]
pub(crate) use choice::default_among;
#[cfg(all(feature = "camera", target_os = "linux"))]
use linux as system;
#[cfg(feature = "camera")]
pub(super) use live::open;
#[cfg(all(feature = "camera", not(target_os = "linux")))]
use portable as system;
#[cfg(feature = "camera")]
pub(crate) use system::cameras;

use super::SourceSpec;
use crate::frame::Size;

/// One way in which a camera can deliver frames.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CameraMode {
    /// The four-character code, without trailing spaces.
    pub pixel_format: String,
    pub size: Size,
    /// `None` where the driver does not say.
    pub frames_per_s: Option<f64>,
}

/// A camera that is plugged in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CameraInfo {
    pub spec: SourceSpec,
    pub name: String,
    /// The modes that flowvane can read.
    pub modes: Vec<CameraMode>,
    /// Why there are none.
    pub problem: Option<String>,
}

/// The camera to open when none is named.
#[cfg(feature = "viewer")]
pub(crate) fn default_camera() -> Option<SourceSpec> {
    default_among(&cameras()).map(|camera| camera.spec.clone())
}

#[cfg(not(feature = "camera"))]
mod absent {
    use super::CameraInfo;
    use crate::error::{Error, Result};
    use crate::source::{Source, SourceOptions};

    pub(crate) fn cameras() -> Vec<CameraInfo> {
        Vec::new()
    }

    pub(crate) fn default_among(cameras: &[CameraInfo]) -> Option<&CameraInfo> {
        cameras.first()
    }

    pub(crate) fn open(number: u32, _: &SourceOptions) -> Result<Box<dyn Source>> {
        Err(Error::Missing(format!(
            "camera:{number}: this flowvane was built without the `camera` feature; build it with \
             the default features"
        )))
    }
}
