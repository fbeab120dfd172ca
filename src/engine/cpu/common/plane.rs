//! One float for each pixel of a level, with a margin all round, and how threads share it.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use super::simd::*;
use crate::data::Size;
use crate::engine::constants::MARGIN_PX;
use crate::engine::plan::{pitch, plane_len};

/// The fewest pixels in a band. Fewer are not worth waking another thread.
const MIN_BAND_PIXELS: usize = 8192;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([f32; LANES]);

/// Floats that start on a cache line.
#[derive(Clone, Default)]
pub(crate) struct Floats(Vec<CacheLine>);

impl Floats {
    pub fn zeroed(len: usize) -> Self {
        Self(bytemuck::zeroed_vec(len.div_ceil(LANES)))
    }
}

impl std::ops::Deref for Floats {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        bytemuck::must_cast_slice(&self.0)
    }
}

impl std::ops::DerefMut for Floats {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        bytemuck::must_cast_slice_mut(&mut self.0)
    }
}

/// An image of floats with a margin. Within a row, column x is at `MARGIN_PX + x`. Rows are long enough for
/// whole pairs of vectors.
#[derive(Clone)]
pub(crate) struct Plane {
    pub size: Size,
    pub pitch: usize,
    values: Floats,
}

impl Plane {
    pub fn new(size: Size) -> Self {
        Self { size, pitch: pitch(size), values: Floats::zeroed(plane_len(size)) }
    }

    /// A plane that allocates its memory when it is first written, and must not be read before.
    pub fn unwritten(size: Size) -> Self {
        Self { size, pitch: pitch(size), values: Floats::default() }
    }

    /// Frees the plane's memory, until the plane is written again.
    pub fn release(&mut self) {
        self.values = Floats::default();
    }

    fn values_mut(&mut self) -> &mut [f32] {
        if self.values.is_empty() {
            self.values = Floats::zeroed(plane_len(self.size));
        }
        &mut self.values
    }

    /// Row `y` with its margins; `y` itself may be in the margin.
    #[inline(always)]
    pub fn row(&self, y: isize) -> &[f32] {
        &self.values[(y + MARGIN_PX as isize) as usize * self.pitch..][..self.pitch]
    }

    /// The row nearest to `y` that is not in the margin.
    #[inline(always)]
    pub fn clamped_row(&self, y: isize) -> &[f32] {
        self.row(y.clamp(0, self.size.height as isize - 1))
    }

    /// All values from (x, y) on.
    #[inline(always)]
    pub fn from(&self, x: isize, y: isize) -> &[f32] {
        let margin = MARGIN_PX as isize;
        &self.values[((y + margin) * self.pitch as isize + x + margin) as usize..]
    }

    /// The values that a square with its corner at (x, y) spans, and their pitch.
    #[inline(always)]
    pub fn square(&self, x: isize, y: isize, side: usize) -> (&[f32], usize) {
        let margin = MARGIN_PX as isize;
        self.square_at(((y + margin) * self.pitch as isize + x + margin) as usize, side)
    }

    /// [`Self::square`] for a corner that is counted from the first value of the margin. The pitch is known
    /// to be small, which lets the compiler drop the bounds checks within the square.
    #[inline(always)]
    pub fn square_at(&self, first: usize, side: usize) -> (&[f32], usize) {
        let pitch = usize::from(self.pitch as u16);
        (&self.values[first..][..(side - 1) * pitch + side], pitch)
    }

