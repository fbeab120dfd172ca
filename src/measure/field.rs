//! A field of vectors with their confidence, and what is derived from it.

use super::Region;
use crate::flow::{FlowField, FlowGrid};

/// Gradients are taken between pixels this far to each side, since neighbours share their noise.
const GRADIENT_REACH_PX: usize = 3;

/// The result for one pair, at every pixel of the frame.
#[derive(Clone, Debug)]
pub(crate) struct Field<'a> {
    pub flow: FlowField<'a>,
    pub confidence: &'a [f32],
    /// Where it was computed. Elsewhere the vectors and their confidence are 0.
    pub region: Region,
}

impl Field<'_> {
    /// u, v and the confidence.
    pub fn at(&self, x: usize, y: usize) -> [f32; 3] {
        let [u, v] = self.flow.at(x, y);
        [u, v, self.confidence[y * self.flow.size().width + x]]
    }

    /// The same between pixels, and at the region's edge for a position beyond it.
    pub fn between_pixels(&self, [x, y]: [f32; 2]) -> [f32; 3] {
        let sides = [(x, &self.region.columns), (y, &self.region.rows)];
        let [(left, right, across), (top, bottom, down)] = sides.map(|(at, side)| {
            let at = at.clamp(side.start as f32, (side.end - 1) as f32);
            (at as usize, at.ceil() as usize, at.fract())
        });
        let mix = |a: [f32; 3], b: [f32; 3], share: f32| {
            [0, 1, 2].map(|part| a[part] + share * (b[part] - a[part]))
        };
        let row = |y| mix(self.at(left, y), self.at(right, y), across);
        mix(row(top), row(bottom), down)
    }

    /// The vorticity, dv/dx - du/dy, and the divergence, du/dx + dv/dy, in pixels per pixel. Since
    /// y points down, a positive vorticity turns clockwise on the screen.
    ///
    /// They are the circulation around a small square and the flux out of it, over its area.
    pub fn gradients_at(&self, x: usize, y: usize) -> [f32; 2] {
        let Region { columns, rows } = &self.region;
        if !columns.contains(&x) || !rows.contains(&y) {
            return [0.0; 2];
        }
        let [[left, right], [top, bottom]] = [(x, columns), (y, rows)].map(|(at, side)| {
            let low = at.saturating_sub(GRADIENT_REACH_PX).max(side.start);
            [low, (at + GRADIENT_REACH_PX).min(side.end - 1)]
        });
        let slope = |low: [[f32; 2]; 3], high: [[f32; 2]; 3], distance_px: usize| {
            [0, 1].map(|part| {
                let rise = |along: usize| high[along][part] - low[along][part];
                (rise(0) + 2.0 * rise(1) + rise(2)) / (4 * distance_px.max(1)) as f32
            })
        };
        let column = |x| [top, y, bottom].map(|y| self.flow.at(x, y));
        let row = |y| [left, x, right].map(|x| self.flow.at(x, y));
        let [du_dx, dv_dx] = slope(column(left), column(right), right - left);
        let [du_dy, dv_dy] = slope(row(top), row(bottom), bottom - top);
        [dv_dx - du_dy, du_dx + dv_dy]
    }

    pub fn grid(&self, step_px: usize) -> FlowGrid {
        let (frame_size, step_px) = (self.flow.size(), step_px.max(1));
        let cells = FlowGrid::cells(frame_size, step_px);
        let mut samples = Vec::with_capacity(cells.pixels());
        for row in 0..cells.height {
            let y = FlowGrid::pixel_of(row, step_px, frame_size.height);
            let sample = |cell| self.at(FlowGrid::pixel_of(cell, step_px, frame_size.width), y);
            samples.extend((0..cells.width).map(sample));
        }
        FlowGrid { frame_size, step_px, samples }
    }
}
