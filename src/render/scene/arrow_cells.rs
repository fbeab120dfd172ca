//! The arrows that one field asks for. Each stands for a square cell of the frame, and takes the mean of the
//! vectors in it that earn an arrow. So a thing that misses the cell's middle still gets one.

use std::ops::Range;

use rayon::prelude::*;

use super::description::{Scene, arrow_width_pt, full_arrow_pt};
use super::visibility::{arrow_opacity, ramp};
use crate::data::FlowGrid;
use crate::settings::Layer;

/// The longest arrow, in full arrows: a stray vector must not cross the picture.
const MAX_ARROW: f32 = 3.0;
/// The lengths in line widths between which an arrow fades in. A shorter one is a speck that points nowhere.
const FADING_WIDTHS: [f32; 2] = [1.5, 2.5];
/// The share of a cell that has to move for an arrow at full opacity.
const FULL_SHARE: f32 = 0.2;
/// The fewest cells that are worth a thread of their own.
const CELLS_PER_JOB: usize = 2048;

/// The arrow of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct CellArrow {
    pub shift_px: [f32; 2],
    pub opacity: f32,
    /// The mean confidence of the vectors that have earned the arrow.
    pub confidence: f32,
}

/// The cells whose arrows may be seen.
#[derive(Clone, Default, PartialEq)]
pub(super) struct ArrowCells {
    pub step_px: usize,
    /// The columns and the rows.
    cells: [Range<usize>; 2],
}

impl ArrowCells {
    pub fn new(Scene { placement, view, .. }: &Scene) -> Self {
        let step_px = placement.step_px(view.arrow_spacing_pt);
        // An arrow whose tail lies outside the target can still reach into it.
        let visible = placement.visible_cells(step_px, MAX_ARROW * full_arrow_pt(view));
        let cells = [0, 1].map(|axis| {
            // Only the cells whose middle is in the image get an arrow.
            let end = placement.sides_px()[axis].saturating_sub(step_px / 2).div_ceil(step_px);
            visible[axis].start..visible[axis].end.min(end)
        });
        Self { step_px, cells }
    }

    /// The pixel in the middle of a cell, where the cells are counted row by row.
    pub fn middle(&self, index: usize) -> [usize; 2] {
        let [columns, rows] = &self.cells;
        [columns.start + index % columns.len(), rows.start + index / columns.len()]
            .map(|cell| cell * self.step_px + self.step_px / 2)
    }

    /// The cell that a thing has come from if it is now in this one and has that shift, with its neighbours.
    pub fn around_origin(&self, index: usize, shift_px: [f32; 2]) -> impl Iterator<Item = usize> {
        let width = self.cells[0].len();
        let [columns, rows] = [(0, index % width), (1, index / width)].map(|(axis, own)| {
            let last = self.cells[axis].len() - 1;
            let origin = (own as f32 - shift_px[axis] / self.step_px as f32).round() as usize;
            origin.saturating_sub(1).min(last)..=origin.saturating_add(1).min(last)
        });
        rows.flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }

    /// The arrow of each cell, row by row.
    pub fn read(&self, grid: &FlowGrid, scene: &Scene) -> Vec<CellArrow> {
        let Scene { placement, view, rule, .. } = scene;
        let size = FlowGrid::cells(grid.frame_size, grid.step_px);
        let stride = (placement.arrow_sample_step_px(view) / grid.step_px).max(1);
        let [columns, rows] = [(0, size.width), (1, size.height)].map(|(axis, count)| {
            let shares = |cell| self.shares(cell, grid.step_px, stride, count);
            Vec::from_iter(self.cells[axis].clone().map(shares))
        });
        let scale = ArrowScale::new(scene);
        let width_pt = arrow_width_pt(view);
        let arrow = |index: usize| {
            let mut mean = CellMean::default();
            for &(row, down) in &rows[index / columns.len()] {
                for &(column, across) in &columns[index % columns.len()] {
                    let sample = grid.samples[row * size.width + column];
                    let opacity = arrow_opacity(scene, sample);
                    mean.add(sample, opacity, down * across);
                }
            }
            let (arrow, middle) = (mean.arrow()?, self.middle(index));
            let [right_pt, down_pt] = scale.reach_pt(middle, arrow.shift_px)?;
            let widths = (right_pt * right_pt + down_pt * down_pt).sqrt() / width_pt;
            let opacity = arrow.opacity * ramp(widths, FADING_WIDTHS);
            rule.is_measured(middle).then_some(CellArrow { opacity, ..arrow })
        };
        let indices = (0..columns.len() * rows.len()).into_par_iter().with_min_len(CELLS_PER_JOB);
        indices.map(|index| arrow(index).unwrap_or_default()).collect()
    }

