//! The structs that describe buffers to a kernel, and the allocation of those buffers.

use bytemuck::{Pod, Zeroable};

use super::constants::{
    BLUR_RUN, CHANNELS_BAYER, CHANNELS_GREY, CHANNELS_RGB, CODING_BYTES, CODING_GIGE10,
    CODING_GIGE12, CODING_MIPI10, CODING_MIPI12, CODING_MIPI14, CODING_PFNC10, CODING_PFNC12,
    CODING_WORDS, TURN_BACKWARD_X, TURN_BACKWARD_Y, TURN_TRANSPOSED,
};
use crate::data::homography::Homography;
use crate::data::{Channels, Packing, Size, StoredLayout};
use crate::engine::constants::MARGIN_PX;
use crate::engine::plan::{pitch, plane_len};
use crate::error::Result;
use crate::settings::Orientation;

/// A GPU's memory. Its buffers are zero at first, and live as long as the allocator does.
pub(super) trait Allocator {
    /// Gives the handle of `len_bytes` bytes.
    fn allocate(&mut self, len_bytes: usize) -> Result<u64>;

    /// Gives the handle of a copy of `values`.
    fn upload(&mut self, values: &[f32]) -> Result<u64>;
}

/// `PlaneShape` of `kernels/common.slangh`: where a plane lies among the floats of its buffer.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlaneShape {
    /// The index of the first pixel.
    pub origin: u32,
    width_height_pitch: [u32; 3],
}

impl PlaneShape {
    /// The shape of a plane whose margin begins at the index `start`.
    fn new(start: usize, size: Size) -> Self {
        Self {
            origin: (start + (pitch(size) + 1) * MARGIN_PX) as u32,
            width_height_pitch: [size.width, size.height, pitch(size)].map(|px| px as u32),
        }
    }

    pub fn size(self) -> Size {
        Size::new(self.width_height_pitch[0] as usize, self.width_height_pitch[1] as usize)
    }
}

/// `Plane` of `kernels/common.slangh`: one float for each pixel, with a margin all round. The default
/// is a plane that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlaneView {
    pub values: u64,
    pub shape: PlaneShape,
}

impl PlaneView {
    pub fn allocate(memory: &mut dyn Allocator, size: Size) -> Result<Self> {
        let values = memory.allocate(plane_len(size) * size_of::<f32>())?;
        Ok(Self { values, shape: PlaneShape::new(0, size) })
    }
}

/// The size of a plane with its margins.
pub(super) const fn with_margins(size: Size) -> Size {
    Size::new(size.width + 2 * MARGIN_PX, size.height + 2 * MARGIN_PX)
}

/// `Raster` of `kernels/common.slangh`: one value for each pixel or patch, row by row, in one or more
/// layers. The default is a raster that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RasterView {
    pub values: u64,
    width_height: [u32; 2],
    /// The index of the first value.
    first: u32,
    unused: u32,
}

impl RasterView {
    /// The same memory as a raster of another size.
    pub fn reshaped(self, size: Size) -> Self {
        Self { width_height: [size.width as u32, size.height as u32], ..self }
    }

    /// Allocates a raster of values of the type `T`.
    pub fn allocate<T>(memory: &mut dyn Allocator, size: Size, layers: usize) -> Result<Self> {
        Ok(Self::new(memory.allocate(layers * size.pixels() * size_of::<T>())?, size))
    }

    pub fn new(values: u64, size: Size) -> Self {
        Self { values, width_height: [size.width as u32, size.height as u32], first: 0, unused: 0 }
    }

    pub fn layer(self, index: usize) -> Self {
        Self { first: self.first + (index * self.size().pixels()) as u32, ..self }
    }

    pub fn size(self) -> Size {
        Size::new(self.width_height[0] as usize, self.width_height[1] as usize)
    }
}

/// `Taps` of `kernels/blur.slangh`: an odd number of taps, with zeros on both sides.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct TapsView {
    padded: u64,
    radius: u32,
    unused: u32,
}

impl TapsView {
    pub fn upload(memory: &mut dyn Allocator, taps: &[f32]) -> Result<Self> {
        let padded = memory.upload(&[&[0.0; BLUR_RUN], taps, &[0.0; 2 * BLUR_RUN]].concat())?;
        Ok(Self { padded, radius: taps.len() as u32 / 2, unused: 0 })
    }
}

/// `Pyramids` of `kernels/common.slangh`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PyramidsView {
    pub values: u64,
    /// The indices at which the earlier and the later frame's pyramid start.
    pub starts: [u32; 2],
}

/// `LevelPair` of `kernels/common.slangh`: the two frames on one level.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct LevelPairView {
    pyramids: PyramidsView,
    shape: PlaneShape,
}

