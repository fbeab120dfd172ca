//! What the window remembers, as it is now.

use std::time::Instant;

use super::memory::Memory;
use super::window_prefs::WindowPrefs;
use crate::source::SourceOptions;

#[derive(Default)]
pub(crate) struct Persistence {
    pub memory: Memory,
    /// What is the window's own, as it is now.
    pub prefs: WindowPrefs,
    /// What was said of the open source's frames.
    pub options: SourceOptions,
    pub write_at: Option<Instant>,
}

impl Persistence {
    /// For a source that was opened with `options`.
    pub fn of(options: SourceOptions) -> Self {
        Self { options, ..Self::default() }
    }
}
