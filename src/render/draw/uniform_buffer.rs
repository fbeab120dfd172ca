//! A shader's uniforms, which are uploaded only when they change.

use bytemuck::Pod;

pub(super) struct UniformBuffer<T> {
    pub buffer: wgpu::Buffer,
    held: T,
}

impl<T: Pod> UniformBuffer<T> {
    pub fn new(device: &wgpu::Device) -> Self {
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<T>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { buffer, held: T::zeroed() }
    }

    pub fn write(&mut self, queue: &wgpu::Queue, values: T) {
        if bytemuck::bytes_of(&std::mem::replace(&mut self.held, values))
            != bytemuck::bytes_of(&values)
        {
            queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&values));
        }
    }
}
