//! Pictures, fields and colour maps as textures that every adapter can filter.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use half::f16;
use wgpu::{TextureFormat, TextureUsages};

use super::transfers::Transfers;
use crate::data::{FlowGrid, Pixels, Size};
use crate::engine::SharedPicture;
use crate::render::values::shown::ShownPicture;

/// Each 16-bit sample as a half float from 0 to 1: 16-bit integer textures cannot be filtered
/// everywhere.
static HALF_OF_WORD: LazyLock<Vec<u16>> = LazyLock::new(|| {
    (0..=u16::MAX).map(|word| f16::from_f32(f32::from(word) / 65535.0).to_bits()).collect()
});

/// A texture that is made anew only when its size, its format or the way of filling it changes.
pub(super) struct Texture(pub wgpu::TextureView);

impl Texture {
    pub fn blank(device: &wgpu::Device) -> Self {
        Self::new(device, Size::new(1, 1), TextureFormat::Rgba8Unorm, TextureUsages::COPY_DST)
    }

    /// Makes a texture of one row of colours.
    pub fn ramp(device: &wgpu::Device, queue: &wgpu::Queue, colors: &[[u8; 3]]) -> Self {
        let texels: Vec<_> =
            colors.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect();
        let (mut ramp, size) = (Self::blank(device), Size::new(colors.len(), 1));
        ramp.write(device, queue, size, TextureFormat::Rgba8Unorm, texels.as_flattened());
        ramp
    }

    fn new(
        device: &wgpu::Device,
        size: Size,
        format: TextureFormat,
        filling: TextureUsages,
    ) -> Self {
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::TEXTURE_BINDING | filling,
            view_formats: &[],
        });
        Self(texture.create_view(&Default::default()))
    }

    pub fn fitted(
        &mut self,
        device: &wgpu::Device,
        size: Size,
        format: TextureFormat,
        filling: TextureUsages,
    ) -> &wgpu::TextureView {
        let held = self.0.texture();
        if (held.size(), held.format()) != (extent(size), format) || !held.usage().contains(filling)
        {
            *self = Self::new(device, size, format, filling);
        }
        &self.0
    }

    /// The reciprocals of the texture's width and height.
    pub fn per_texel(&self) -> [f32; 2] {
        [self.0.texture().width(), self.0.texture().height()].map(|side| (side as f32).recip())
    }

    /// Uploads or copies a picture. Returns the picture's pixels from one texel to the next.
    pub fn write_picture(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        transfers: &mut Transfers,
        picture: &ShownPicture,
    ) -> usize {
        let picture = match picture {
            ShownPicture::Host(picture) => picture,
            &ShownPicture::Shared(SharedPicture { size, is_deep, pitch_px, ref buffer }) => {
                let format =
                    if is_deep { TextureFormat::Rgba16Float } else { TextureFormat::Rgba8Unorm };
                let texture = self.fitted(device, size, format, TextureUsages::COPY_DST);
                transfers.copy(
                    buffer,
                    pitch_px * SharedPicture::pixel_bytes(is_deep),
                    texture.texture(),
                );
                return 1;
            }
        };
        let stride = stride_to_fit(device, picture.size);
        match &picture.pixels {
            Pixels::Rgba8(pixels) => {
                let (size, pixels) = thin(picture.size, pixels, stride);
                self.write(device, queue, size, TextureFormat::Rgba8Unorm, pixels.as_flattened());
            }
            Pixels::Rgba16(pixels) => {
                let (size, pixels) = thin(picture.size, pixels, stride);
                let table = HALF_OF_WORD.as_slice();
                let halves: Vec<_> =
                    pixels.as_flattened().iter().map(|&word| table[usize::from(word)]).collect();
                let bytes = bytemuck::cast_slice(&halves);
                self.write(device, queue, size, TextureFormat::Rgba16Float, bytes);
            }
        }
        stride
    }

    pub fn write(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        size: Size,
        format: TextureFormat,
        bytes: &[u8],
    ) {
        self.fitted(device, size, format, TextureUsages::COPY_DST);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some((bytes.len() / size.height) as u32),
            ..Default::default()
        };
        queue.write_texture(self.0.texture().as_image_copy(), bytes, layout, extent(size));
    }
}

fn extent(size: Size) -> wgpu::Extent3d {
    let Size { width, height } = size;
    wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 }
}

/// The least thinning after which `size` fits the adapter's textures and its upload buffers.
fn stride_to_fit(device: &wgpu::Device, size: Size) -> usize {
    const MAX_TEXEL_BYTES: usize = 8;
    let limits = device.limits();
    let mut stride = size.width.max(size.height).div_ceil(limits.max_texture_dimension_2d as usize);
    while (FlowGrid::cells(size, stride).pixels() * MAX_TEXEL_BYTES) as u64 > limits.max_buffer_size
    {
        stride += 1;
    }
    stride
}

/// The middle value of each block of `stride` by `stride`.
fn thin<T: Copy>(size: Size, values: &[T], stride: usize) -> (Size, Cow<'_, [T]>) {
    if stride == 1 {
        return (size, Cow::Borrowed(values));
    }
    let blocks = FlowGrid::cells(size, stride);
    let middles = (0..blocks.height).flat_map(|row| {
        let row = &values[FlowGrid::pixel_of(row, stride, size.height) * size.width..];
        (0..blocks.width).map(move |column| row[FlowGrid::pixel_of(column, stride, size.width)])
    });
    (blocks, middles.collect())
}

/// Stores `value` in `held`, and returns whether it differs from the one held before.
pub(super) fn hold<T>(held: &mut Option<Arc<T>>, value: &Arc<T>) -> bool {
    held.replace(value.clone()).is_none_or(|before| !Arc::ptr_eq(&before, value))
}
