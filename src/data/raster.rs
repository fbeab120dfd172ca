//! One number for each pixel, row by row.

use rayon::prelude::*;

use super::size::Size;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Raster {
    pub size: Size,
    pub values: Vec<f32>,
}

impl Raster {
    pub fn filled(size: Size, value: f32) -> Self {
        Self { size, values: vec![value; size.pixels()] }
    }

    pub fn from_fn(size: Size, value: impl Fn(usize, usize) -> f32) -> Self {
        let pixels = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        Self { size, values: pixels.map(|(x, y)| value(x, y)).collect() }
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.size.width..][..self.size.width]
    }

    /// The rows, each with its number, to be filled on all threads.
    pub fn rows_mut(&mut self) -> impl IndexedParallelIterator<Item = (usize, &mut [f32])> {
        self.values.par_chunks_mut(self.size.width).enumerate().with_min_len(16)
    }

    /// The value at a pixel or, past the edge, at the nearest pixel.
    #[inline]
    pub fn at(&self, x: isize, y: isize) -> f32 {
        let Size { width, height } = self.size;
        self.values[y.clamp(0, height as isize - 1) as usize * width
            + x.clamp(0, width as isize - 1) as usize]
    }

    #[inline]
    pub fn bilinear(&self, [x, y]: [f32; 2]) -> f32 {
        let [x, y] = [x.clamp(0.0, self.size.width as f32), y.clamp(0.0, self.size.height as f32)];
        let (left, top) = (x as isize, y as isize);
        let (across, down) = (x - left as f32, y - top as f32);
        let in_row = |y| self.at(left, y) * (1.0 - across) + self.at(left + 1, y) * across;
        in_row(top) * (1.0 - down) + in_row(top + 1) * down
    }

    /// The raster blurred with the kernel [1 2 1]/4 along both axes.
    pub fn blurred(&self) -> Self {
        let blurred = |from: &Self, [right, down]: [isize; 2]| {
            Self::from_fn(self.size, |x, y| {
                let at = |step: isize| from.at(x as isize + step * right, y as isize + step * down);
                0.25 * (at(-1) + at(1)) + 0.5 * at(0)
            })
        };
        blurred(&blurred(self, [1, 0]), [0, 1])
    }
}
