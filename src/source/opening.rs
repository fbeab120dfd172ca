//! Opens a source from its name.

use super::depth_check::checked;
use super::interface::Source;
use super::spec::{SourceOptions, SourceSpec};
use super::{camera, demo, file, pipe, video};
use crate::error::{Error, Result, Warning};

/// Opens a source. Options that its kind has no use for are passed over.
pub(crate) fn open(spec: &SourceSpec, options: &SourceOptions) -> Result<Box<dyn Source>> {
    open_by_kind(spec, options).map(|source| checked(source, options))
}

/// Opens a source, and refuses it if it has another size than the options give.
pub(crate) fn open_at_size(spec: &SourceSpec, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let mut source = open(spec, options)?;
    let size = source.info().layout.size;
    match options.size.filter(|given| *given != size) {
        Some(given) => {
            let problem = format!("its size is {size}, not the {given} of --size");
            Err(Error::file(spec.to_string(), Warning::leading_to(source.take_warnings(), problem)))
        }
        None => Ok(source),
    }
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
