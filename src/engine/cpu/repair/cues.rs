//! What the network is told of each cell. Twin of `kernels/repair_cues.slang`.
//!
//! Each cue is scaled so that its smallest telling value is about 1, and is then squashed by a logarithm.

use super::channels::deinterleaved;
use super::math::squashed;
use crate::data::uncertainty::UNCERTAINTY_WEIGHT_PER_PX;
use crate::engine::constants::TEXTURE_ROUNDING_SHARE;
use crate::engine::constants::{CELL_PX, MARGIN_PX};
use crate::engine::cpu::common::plane::{FlowPlanes, Plane};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::texture::weakest_texture;
use crate::engine::cpu::frame::pyramid::LevelPair;
use crate::engine::cpu::patches::patch::{PatchCell, PatchGrid};
use crate::engine::cpu::patches::warp::Warped;
use crate::engine::network::constants::{CUE_PER_COST, CUES, FLOW_CUE_PER_PX, MIN_MISS_PX};

/// One direction's flow on a level, and all that tells whether it is right.
pub(crate) struct Evidence<'a> {
    pub level: usize,
    pub pair: LevelPair<'a>,
    pub flow: &'a FlowPlanes,
    pub warped: &'a Warped,
    /// The patches' matches in this direction, and in the other.
    pub matches: [&'a PatchGrid; 2],
    /// The flow on the level above, and its confidence if it was repaired.
    pub coarser: Option<&'a FlowPlanes>,
    pub coarser_confidence: Option<&'a Plane>,
}

type Vector<S> = [f32x16<S>; 2];

impl Evidence<'_> {
    /// Writes the cues of the 16 cells from a column on. Gives the vectors among which each chooses, in the
    /// level's pixels: the mean of the flow over it, the flow of the level above, and its patch's match. With
    /// them come its mean grey level, and its mean squared slope in the weakest direction.
    #[inline(always)]
    pub fn cues<S: Simd>(
        &self,
        simd: S,
        cell: [usize; 2],
        to: &mut [f32x16<S>],
    ) -> ([Vector<S>; 3], [f32x16<S>; 2]) {
        let (groups, _) = to[..CUES].as_chunks_mut::<4>();
        let grey_and_texture = self.picture_cues(simd, cell, &mut groups[..6]);
        let mut dense = [splat(simd, 0.0); 2];
        for (axis, plane) in [&self.flow.u, &self.flow.v].into_iter().enumerate() {
            let pixels = Pixels::read(simd, plane, cell);
            dense[axis] = pixels.mean();
            groups[6 + axis] =
                pixels.mapped(FLOW_CUE_PER_PX, dense[axis] * -FLOW_CUE_PER_PX).quadrants();
        }
        let vectors = self.match_cues(simd, cell, dense, &mut groups[8..]);
        for cue in to {
            *cue = squashed(*cue);
        }
        (vectors, grey_and_texture)
    }

    /// The mean u, v and grey level of the 16 quadrants from a column on.
    #[inline(always)]
    pub fn quadrant_means<S: Simd>(&self, simd: S, quadrant: [usize; 2]) -> [f32x16<S>; 3] {
        let LevelPair { from, gain, offset, .. } = self.pair;
        [
            sum_of_four(simd, &self.flow.u, quadrant) * 0.25,
            sum_of_four(simd, &self.flow.v, quadrant) * 0.25,
            sum_of_four(simd, from, quadrant).mul_add(0.25, offset) * gain,
        ]
    }

    /// The picture and its texture, and how the later frame differs along the flow and at rest. Gives the
    /// mean grey level and the weakest texture.
    #[inline(always)]
    fn picture_cues<S: Simd>(
        &self,
        simd: S,
        cell: [usize; 2],
        to: &mut [[f32x16<S>; 4]],
    ) -> [f32x16<S>; 2] {
        let (LevelPair { from, to: later, gain, offset }, zero) = (self.pair, splat(simd, 0.0));
        let earlier = Pixels::read(simd, from, cell).mapped(gain, splat(simd, offset * gain));
        let later = Pixels::read(simd, later, cell).mapped(gain, zero);
        let (at_rest, moved) = (later.less(earlier), Pixels::read(simd, &self.warped.change, cell));
        let (grey, [xx, xy, yy]) = (earlier.mean(), earlier.texture());
        let weakest = weakest_texture([xx, xy, yy]);
        let warped_variance = Pixels::read(simd, &self.warped.mean, cell).variance();
        to[0] = earlier.mapped(1.0, -grey).quadrants();
        to[1] = moved.abs().mapped(2.0, zero).quadrants();
        to[2] = at_rest.abs().mapped(2.0, zero).quadrants();
        to[3] = [earlier.variance(), warped_variance, moved.variance(), at_rest.variance()];
        to[4] = [xx, xy, yy, weakest];
        to[5] = [grey / 32.0, moved.mean(), at_rest.mean(), later.variance() * 4.0];
        for cue in to[3..5].as_flattened_mut() {
            *cue *= 4.0;
        }
        [grey, (weakest - (xx + yy) * TEXTURE_ROUNDING_SHARE).max(0.0)]
    }

    /// How the flow agrees with the patch's own match, with the other direction and with the level above.
    #[inline(always)]
    fn match_cues<S: Simd>(
        &self,
        simd: S,
        cell @ [column, row]: [usize; 2],
        dense @ [u, v]: Vector<S>,
        to: &mut [[f32x16<S>; 4]],
    ) -> [Vector<S>; 3] {
        let ([own, opposite], here) = (self.matches, [column as isize, row as isize]);
        let place = [count_from(simd, column as f32), splat(simd, row as f32)];
        let [match_u, match_v, cost, grey] = read_cells(simd, own, here);
        let coarser @ [coarser_u, coarser_v] = match self.coarser {
            Some(flow) => {
                [sum_of_four(simd, &flow.u, cell) * 0.5, sum_of_four(simd, &flow.v, cell) * 0.5]
            }
            None => dense,
        };
        let confidence = match self.coarser_confidence {
            Some(plane) => load(simd, plane.row(row as isize), MARGIN_PX + column),
            None => splat(simd, 0.0),
        };
        let (back, least_miss_px) = way_back(simd, opposite, place, dense);
        let miss_px = [u + back[0], v + back[1]];
        let (_, match_miss_px) = way_back(simd, opposite, place, [match_u, match_v]);
        let [other_u, other_v, other_cost, _] = read_cells(simd, opposite, here);
        to[0] = [match_u - u, match_v - v, coarser_u - u, coarser_v - v];
        to[1] = [miss_px[0], miss_px[1], miss_px[0].abs() + miss_px[1].abs(), least_miss_px];
        to[2] = [other_u + u, other_v + v, u * 0.5, v * 0.5];
        for cue in to[..3].as_flattened_mut() {
            *cue *= FLOW_CUE_PER_PX;
        }
        to[3] = [
            cost * CUE_PER_COST,
            back[2] * CUE_PER_COST,
            other_cost * CUE_PER_COST,
            match_miss_px * FLOW_CUE_PER_PX,
        ];
        to[4] = [
            self.inset_cells(place, dense),
            self.inset_cells(place, coarser),
            confidence * (2.5 * UNCERTAINTY_WEIGHT_PER_PX) / (1.001 - confidence),
            splat(simd, 2.0 * self.level.min(3) as f32),
        ];
        for (cue, [right, down]) in to[5].iter_mut().zip([[-1, 0], [1, 0], [0, -1], [0, 1]]) {
            *cue = read_cells(simd, own, [here[0] + right, here[1] + down])[3] - grey;
        }
        [dense, coarser, [match_u, match_v]]
    }

    /// How far inside the frame a vector takes a cell, up to four cells. It is negative outside.
    #[inline(always)]
    fn inset_cells<S: Simd>(&self, place: Vector<S>, flow_px: Vector<S>) -> f32x16<S> {
        let ([x, y], size) = (landing(place, flow_px), self.matches[0].size);
        x.min((size.width - 1) as f32 - x).min(y.min((size.height - 1) as f32 - y)).min(4.0)
    }
}

