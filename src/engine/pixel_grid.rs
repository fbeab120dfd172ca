//! The pixels of a field that a reader asks for.

use std::ops::Range;

use rayon::prelude::*;

#[cfg(any(test, feature = "viewer"))]
use crate::data::FlowGrid;
use crate::data::{FlowField, Size};

/// The whole field is downloaded when a reader asks for more than one in this many of its pixels.
pub(crate) const MIN_SAMPLING_RATIO: usize = 3;
/// The fewest pixels for one thread. Fewer are not worth a thread of their own.
const PIXELS_PER_JOB: usize = 1 << 15;

/// The pixels at which some columns cross some rows. There is at least one of each, and all are within the
/// field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PixelGrid {
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
}

impl PixelGrid {
    /// Marks a column or a row whose samples are zero, in a pixel grid that is shared with a device.
    #[cfg(feature = "viewer")]
    pub const OUTSIDE: usize = usize::MAX;

    /// The pixels of a [`FlowGrid`].
    #[cfg(any(test, feature = "viewer"))]
    pub fn of_grid(frame_size: Size, step_px: usize) -> Self {
        let cells = FlowGrid::cells(frame_size, step_px);
        let [columns, rows] = [(cells.width, frame_size.width), (cells.height, frame_size.height)]
            .map(|(cells, side_px)| {
                (0..cells).map(|cell| FlowGrid::pixel_of(cell, step_px, side_px)).collect()
            });
        Self { columns, rows }
    }

    /// All pixels in some rows of a field.
    pub fn of_rows(width_px: usize, rows: Range<usize>) -> Self {
        Self { columns: (0..width_px).collect(), rows: rows.collect() }
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    /// The grid's pixels, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = [usize; 2]> {
        self.rows.iter().flat_map(|&y| self.columns.iter().map(move |&x| [x, y]))
    }

    /// Some grids, as a kernel takes them. First come the number of grids and of their pixels. Then each grid has
    /// the number of pixels before it, its width, and the index of its columns. Its rows follow those.
    pub(super) fn places(pixel_grids: &[Self]) -> Vec<u32> {
        let (mut places, mut pixels, mut index) =
            (vec![pixel_grids.len(), 0], 0, 2 + 3 * pixel_grids.len());
        for pixel_grid in pixel_grids {
            let size = pixel_grid.size();
            places.extend([pixels, size.width, index]);
            (pixels, index) = (pixels + size.pixels(), index + size.width + size.height);
        }
        places[1] = pixels;
        let sides = pixel_grids.iter().flat_map(|it| it.columns.iter().chain(&it.rows));
        places.iter().chain(sides).map(|&at| at as u32).collect()
    }

    /// The fewest rows that one thread should take.
    pub fn rows_per_job(&self) -> usize {
        PIXELS_PER_JOB.div_ceil(self.columns.len())
    }

    /// Reads u, v and the confidence at the grid's pixels, from a field on the host.
    pub(super) fn sample(&self, flow: FlowField<'_>, confidence: &[f32]) -> Vec<[f32; 3]> {
        let (mut samples, width) = (bytemuck::zeroed_vec(self.size().pixels()), flow.size().width);
        let lines = samples.par_chunks_mut(self.columns.len()).zip(&self.rows);
        lines.with_min_len(self.rows_per_job()).for_each(|(line, &y)| {
            let (vectors_px, confidence) =
                (&flow.vectors_px()[y * width..][..width], &confidence[y * width..][..width]);
            for (sample, &x) in line.iter_mut().zip(&self.columns) {
                *sample = [vectors_px[x][0], vectors_px[x][1], confidence[x]];
            }
        });
        samples
    }
}
