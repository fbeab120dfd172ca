//! The pipelines, textures and buffers that draw a scene's layers.

pub(crate) mod constants;
mod field;
mod instances;
mod mask_bits;
pub(crate) mod renderer;
pub(crate) mod stage;
mod texture;
mod transfers;
mod uniform_buffer;
pub(crate) mod uniforms;
mod warp;
