//! What the window remembers, as it is now.

use std::time::Instant;

use super::memory::Memory;
use super::window_prefs::WindowPrefs;
use crate::settings::{Config, Settings};
use crate::source::SourceOptions;

#[derive(Default)]
pub(crate) struct Persistence {
    pub memory: Memory,
    /// What is the window's own, as it is now.
    pub prefs: WindowPrefs,
    /// What was said of the open source's frames.
    pub options: SourceOptions,
    pub write_at: Option<Instant>,
    /// While a recording is open: the flow that it has brought, and the user's own, which comes back after it.
    pub recorded_and_own_flow: Option<[FlowChoice; 2]>,
}

/// The settings that go with the user, and that a recording nevertheless needs as they were.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FlowChoice {
    pub flow: Settings,
    pub min_confidence: f32,
    pub adapt_quality: bool,
}

impl FlowChoice {
    pub fn of(config: &Config, adapt_quality: bool) -> Self {
        Self { flow: config.flow, min_confidence: config.min_confidence(), adapt_quality }
    }
}

impl Persistence {
    /// For a source that was opened with `options`.
    pub fn of(options: SourceOptions) -> Self {
        Self { options, ..Self::default() }
    }
}
