//! The shifts by which the places of a coarse grid are moved in a drawing.

use crate::analysis::field::region::Region;
use crate::data::Size;
use crate::engine::PixelGrid;

/// The spacing of the flow's patches at the default quality. A finer grid would tell no more.
pub(super) const MIN_STEP_PX: usize = 8;
/// About the most places of a grid, so that a large frame takes no longer than one of 720p.
const MAX_PLACES: usize = 9000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShiftGrid {
    /// The first place is in the middle of the frame's first square of this side.
    pub step_px: usize,
    pub size: Size,
    /// The shifts to the right and downward, row by row.
    pub shifts_px: Vec<[f32; 2]>,
}

impl ShiftGrid {
    pub fn step_px(frame_size: Size) -> usize {
        (frame_size.pixels().div_ceil(MAX_PLACES).isqrt() + 1).max(MIN_STEP_PX)
    }

    /// The step of a deformed specimen's mesh. It is an odd number of a field's cells, so its places lie on cells.
    pub fn mesh_step_px(frame_size: Size, cell_px: usize) -> usize {
        ((Self::step_px(frame_size) / 2 / cell_px) | 1) * cell_px
    }

    pub fn pixel_grid(frame_size: Size) -> PixelGrid {
        Region::whole(frame_size).grid(Self::step_px(frame_size))
    }

    /// A grid that moves nothing.
    pub fn still(frame_size: Size) -> Self {
        let size = Self::pixel_grid(frame_size).size();
        Self { step_px: Self::step_px(frame_size), size, shifts_px: vec![[0.0; 2]; size.pixels()] }
    }
}
