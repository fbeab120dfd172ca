//! Estimates which luma counts as black and which as white. Twin of `kernels/intensity_range.slang`.
//!
//! Constants in grey levels run from 0 at black to 255 at white. Black and white are estimated tile by tile,
//! and a few tiles are ignored. So a hot pixel, a glint or a high offset does not make all else look flat.

use rayon::prelude::*;

use crate::engine::constants::{
    FULL_SPAN, HEADROOM, MIN_SPAN, RANGE_COLUMNS, RANGE_OUTLIERS, RANGE_ROWS, RANGE_TILES,
    SPAN_PER_CONTRAST,
};
use crate::engine::cpu::common::plane::{Plane, rows_per_band};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct IntensityRange {
    /// The luma of black. It is subtracted from every level, where a float would otherwise be too coarse for
    /// a patch's variance.
    pub black: f32,
    /// The luma of white, counted from black.
    pub white: f32,
}

impl IntensityRange {
    /// Estimates the range of a frame's luma, and subtracts black from the luma.
    pub fn estimate_and_subtract(luma: &mut Plane, luma_per_sample: f32) -> Self {
        let tiles = (0..RANGE_TILES * RANGE_TILES).map(|tile| extremes(luma, tile));
        let (highs, contrasts) = tiles.map(|[low, high]| (high, high - low)).unzip();
        let [bright, contrast] = [highs, contrasts].map(|mut values: Vec<f32>| {
            *values.select_nth_unstable_by(RANGE_OUTLIERS, |a, b| b.total_cmp(a)).1
        });
        let span = (SPAN_PER_CONTRAST * contrast).max(FULL_SPAN * luma_per_sample).min(bright);
        let black = bright - span;
        if black > 0.0 {
            luma.bands(rows_per_band(luma.size, 2)).for_each(|mut band| {
                band.rows.clone().for_each(|y| band.row(y).iter_mut().for_each(|it| *it -= black));
            });
            luma.repeat_edge_rows();
        }
        // A frame of few steps is stretched only half of the way, since its rounding is stretched too.
        let span = span.max(MIN_SPAN * luma_per_sample);
        Self { black, white: HEADROOM * (span * span.max(FULL_SPAN * luma_per_sample)).sqrt() }
    }
}

/// The lowest and the highest of a tile's samples.
fn extremes(luma: &Plane, tile: usize) -> [f32; 2] {
    let places = |tile: usize, samples: usize, side_px: usize| {
        (tile * samples..(tile + 1) * samples)
            .map(move |at| (2 * at + 1) * side_px / (2 * RANGE_TILES * samples))
    };
    let columns = places(tile % RANGE_TILES, RANGE_COLUMNS, luma.size.width);
    let rows = places(tile / RANGE_TILES, RANGE_ROWS, luma.size.height);
    let samples = rows.flat_map(|y| columns.clone().map(move |x| luma.at(x, y)));
    samples.fold([f32::MAX, 0.0], |[low, high], luma| [low.min(luma), high.max(luma)])
}
