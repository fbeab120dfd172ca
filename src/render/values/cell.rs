//! A grid's vectors, and the numbers that layers show of them. Twin of `shaders/numbers.wgsl`.

use crate::analysis::field::deformation::GRADIENT_REACH_PX;
use crate::analysis::field::rule::{ReadingRule, Sample};
use crate::analysis::field::stencil::{SHIFT_REACH_PX, Stencil, steps_to_start};
use crate::data::uncertainty::uncertainty_px_of;
use crate::data::{FlowGrid, Size};
use crate::settings::{Statistic, StrainPart};

/// What a layer shows of the flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    Speed,
    U,
    V,
    Confidence,
    Uncertainty,
    Vorticity,
    Divergence,
    Strain(StrainPart),
    /// A statistic, which its grid holds in place of u.
    Statistic(Statistic),
    /// A mode's deflection, which its grid holds in place of u.
    Mode,
}

impl Number {
    /// The numbers that the shader computes. It knows each by its index in this list.
    pub const IN_SHADER: [Self; 12] = [
        Self::Speed,
        Self::U,
        Self::V,
        Self::Confidence,
        Self::Uncertainty,
        Self::Vorticity,
        Self::Divergence,
        Self::Strain(StrainPart::Exx),
        Self::Strain(StrainPart::Eyy),
        Self::Strain(StrainPart::Exy),
        Self::Strain(StrainPart::Major),
        Self::Strain(StrainPart::Minor),
    ];

