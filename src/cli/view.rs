//! `flowvane view`, and `flowvane [SOURCE]`: the viewer.

use std::ffi::{OsStr, OsString};

use super::console::Outcome;
use super::flow_flags::FlowFlags;
use super::live_flags::LiveFlags;
use crate::source::SourceOptions;

#[derive(clap::Args)]
pub(super) struct Args {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images or a
    /// pattern such as 'run/cam0_*.png', a stream's URL, - for raw frames on stdin, or demo [default: the first camera, else the demo]
    pub source: Option<OsString>,
}

#[cfg(feature = "viewer")]
pub(super) fn run(
    source: Option<&OsStr>,
    flags: &FlowFlags,
    live: &LiveFlags,
    options: SourceOptions,
) -> Outcome {
    let config = flags.settings()?;
    let start = crate::viewer::StartOptions {
        source: source.map(crate::source::SourceSpec::parse),
        options,
        backend: flags.backend,
        adapt_quality: !flags.fixes_quality(config.flow),
        config,
    };
    let flags = flags.clone();
    // They have just been applied without a fault, and so cannot fail.
    let over =
        move |last: crate::settings::Config| flags.settings_over(|| last.clone()).unwrap_or(last);
    let show =
        crate::viewer::Show { osc: live.osc, grid: live.grid, is_full_screen: live.fullscreen };
    Ok(crate::viewer::run(start, Box::new(over), show)?)
}

#[cfg(not(feature = "viewer"))]
pub(super) fn run(_: Option<&OsStr>, _: &FlowFlags, _: &LiveFlags, _: SourceOptions) -> Outcome {
    let problem = "this flowvane was built without the `viewer` feature, so it has no window; \
                   build it with the default features, or see --help for the other commands";
    Err(crate::error::Error::Missing(problem.into()).into())
}
