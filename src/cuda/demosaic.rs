//! A frame's way to the GPU, and on to its picture and its luma by `kernels/demosaic.cu`.

use bytemuck::{Pod, Zeroable};
use cudarc::driver::CudaStream;
use std::sync::Arc;

use super::device::{Device, Driven};
use super::memory::{Buffer, Plane, PlaneView, with_margins};
use super::program::{Program, Shape, launch};
use crate::backend::plan::{least_white, luma_per_sample};
use crate::frame::{Channels, Frame, Layout, Packing};
use crate::picture::{Picture, Pixels};
use crate::settings::Demosaic;

/// `Raw` of `kernels/unpack.cuh`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RawView {
    bytes: u64,
    width_height_pitch: [u32; 3],
    coding: u32,
    shift: u32,
    full_scale: u32,
    channels: u32,
    red_in_cell: [u32; 2],
    unused: u32,
}

/// Room for the frames of one layout, and for their pictures.
pub(super) struct RawFrame {
    pub layout: Layout,
    bytes: Buffer<u8>,
    picture: Buffer<u8>,
}

impl RawFrame {
    pub fn new(device: &Device, layout: Layout) -> Driven<Self> {
        let pixel_bytes = if layout.bits > 8 { 8 } else { 4 };
        let raw = Self {
            layout,
            bytes: Buffer::new(device, layout.frame_bytes())?,
            picture: Buffer::new(device, layout.size.pixels() * pixel_bytes)?,
        };
        // Another stream may upload only once the buffers exist.
        device.stream.synchronize()?;
        Ok(raw)
    }

    /// Starts the upload of a frame of this layout. All work on the last one must have ended.
    pub fn upload(&mut self, stream: &Arc<CudaStream>, frame: &Frame) -> Driven {
        // The driver moves the frame through pinned memory of its own, piece by piece, and returns
        // once the last piece is there. That is quicker than a copy to pinned memory of ours.
        stream.memcpy_htod(frame.bytes(), &mut self.bytes.bytes)
    }

    /// Adds the launch that fills the picture and, if given, a luma plane and the start of its white.
    pub fn demosaic(
        &self,
        program: &mut Program,
        method: Demosaic,
        luma: Option<(&Plane, &Buffer<f32>)>,
    ) -> Driven {
        let layout = &self.layout;
        let picture_scale = if layout.bits > 8 { 65535.0 } else { 255.0 };
        let (luma, white) =
            luma.map_or((PlaneView::default(), 0), |(luma, white)| (luma.view(), white.address));
        launch!(
            program,
            "demosaic",
            demosaic[Shape::tiles(with_margins(layout.size), [64, 32], [64, 4])](
                self.view(),
                u32::from(method == Demosaic::Malvar),
                picture_scale / f32::from(layout.full_scale()),
                self.picture.address,
                luma_per_sample(layout),
                luma,
                least_white(layout),
                white,
            )
        )
    }

    /// Waits for the work so far, and downloads the picture.
    pub fn picture(&self) -> Driven<Picture> {
        let mut picture = Picture::new(self.layout.size, self.layout.bits);
        self.picture.read_into(match &mut picture.pixels {
            Pixels::Rgba8(pixels) => pixels.as_flattened_mut(),
            Pixels::Rgba16(pixels) => bytemuck::cast_slice_mut(pixels),
        })?;
        Ok(picture)
    }

    fn view(&self) -> RawView {
        let layout = &self.layout;
        // In the order of `Coding` and `Channels` in `kernels/unpack.cuh`.
        let coding = match (layout.packing, layout.bits) {
            (Packing::None, _) => layout.group().1 as u32 - 1,
            (Packing::Mipi, 10) => 2,
            (Packing::Mipi, 12) => 3,
            (Packing::Mipi, _) => 4,
            (Packing::Pfnc, 10) => 5,
            (Packing::Pfnc, _) => 6,
            (Packing::Gige, _) => 7,
        };
        let (channels, red_in_cell) = match layout.channels {
            Channels::Grey => (0, [0, 0]),
            Channels::Bayer(pattern) => (1, pattern.red_in_cell()),
            Channels::Rgb => (2, [0, 0]),
        };
        RawView {
            bytes: self.bytes.address,
            width_height_pitch: [layout.size.width, layout.size.height, layout.pitch_bytes()]
                .map(|len| len as u32),
            coding,
            shift: layout.shift.into(),
            full_scale: layout.full_scale().into(),
            channels,
            red_in_cell: red_in_cell.map(|place| place as u32),
            unused: 0,
        }
    }
}
