//! Keeps or drops the tracks, and adds new corners to them. Twin of `kernels/tracker.slang`.

use rayon::prelude::*;

use super::corners::{Corner, find_corners};
use super::follow::follow;
use crate::data::Track;
use crate::engine::constants::{RANK_ORIGIN, TOP_RANK};
use crate::engine::cpu::frame::pyramid::Pyramid;
use crate::engine::executor::TrackList;
use crate::engine::plan::TrackPlan;

const UNOCCUPIED: u32 = u32::MAX;

/// The tracks, and all memory for their upkeep.
pub(crate) struct Tracker {
    plan: TrackPlan,
    /// The list that is being brought forward.
    tracks: Vec<Track>,
    next_id: u64,
    destinations_px: Vec<Option<[f32; 2]>>,
    /// The index of the track in each cell of the occupancy grid.
    occupancy: Vec<u32>,
    /// The best corner of each square.
    corners: Vec<Corner>,
    ranks: Vec<u8>,
}

impl Tracker {
    pub fn new(plan: TrackPlan) -> Self {
        let count = plan.settings.count as usize;
        Self {
            plan,
            tracks: Vec::new(),
            next_id: 0,
            destinations_px: Vec::with_capacity(count),
            occupancy: vec![UNOCCUPIED; plan.occupancy.pixels()],
            corners: vec![Corner::default(); plan.squares.pixels()],
            ranks: vec![0; plan.squares.pixels()],
        }
    }

    /// Brings the `earlier` tracks from the first pyramid to the second, and adds new ones there.
    pub fn advance(&mut self, pyramids: &[Pyramid; 2], earlier: &TrackList) -> TrackList {
        TrackList { tracks: self.tracks, next_id: self.next_id } = earlier.clone();
        follow(&self.plan, pyramids, &self.tracks, &mut self.destinations_px);
        self.thin_out();
        if self.tracks.len() < self.plan.settings.count as usize {
            find_corners(&self.plan, &pyramids[1].levels[0], &mut self.corners);
            self.rank_corners(255.0 / pyramids[1].intensity_range.white);
            self.admit_corners();
        }
        TrackList { tracks: std::mem::take(&mut self.tracks), next_id: self.next_id }
    }

    /// Moves the tracks, and drops those that are lost or find an older one in their cell of the occupancy
    /// grid.
    fn thin_out(&mut self) {
        let TrackPlan { occupancy, occupancy_cell_px, .. } = self.plan;
        self.occupancy.fill(UNOCCUPIED);
        let mut kept = 0;
        for (index, destination_px) in self.destinations_px.iter().enumerate() {
            let Some(position_px) = *destination_px else { continue };
            let [column, row] = position_px.map(|px| px as usize / occupancy_cell_px);
            let occupant = &mut self.occupancy[row * occupancy.width + column];
            if *occupant == UNOCCUPIED {
                *occupant = kept as u32;
                self.tracks[kept] = Track { position_px, ..self.tracks[index] };
                kept += 1;
            }
        }
        self.tracks.truncate(kept);
    }

    /// Ranks each corner that is good enough, and has neither a better one nor a track near it.
    fn rank_corners(&mut self, gain: f32) {
        let Self { plan, tracks, occupancy, corners, ranks, .. } = self;
        let (squares, spacing_px) = (plan.squares, plan.settings.spacing_px);
        let near = |[x, y]: [f32; 2], [other_x, other_y]: [f32; 2]| {
            ((x - other_x).abs() < spacing_px as f32) & ((y - other_y).abs() < spacing_px as f32)
        };
        let is_suppressed = |corner: Corner, column: usize, row: usize| {
            around(row, 1, squares.height).any(|row| {
                let others = &corners[row * squares.width..][around(column, 1, squares.width)];
                others.iter().fold(false, |suppressed, &other| {
                    suppressed | (other > corner) & near(corner.position_px(), other.position_px())
                })
            })
        };
        let is_taken = |position_px: [f32; 2]| {
            let [column, row] =
                position_px.map(|px| (px as u32 / plan.occupancy_cell_px as u32) as usize);
            around(row, 2, plan.occupancy.height).any(|row| {
                let occupancy = &occupancy[row * plan.occupancy.width..]
                    [around(column, 2, plan.occupancy.width)];
                let mut occupants =
                    occupancy.iter().filter_map(|&index| tracks.get(index as usize));
                occupants.any(|track| near(position_px, track.position_px))
            })
        };
        ranks.par_chunks_mut(squares.width).enumerate().for_each(|(row, ranks)| {
            for (column, rank) in ranks.iter_mut().enumerate() {
                let corner = corners[row * squares.width + column];
                let strength = corner.strength() * (gain * gain);
                let is_fit = strength >= plan.settings.quality.powi(2)
                    && !is_suppressed(corner, column, row)
                    && !is_taken(corner.position_px());
                let step = (strength.to_bits() >> 20).saturating_sub(RANK_ORIGIN);
                *rank = if is_fit { step.clamp(1, u32::from(TOP_RANK) - 1) as u8 } else { 0 };
            }
        });
    }

    /// Fills the free places with the corners of highest rank; among equals, in reading order.
    fn admit_corners(&mut self) {
        let mut histogram = [0; TOP_RANK as usize];
        self.ranks.iter().for_each(|&rank| histogram[usize::from(rank)] += 1);
        let mut room = self.plan.settings.count as usize - self.tracks.len();
        let mut last_rank = TOP_RANK - 1;
        while last_rank > 1 && histogram[usize::from(last_rank)] < room {
            room -= histogram[usize::from(last_rank)];
            last_rank -= 1;
        }
        for (&rank, corner) in self.ranks.iter().zip(&self.corners) {
            if rank > last_rank || rank == last_rank && room > 0 {
                room -= usize::from(rank == last_rank);
                self.tracks.push(Track { id: self.next_id, position_px: corner.position_px() });
                self.next_id += 1;
            }
        }
    }
}

/// The indices below `len` that are within `reach` of `centre`.
fn around(centre: usize, reach: usize, len: usize) -> std::ops::Range<usize> {
    centre.saturating_sub(reach)..(centre + reach + 1).min(len)
}
