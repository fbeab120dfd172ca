//! `flowvane [SOURCE]`: the viewer.

use std::ffi::OsStr;

use super::{FlowFlags, Outcome};
use crate::source::SourceOptions;

#[cfg(feature = "viewer")]
pub(super) fn run(source: Option<&OsStr>, flags: &FlowFlags, options: SourceOptions) -> Outcome {
    let crate::settings::file::Saved { flow: settings, tracks } = flags.settings()?;
    Ok(crate::ui::run(crate::ui::Launch {
        source: source.map(crate::source::SourceSpec::parse),
        options,
        backend: flags.backend,
        settings,
        tracks,
        adapt_quality: !flags.fixes_quality(settings),
    })?)
}

#[cfg(not(feature = "viewer"))]
pub(super) fn run(_: Option<&OsStr>, _: &FlowFlags, _: SourceOptions) -> Outcome {
    let problem = "this flowvane was built without the `viewer` feature, so it has no window; \
                   build it with the default features, or see --help for the other commands";
    Err(crate::error::Error::Missing(problem.into()).into())
}
