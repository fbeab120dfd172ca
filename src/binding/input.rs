//! The source of a call: one that has a name, or the caller's arrays.

use std::ffi::OsString;

use super::keywords::Keywords;
use super::watch::Watch;
use crate::error::Result;
use crate::output::job::UnopenedSource;
use crate::output::job::read_ahead::ReadAhead;
use crate::source::images::array_stack::ArrayStack;
use crate::source::{Source, SourceInfo, SourceSpec};

/// Where the frames of a call come from.
#[derive(Debug)]
pub enum Input {
    /// A source by the name that the command line takes.
    Named(OsString),
    /// The caller's own frames.
    Arrays(ArrayStack),
}

impl Input {
    pub(super) fn spec(&self) -> SourceSpec {
        match self {
            Self::Named(name) => SourceSpec::parse(name),
            Self::Arrays(_) => SourceSpec::Path(ArrayStack::NAME.into()),
        }
    }

    pub(super) fn unopened(self, keywords: &Keywords) -> Result<UnopenedSource> {
        let (spec, options) = (self.spec(), keywords.options.clone());
        Ok(match self {
            Self::Named(_) => {
                keywords.check_for_named_source()?;
                UnopenedSource::named(&spec, options)
            }
            Self::Arrays(stack) => {
                keywords.check_for_arrays()?;
                UnopenedSource {
                    name: spec.to_string(),
                    open: Box::new(move || stack.open(&options)),
                }
            }
        })
    }

    /// Opens the source on a thread of its own, and fits any array of a background to its frames.
    pub(super) fn open(self, keywords: &mut Keywords, watch: &Watch) -> Result<Box<dyn Source>> {
        let source = ReadAhead::open(self.unopened(keywords)?, watch.stop_check())?;
        let SourceInfo { layout, metadata, .. } = source.info();
        keywords.fit_background(layout, metadata.mapping)?;
        Ok(Box::new(source))
    }
}
