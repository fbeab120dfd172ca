//! The strokes of the tracks or the tracers, as instances for `shaders/trails.wgsl`.

use std::sync::Arc;

use wgpu::util::DeviceExt;

use super::texture::hold;
use crate::data::track::Stroke;

/// How the shader reads a [`Stroke`].
pub(super) const STROKES: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Stroke>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32],
};

#[derive(Default)]
pub(super) struct Trails {
    held: Option<Arc<Vec<Stroke>>>,
    buffer: Option<wgpu::Buffer>,
}

impl Trails {
    /// Uploads the strokes if they are new, and lets go of the memory if there are none.
    pub fn write(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        strokes: Option<&Arc<Vec<Stroke>>>,
    ) {
        let Some(strokes) = strokes.filter(|strokes| !strokes.is_empty()) else {
            return *self = Self::default();
        };
        if !hold(&mut self.held, strokes) {
            return;
        }
        let contents = bytemuck::cast_slice(strokes);
        match &self.buffer {
            Some(buffer) if buffer.size() >= contents.len() as u64 => {
                queue.write_buffer(buffer, 0, contents)
            }
            _ => {
                let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
                let descriptor = wgpu::util::BufferInitDescriptor { label: None, contents, usage };
                self.buffer = Some(device.create_buffer_init(&descriptor));
            }
        }
    }

    pub fn paint(&self, pass: &mut wgpu::RenderPass<'_>) {
        if let (Some(strokes), Some(buffer)) = (&self.held, &self.buffer) {
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..4, 0..strokes.len() as u32);
        }
    }
}
