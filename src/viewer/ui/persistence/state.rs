//! What the window remembers, as it is now.

use std::time::Instant;

use super::memory::Memory;
use super::window_prefs::WindowPrefs;
use crate::settings::{Config, Settings};
use crate::source::SourceOptions;

#[derive(Default)]
pub(crate) struct Persistence {
    pub memory: Memory,
    /// The window's current preferences.
    pub prefs: WindowPrefs,
    /// The options that the open source was opened with.
    pub options: SourceOptions,
    pub write_at: Option<Instant>,
    /// The flow choice that an open recording has brought, and the user's own, which comes back after it.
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
    /// The state for a source that was opened with `options`.
    pub fn of(options: SourceOptions) -> Self {
        Self { options, ..Self::default() }
    }
}
