//! The part of a field that is needed to read it at some positions. Only that part is downloaded from a GPU.

use std::ops::Range;

use super::deformation::Gauge;
use super::sampler::{Vectors, pixels_read};
use super::values::Field;
use crate::engine::PixelGrid;
use crate::error::Result;

pub(crate) struct PartialField {
    /// The index of each frame column within a row of `samples`, and the index at which each frame row
    /// starts.
    columns: Vec<u32>,
    row_starts: Vec<u32>,
    samples: Vec<[f32; 3]>,
}

impl PartialField {
    /// The pixels needed to read a field at every x of `xs_px` in every y of `ys_px`, with fits across
    /// `gauges`. Neither list of positions may be empty.
    pub fn pixel_grid(field: &Field, xs_px: &[f32], ys_px: &[f32], gauges: &[Gauge]) -> PixelGrid {
        let along = |positions_px: &[f32], side: &Range<usize>| {
            let mut is_read = vec![false; side.end];
            positions_px
                .iter()
                .flat_map(|&at| pixels_read(at, side, gauges))
                .for_each(|at| is_read[at] = true);
            side.clone().filter(|&at| is_read[at]).collect()
        };
        PixelGrid {
            columns: along(xs_px, &field.rule.region.columns),
            rows: along(ys_px, &field.rule.region.rows),
        }
    }

    pub fn fetch(field: &Field, pixel_grid: &PixelGrid) -> Result<Self> {
        let places = |pixels: &[usize], step: usize| {
            let mut places = vec![u32::MAX; pixels.last().map_or(0, |last| last + 1)];
            pixels.iter().enumerate().for_each(|(place, &at)| places[at] = (place * step) as u32);
            places
        };
        Ok(Self {
            columns: places(&pixel_grid.columns, 1),
            row_starts: places(&pixel_grid.rows, pixel_grid.columns.len()),
            samples: field.stored.samples(pixel_grid)?,
        })
    }
}

impl Vectors for PartialField {
    #[inline]
    fn at(&self, [x, y]: [usize; 2]) -> [f32; 3] {
        self.samples[self.row_starts[y] as usize + self.columns[x] as usize]
    }
}
