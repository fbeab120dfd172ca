//! Draws a picture and its flow into any wgpu render pass, on screen or off.

mod cell;
mod continuity;
pub(super) mod digits;
mod field;
mod layer;
pub(super) mod legend;
pub(super) mod marks;
mod numbers;
mod overview;
mod placement;
mod range;
mod renderer;
mod scene;
mod shown;
pub(super) mod stage;
#[cfg(test)]
pub(crate) mod tests;
mod texture;
pub(super) mod theme;
mod tone;
mod tracers;
mod trails;
mod transfers;
mod uniform_buffer;
mod uniforms;

pub(crate) use self::cell::flow_at;
pub(crate) use self::continuity::Continuity;
pub(crate) use self::layer::{Quantity, Style};
pub(crate) use self::numbers::Numbers;
pub(crate) use self::placement::Placement;
pub(crate) use self::renderer::{Renderer, device_descriptor};
pub(crate) use self::scene::{NoArrows, Scene};
pub(crate) use self::shown::{Sharing, ShownFlow, ShownPicture};
pub(crate) use self::tone::Tone;
