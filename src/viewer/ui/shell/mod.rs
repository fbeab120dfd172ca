//! What surrounds the panels: the window, its layout, the keys and the status bar.

pub(super) mod app;
mod camera_search;
mod exports;
mod help;
pub(super) mod keys;
mod layout;
mod notices;
mod settings;
mod status;
mod surface;
mod undo;
pub(super) mod window;
pub(super) mod window_controls;
