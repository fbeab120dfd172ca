//! Several floats for each block of a scale, laid out for vectors that run along a row.

use rayon::prelude::*;

use crate::data::Size;
use crate::engine::constants::MARGIN_PX;
use crate::engine::cpu::common::plane::{Floats, repeat_edges};
use crate::engine::cpu::common::simd::*;
use crate::engine::network::SCALES;
use crate::engine::plan::pitch;

/// The covariances of a block's places with each other and with its vectors: xx, xy, yy, xu, xv, yu and yv.
pub(super) const COVARIANCES: usize = 7;
/// An affine motion is u and v at the first cell, their slopes along x, and their slopes along y. With it go
/// the grey level of what it was gathered from, and its quality.
pub(super) const MOTION_TERMS: usize = 8;

/// All that is known of the blocks of one scale.
pub(super) struct Blocks {
    pub scale: usize,
    /// The means and the features.
    pub own: Channels,
    /// There are none on scale 0, where each block has a single vector.
    pub covariances: Channels,
    pub motions: Channels,
}

impl Blocks {
    pub fn new(size: Size, scale: usize) -> Self {
        Self {
            scale,
            own: Channels::new(size, SCALES[scale].own),
            covariances: Channels::new(size, if scale == 0 { 0 } else { COVARIANCES }),
            motions: Channels::new(size, MOTION_TERMS),
        }
    }
}

/// Each row holds a line for each channel, with margins that repeat its ends.
pub(super) struct Channels {
    pub size: Size,
    pub count: usize,
    pitch: usize,
    values: Floats,
}

impl Channels {
    pub fn new(size: Size, count: usize) -> Self {
        let pitch = pitch(size);
        Self { size, count, pitch, values: Floats::zeroed(size.height * count * pitch) }
    }

    /// The lines of the row nearest to `row`. Column x is at `MARGIN_PX + x`.
    #[inline(always)]
    pub fn lines(&self, row: isize) -> std::slice::ChunksExact<'_, f32> {
        let (row, len) = (row.clamp(0, self.size.height as isize - 1), self.count * self.pitch);
        self.values[row as usize * len..][..len].chunks_exact(self.pitch)
    }

    /// The first channels of the 16 blocks from `column` on, which may be -1.
    #[inline(always)]
    pub fn at<S: Simd, const N: usize>(
        &self,
        simd: S,
        column: isize,
        row: isize,
    ) -> [f32x16<S>; N] {
        let mut values = [splat(simd, 0.0); N];
        for (value, line) in values.iter_mut().zip(self.lines(row)) {
            *value = load(simd, line, MARGIN_PX.wrapping_add_signed(column));
        }
        values
    }

    /// [`Self::at`] for every second block.
    #[inline(always)]
    pub fn at_every_second<S: Simd, const N: usize>(
        &self,
        simd: S,
        column: isize,
        row: isize,
    ) -> [f32x16<S>; N] {
        let mut values = [splat(simd, 0.0); N];
        for (value, line) in values.iter_mut().zip(self.lines(row)) {
            *value = deinterleaved(simd, line, MARGIN_PX.wrapping_add_signed(column)).0;
        }
        values
    }

    /// The first channels for 16 blocks of the scale below, from its even `column` on. The even ones get those
    /// of the block that is `steps[0]` to the right of their own above, and the odd ones `steps[1]`.
    #[inline(always)]
    pub fn above<S: Simd, const N: usize>(
        &self,
        simd: S,
        column: usize,
        steps: [isize; 2],
        row: isize,
    ) -> [f32x16<S>; N] {
        let (mut values, first) = ([splat(simd, 0.0); N], MARGIN_PX + column / 2);
        for (value, line) in values.iter_mut().zip(self.lines(row)) {
            let even = load(simd, line, first.wrapping_add_signed(steps[0]));
            *value = even.zip_low(load(simd, line, first.wrapping_add_signed(steps[1])));
        }
        values
    }

    /// The rows in runs of `rows`, to be filled in parallel.
    pub fn runs(&mut self, rows: usize) -> impl IndexedParallelIterator<Item = Rows<'_>> {
        let Self { size, count, pitch, .. } = *self;
        let runs = self.values.par_chunks_mut(rows * count * pitch);
        runs.map(move |values| Rows { width: size.width, pitch, values })
    }
}

/// The even and the odd ones of 32 values.
#[inline(always)]
pub(super) fn deinterleaved<S: Simd>(simd: S, line: &[f32], at: usize) -> (f32x16<S>, f32x16<S>) {
    load(simd, line, at).deinterleave(load(simd, line, at + LANES))
}

/// Some rows of [`Channels`], for one thread to fill.
pub(super) struct Rows<'a> {
    width: usize,
    pitch: usize,
    values: &'a mut [f32],
}

impl Rows<'_> {
    /// The lines of all these rows.
    #[inline(always)]
    pub fn lines(&mut self) -> std::slice::ChunksExactMut<'_, f32> {
        self.values.chunks_exact_mut(self.pitch)
    }

    /// Writes the channels of 16 blocks.
    #[inline(always)]
    pub fn put<S: Simd>(&mut self, column: usize, values: &[f32x16<S>]) {
        for (line, &value) in self.lines().zip(values) {
            store(value, line, MARGIN_PX + column);
        }
    }

    #[inline(always)]
    pub fn repeat_edges(&mut self) {
        let width = self.width;
        for line in self.lines() {
            repeat_edges(line, MARGIN_PX, width);
        }
    }
}
