//! `flowvane [SOURCE]`: the viewer.

use std::ffi::OsStr;

use super::{FlowFlags, Outcome};
use crate::source::SourceOptions;

#[cfg(feature = "viewer")]
pub(super) fn run(source: Option<&OsStr>, flags: &FlowFlags, options: SourceOptions) -> Outcome {
    let saved = flags.settings()?;
    let launch = crate::ui::Launch {
        source: source.map(crate::source::SourceSpec::parse),
        options,
        backend: flags.backend,
        adapt_quality: !flags.fixes_quality(saved.flow),
        saved,
    };
    let flags = flags.clone();
    // They have just been applied without a fault, and so cannot fail.
    let over =
        move |last: crate::settings::Saved| flags.settings_over(|| last.clone()).unwrap_or(last);
    Ok(crate::ui::run(launch, Box::new(over))?)
}

#[cfg(not(feature = "viewer"))]
pub(super) fn run(_: Option<&OsStr>, _: &FlowFlags, _: SourceOptions) -> Outcome {
    let problem = "this flowvane was built without the `viewer` feature, so it has no window; \
                   build it with the default features, or see --help for the other commands";
    Err(crate::error::Error::Missing(problem.into()).into())
}
