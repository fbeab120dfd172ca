//! The first vectors, on the coarsest level: every whole shift within a radius is tried. Twin of
//! `kernels/search.cu`.

use rayon::prelude::*;

use super::patch::{Cell, Grid, LevelPair, Patch, corner_px};
use super::plane::Plane;
use super::simd::*;
use crate::frame::Size;
use crate::plan::{MARGIN_PX, t};

/// A patch's centre is within the pixel that lies this far right of and below its corner.
const CENTRE_PX: isize = 4;

/// The mean and the scale, as [`Patch::contrast`] gives them, of the patch around each pixel.
pub(super) struct Contrasts {
    means: Plane,
    scales: Plane,
}

impl Contrasts {
    pub fn new(size: Size) -> Self {
        Self { means: Plane::new(size), scales: Plane::new(size) }
    }

    fn measure(&mut self, plane: &Plane, gain: f32) {
        self.means.bands(8).zip(self.scales.bands(8)).for_each(|(mut means, mut scales)| {
            vectorized!(simd => for y in means.rows.clone() {
                for x in 0..plane.size.width {
                    let patch =
                        Patch::read(simd, plane, x as isize - CENTRE_PX, y as isize - CENTRE_PX);
                    (means.row(y)[MARGIN_PX + x], scales.row(y)[MARGIN_PX + x]) =
                        patch.contrast(gain);
                }
            });
        });
    }
}

pub(super) fn search(pair: LevelPair, radius_px: usize, contrasts: &mut Contrasts, to: &mut Grid) {
    contrasts.measure(pair.to, pair.gain);
    let contrasts = &*contrasts;
    to.cells.par_chunks_mut(to.size.width).enumerate().for_each(|(row, cells)| {
        vectorized!(simd => for (column, cell) in cells.iter_mut().enumerate() {
            let corner = [corner_px(column), corner_px(row)];
            let flow_px = best_shift(simd, pair, contrasts, corner, radius_px as isize);
            *cell = Cell { flow_px, ..Cell::default() };
        });
    });
}

/// Tries 16 shifts along x at a time, of those that keep the patch's centre in the frame.
#[inline(always)]
fn best_shift<S: Simd>(
    simd: S,
    pair: LevelPair,
    contrasts: &Contrasts,
    [x, y]: [isize; 2],
    radius_px: isize,
) -> [f32; 2] {
    let template = Patch::read(simd, pair.from, x, y).normalised(pair.gain);
    let mut weights = [[0.0; 8]; 8];
    for (row, rows) in template.0.iter().enumerate() {
        let (upper, lower) = rows.split();
        (weights[row], weights[row + 4]) = (upper.into(), lower.into());
    }
    let energy = template.dot(template) / 64.0;
    let Size { width, height } = pair.to.size;
    let span = |corner: isize, side: usize| {
        let centre = corner + CENTRE_PX;
        (-radius_px).max(-centre)..=radius_px.min(side as isize - 1 - centre)
    };
    let (along_x, along_y) = (span(x, width), span(y, height));
    let (mut costs, mut us, mut vs) = (splat(simd, f32::MAX), splat(simd, 0.0), splat(simd, 0.0));
    let (sad, bias, far, var) = (t!(SAD, 1.0), t!(BIAS, 1.1), t!(FAR, 0.001), t!(VAR, 4.0));
    for v in along_y {
        for first_u in along_x.clone().step_by(LANES) {
            let (left, top) = (x + first_u, y + v);
            let mean = load(simd, contrasts.means.from(left + CENTRE_PX, top + CENTRE_PX), 0);
            let scale = load(simd, contrasts.scales.from(left + CENTRE_PX, top + CENTRE_PX), 0);
            let mut sums = [splat(simd, 0.0); 4];
            for (row, weights) in weights.iter().enumerate() {
                let line = &pair.to.from(left, top + row as isize)[..LANES + 7];
                if sad == 1.0 {
                    for (column, &weight) in weights.iter().enumerate() {
                        sums[column % 4] +=
                            ((load(simd, line, column) - mean) * scale - weight).abs();
                    }
                } else {
                    for (column, &weight) in weights.iter().enumerate() {
                        sums[column % 4] =
                            load(simd, line, column).mul_add(weight, sums[column % 4]);
                    }
                }
            }
            let sum = ((sums[0] + sums[1]) + (sums[2] + sums[3])) / 64.0;
            let cost = if sad == 1.0 {
                sum
            } else {
                ((scale * scale * (-var / (pair.gain * pair.gain)) + 1.0 + energy
                    - sum * scale * 2.0)
                    .max(0.0))
                .sqrt()
                    * 0.75
            };
            let u = count_from(simd, first_u as f32);
            let length = u.abs() + v.abs() as f32;
            let cost = length.simd_eq(0.0).select(cost, length.mul_add(far, cost * bias));
            let better = cost.simd_lt(costs) & u.simd_le(*along_x.end() as f32);
            costs = better.select(cost, costs);
            us = better.select(u, us);
            vs = better.select(splat(simd, v as f32), vs);
        }
    }
    let lane = costs.simd_eq(costs.reduce_min()).to_bitmask().trailing_zeros() as usize;
    [us[lane], vs[lane]]
}
