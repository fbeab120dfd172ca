//! Draws a picture and its flow into any wgpu render pass, on screen or off.
//!
//! # To add a layer
//!
//! 1. In `settings/view.rs`, add a variant to `Layer`, in the order of drawing. Add its `NAME-opacity` and
//!    `NAME-range` rows to `View`.
//! 2. In `render/scene/layer.rs`, give it a title, a help text and a style in `Layer::info`.
//! 3. Add its formula to `Number` in `render/values/cell.rs`, and to `number_at` in `shaders/numbers.wgsl`.
//! 4. If it is not a layer of motion, say which vectors it draws in `DrawnVectors::of` (`render/scene/visibility.rs`).
//!
//! That is all for a number that a colour map shows, since the panel, the legend, the flags and the file
//! follow. A new way of drawing also takes a `Style`, a shader in `shaders/`, its pipeline in
//! `render/draw/renderer.rs` and its key in `render/annotations/legend.rs`.

pub(super) mod annotations;
pub(super) mod draw;
mod scene;
#[cfg(test)]
pub(crate) mod tests;
mod values;

pub(crate) use self::draw::renderer::{Renderer, device_descriptor};
pub(crate) use self::scene::continuity::{Continuity, placed_anew};
#[cfg(test)]
pub(crate) use self::scene::description::Arrow;
pub(crate) use self::scene::description::{NoArrows, Scene, full_arrow_pt};
pub(crate) use self::scene::layer::{Quantity, Scalar, Style};
pub(crate) use self::scene::placement::Placement;
pub(crate) use self::scene::tone::Tone;
pub(crate) use self::scene::visibility::DrawnVectors;
pub(crate) use self::values::cell::{flow_at, motion_at};
pub(crate) use self::values::growing_mode::GrowingMode;
pub(crate) use self::values::numbers::Numbers;
pub(crate) use self::values::shown::{Sharing, ShownFlow, ShownPicture};
pub(crate) use self::values::shown_mode::ShownMode;
