//! The structs that describe buffers to a kernel, and the allocation of those buffers.

use bytemuck::{Pod, Zeroable};

use super::constants::{
    BLUR_RUN, CHANNELS_BAYER, CHANNELS_GREY, CHANNELS_RGB, CODING_BYTES, CODING_GIGE10,
    CODING_GIGE12, CODING_MIPI10, CODING_MIPI12, CODING_MIPI14, CODING_PFNC10, CODING_PFNC12,
    CODING_WORDS,
};
use crate::data::{Channels, Layout, Packing, Size};
use crate::engine::constants::MARGIN_PX;
use crate::engine::plan::{pitch, plane_len, trend_lattice};
use crate::error::Result;

/// A GPU's memory. What it hands out is zero at first, and lives as long as the allocator does.
pub(super) trait Allocator {
    /// Gives the address of `len_bytes` bytes.
    fn allocate(&mut self, len_bytes: usize) -> Result<u64>;

    /// Gives the address of a copy of `values`.
    fn upload(&mut self, values: &[f32]) -> Result<u64>;
}

/// `Plane` of `kernels/common.cuh`: one float for each pixel, with a margin all round.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlaneView {
    /// The address of the first pixel.
    pub origin: u64,
    width_height_pitch: [u32; 3],
    unused: u32,
}

impl PlaneView {
    pub fn allocate(memory: &mut dyn Allocator, size: Size) -> Result<Self> {
        let (address, pitch) = (memory.allocate(plane_len(size) * size_of::<f32>())?, pitch(size));
        Ok(Self {
            origin: address + ((pitch + 1) * MARGIN_PX * size_of::<f32>()) as u64,
            width_height_pitch: [size.width, size.height, pitch].map(|px| px as u32),
            unused: 0,
        })
    }

    pub fn size(self) -> Size {
        Size::new(self.width_height_pitch[0] as usize, self.width_height_pitch[1] as usize)
    }
}

/// The size of a plane with its margins.
pub(super) const fn with_margins(size: Size) -> Size {
    Size::new(size.width + 2 * MARGIN_PX, size.height + 2 * MARGIN_PX)
}

/// `Array` of `kernels/common.cuh`: one value for each pixel or patch, row by row, in one or more
/// layers. The default is an array that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct ArrayView {
    pub values: u64,
    width_height: [u32; 2],
}

impl ArrayView {
    /// An array of values of the type `T`.
    pub fn allocate<T>(memory: &mut dyn Allocator, size: Size, layers: usize) -> Result<Self> {
        let values = memory.allocate(layers * size.pixels() * size_of::<T>())?;
        Ok(Self { values, width_height: [size.width as u32, size.height as u32] })
    }

    pub fn size(self) -> Size {
        Size::new(self.width_height[0] as usize, self.width_height[1] as usize)
    }
}

/// `Taps` of `kernels/blur.cuh`: an odd number of taps, with zeros on both sides.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct TapsView {
    padded: u64,
    pub radius: u32,
    unused: u32,
}

impl TapsView {
    pub fn upload(memory: &mut dyn Allocator, taps: &[f32]) -> Result<Self> {
        let padded = memory.upload(&[&[0.0; BLUR_RUN], taps, &[0.0; 2 * BLUR_RUN]].concat())?;
        Ok(Self { padded, radius: taps.len() as u32 / 2, unused: 0 })
    }

    /// The address of the first tap.
    pub fn unpadded(self) -> u64 {
        self.padded + (BLUR_RUN * size_of::<f32>()) as u64
    }
}

/// `Trend` of `kernels/trend.cuh`.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct TrendView {
    pub models: ArrayView,
    per_cell: [f32; 2],
}

impl TrendView {
    pub fn allocate(memory: &mut dyn Allocator, grid: Size, directions: usize) -> Result<Self> {
        let (nodes, per_cell) = trend_lattice(grid);
        Ok(Self { models: ArrayView::allocate::<[f32; 8]>(memory, nodes, directions)?, per_cell })
    }
}

/// `LevelPair` of `kernels/common.cuh`: the two frames on one level, the earlier first.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct LevelPairView {
    planes: [PlaneView; 2],
    tones: [u64; 2],
}

impl LevelPairView {
    pub fn new(pyramids: [&PyramidView; 2], level: usize) -> Self {
        Self {
            planes: pyramids.map(|pyramid| pyramid.levels[level]),
            tones: pyramids.map(|pyramid| pyramid.tones),
        }
    }
}

/// One frame's luma on every level, from full size up.
pub(super) struct PyramidView {
    pub levels: Vec<PlaneView>,
    /// The address of its `Tones`, of `kernels/common.cuh`.
    pub tones: u64,
}

impl PyramidView {
    pub fn allocate(memory: &mut dyn Allocator, sizes: &[Size]) -> Result<Self> {
        let levels = sizes.iter().map(|&size| PlaneView::allocate(memory, size));
        Ok(Self {
            levels: levels.collect::<Result<_>>()?,
            tones: memory.allocate(size_of::<[f32; 2]>())?,
        })
    }
}

/// The flow and the confidence at the frame's size.
#[derive(Clone, Copy)]
pub(super) struct ResultView {
    pub flow_px: ArrayView,
    pub confidence: ArrayView,
}

impl ResultView {
    pub fn allocate(memory: &mut dyn Allocator, size: Size) -> Result<Self> {
        Ok(Self {
            flow_px: ArrayView::allocate::<[f32; 2]>(memory, size, 1)?,
            confidence: ArrayView::allocate::<f32>(memory, size, 1)?,
        })
    }
}

/// `Raw` of `kernels/unpack.cuh`: a frame as it was delivered.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RawView {
    bytes: u64,
    width_height_pitch: [u32; 3],
    coding: u32,
    shift: u32,
    full_scale: u32,
    channels: u32,
    red_in_cell: [u32; 2],
    unused: u32,
}

impl RawView {
    /// For a frame whose bytes are at an address.
    pub fn new(layout: &Layout, bytes: u64) -> Self {
        let coding = match (layout.packing, layout.bits) {
            (Packing::None, _) if layout.group() == (1, 1) => CODING_BYTES,
            (Packing::None, _) => CODING_WORDS,
            (Packing::Mipi, 10) => CODING_MIPI10,
            (Packing::Mipi, 12) => CODING_MIPI12,
            (Packing::Mipi, _) => CODING_MIPI14,
            (Packing::Pfnc, 10) => CODING_PFNC10,
            (Packing::Pfnc, _) => CODING_PFNC12,
            (Packing::Gige, 10) => CODING_GIGE10,
            (Packing::Gige, _) => CODING_GIGE12,
        };
        let (channels, red_in_cell) = match layout.channels {
            Channels::Grey => (CHANNELS_GREY, [0, 0]),
            Channels::Bayer(pattern) => (CHANNELS_BAYER, pattern.red_in_cell()),
            Channels::Rgb => (CHANNELS_RGB, [0, 0]),
        };
        Self {
            bytes,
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