/// The place, in cells, to which a vector leads.
#[inline(always)]
fn landing<S: Simd>([x, y]: Vector<S>, [u, v]: Vector<S>) -> Vector<S> {
    [u.mul_add(1.0 / CELL_PX as f32, x), v.mul_add(1.0 / CELL_PX as f32, y)]
}

/// The opposite direction's match and cost where a vector leads, and by how much the four matches there miss the
/// way back. That is a harmonic mean, in which the best counts most.
#[inline(always)]
fn way_back<S: Simd>(
    simd: S,
    opposite: &PatchGrid,
    place: Vector<S>,
    flow_px @ [u, v]: Vector<S>,
) -> ([f32x16<S>; 3], f32x16<S>) {
    let [x, y] = landing(place, flow_px);
    let (left, top, mut nearness) = (x.floor(), y.floor(), splat(simd, 0.0));
    let mut back = [splat(simd, 0.0); 3];
    for [right, down] in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]] {
        let cells = gather_cells(simd, opposite, [left + right, top + down]);
        let weight = (1.0 - (x - left - right).abs()) * (1.0 - (y - top - down).abs());
        for (sum, value) in back.iter_mut().zip(cells) {
            *sum = value.mul_add(weight, *sum);
        }
        nearness += weight / ((u + cells[0]).abs() + (v + cells[1]).abs() + MIN_MISS_PX);
    }
    (back, 1.0 / nearness - MIN_MISS_PX)
}

