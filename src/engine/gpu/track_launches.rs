//! Lowers the tracks into launches of `kernels/follow.slang`, `corners.slang` and `tracker.slang`.

use bytemuck::{Pod, Zeroable};

use super::constants::{CORNER_COLUMNS, CORNER_ROWS, FOLLOW_THREADS, RANK_THREADS};
use super::launch::{Launch, LaunchShape, launch};
use super::views::{Allocator, PlaneShape, Pyramids, RasterView};
use crate::data::Track;
use crate::engine::constants::MAX_TRACK_LEVELS;
use crate::engine::executor::TrackList;
use crate::engine::plan::TrackPlan;
use crate::error::Result;
use crate::settings::TrackSettings;

/// Each block adds up the tallies of those before it, so the tallies must be few.
const MAX_TALLIES: usize = 1024;

/// A track, or a list's head: the next identity, and in place of the position the list's length.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct TrackEntry {
    id: u64,
    position_px: [f32; 2],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct OccupancyGrid {
    occupants: u64,
    width_height: [u32; 2],
    side_px: u32,
    unused: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Candidates {
    ranks: u64,
    histogram: u64,
    tallies: u64,
    len: u32,
    places: u32,
    per_block: u32,
    unused: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Levels {
    shapes: [PlaneShape; MAX_TRACK_LEVELS],
    len: u32,
}

impl TrackEntry {
    /// A list as the kernels read it: the head, and then the tracks.
    pub fn encode(list: &TrackList) -> Vec<Self> {
        let head =
            Self { id: list.next_id, position_px: bytemuck::must_cast(list.tracks.len() as u64) };
        let entries = list.tracks.iter().map(|&Track { id, position_px }| Self { id, position_px });
        [head].into_iter().chain(entries).collect()
    }

    pub fn decode(entries: &[Self]) -> TrackList {
        let len = bytemuck::must_cast::<_, u64>(entries[0].position_px) as usize;
        let tracks = entries[1..]
            .iter()
            .take(len)
            .map(|&Self { id, position_px }| Track { id, position_px });
        TrackList { tracks: tracks.collect(), next_id: entries[0].id }
    }
}

/// The memory for the upkeep of the tracks.
pub(super) struct TrackLowering {
    plan: TrackPlan,
    /// The handles of two lists of [`Self::list_len`] entries, one for each frame of a pair.
    pub lists: [u64; 2],
    destinations: u64,
    /// The index of the track in each cell of the occupancy grid.
    occupants: RasterView,
    /// The corner strength of each pixel, and the best corner of each square.
    strengths: RasterView,
    corners: RasterView,
    candidates: Candidates,
}

impl TrackLowering {
    pub fn new(memory: &mut dyn Allocator, plan: TrackPlan) -> Result<Self> {
        let count = plan.settings.count as usize;
        let (len, list_bytes) =
            (count + plan.squares.pixels(), (1 + count) * size_of::<TrackEntry>());
        Ok(Self {
            plan,
            lists: [memory.allocate(list_bytes)?, memory.allocate(list_bytes)?],
            destinations: memory.allocate(count * size_of::<[u32; 4]>())?,
            occupants: RasterView::allocate::<u32>(memory, plan.occupancy, 1)?,
            strengths: RasterView::allocate::<f32>(memory, plan.size, 1)?,
            corners: RasterView::allocate::<[f32; 4]>(memory, plan.squares, 1)?,
            candidates: Candidates {
                ranks: memory.allocate(len * size_of::<u32>())?,
                histogram: memory.allocate(RANK_THREADS * size_of::<u32>())?,
                tallies: memory.allocate(MAX_TALLIES * size_of::<[u32; 2]>())?,
                len: len as u32,
                places: plan.settings.count,
                per_block: len.div_ceil(MAX_TALLIES).next_multiple_of(RANK_THREADS) as u32,
                unused: 0,
            },
        })
    }

    pub fn list_len(&self) -> usize {
        1 + self.plan.settings.count as usize
    }

    /// Brings the `earlier` list to the later pyramid, and writes `later`. An empty list starts anew.
    pub fn launches(&self, pyramids: &Pyramids, earlier: u64, later: u64) -> Vec<Launch> {
        let Self { plan, destinations, occupants, strengths, corners, candidates, .. } = *self;
        let TrackSettings { count, spacing_px, quality, check_px, window_px } = plan.settings;
        let levels = Levels {
            shapes: std::array::from_fn(|level| pyramids.levels[level.min(plan.levels - 1)]),
            len: plan.levels as u32,
        };
        let (width_height, side_px) = (
            [plan.occupancy.width as u32, plan.occupancy.height as u32],
            plan.occupancy_cell_px as u32,
        );
        let occupancy =
            OccupancyGrid { occupants: occupants.values, width_height, side_px, unused: 0 };
        let each_cell = LaunchShape::line(plan.occupancy.pixels(), RANK_THREADS, RANK_THREADS);
        let each_track = LaunchShape::line(count as usize, FOLLOW_THREADS / 32, FOLLOW_THREADS);
        let each_tile = LaunchShape::tiles(plan.size, [CORNER_COLUMNS, 4 * CORNER_ROWS], [128, 1]);
        let each_square = LaunchShape::tiles(plan.squares, [16, 1], [128, 1]);
        let [each_candidate, each_tally] = [RANK_THREADS, candidates.per_block as usize]
            .map(|per_block| LaunchShape::line(candidates.len as usize, per_block, RANK_THREADS));
        let (name, both, window_px) = ("tracks", pyramids.view, window_px as f32);
        vec![
            launch!(name, clear_tracks[each_cell](occupancy, candidates)),
            launch!(
                name,
                follow[each_track](
                    both,
                    levels,
                    window_px,
                    check_px,
                    count,
                    earlier,
                    destinations,
                    occupancy
                )
            ),
            launch!(name, corner_strengths[each_tile](pyramids.later(0), strengths)),
            launch!(name, best_corners[each_square](strengths, spacing_px, corners)),
            launch!(
                name,
                rank_candidates[each_candidate](
                    destinations,
                    occupants,
                    corners,
                    both,
                    candidates,
                    side_px,
                    quality,
                    spacing_px
                )
            ),
            launch!(name, tally_candidates[each_tally](candidates)),
            launch!(
                name,
                admit_candidates[each_tally](candidates, earlier, destinations, corners, later)
            ),
        ]
    }
}
