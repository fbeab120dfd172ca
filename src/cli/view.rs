//! `flowvane view`, and `flowvane [SOURCE]`: the viewer.

use std::ffi::{OsStr, OsString};

use super::console::Outcome;
use super::live_flags::LiveFlags;
use crate::analysis::RunOptions;

#[derive(clap::Args)]
pub(super) struct Args {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images or a pattern
    /// such as 'run/cam0_*.png', a stream's URL, - for raw frames on stdin, or demo [default: the first
    /// camera, else the demo]
    pub source: Option<OsString>,
}

#[cfg(feature = "viewer")]
pub(super) fn run(source: Option<&OsStr>, given: &RunOptions, live: &LiveFlags) -> Outcome {
    let source = source.map(crate::source::SourceSpec::parse);
    let show =
        crate::viewer::Show { osc: live.osc, grid: live.grid, is_full_screen: live.fullscreen };
    Ok(crate::viewer::run(source, given, show)?)
}

#[cfg(not(feature = "viewer"))]
pub(super) fn run(_: Option<&OsStr>, _: &RunOptions, _: &LiveFlags) -> Outcome {
    let problem = "this flowvane was built without the `viewer` feature, so it has no window; \
                   build it with the default features, or see --help for the other commands";
    Err(crate::error::Error::Missing(problem.into()).into())
}
