//! The pipelines, textures and buffers that draw a scene's layers.

mod field;
pub(crate) mod renderer;
pub(crate) mod stage;
mod texture;
mod trails;
mod transfers;
mod uniform_buffer;
pub(crate) mod uniforms;