    /// The number in the field's own units, and its confidence. `gradients` is called only if needed.
    #[inline]
    pub fn of(
        self,
        [u, v, confidence]: [f32; 3],
        gradients: impl FnOnce() -> Gradients,
    ) -> [f32; 2] {
        match self {
            Self::Speed => [(u * u + v * v).sqrt(), confidence],
            Self::U | Self::Statistic(_) | Self::Mode => [u, confidence],
            // A strain always comes from a fit, never from here.
            Self::Strain(_) => [0.0; 2],
            Self::V => [v, confidence],
            Self::Confidence => [confidence; 2],
            Self::Uncertainty => [uncertainty_px_of(confidence), confidence],
            Self::Vorticity | Self::Divergence => {
                let Gradients { vorticity, divergence, confidence } = gradients();
                [if self == Self::Vorticity { vorticity } else { divergence }, confidence]
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gradients {
    vorticity: f32,
    divergence: f32,
    /// The confidence of the least trusted vector that the gradients use.
    confidence: f32,
}

impl Gradients {
    #[inline]
    pub(crate) fn of(stencil: &Stencil) -> Self {
        let [vorticity, divergence] = stencil.vorticity_and_divergence();
        Self { vorticity, divergence, confidence: stencil.least_confidence() }
    }
}

/// Where a grid's cells lie, and which of them a gradient spans.
#[derive(Clone, Copy)]
pub(crate) struct GridShape {
    pub frame_size: Size,
    pub step_px: usize,
    /// The number of columns and of rows.
    pub cells: [usize; 2],
    /// How many cells to either side slopes are taken over: for gradients, and for a shift at its middle.
    pub reach: usize,
    pub shift_reach: usize,
}

impl GridShape {
    pub fn new(frame_size: Size, step_px: usize) -> Self {
        let cells = FlowGrid::cells(frame_size, step_px);
        let [reach, shift_reach] = [GRADIENT_REACH_PX as usize, SHIFT_REACH_PX]
            .map(|reach_px| ((reach_px + step_px / 2) / step_px).max(1));
        Self { frame_size, step_px, cells: [cells.width, cells.height], reach, shift_reach }
    }

    /// A cell between the two that its slopes are taken over, along x (axis 0) or y (axis 1).
    #[inline]
    pub fn stencil(&self, axis: usize, own: usize) -> [usize; 3] {
        [own.saturating_sub(self.reach), own, (own + self.reach).min(self.cells[axis] - 1)]
    }

    #[inline]
    pub fn pixel_of(&self, axis: usize, cell: usize) -> usize {
        FlowGrid::pixel_of(
            cell,
            self.step_px,
            [self.frame_size.width, self.frame_size.height][axis],
        )
    }
}

/// A cell of a grid, among its neighbours.
#[derive(Clone, Copy)]
pub(crate) struct GridCell<'a> {
    samples: &'a [[f32; 3]],
    shape: GridShape,
    place: [usize; 2],
}

impl<'a> GridCell<'a> {
    pub fn first(grid: &'a FlowGrid) -> Self {
        let shape = GridShape::new(grid.frame_size, grid.step_px);
        Self { samples: &grid.samples, shape, place: [0, 0] }
    }

    /// The cell in a column and a row, or the nearest that there is.
    #[inline]
    pub fn moved_to(self, place: [usize; 2]) -> Self {
        Self { place: [0, 1].map(|axis| place[axis].min(self.shape.cells[axis] - 1)), ..self }
    }

    #[inline]
    pub fn pixel(self) -> [usize; 2] {
        [0, 1].map(|axis| self.shape.pixel_of(axis, self.place[axis]))
    }

    /// The cell's u, v and confidence.
    #[inline]
    pub fn sample(self) -> [f32; 3] {
        self.samples[self.place[1] * self.shape.cells[0] + self.place[0]]
    }

    /// The columns and the rows of the pixels that the cell's slopes are taken over.
    #[inline]
    pub fn stencil_pixels(self) -> [[usize; 3]; 2] {
        [0, 1].map(|axis| {
            self.shape.stencil(axis, self.place[axis]).map(|cell| self.shape.pixel_of(axis, cell))
        })
    }

    #[inline]
    pub fn stencil(self) -> Stencil {
        let [columns, rows] = [0, 1].map(|axis| self.shape.stencil(axis, self.place[axis]));
        Stencil {
            samples: rows
                .map(|row| columns.map(|column| Self { place: [column, row], ..self }.sample())),
            sides_px: self.stencil_pixels().map(|[low, _, high]| high - low),
        }
    }

    /// The shift that has its middle at the cell, and the cell nearest to its start; `None` where the cell's
    /// own shift is read. This is [`Sampler::motion_at`](crate::analysis::field::sampler::Sampler::motion_at)
    /// for a grid.
    #[inline]
    pub fn shift_through(self, rule: &ReadingRule) -> Option<([f32; 2], Self)> {
        let own @ [u, v, confidence] = self.sample();
        rule.reads_at_middle(confidence).then_some(())?;
        let back = |cells: usize| {
            self.moved_to([0, 1].map(|axis| {
                let steps = steps_to_start(own[axis], cells * self.shape.step_px);
                self.place[axis].saturating_add_signed(steps.saturating_mul(cells as isize))
            }))
        };
        let shape = GridShape { reach: self.shape.shift_reach, ..self.shape };
        let centre = Self { shape, ..back(shape.reach) };
        let stencil = centre.stencil();
        rule.reads_at_middle(stencil.least_confidence()).then_some(())?;
        let offset_px = [0, 1].map(|axis| self.pixel()[axis] as f32 - centre.pixel()[axis] as f32);
        Some((stencil.shift_through(offset_px, [u, v])?, back(1)))
    }
}

/// The motion at a pixel as a table has it, interpolated where the grid is coarser.
pub(crate) fn motion_at(grid: &FlowGrid, rule: &ReadingRule, pixel: [usize; 2]) -> Sample {
    let own = rule.sample(pixel, flow_at(grid, pixel.map(|at| at as f32)));
    let cell = GridCell::first(grid).moved_to(pixel.map(|at| at / grid.step_px));
    let Some((shift_px, _)) = cell.shift_through(rule).filter(|_| own.is_valid) else { return own };
    let from_cell_px = [0, 1].map(|axis| own.image_shift_px[axis] - cell.sample()[axis]);
    rule.sample_through(&own, [0, 1].map(|axis| shift_px[axis] + from_cell_px[axis]))
}

/// Interpolates u, v and the confidence at any place. Twin of `field_at` in `shaders/common.wgsl`.
pub(crate) fn flow_at(grid: &FlowGrid, image_px: [f32; 2]) -> [f32; 3] {
    let cells = FlowGrid::cells(grid.frame_size, grid.step_px);
    let between = |at_px: f32, cells: usize| {
        let cell = (at_px - (grid.step_px / 2) as f32) / grid.step_px as f32;
        let cell = cell.clamp(0.0, (cells - 1) as f32);
        (cell as usize, (cell as usize + 1).min(cells - 1), cell - (cell as usize) as f32)
    };
    let (left, right, across) = between(image_px[0], cells.width);
    let (top, bottom, down) = between(image_px[1], cells.height);
    let mix =
        |a: [f32; 3], b: [f32; 3], share: f32| [0, 1, 2].map(|c| a[c] + share * (b[c] - a[c]));
    let in_row = |row: usize| {
        mix(grid.samples[row * cells.width + left], grid.samples[row * cells.width + right], across)
    };
    mix(in_row(top), in_row(bottom), down)
}
