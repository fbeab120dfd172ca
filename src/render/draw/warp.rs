//! The displacements of a warp or of a deformed specimen as a texture, and the mesh that they move.

use std::sync::Arc;

use half::f16;
use half::slice::HalfFloatSliceExt;

use super::texture::{Texture, hold};
use crate::analysis::warp::shift_grid::ShiftGrid;

pub(super) struct WarpTexture {
    pub texture: Texture,
    /// The displacements that the texture holds, while the scene has any.
    held: Option<Arc<ShiftGrid>>,
}

impl WarpTexture {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { texture: Texture::blank(device), held: None }
    }

    pub fn write(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        shifts: Option<&Arc<ShiftGrid>>,
    ) {
        let Some(displacements) = shifts else { return self.held = None };
        if hold(&mut self.held, displacements) {
            let mut halves = vec![f16::ZERO; 2 * displacements.shifts_px.len()];
            halves.convert_from_f32_slice(displacements.shifts_px.as_flattened());
            let bytes = bytemuck::cast_slice(halves.reinterpret_cast());
            self.texture.write(
                device,
                queue,
                displacements.size,
                wgpu::TextureFormat::Rg16Float,
                bytes,
            );
        }
    }

    /// Draws the triangles of `shaders/image.wgsl`.
    pub fn paint_image(&self, pass: &mut wgpu::RenderPass<'_>) {
        let [columns, rows] =
            self.held.as_ref().map_or([0; 2], |it| [it.size.width, it.size.height]);
        pass.draw(0..2 * (columns as u32 + 2), 0..rows as u32 + 1);
    }
}