/// Two frames' luma on every level. They share a buffer, since a kernel on wgpu cannot choose between two.
#[derive(Clone)]
pub(super) struct Pyramids {
    pub view: PyramidsView,
    /// The levels' shapes from full size up, counted from the start of a pyramid.
    pub levels: Vec<PlaneShape>,
}

impl Pyramids {
    /// The floats that are reserved for a frame's intensity range, before its levels. This many keep the rows
    /// aligned.
    const RANGE_LEN: usize = 32;

    pub fn allocate(memory: &mut dyn Allocator, sizes: &[Size]) -> Result<Self> {
        let (mut levels, mut len) = (Vec::new(), Self::RANGE_LEN);
        for &size in sizes {
            levels.push(PlaneShape::new(len, size));
            len += plane_len(size);
        }
        let values = memory.allocate(2 * len * size_of::<f32>())?;
        Ok(Self { view: PyramidsView { values, starts: [0, len as u32] }, levels })
    }

    /// These pyramids, with the first (0) or the second (1) as the later frame's.
    pub fn with_later(&self, later: usize) -> Self {
        let starts = [1 - later, later].map(|index| self.view.starts[index]);
        Self { view: PyramidsView { starts, ..self.view }, levels: self.levels.clone() }
    }

    pub fn pair(&self, level: usize) -> LevelPairView {
        LevelPairView { pyramids: self.view, shape: self.levels[level] }
    }

    /// A level of the later frame.
    pub fn later(&self, level: usize) -> PlaneView {
        let shape = self.levels[level];
        PlaneView {
            values: self.view.values,
            shape: PlaneShape { origin: self.view.starts[1] + shape.origin, ..shape },
        }
    }
}

/// `Result` of `kernels/correct.slang`: the flow and the confidence at the frame's size. The default is a
/// result that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct ResultView {
    pub flow_px: RasterView,
    pub confidence: RasterView,
}

impl ResultView {
    pub fn allocate(memory: &mut dyn Allocator, size: Size) -> Result<Self> {
        Ok(Self {
            flow_px: RasterView::allocate::<[f32; 2]>(memory, size, 1)?,
            confidence: RasterView::allocate::<f32>(memory, size, 1)?,
        })
    }
}

/// `Rotation` of `kernels/rotation.slangh`.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RotationView {
    middle_px: [f32; 2],
    matrix: [[f32; 2]; 2],
    shift_px: [f32; 2],
}

impl RotationView {
    /// Describes a map without perspective, on frames of a size.
    pub fn new(frame_from_reference: &Homography, size: Size) -> Self {
        let middle_px = [size.width, size.height].map(|side| (side / 2) as f32);
        let moved_px = frame_from_reference.map(middle_px.map(f64::from));
        let [along_x, along_y] =
            [[1.0, 0.0], [0.0, 1.0]].map(|it| frame_from_reference.map_shift(middle_px, it));
        Self {
            middle_px,
            matrix: [0, 1].map(|axis| [along_x[axis], along_y[axis]]),
            shift_px: [0, 1].map(|axis| (moved_px[axis] - f64::from(middle_px[axis])) as f32),
        }
    }
}

/// `Raw` of `kernels/unpack.slangh`: a frame as it was delivered.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RawView {
    pub bytes: u64,
    width_height_pitch: [u32; 3],
    coding: u32,
    shift: u32,
    full_scale: u32,
    channels: u32,
    red_in_cell: [u32; 2],
    turn: u32,
}

impl RawView {
    /// Allocates the buffer for a frame, which the kernels orient as they read it.
    pub fn allocate(
        memory: &mut dyn Allocator,
        stored: &StoredLayout,
        orientation: Orientation,
    ) -> Result<Self> {
        let (layout, oriented) = (&stored.layout, orientation.layout(&stored.layout));
        let (is_transposed, [is_backward_x, is_backward_y]) = orientation.axes();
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
        let (channels, red_in_cell) = match oriented.channels {
            Channels::Grey => (CHANNELS_GREY, [0, 0]),
            Channels::Bayer(pattern) => (CHANNELS_BAYER, pattern.red_in_cell()),
            Channels::Rgb => (CHANNELS_RGB, [0, 0]),
        };
        Ok(Self {
            bytes: memory.allocate(stored.len_bytes())?,
            width_height_pitch: [oriented.size.width, oriented.size.height, layout.pitch_bytes()]
                .map(|len| len as u32),
            coding,
            shift: layout.shift.into(),
            full_scale: layout.full_scale().into(),
            channels,
            red_in_cell: red_in_cell.map(|place| place as u32),
            turn: u32::from(is_backward_x) * TURN_BACKWARD_X
                + u32::from(is_backward_y) * TURN_BACKWARD_Y
                + u32::from(is_transposed) * TURN_TRANSPOSED,
        })
    }

    /// The size of the oriented frame.
    pub fn size(self) -> Size {
        Size::new(self.width_height_pitch[0] as usize, self.width_height_pitch[1] as usize)
    }
}
