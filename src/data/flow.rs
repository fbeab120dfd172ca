//! Flow as the engine hands it out.

use std::fmt;

use super::size::Size;

/// A vector for every pixel of the earlier frame, borrowed from the engine's own memory.
#[derive(Clone, Copy, PartialEq)]
pub struct FlowField<'a> {
    size: Size,
    vectors_px: &'a [[f32; 2]],
}

impl<'a> FlowField<'a> {
    pub(crate) fn new(size: Size, vectors_px: &'a [[f32; 2]]) -> Self {
        assert_eq!(size.pixels(), vectors_px.len());
        Self { size, vectors_px }
    }

    /// The size of the frames, and so of the field.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// `[u, v]` for each pixel, row by row. Every vector is finite.
    #[inline]
    pub fn vectors_px(&self) -> &'a [[f32; 2]] {
        self.vectors_px
    }

    /// `[u, v]` at column `x` and row `y`, or `None` outside the frame.
    pub fn get(&self, x: usize, y: usize) -> Option<[f32; 2]> {
        let Size { width, height } = self.size;
        (x < width && y < height).then(|| self.vectors_px[y * width + x])
    }

    /// `[u, v]` at column `x` and row `y`. [`Self::get`] is the form that does not panic.
    ///
    /// # Panics
    /// The pixel is outside the frame.
    #[track_caller]
    pub fn at(&self, x: usize, y: usize) -> [f32; 2] {
        self.get(x, y).expect("the pixel is within the frame")
    }
}

impl fmt::Debug for FlowField<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("FlowField").field("size", &self.size).finish_non_exhaustive()
    }
}

/// The flow at every `step_px`-th pixel of every `step_px`-th row: as much as a display needs.
#[derive(Clone, Debug, PartialEq)]
#[cfg(any(test, feature = "viewer"))]
pub(crate) struct FlowGrid {
    /// The size of the frames.
    pub frame_size: Size,
    pub step_px: usize,
    /// The u and v in pixels of the frame and the confidence of each of [`Self::cells`], row by row.
    pub samples: Vec<[f32; 3]>,
}

#[cfg(any(test, feature = "viewer"))]
impl FlowGrid {
    /// Columns and rows of samples in a frame of `frame_size`.
    pub const fn cells(frame_size: Size, step_px: usize) -> Size {
        Size::new(frame_size.width.div_ceil(step_px), frame_size.height.div_ceil(step_px))
    }

    /// A grid with numbers in the place of u, each in the cell of its pixel. A cell without a finite one has no
    /// confidence.
    #[cfg(feature = "viewer")]
    pub fn of_values(
        frame_size: Size,
        step_px: usize,
        values: impl Iterator<Item = ([usize; 2], f32)>,
    ) -> Self {
        let cells = Self::cells(frame_size, step_px);
        let mut samples = vec![[0.0; 3]; cells.pixels()];
        for ([x, y], value) in values.filter(|(_, value)| value.is_finite()) {
            if let Some(sample) = samples.get_mut(y / step_px * cells.width + x / step_px) {
                *sample = [value, 0.0, 1.0];
            }
        }
        Self { frame_size, step_px, samples }
    }

    /// The column or row that `cell` samples, along a side of `side_px`: the cell's middle.
    pub fn pixel_of(cell: usize, step_px: usize, side_px: usize) -> usize {
        (cell * step_px + step_px / 2).min(side_px - 1)
    }
}
