//! The levels and grids that follow from a frame's size and the tracks' settings.

use crate::data::Size;
use crate::engine::constants::MAX_TRACK_LEVELS;
use crate::settings::TrackSettings;

/// No level is used whose short side is less than this, unless it is the frame itself.
const MIN_SIDE_PX: usize = 20;

/// The sizes of the work on tracks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrackPlan {
    pub settings: TrackSettings,
    pub size: Size,
    /// The number of pyramid levels that are used, from the frame itself up.
    pub levels: usize,
    /// The grid of squares, one spacing wide, each of which offers its best corner.
    pub squares: Size,
    /// A cell of the occupancy grid is half a spacing wide. It holds one track, the oldest that lands in it.
    pub occupancy_cell_px: usize,
    pub occupancy: Size,
}

impl TrackPlan {
    pub fn new(size: Size, settings: TrackSettings) -> Self {
        let grid = |step: usize| Size::new(size.width.div_ceil(step), size.height.div_ceil(step));
        let short_side = |level: usize| size.width.min(size.height).div_ceil(1 << level);
        let spacing_px = settings.spacing_px as usize;
        let occupancy_cell_px = spacing_px.div_ceil(2);
        Self {
            settings,
            size,
            levels: 1
                + (1..MAX_TRACK_LEVELS).filter(|&level| short_side(level) >= MIN_SIDE_PX).count(),
            squares: grid(spacing_px),
            occupancy_cell_px,
            occupancy: grid(occupancy_cell_px),
        }
    }
}
