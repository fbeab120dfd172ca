//! Corners followed through time, by `kernels/follow.cu`, `corners.cu` and `tracks.cu`.

use bytemuck::{Pod, Zeroable};

use super::device::{Device, Driven};
use super::memory::{Array, ArrayView, Buffer, PlaneView};
use super::program::{Graph, Program, Shape, Stopwatch, launch};
use super::pyramid::Pyramid;
use crate::backend::plan::{MOST_LEVELS, TrackPlan};
use crate::size::Size;
use crate::track::Track;

/// The threads of a block in `tracks.cu`, and the number of ranks.
const THREADS: usize = 256;
/// Each block adds up the tallies of those before it, so they must be few.
const MOST_TALLIES: usize = 1024;

/// A track, or a list's head: the next identity, and in place of the position the list's length.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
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
    planes: [[PlaneView; MOST_LEVELS]; 2],
    whites: [u64; 2],
    levels: u32,
    unused: u32,
}

/// All that belongs to one frame. Like the pyramids, two take turns.
struct Side {
    list: Buffer<Entry>,
    /// All launches for a frame on this side that follows one on the other.
    graph: Option<Graph>,
}

/// The tracks, and all memory for their upkeep.
pub(super) struct Tracker {
    plan: TrackPlan,
    /// The earlier frame's, then the later one's.
    sides: [Side; 2],
    arrivals: Buffer<[u32; 4]>,
    seats: Array<u32>,
    corners: Array<u64>,
    ranks: Buffer<u8>,
    histogram: Buffer<u32>,
    tallies: Buffer<[u32; 2]>,
    pub watch: Stopwatch,
    downloaded: Vec<Entry>,
    tracks: Vec<Track>,
}

impl Tracker {
    pub fn new(device: &Device, plan: TrackPlan) -> Driven<Self> {
        let count = plan.settings.count as usize;
        let side = || Buffer::new(device, 1 + count).map(|list| Side { list, graph: None });
        Ok(Self {
            plan,
            sides: [side()?, side()?],
            arrivals: Buffer::new(device, count)?,
            seats: Array::new(device, plan.seats, 1)?,
            corners: Array::new(device, plan.squares, 1)?,
            ranks: Buffer::new(device, count + plan.squares.pixels())?,
            histogram: Buffer::new(device, THREADS)?,
            tallies: Buffer::new(device, MOST_TALLIES)?,
            watch: Stopwatch::new(&device.stream)?,
            downloaded: bytemuck::zeroed_vec(1 + count),
            tracks: Vec::with_capacity(count),
        })
    }

    /// Starts to bring the tracks to the later pyramid: from the earlier if it `follows` that, else
    /// anew. The graphs hold the pyramids' addresses, so this must be called for every frame.
    pub fn advance(&mut self, device: &Device, pyramids: [&Pyramid; 2], follows: bool) -> Driven {
        self.sides.swap(0, 1);
        if follows && self.sides[1].graph.is_none() {
            self.sides[1].graph = Some(self.program(device, pyramids, true)?.graph()?);
        }
        self.watch.time(&device.stream, || match &self.sides[1].graph {
            Some(graph) if follows => graph.launch(),
            _ => self.program(device, pyramids, false)?.run(),
        })
    }

    /// Downloads the later frame's tracks.
    pub fn read(&mut self) -> Driven<&[Track]> {
        self.sides[1].list.read_into(&mut self.downloaded)?;
        let len = bytemuck::must_cast::<_, u64>(self.downloaded[0].position_px) as usize;
        let entries = self.downloaded[1..].iter().take(len);
        self.tracks.clear();
        self.tracks.extend(entries.map(|&Entry { id, position_px }| Track { id, position_px }));
        Ok(&self.tracks)
    }

    fn program<'a>(
        &self,
        device: &'a Device,
        pyramids: [&Pyramid; 2],
        follows: bool,
    ) -> Driven<Program<'a>> {
        let TrackPlan { settings, size, levels, seat_px, .. } = self.plan;
        let pair = PyramidPair {
            planes: pyramids.map(|pyramid| {
                std::array::from_fn(|level| pyramid.levels[level.min(levels - 1)].view())
            }),
            whites: pyramids.map(|pyramid| pyramid.white.address),
            levels: levels as u32,
            unused: 0,
        };
        let seats = Seats { holders: self.seats.view(), side_px: seat_px as u32, unused: 0 };
        let (count, len) = (settings.count, self.ranks.bytes.len());
        let per_block = len.div_ceil(MOST_TALLIES).next_multiple_of(THREADS);
        let candidates = Candidates {
            ranks: self.ranks.address,
            histogram: self.histogram.address,
            tallies: self.tallies.address,
            len: len as u32,
            places: count,
            per_block: per_block as u32,
            unused: 0,
        };
        let earlier = if follows { self.sides[0].list.address } else { 0 };
        let (later, arrivals) = (self.sides[1].list.address, self.arrivals.address);
        let (corners, spacing_px) = (self.corners.view(), settings.spacing_px);

        let line = |len, per_block, threads: usize| {
            Shape::tiles(Size::new(len, 1), [per_block, 1], [threads as u32, 1])
        };
        let each_seat = line(self.plan.seats.pixels(), THREADS, THREADS);
        let each_track = line(count as usize, 2, 64);
        let each_tile = Shape::tiles(size, [28, 48], [32, 4]);
        let (each_candidate, each_tally) =
            (line(len, THREADS, THREADS), line(len, per_block, THREADS));
        let (window_px, check_px) = (settings.window_px as f32, settings.check_px);
        let mut program = Program::new(device);
        launch!(program, "tracks", clear_tracks[each_seat](seats, corners, candidates))?;
        launch!(
            program,
            "tracks",
            follow[each_track](pair, window_px, check_px, earlier, count, arrivals, seats)
        )?;
        launch!(
            program,
            "tracks",
            find_corners[each_tile](pair.planes[1][0], spacing_px, corners)
        )?;
        launch!(
            program,
            "tracks",
            rank_candidates[each_candidate](
                arrivals,
                seats,
                corners,
                pair.whites[1],
                settings.quality,
                spacing_px,
                candidates,
            )
        )?;
        launch!(program, "tracks", tally_candidates[each_tally](candidates))?;
        launch!(
            program,
            "tracks",
            admit_candidates[each_tally](candidates, earlier, arrivals, corners, later)
        )?;
        Ok(program)
    }
}
