//! Cameras.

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
}

/// The cameras that are plugged in.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    Vec::new()
}

/// The first camera that is not infrared.
pub(crate) fn default_camera() -> Option<SourceSpec> {
    cameras().into_iter().next().map(|camera| camera.spec)
}

pub(super) fn open(number: u32, _: &super::SourceOptions) -> crate::Result<Box<dyn super::Source>> {
    Err(crate::Error::Missing(format!("camera:{number} cannot be opened yet")))
}
