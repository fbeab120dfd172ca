//! Buffers and pictures that a back end has written into the memory of a drawing device.

use std::any::Any;
use std::sync::Arc;

use super::shared_device::SharedDevice;
use crate::data::Size;

/// A buffer on a drawing device. The back end writes it again as soon as nobody else holds it, so a drawing
/// must hold it until the drawing is done.
#[derive(Debug)]
pub(crate) struct SharedBuffer {
    /// The handle that stands for the buffer in a launch's arguments, and the owner that keeps the handle
    /// valid.
    pub handle: u64,
    pub _owner: Box<dyn Any + Send + Sync>,
    pub buffer: wgpu::Buffer,
    pub device: SharedDevice,
}

impl PartialEq for SharedBuffer {
    fn eq(&self, other: &Self) -> bool {
        self.buffer == other.buffer
    }
}

/// A picture that is ready to be copied to a texture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedPicture {
    pub size: Size,
    /// Whether each pixel is four half floats rather than four bytes.
    pub is_deep: bool,
    pub pitch_px: usize,
    pub buffer: Arc<SharedBuffer>,
}

impl SharedPicture {
    pub const fn pixel_bytes(is_deep: bool) -> usize {
        if is_deep { 8 } else { 4 }
    }

    /// The pitch and the bytes that a picture takes, if it fits the device's textures and buffers.
    pub fn layout_on(device: &SharedDevice, size: Size, is_deep: bool) -> Option<(usize, usize)> {
        let pixel_bytes = Self::pixel_bytes(is_deep);
        let pitch_px =
            size.width.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize / pixel_bytes);
        let len_bytes = pitch_px * size.height * pixel_bytes;
        let max_side_px = device.device.limits().max_texture_dimension_2d as usize;
        (size.width.max(size.height) <= max_side_px && device.can_hold(len_bytes))
            .then_some((pitch_px, len_bytes))
    }
}
