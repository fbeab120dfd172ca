//! The excluded pixels, as the shader reads them beside a grid that stays on the GPU.

use std::sync::{Arc, Weak};

use wgpu::util::DeviceExt;

use crate::data::mask::Mask;

/// A bit for each pixel, row by row, which is uploaded only when the mask changes.
#[derive(Default)]
pub(super) struct MaskBits {
    mask: Weak<Mask>,
    buffer: Option<wgpu::Buffer>,
}

impl MaskBits {
    /// The buffer for a mask. Without one it is there to be bound, and is not read.
    pub fn buffer(&mut self, device: &wgpu::Device, mask: Option<&Arc<Mask>>) -> wgpu::Buffer {
        if let Some(mask) =
            mask.filter(|&mask| !std::ptr::eq(self.mask.as_ptr(), Arc::as_ptr(mask)))
        {
            *self = Self { mask: Arc::downgrade(mask), buffer: None };
        }
        let upload = || {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents: bytemuck::cast_slice(&mask.map_or(vec![0], |mask| words_of(mask))),
                usage: wgpu::BufferUsages::STORAGE,
            })
        };
        self.buffer.get_or_insert_with(upload).clone()
    }
}

fn words_of(mask: &Mask) -> Vec<u32> {
    let mut words = vec![0; mask.size.pixels().div_ceil(32)];
    for y in 0..mask.size.height {
        for at in mask.span(y).filter(|&x| mask.excludes(x, y)).map(|x| y * mask.size.width + x) {
            words[at / 32] |= 1 << (at % 32);
        }
    }
    words
}
