//! The sizes of grids and planes.

use crate::data::Size;
use crate::engine::constants::{CELL_PX, MARGIN_PX};

/// The size of the level above.
pub(crate) const fn halved(level: Size) -> Size {
    Size::new(level.width.div_ceil(2), level.height.div_ceil(2))
}

/// The columns and rows of patches on a level.
pub(crate) const fn cells(level: Size) -> Size {
    Size::new(level.width.div_ceil(CELL_PX), level.height.div_ceil(CELL_PX))
}

/// The columns and rows of the lattice on which the trend of a grid of patches is fitted, and its spacings
/// per cell along x and y. The outer nodes lie on the grid's edges.
pub(crate) fn trend_nodes(grid: Size) -> (Size, [f32; 2]) {
    let spacing_cells = (grid.pixels() as f32).sqrt() / 4.0;
    let sides = [grid.width, grid.height].map(|cells| cells as f32);
    let spacings = sides.map(|cells| (cells / spacing_cells).round().clamp(2.0, 12.0));
    let [columns, rows] = spacings.map(|spacings| spacings as usize + 1);
    (Size::new(columns, rows), [0, 1].map(|axis| spacings[axis] / sides[axis]))
}

/// The number of values from the start of one row of a plane to the next, margins included.
pub(crate) const fn pitch(size: Size) -> usize {
    size.width.next_multiple_of(32) + 2 * MARGIN_PX
}

/// The number of values in a plane, margins included.
pub(crate) const fn plane_len(size: Size) -> usize {
    pitch(size) * (size.height + 2 * MARGIN_PX)
}
