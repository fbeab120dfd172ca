//! One number for each pixel, row by row.

use rayon::prelude::*;

use super::size::Size;

/// Less work than reading this many values is not worth waking a thread for.
const MIN_JOB_READS: usize = 1 << 15;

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
        let mut values = Vec::with_capacity(size.pixels());
        (0..size.height).for_each(|y| values.extend((0..size.width).map(|x| value(x, y))));
        Self { size, values }
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.size.width..][..self.size.width]
    }

    /// The rows, each with its number, to be filled on all threads.
    pub fn rows_mut(&mut self) -> impl IndexedParallelIterator<Item = (usize, &mut [f32])> {
        self.rows_mut_for(1)
    }

    /// Like [`Self::rows_mut`], for work that reads so many values for each pixel.
    pub fn rows_mut_for(
        &mut self,
        reads_per_pixel: usize,
    ) -> impl IndexedParallelIterator<Item = (usize, &mut [f32])> {
        let min_rows = MIN_JOB_READS.div_ceil(reads_per_pixel * self.size.width);
        self.values.par_chunks_mut(self.size.width).enumerate().with_min_len(min_rows)
    }

    /// The value at a pixel or, past the edge, at the nearest pixel.
    #[inline]
    pub fn at(&self, x: isize, y: isize) -> f32 {
        let Size { width, height } = self.size;
        self.values[y.clamp(0, height as isize - 1) as usize * width
            + x.clamp(0, width as isize - 1) as usize]
    }

    #[inline(always)]
    pub fn bilinear(&self, [x, y]: [f32; 2]) -> f32 {
        let Size { width, height } = self.size;
        let (x, y) = (x.clamp(0.0, width as u32 as f32), y.clamp(0.0, height as u32 as f32));
        let (left, top) = (x as i32, y as i32);
        let (across, down) = (x - left as f32, y - top as f32);
        let (left, top) = ((left as usize).min(width - 1), (top as usize).min(height - 1));
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let in_row = |row: &[f32]| row[left] * (1.0 - across) + row[right] * across;
        in_row(self.row(top)) * (1.0 - down) + in_row(self.row(bottom)) * down
    }

    /// The raster blurred with the kernel [1 2 1]/4 along both axes.
    pub fn blurred(&self) -> Self {
        let Size { width, height } = self.size;
        let blur = |[before, own, after]: [f32; 3]| 0.25 * (before + after) + 0.5 * own;
        let mut across = Self { size: self.size, values: Vec::with_capacity(self.values.len()) };
        for row in self.values.chunks(width) {
            let at_edge =
                |x: usize| blur([x.saturating_sub(1), x, (x + 1).min(width - 1)].map(|x| row[x]));
            across.values.push(at_edge(0));
            across.values.extend(row.array_windows().map(|&around| blur(around)));
            across.values.extend((width > 1).then(|| at_edge(width - 1)));
        }
        let mut values = Vec::with_capacity(self.values.len());
        for y in 0..height {
            let [above, own, below] =
                [y.saturating_sub(1), y, (y + 1).min(height - 1)].map(|y| across.row(y));
            values.extend(
                (above.iter().zip(own).zip(below))
                    .map(|((&above, &own), &below)| blur([above, own, below])),
            );
        }
        Self { size: self.size, values }
    }
}
