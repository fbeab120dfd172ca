//! What a back end has written into the memory of a device that draws.

use std::any::Any;
use std::sync::Arc;

use super::shared_device::SharedDevice;
use crate::data::Size;

/// It is written again once only its back end holds it. So a drawing holds it until that is done.
#[derive(Debug)]
pub(crate) struct SharedBuffer {
    /// What stands for it in a launch's arguments, and what keeps that valid.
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
    /// Each pixel is four half floats, and otherwise four bytes.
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
