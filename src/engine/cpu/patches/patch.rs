//! 8x8 patches: reading them, and comparing them. Twin of `kernels/patch.slangh`.

use bytemuck::{Pod, Zeroable};

use crate::data::Size;
use crate::engine::constants::{CELL_PX, MIN_VARIANCE};
use crate::engine::cpu::common::plane::Plane;
use crate::engine::cpu::common::simd::*;
use crate::engine::plan::cells;

/// One patch's vector, misfit and mean grey level.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PatchCell {
    /// The patch's vector, in the level's own pixels.
    pub flow_px: [f32; 2],
    /// The cost of `flow_px` as a match.
    pub misfit: f32,
    /// The patch's mean grey level.
    pub grey: f32,
}

impl PatchCell {
    /// The fields as a vector, u and v first.
    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S) -> f32x4<S> {
        f32x4::from_slice(simd, bytemuck::must_cast_ref::<_, [f32; 4]>(self))
    }
}

/// A level's patches, row by row.
#[derive(Clone)]
pub(crate) struct PatchGrid {
    pub size: Size,
    pub cells: Vec<PatchCell>,
}

impl PatchGrid {
    pub fn new(level: Size) -> Self {
        let size = cells(level);
        Self { size, cells: vec![PatchCell::default(); size.pixels()] }
    }

    /// The row nearest to `row`.
    #[inline(always)]
    pub fn row(&self, row: isize) -> &[PatchCell] {
        let row = row.clamp(0, self.size.height as isize - 1) as usize;
        &self.cells[row * self.size.width..][..self.size.width]
    }
}

/// The first column or row of the patch of a cell.
#[inline(always)]
pub(super) fn corner_px(cell: usize) -> isize {
    (CELL_PX * cell) as isize - 2
}

/// Splits a patch corner's position into a whole part and a fraction. Past these bounds the patch
/// sees only the repeated edge, wherever it is.
#[inline(always)]
pub(super) fn split_position(position_px: f32, side_px: usize) -> (isize, f32) {
    let clamped = position_px.max(-9.0).min(side_px as i32 as f32);
    let whole = clamped.floor();
    (small_whole(whole) as isize, clamped - whole)
}

/// A whole number of under 22 bits as an integer, without the checks that `as` adds.
#[inline(always)]
fn small_whole(whole: f32) -> i32 {
    const BIAS: f32 = (3 << 22) as f32;
    (whole + BIAS).to_bits().wrapping_sub(BIAS.to_bits()) as i32
}

/// The factor that brings the contrast of patches to about 1, given their means and mean squares.
#[inline(always)]
pub(super) fn contrast_scale<S: Simd>(
    means: f32x16<S>,
    mean_squares: f32x16<S>,
    gains: f32x16<S>,
) -> f32x16<S> {
    gains
        / (-means).mul_add(means, mean_squares).max(0.0).mul_add(gains * gains, MIN_VARIANCE).sqrt()
}

/// An 8x8 patch, in which vector k holds rows k and k + 4.
#[derive(Clone, Copy)]
pub(super) struct Patch<S: Simd>(pub [f32x16<S>; 4]);

#[inline(always)]
fn two_rows<S: Simd>(simd: S, values: &[f32], at: usize, pitch: usize) -> f32x16<S> {
    load8(simd, values, at).combine(load8(simd, values, at + 4 * pitch))
}

impl<S: Simd> Patch<S> {
    /// The patch whose corner is the pixel (x, y).
    #[inline(always)]
    pub fn read(simd: S, plane: &Plane, x: isize, y: isize) -> Self {
        let (values, pitch) = plane.square(x, y, 8);
        let mut patch = [splat(simd, 0.0); 4];
        for (row, rows) in patch.iter_mut().enumerate() {
            *rows = two_rows(simd, values, row * pitch, pitch);
        }
        Self(patch)
    }

    /// Blends 9x9 values, given with their pitch: each pixel plus `right` times the next, and then each row
    /// plus `down` times the next.
    #[inline(always)]
    pub fn blend(simd: S, (values, pitch): (&[f32], usize), right: f32, down: f32) -> Self {
        let mut lines = [splat(simd, 0.0); 5];
        for (row, line) in lines.iter_mut().enumerate() {
            let left = two_rows(simd, values, row * pitch, pitch);
            *line = two_rows(simd, values, row * pitch + 1, pitch).mul_add(right, left);
        }
        let [a, b, c, d, e] = lines;
        Self([b.mul_add(down, a), c.mul_add(down, b), d.mul_add(down, c), e.mul_add(down, d)])
    }

    /// Filters 11x11 values, given with their pitch: each pixel is a sum of 4x4, under weights along x and y.
    #[inline(always)]
    pub fn filter(
        simd: S,
        (values, pitch): (&[f32], usize),
        across: [f32; 4],
        down: [f32; 4],
    ) -> Self {
        let mut patch = [splat(simd, 0.0); 4];
        for row in 0..7 {
            let mut line = two_rows(simd, values, row * pitch, pitch) * across[0];
            for (column, weight) in (1..4).zip([across[1], across[2], across[3]]) {
                line = two_rows(simd, values, row * pitch + column, pitch).mul_add(weight, line);
            }
            for (first, rows) in patch.iter_mut().enumerate() {
                if let Some(&weight) = down.get(row.wrapping_sub(first)) {
                    *rows = line.mul_add(weight, *rows);
                }
            }
        }
        Self(patch)
    }

    /// Each pixel's right neighbour less its left, and the one below less the one above.
    #[inline(always)]
    pub fn differences(simd: S, plane: &Plane, x: isize, y: isize) -> [Self; 2] {
        let (values, pitch) = plane.square(x - 1, y - 1, 10);
        let (mut along_x, mut along_y) = ([splat(simd, 0.0); 4], [splat(simd, 0.0); 4]);
        for row in 0..4 {
            let (above, here, below) = (row * pitch, (row + 1) * pitch, (row + 2) * pitch);
            along_x[row] =
                two_rows(simd, values, here + 2, pitch) - two_rows(simd, values, here, pitch);
            along_y[row] =
                two_rows(simd, values, below + 1, pitch) - two_rows(simd, values, above + 1, pitch);
        }
        [Self(along_x), Self(along_y)]
    }

    #[inline(always)]
    pub fn less(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a - e, b - f, c - g, d - h])
    }

    /// Each pixel times `scale`, plus `offset`.
    #[inline(always)]
    pub fn scaled(self, scale: f32, offset: f32) -> Self {
        let [a, b, c, d] = self.0;
        Self([
            a.mul_add(scale, offset),
            b.mul_add(scale, offset),
            c.mul_add(scale, offset),
            d.mul_add(scale, offset),
        ])
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a.abs(), b.abs(), c.abs(), d.abs()])
    }

    /// The sum of the pixels, as 16 partial sums.
    #[inline(always)]
    pub fn folded(self) -> f32x16<S> {
        let [a, b, c, d] = self.0;
        (a + b) + (c + d)
    }

    /// The sum of the products of two patches' pixels, as 16 partial sums.
    #[inline(always)]
    pub fn times(self, Self([e, f, g, h]): Self) -> f32x16<S> {
        let [a, b, c, d] = self.0;
        d.mul_add(h, c.mul_add(g, b.mul_add(f, a * e)))
    }

    #[inline(always)]
    pub fn mean(self) -> f32 {
        self.folded().reduce_sum() / 64.0
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        self.times(other).reduce_sum()
    }
}
