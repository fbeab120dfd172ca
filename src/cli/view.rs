//! `flowvane [SOURCE]`: the viewer.

use std::ffi::OsStr;

use super::{FlowFlags, Outcome};
use crate::source::SourceOptions;

pub(super) fn run(_: Option<&OsStr>, _: &FlowFlags, _: SourceOptions) -> Outcome {
    let problem = "this flowvane was built without the `viewer` feature, so it has no window; \
                   build it with the default features, or see --help for the other commands";
    Err(crate::error::Error::Missing(problem.into()).into())
}
