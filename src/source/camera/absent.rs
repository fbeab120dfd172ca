//! Stands in for the cameras in a build without them.

use super::description::CameraInfo;
use crate::error::{Error, Result};
use crate::source::interface::Source;
use crate::source::spec::SourceOptions;

pub(crate) fn cameras() -> Vec<CameraInfo> {
    Vec::new()
}

pub(crate) fn driver_report() -> Vec<String> {
    Vec::new()
}

pub(crate) fn in_order_of_choice(cameras: &[CameraInfo]) -> Vec<&CameraInfo> {
    cameras.iter().collect()
}

pub(crate) fn open(number: u32, _: &SourceOptions) -> Result<Box<dyn Source>> {
    Err(Error::Missing(format!(
        "camera:{number}: this flowvane was built without the `camera` feature; build it with \
         the default features"
    )))
}
