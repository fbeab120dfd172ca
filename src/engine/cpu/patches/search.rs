//! The first vectors, on the coarsest levels: every whole shift within a radius is tried. Twin of
//! `kernels/search.slang`.
//!
//! A shift's cost is the root mean square difference of the two normalised patches, which one
//! product per pixel gives.

use rayon::prelude::*;

use super::patch::{Patch, PatchCell, PatchGrid, contrast_scale, corner_px};
use crate::data::Size;
use crate::engine::constants::{
    CENTRE_PX, CONVINCING_COST, COST_PER_DIFFERENCE, COST_PER_PX, MARGIN_PX, MIN_DIFFERENCE,
    MIN_VARIANCE, MOVING_FACTOR, MOVING_MARGIN,
};
use crate::engine::cpu::common::plane::Plane;
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::frame::pyramid::LevelPair;

/// The number of shifts down a column that are tried together, since they read the same rows.
const RUN: usize = 4;

/// Fills `scales` with the contrast scale of the patch around each pixel.
fn measure_contrast(plane: &Plane, gain: f32, scales: &mut Plane) {
    scales.bands(16).for_each(|mut band| {
        vectorized!(simd => for y in band.rows.clone() {
            for x in (0..band.width).step_by(LANES) {
                let (mut sums, mut squares) = (splat(simd, 0.0), splat(simd, 0.0));
                for row in -CENTRE_PX..CENTRE_PX {
                    let line = &plane.from(x as isize - CENTRE_PX, y as isize + row)[..LANES + 7];
                    let (mut sum, mut square) = (splat(simd, 0.0), splat(simd, 0.0));
                    for column in 0..8 {
                        let luma = load(simd, line, column);
                        (sum, square) = (sum + luma, luma.mul_add(luma, square));
                    }
                    (sums, squares) = (sums + sum, squares + square);
                }
                store(contrast_scale(sums / 64.0, squares / 64.0, splat(simd, gain)), band.row(y), MARGIN_PX + x);
            }
        });
    });
}

/// Allocates the contrast scales for a search on a level of this size. The last patches' centres can lie just
/// outside it.
pub(crate) fn allocate_scales(level: Size) -> Plane {
    Plane::new(Size::new(level.width + 2, level.height + 2))
}

/// Searches for every patch. Each cell of `to` holds the vector that is expected, and gets the one that is
/// found.
pub(crate) fn search(pair: LevelPair, radius_px: usize, scales: &mut Plane, to: &mut PatchGrid) {
    measure_contrast(pair.to, pair.gain, scales);
    let scales = &*scales;
    to.cells.par_chunks_mut(to.size.width).enumerate().for_each(|(row, cells)| {
        vectorized!(simd => for (column, cell) in cells.iter_mut().enumerate() {
            let corner = [corner_px(column), corner_px(row)];
            let flow_px = best_shift(simd, pair, scales, corner, radius_px as isize, cell.flow_px.map(f32::round_ties_even));
            *cell = PatchCell { flow_px, ..PatchCell::default() };
        });
    });
}

/// Tries 16 shifts along x at a time, of those that do not take the patch's centre out of the
/// frame.
#[inline(always)]
fn best_shift<S: Simd>(
    simd: S,
    pair: LevelPair,
    scales: &Plane,
    [x, y]: [isize; 2],
    radius_px: isize,
    expected_px @ [expected_u, expected_v]: [f32; 2],
) -> [f32; 2] {
    let patch = Patch::read(simd, pair.from, x, y);
    let (mean, mean_square) = (patch.mean(), patch.dot(patch) / 64.0);
    let scale =
        contrast_scale(splat(simd, mean), splat(simd, mean_square), splat(simd, pair.gain))[0];
    let template = patch.scaled(scale, -mean * scale);
    let mut weights = [[0.0; 8]; 8];
    for (row, rows) in template.0.iter().enumerate() {
        let (upper, lower) = rows.split();
        (weights[row], weights[row + 4]) = (upper.into(), lower.into());
    }
    let energy = template.dot(template) / 64.0;
    let energy_lost = -MIN_VARIANCE / (pair.gain * pair.gain);
    let Size { width, height } = pair.to.size;
    let span = |corner: isize, side: usize| {
        let centre = corner + CENTRE_PX;
        (-radius_px).max(-centre)..(side as isize - 1 - centre).clamp(0, radius_px) + 1
    };
    let (along_x, along_y) = (span(x, width), span(y, height));
    let (mut costs, mut us, mut vs) = (splat(simd, f32::MAX), splat(simd, 0.0), splat(simd, 0.0));
    for first_v in along_y.clone().step_by(RUN) {
        for first_u in along_x.clone().step_by(LANES) {
            let products = correlate(simd, pair.to, [x + first_u, y + first_v], &weights);
            let u = count_from(simd, first_u as f32);
            for (v, product) in (first_v..along_y.end).zip(products) {
                let scale = load(simd, scales.from(x + first_u + CENTRE_PX, y + v + CENTRE_PX), 0);
                let difference =
                    scale.mul_add(scale.mul_sub(energy_lost, product / 32.0), 1.0 + energy);
                let cost = difference.max(MIN_DIFFERENCE).sqrt() * COST_PER_DIFFERENCE;
                let length_px = (u - expected_u).abs() + (v as f32 - expected_v).abs();
                let moving =
                    length_px.mul_add(COST_PER_PX, cost.mul_add(MOVING_FACTOR, MOVING_MARGIN));
                let cost = length_px.simd_eq(0.0).select(cost, moving);
                let better = cost.simd_lt(costs) & u.simd_lt(along_x.end as f32);
                costs = better.select(cost, costs);
                us = better.select(u, us);
                vs = better.select(splat(simd, v as f32), vs);
            }
        }
    }
    let lane = costs.simd_eq(costs.reduce_min()).to_bitmask().trailing_zeros() as usize;
    let was_tried =
        along_x.contains(&(expected_u as isize)) && along_y.contains(&(expected_v as isize));
    if was_tried || costs[lane] <= CONVINCING_COST { [us[lane], vs[lane]] } else { expected_px }
}

/// The products of `weights` with the patches at 16 by [`RUN`] corners from (left, top) on.
#[inline(always)]
fn correlate<S: Simd>(
    simd: S,
    plane: &Plane,
    [left, top]: [isize; 2],
    weights: &[[f32; 8]; 8],
) -> [f32x16<S>; RUN] {
    let (values, pitch) = (plane.from(left, top), plane.pitch);
    let mut products = [splat(simd, 0.0); RUN];
    for column in 0..8 {
        let values = &values[column..];
        for line in 0..RUN + 7 {
            let luma = load(simd, values, line * pitch);
            for (shift, product) in products.iter_mut().enumerate() {
                if let Some(weights) = weights.get(line.wrapping_sub(shift)) {
                    *product = luma.mul_add(weights[column], *product);
                }
            }
        }
    }
    products
}