    /// The value nearest to (x, y) that is not in the margin.
    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.clamped_row(y as isize)[MARGIN_PX + x.min(self.size.width - 1)]
    }

    /// The rows in bands of `rows_per_band`, to be filled in parallel.
    pub fn bands(&mut self, rows_per_band: usize) -> impl IndexedParallelIterator<Item = Band<'_>> {
        let (size, pitch) = (self.size, self.pitch);
        let rows = &mut self.values_mut()[MARGIN_PX * pitch..][..size.height * pitch];
        rows.par_chunks_mut(rows_per_band * pitch).enumerate().map(move |(index, values)| {
            let first = index * rows_per_band;
            Band { rows: first..first + values.len() / pitch, width: size.width, pitch, values }
        })
    }

    /// Repeats the first row through the margin above, and the last through the margin below.
    pub fn repeat_edge_rows(&mut self) {
        let (pitch, last) = (self.pitch, MARGIN_PX + self.size.height - 1);
        for step in 1..=MARGIN_PX {
            for (from, to) in [(MARGIN_PX, MARGIN_PX - step), (last, last + step)] {
                self.values.copy_within(from * pitch..(from + 1) * pitch, to * pitch);
            }
        }
    }

    /// The values without the margins, row by row.
    pub fn to_vec(&self) -> Vec<f32> {
        let row = |y| &self.from(0, y as isize)[..self.size.width];
        (0..self.size.height).map(row).collect::<Vec<_>>().concat()
    }
}

/// Some rows of a plane, for one thread to fill.
pub(crate) struct Band<'a> {
    pub rows: Range<usize>,
    pub width: usize,
    pitch: usize,
    values: &'a mut [f32],
}

impl Band<'_> {
    /// Row `y` of the plane, with its margins.
    #[inline(always)]
    pub fn row(&mut self, y: usize) -> &mut [f32] {
        &mut self.values[(y - self.rows.start) * self.pitch..][..self.pitch]
    }

    /// Repeats the first and last pixel of row `y` through its margins.
    #[inline(always)]
    pub fn repeat_edges(&mut self, y: usize) {
        let width = self.width;
        repeat_edges(self.row(y), MARGIN_PX, width);
    }
}

/// Repeats the ends of the `width` values at `first` through the rest of `row`.
#[inline(always)]
pub(crate) fn repeat_edges(row: &mut [f32], first: usize, width: usize) {
    let (left, right) = (row[first], row[first + width - 1]);
    row[..first].fill(left);
    row[first + width..].fill(right);
}

/// The height of bands such that each thread gets about `bands_per_thread`.
pub(crate) fn rows_per_band(size: Size, bands_per_thread: usize) -> usize {
    let even_share = size.height.div_ceil(rayon::current_num_threads() * bands_per_thread);
    even_share.max(MIN_BAND_PIXELS.div_ceil(size.width))
}

/// A dense flow on one level, in that level's pixels.
#[derive(Clone)]
pub(crate) struct FlowPlanes {
    pub u: Plane,
    pub v: Plane,
}

impl FlowPlanes {
    /// A flow that must be written before it is read.
    pub fn new(size: Size) -> Self {
        Self { u: Plane::unwritten(size), v: Plane::unwritten(size) }
    }

    /// Sets every vector to zero.
    pub fn clear(&mut self) {
        self.u.values_mut().fill(0.0);
        self.v.values_mut().fill(0.0);
    }

    /// Takes the vectors of a field of the same size, which are row by row.
    pub fn copy_from(&mut self, vectors_px: &[[f32; 2]]) {
        self.bands(rows_per_band(self.u.size, 4)).for_each(|[mut us, mut vs]| {
            for y in us.rows.clone() {
                let row = &vectors_px[y * us.width..][..us.width];
                let targets = us.row(y)[MARGIN_PX..].iter_mut().zip(&mut vs.row(y)[MARGIN_PX..]);
                for ((u, v), &vector_px) in targets.zip(row) {
                    [*u, *v] = vector_px;
                }
            }
        });
    }

    /// Both planes' rows in bands of `rows_per_band`.
    pub fn bands(
        &mut self,
        rows_per_band: usize,
    ) -> impl IndexedParallelIterator<Item = [Band<'_>; 2]> {
        self.u.bands(rows_per_band).zip(self.v.bands(rows_per_band)).map(Into::into)
    }
}
