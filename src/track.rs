//! Tracks as the engine hands them out, and what their settings imply for both back ends alike.

use bytemuck::{Pod, Zeroable};

use crate::frame::Size;
use crate::settings::TrackSettings;

/// A window's columns and rows, whatever weight they have.
pub(crate) const WINDOW_PX: usize = 15;
/// The most pyramid levels that a point is followed down.
pub(crate) const MOST_LEVELS: usize = 5;
/// No level is used whose short side is less, unless it is the frame itself.
const LEAST_SIDE_PX: usize = 20;

/// A corner that is being followed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Track {
    /// Stays the same for as long as the point is followed, and goes to no other point afterwards.
    /// It counts from 0 in each sequence of frames.
    pub id: u64,
    /// `[x, y]` in the last frame. It is always within the frame.
    pub position_px: [f32; 2],
}

/// The points that are in both lists, as they were and as they are. Both are in order of identity.
pub(crate) fn followed<'a>(
    earlier: &'a [Track],
    later: &'a [Track],
) -> impl Iterator<Item = [&'a Track; 2]> {
    let mut earlier = earlier.iter().peekable();
    later.iter().filter_map(move |now| {
        while earlier.next_if(|then| then.id < now.id).is_some() {}
        Some([earlier.next_if(|then| then.id == now.id)?, now])
    })
}

/// A piece of the drawing of the tracks: one step of a trail, or a point.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Stroke {
    /// The earlier end first.
    pub ends_px: [[f32; 2]; 2],
    /// 1 for the newest step of a trail, and falling towards 0 along it. A point has 1 plus its
    /// opacity.
    pub freshness: f32,
}

impl Stroke {
    pub fn dot(track: &Track) -> Self {
        Self { ends_px: [track.position_px; 2], freshness: 2.0 }
    }
}

/// The sizes of the work on tracks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrackPlan {
    pub settings: TrackSettings,
    pub size: Size,
    /// How many pyramid levels are used, from the frame itself up.
    pub levels: usize,
    /// The grid of squares, one spacing wide, each of which offers its best corner.
    pub squares: Size,
    /// A seat is a square half a spacing wide. It holds one track, the oldest that lands in it.
    pub seat_px: usize,
    pub seats: Size,
}

impl TrackPlan {
    pub fn new(size: Size, settings: TrackSettings) -> Self {
        let grid = |step: usize| Size::new(size.width.div_ceil(step), size.height.div_ceil(step));
        let short_side = |level: usize| size.width.min(size.height).div_ceil(1 << level);
        let spacing_px = settings.spacing_px as usize;
        let seat_px = spacing_px.div_ceil(2);
        Self {
            settings,
            size,
            levels: 1
                + (1..MOST_LEVELS).filter(|&level| short_side(level) >= LEAST_SIDE_PX).count(),
            squares: grid(spacing_px),
            seat_px,
            seats: grid(seat_px),
        }
    }
}
