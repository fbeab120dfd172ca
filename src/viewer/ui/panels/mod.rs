//! The side panel with its sections, and the bars above and below the picture.

mod camera_controls;
pub(super) mod camera_modes;
mod flow;
pub(super) mod inspector;
pub(super) mod layers;
mod looks;
mod magnify;
mod performance;
pub(super) mod picker;
mod picture;
pub(super) mod recording;
mod sending;
pub(super) mod sidebar;
mod timeline;
pub(super) mod track_menu;
pub(super) mod transport;