/// The fields of the cells nearest to 16 whole places.
#[inline(always)]
fn gather_cells<S: Simd>(simd: S, grid: &PatchGrid, [x, y]: Vector<S>) -> [f32x16<S>; 4] {
    let columns: i32x16<S> = x.max(0.0).min((grid.size.width - 1) as f32).to_int();
    let rows: i32x16<S> = y.max(0.0).min((grid.size.height - 1) as f32).to_int();
    let (indices, mut cells) =
        (rows * grid.size.width as i32 + columns, [PatchCell::default(); LANES]);
    for (cell, &index) in cells.iter_mut().zip(indices.as_slice()) {
        *cell = grid.cells[(index as usize).min(grid.cells.len() - 1)];
    }
    fourths(simd, bytemuck::must_cast_slice(&cells))
}

/// The fields of the 16 cells nearest to those from a column on.
#[inline(always)]
fn read_cells<S: Simd>(simd: S, grid: &PatchGrid, [column, row]: [isize; 2]) -> [f32x16<S>; 4] {
    match usize::try_from(column).ok().and_then(|first| grid.row(row).get(first..first + LANES)) {
        Some(cells) => fourths(simd, bytemuck::must_cast_slice(cells)),
        None => {
            gather_cells(simd, grid, [count_from(simd, column as f32), splat(simd, row as f32)])
        }
    }
}

/// The first, second, third and fourth of every four of 64 values.
#[inline(always)]
fn fourths<S: Simd>(simd: S, values: &[f32]) -> [f32x16<S>; 4] {
    let (left, right) = (deinterleaved(simd, values, 0), deinterleaved(simd, values, 2 * LANES));
    let ((first, third), (second, fourth)) =
        (left.0.deinterleave(right.0), left.1.deinterleave(right.1));
    [first, second, third, fourth]
}

/// The sums of 16 squares of 2x2 pixels, whose first is at twice a column and a row.
#[inline(always)]
fn sum_of_four<S: Simd>(simd: S, plane: &Plane, [column, row]: [usize; 2]) -> f32x16<S> {
    let at = MARGIN_PX + 2 * column;
    let (a, b) = deinterleaved(simd, plane.clamped_row(2 * row as isize), at);
    let (c, d) = deinterleaved(simd, plane.clamped_row(2 * row as isize + 1), at);
    (a + b) + (c + d)
}

/// The 4x4 pixels of 16 cells, row by row.
#[derive(Clone, Copy)]
struct Pixels<S: Simd>([f32x16<S>; 16]);

impl<S: Simd> Pixels<S> {
    #[inline(always)]
    fn read(simd: S, plane: &Plane, [column, row]: [usize; 2]) -> Self {
        let mut pixels = [splat(simd, 0.0); 16];
        for (down, line) in pixels.as_chunks_mut().0.iter_mut().enumerate() {
            let y = (CELL_PX * row + down).min(plane.size.height - 1);
            *line = fourths(simd, plane.from((CELL_PX * column) as isize, y as isize));
        }
        Self(pixels)
    }

    #[inline(always)]
    fn mapped(mut self, factor: f32, offset: f32x16<S>) -> Self {
        for pixel in &mut self.0 {
            *pixel = pixel.mul_add(factor, offset);
        }
        self
    }

    #[inline(always)]
    fn less(mut self, other: Self) -> Self {
        for (pixel, other) in self.0.iter_mut().zip(other.0) {
            *pixel -= other;
        }
        self
    }

    #[inline(always)]
    fn abs(mut self) -> Self {
        for pixel in &mut self.0 {
            *pixel = pixel.abs();
        }
        self
    }

    /// The means of the upper left, upper right, lower left and lower right 2x2 pixels.
    #[inline(always)]
    fn quadrants(self) -> [f32x16<S>; 4] {
        let (pixels, mut means) = (self.0, [self.0[0]; 4]);
        for (mean, at) in means.iter_mut().zip([0, 2, 8, 10]) {
            *mean = ((pixels[at] + pixels[at + 1]) + (pixels[at + 4] + pixels[at + 5])) * 0.25;
        }
        means
    }

    #[inline(always)]
    fn mean(self) -> f32x16<S> {
        let [a, b, c, d] = self.quadrants();
        ((a + b) + (c + d)) * 0.25
    }

    #[inline(always)]
    fn variance(self) -> f32x16<S> {
        let mean = self.mean();
        let mut sum = splat(mean.token(), 0.0);
        for pixel in self.0 {
            sum = (pixel - mean).mul_add(pixel - mean, sum);
        }
        sum / 16.0
    }

    /// The mean products xx, xy and yy of the slopes between the pixels.
    #[inline(always)]
    fn texture(self) -> [f32x16<S>; 3] {
        let pixels = self.0;
        let [mut xx, mut xy, mut yy] = [splat(pixels[0].token(), 0.0); 3];
        for at in [0, 1, 2, 4, 5, 6, 8, 9, 10] {
            let (falling, rising) = (pixels[at + 5] - pixels[at], pixels[at + 1] - pixels[at + 4]);
            let (x, y) = (falling + rising, falling - rising);
            (xx, xy, yy) = (x.mul_add(x, xx), x.mul_add(y, xy), y.mul_add(y, yy));
        }
        [xx / 36.0, xy / 36.0, yy / 36.0]
    }
}