    /// Along one side, the samples of a grid that a cell takes, each with the share of the cell that it stands
    /// for. The grid has `count` samples along that side, of which every `stride`-th is read.
    fn shares(
        &self,
        cell: usize,
        grid_step_px: usize,
        stride: usize,
        count: usize,
    ) -> Vec<(usize, f32)> {
        let (start_px, end_px) = (cell * self.step_px, (cell + 1) * self.step_px);
        let block_px = stride * grid_step_px;
        let share = |block: usize| {
            let common_px = end_px.min((block + 1) * block_px) - start_px.max(block * block_px);
            (FlowGrid::pixel_of(block, stride, count), common_px as f32 / self.step_px as f32)
        };
        (start_px / block_px..end_px.div_ceil(block_px)).map(share).collect()
    }
}

/// Sums over a cell's vectors, each weighted by its opacity and by its share of the cell.
#[derive(Default)]
struct CellMean {
    weight: f32,
    shift_px: [f32; 2],
    length_px: f32,
    opacity: f32,
    confidence: f32,
}

impl CellMean {
    #[inline]
    fn add(&mut self, [u, v, confidence]: [f32; 3], opacity: f32, share: f32) {
        if opacity > 0.0 {
            let weight = opacity * share;
            self.weight += weight;
            self.shift_px = [self.shift_px[0] + weight * u, self.shift_px[1] + weight * v];
            self.length_px += weight * (u * u + v * v).sqrt();
            self.opacity += weight * opacity;
            self.confidence += weight * confidence;
        }
    }

    /// The mean vector. It is faint if little of the cell moves, or if the vectors point different ways.
    #[inline]
    fn arrow(&self) -> Option<CellArrow> {
        let Self { weight, shift_px: [u, v], length_px, opacity, confidence } = *self;
        (weight > 0.0).then(|| CellArrow {
            shift_px: [u / weight, v / weight],
            opacity: (opacity / weight).min(weight / FULL_SHARE)
                * ((u * u + v * v).sqrt() / length_px).min(1.0),
            confidence: confidence / weight,
        })
    }
}

/// Makes an arrow's length on the screen of a shift.
pub(super) struct ArrowScale<'a> {
    scene: &'a Scene,
    keeps_lengths: bool,
    ranges_per_px: f32,
}

impl<'a> ArrowScale<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let keeps_lengths = scene.rule.calibration.keeps_lengths();
        Self { scene, keeps_lengths, ranges_per_px: scene.gain(Layer::Arrows) }
    }

    /// The way from an arrow's tail to its tip, which has the shift's direction in the image and its length
    /// along the user's axes. There is none beyond a horizon, or if no time has passed between the frames.
    #[inline]
    pub fn reach_pt(&self, pixel: [usize; 2], shift_px: [f32; 2]) -> Option<[f32; 2]> {
        let Scene { rule, view, .. } = self.scene;
        let length = |[u, v]: [f32; 2]| (u * u + v * v).sqrt();
        let along_axes_px = match self.keeps_lengths {
            true => shift_px,
            false => rule.calibration.shift_px(pixel.map(|at| at as f32), shift_px),
        };
        let ranges = length(along_axes_px) * self.ranges_per_px;
        let pt_per_px = ranges.min(MAX_ARROW) * full_arrow_pt(view) / length(shift_px);
        (ranges > 0.0).then(|| shift_px.map(|px| px * pt_per_px))
    }
}
