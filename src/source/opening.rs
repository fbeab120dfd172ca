//! Opens a source from its name.

use super::depth_check::checked;
use super::interface::Source;
use super::spec::{SourceOptions, SourceSpec};
use super::{camera, demo, file, pipe, video};
use crate::error::Result;

/// Opens a source. Options that its kind has no use for are passed over.
pub(crate) fn open(spec: &SourceSpec, options: &SourceOptions) -> Result<Box<dyn Source>> {
    open_by_kind(spec, options).map(|source| checked(source, options))
}

fn open_by_kind(spec: &SourceSpec, options: &SourceOptions) -> Result<Box<dyn Source>> {
    if spec.camera().is_some() || matches!(spec, SourceSpec::Demo | SourceSpec::Stdin) {
        options.check_one_track()?;
    }
    match spec {
        SourceSpec::Demo => Ok(Box::new(demo::Demo::open(options)?)),
        SourceSpec::Camera(number) => camera::open(*number, options),
        SourceSpec::Stdin => pipe::open_stdin(options),
        SourceSpec::Url(url) => video::stream::open(url, options),
        SourceSpec::Path(path) => match spec.camera() {
            Some(number) => camera::open(number, options),
            None => file::open(path, options),
        },
    }
}
