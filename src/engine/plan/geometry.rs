//! The sizes of grids and planes.

use crate::data::Size;
use crate::engine::constants::{CELL_PX, MARGIN_PX};

/// The size of the level above.
pub(crate) const fn halved(level: Size) -> Size {
    Size::new(level.width.div_ceil(2), level.height.div_ceil(2))
}

/// The size of the level that lies some levels above.
pub(crate) const fn halved_times(level: Size, times: usize) -> Size {
    Size::new(level.width.div_ceil(1 << times), level.height.div_ceil(1 << times))
}

/// The columns and rows of patches on a level.
pub(crate) const fn cells(level: Size) -> Size {
    Size::new(level.width.div_ceil(CELL_PX), level.height.div_ceil(CELL_PX))
}

/// The number of values from the start of one row of a plane to the next, margins included.
pub(crate) const fn pitch(size: Size) -> usize {
    size.width.next_multiple_of(32) + 2 * MARGIN_PX
}

/// The number of values in a plane, margins included.
pub(crate) const fn plane_len(size: Size) -> usize {
    pitch(size) * (size.height + 2 * MARGIN_PX)
}
