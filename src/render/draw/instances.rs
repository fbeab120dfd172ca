//! The arrows and the strokes of trails, as instances for their shaders.

use std::sync::Arc;

use bytemuck::Pod;
use wgpu::util::DeviceExt;

use super::texture::hold;
use crate::data::track::Stroke;
use crate::render::scene::description::Arrow;

/// How `shaders/arrows.wgsl` reads an [`Arrow`].
pub(super) const ARROWS: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Arrow>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32],
};

/// How `shaders/trails.wgsl` reads a [`Stroke`].
pub(super) const STROKES: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Stroke>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32],
};

pub(super) struct Instances<T> {
    held: Option<Arc<Vec<T>>>,
    buffer: Option<wgpu::Buffer>,
}

impl<T: Pod> Instances<T> {
    pub const NONE: Self = Self { held: None, buffer: None };

    /// Uploads the instances if they are new, and lets go of the memory if there are none.
    pub fn write(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        instances: Option<&Arc<Vec<T>>>,
    ) {
        let Some(instances) = instances.filter(|instances| !instances.is_empty()) else {
            return *self = Self::NONE;
        };
        if !hold(&mut self.held, instances) {
            return;
        }
        let contents = bytemuck::cast_slice(instances);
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
        if let (Some(instances), Some(buffer)) = (&self.held, &self.buffer) {
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..4, 0..instances.len() as u32);
        }
    }
}
