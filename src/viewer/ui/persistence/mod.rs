//! What the viewer remembers between runs.

pub(super) mod appearance;
mod memory;
pub(super) mod state;
mod store;
pub(super) mod window_prefs;

pub(crate) use self::memory::{Memory, general, join, measures};
pub(crate) use self::window_prefs::Recent;
