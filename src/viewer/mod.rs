//! The viewer: [`threads`] turn a source into pictures and flow, and the [`ui`] shows them.

pub(super) mod threads;
pub(super) mod ui;

pub(crate) use self::ui::{Show, run};
