//! Lowers the tracks into launches of `kernels/follow.cu`, `corners.cu` and `tracks.cu`.

use bytemuck::{Pod, Zeroable};

use super::constants::{CORNER_COLUMNS, CORNER_ROWS, RANK_THREADS};
use super::launch::{Launch, LaunchShape, launch};
use super::views::{Allocator, ArrayView, PlaneView, PyramidView};
use crate::data::Track;
use crate::engine::constants::MAX_TRACK_LEVELS;
use crate::engine::executor::TrackList;
use crate::engine::plan::TrackPlan;
use crate::error::Result;
use crate::settings::TrackSettings;

/// Each block adds up the tallies of those before it, so they must be few.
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
struct Seats {
    holders: ArrayView,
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
struct PyramidPair {
    planes: [[PlaneView; MAX_TRACK_LEVELS]; 2],
    tones: [u64; 2],
    levels: u32,
    unused: u32,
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
    /// The addresses of two lists of [`Self::list_len`] entries, one for each frame of a pair.
    pub lists: [u64; 2],
    arrivals: u64,
    seats: Seats,
    corners: ArrayView,
    candidates: Candidates,
}

impl TrackLowering {
    pub fn new(memory: &mut dyn Allocator, plan: TrackPlan) -> Result<Self> {
        let count = plan.settings.count as usize;
        let (len, list_bytes) =
            (count + plan.squares.pixels(), (1 + count) * size_of::<TrackEntry>());
        let holders = ArrayView::allocate::<u32>(memory, plan.seats, 1)?;
        Ok(Self {
            plan,
            lists: [memory.allocate(list_bytes)?, memory.allocate(list_bytes)?],
            arrivals: memory.allocate(count * size_of::<[u32; 4]>())?,
            seats: Seats { holders, side_px: plan.seat_px as u32, unused: 0 },
            corners: ArrayView::allocate::<u64>(memory, plan.squares, 1)?,
            candidates: Candidates {
                ranks: memory.allocate(len)?,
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

    /// Brings the `earlier` list to the second pyramid, or starts anew there, and writes `later`.
    pub fn launches(
        &self,
        pyramids: [&PyramidView; 2],
        earlier: Option<u64>,
        later: u64,
    ) -> Vec<Launch> {
        let Self { arrivals, seats, corners, candidates, .. } = *self;
        let TrackPlan { settings, size, levels, .. } = self.plan;
        let TrackSettings { count, spacing_px, quality, check_px, .. } = settings;
        let pair = PyramidPair {
            planes: pyramids
                .map(|pyramid| std::array::from_fn(|level| pyramid.levels[level.min(levels - 1)])),
            tones: pyramids.map(|pyramid| pyramid.tones),
            levels: levels as u32,
            unused: 0,
        };
        let each_seat = LaunchShape::line(self.plan.seats.pixels(), RANK_THREADS, RANK_THREADS);
        let each_track = LaunchShape::line(count as usize, 2, 64);
        let each_tile = LaunchShape::tiles(size, [CORNER_COLUMNS, 4 * CORNER_ROWS], [32, 4]);
        let [each_candidate, each_tally] = [RANK_THREADS, candidates.per_block as usize]
            .map(|per_block| LaunchShape::line(candidates.len as usize, per_block, RANK_THREADS));
        let (earlier, window_px, tones) =
            (earlier.unwrap_or(0), settings.window_px as f32, pair.tones[1]);
        vec![
            launch!("tracks", clear_tracks[each_seat](seats, corners, candidates)),
            launch!(
                "tracks",
                follow[each_track](pair, window_px, check_px, earlier, count, arrivals, seats)
            ),
            launch!("tracks", find_corners[each_tile](pair.planes[1][0], spacing_px, corners)),
            launch!(
                "tracks",
                rank_candidates[each_candidate](
                    arrivals, seats, corners, tones, quality, spacing_px, candidates
                )
            ),
            launch!("tracks", tally_candidates[each_tally](candidates)),
            launch!(
                "tracks",
                admit_candidates[each_tally](candidates, earlier, arrivals, corners, later)
            ),
        ]
    }
}
