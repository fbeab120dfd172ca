//! Draws a picture and its flow into any wgpu render pass, on screen or off.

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
pub(crate) use self::values::numbers::Numbers;
pub(crate) use self::values::shown::{Sharing, ShownFlow, ShownPicture};
pub(crate) use self::values::shown_mode::ShownMode;
