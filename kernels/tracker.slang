// Keeps or drops the tracks, and adds new corners to them. CPU twin:
// src/engine/cpu/tracks/tracker.rs.
//
// The candidates are the places of the earlier list, and then the squares. Each gets a rank, and
// those of highest rank make the new list, in their own order. So the tracks stay in order of
// identity, and nothing depends on which thread comes first.
#define LANES 32
#include "tracks.slangh"

struct Candidates {
    RWValues<int> ranks;
    // The number of candidates of each rank.
    Counters histogram;
    // Each block's numbers of candidates above the last rank admitted, and at that rank.
    RWValues<int2> tallies;
    // The number of candidates, of those that are places of the list, and of those that one block
    // takes.
    int len, places, per_block, unused;

    int rank_at(int index) { return index < len ? ranks[index] : 0; }
};

// clear_tracks: empties the occupancy grid and the histogram.
// Thread: one cell of the grid, and one rank.
KERNEL(RANK_THREADS)
void clear_tracks(uniform OccupancyGrid occupancy, uniform Candidates candidates) {
    let index = thread_x();
    if (index < occupancy.width * occupancy.height) occupancy.occupants.store(index, UNOCCUPIED);
    if (index <= TOP_RANK) candidates.histogram.store(index, 0);
}

bool is_near(float2 a, float2 b, int spacing_px) {
    return max(abs(a.x - b.x), abs(a.y - b.y)) < spacing_px;
}

bool is_suppressed(Raster<Corner> corners, int square, int spacing_px) {
    let corner = corners.values[square];
    let column = square % corners.width;
    let row = square / corners.width;
    bool suppressed = false;
    UNROLLED_FOR (int step = 0; step < 9; ++step) {
        let other = corners.nearest(column + step % 3 - 1, row + step / 3 - 1);
        if (is_better(other, corner) && is_near(corner.yz, other.yz, spacing_px)) suppressed = true;
    }
    return suppressed;
}

bool is_taken(Raster<uint> occupants, int side_px, Values<Destination> destinations, float2 at_px,
              int spacing_px) {
    let column = int(at_px.x) / side_px;
    let row = int(at_px.y) / side_px;
    bool taken = false;
    UNROLLED_FOR (int step = 0; step < 25; ++step) {
        let occupant = occupants.nearest(column + step % 5 - 2, row + step / 5 - 2);
        if (occupant != UNOCCUPIED && is_near(at_px, destinations[int(occupant)].xy, spacing_px))
            taken = true;
    }
    return taken;
}

groupshared Atomic<uint> histogram[RANK_THREADS];

// rank_candidates: a track that occupies its cell gets the top rank. A corner is ranked if it is
//         good enough, and has neither a better one nor a track near it.
// Thread: one candidate.
// Reads:  the `occupants` of the grid's cells, which are `side_px` wide.
// Writes: its rank, which it counts in the histogram.
KERNEL(RANK_THREADS)
void rank_candidates(uniform Values<Destination> destinations, uniform Raster<uint> occupants,
                     uniform Raster<Corner> corners, uniform Pyramids pyramids,
                     uniform Candidates candidates, uniform int side_px, uniform float quality,
                     uniform int spacing_px) {
    histogram[local_x()].store(0);
    barrier();
    let index = thread_x();
    let square = index - candidates.places;
    int rank = 0;
    if (square < 0) {
        let destination = destinations[index];
        if (destination.z != 0.0f &&
            occupants.at(int(destination.x) / side_px, int(destination.y) / side_px) == index)
            rank = TOP_RANK;
    } else if (index < candidates.len) {
        let corner = corners.values[square];
        let gain = 255.0f / pyramids.values[pyramids.second + 1];
        let strength = corner.x * (gain * gain);
        if (strength >= quality * quality && !is_suppressed(corners, square, spacing_px) &&
            !is_taken(occupants, side_px, destinations, corner.yz, spacing_px)) {
            rank = clamp((asint(strength) >> 20) - RANK_ORIGIN, 1, TOP_RANK - 1);
        }
    }
    if (index < candidates.len) candidates.ranks[index] = rank;
    if (rank != 0) histogram[rank].add(1);
    barrier();
    let count = histogram[local_x()].load();
    if (count != 0) candidates.histogram.add(local_x(), count);
}

// The sum over the block's earlier threads, and over all of them.
struct Sums {
    int before, all;
};

groupshared int of_groups[RANK_THREADS / 32];

Sums sum_block(int value) {
    let lane = local_x() & 31;
    let own_group = local_x() >> 5;
    int running = value;
    UNROLLED_FOR (int step = 1; step < 32; step *= 2) {
        let earlier = from_lane(running, (lane - step) & 31, 32);
        if (lane >= step) running += earlier;
    }
    barrier();
    if (lane == 31) of_groups[own_group] = running;
    barrier();
    var sums = Sums(running - value, 0);
    UNROLLED_FOR (int group = 0; group < RANK_THREADS / 32; ++group) {
        if (group < own_group) sums.before += of_groups[group];
        sums.all += of_groups[group];
    }
    return sums;
}

// The last rank that is admitted, the room that is left for it, and the length of the new list.
struct Cutoff {
    int rank, room, len;
};

groupshared Cutoff found_cutoff;

Cutoff find_cutoff(Candidates candidates) {
    let rank = TOP_RANK - local_x();
    let here = int(candidates.histogram.load(rank));
    let higher = sum_block(here);
    let room = candidates.places - higher.before;
    if (rank > 0 && room > 0 && (here >= room || rank == 1))
        found_cutoff = Cutoff(rank, room, min(higher.all, candidates.places));
    barrier();
    return found_cutoff;
}

// tally_candidates: counts each block's candidates above the cutoff, and at it.
// Block:  `per_block` candidates, a multiple of RANK_THREADS.
// Writes: its tally.
KERNEL(RANK_THREADS)
void tally_candidates(uniform Candidates candidates) {
    let cutoff = find_cutoff(candidates);
    int above = 0, equal = 0;
    for (int step = local_x(); step < candidates.per_block; step += RANK_THREADS) {
        let rank = candidates.rank_at(block_x() * candidates.per_block + step);
        above += int(rank > cutoff.rank);
        equal += int(rank == cutoff.rank);
    }
    let tally = int2(sum_block(above).all, sum_block(equal).all);
    if (local_x() == 0) candidates.tallies[block_x()] = tally;
}

// The identity that comes `steps` after another.
uint2 later_identity(uint2 identity, int steps) {
    let low = identity.x + uint(steps);
    return uint2(low, identity.y + uint(low < identity.x));
}

// admit_candidates: fills the new list; among equal ranks, the first candidates get the room.
// Block:  the same candidates as in tally_candidates.
// Writes: `later`. A corner gets the next identity.
KERNEL(RANK_THREADS)
void admit_candidates(uniform Candidates candidates, uniform Values<TrackEntry> earlier,
                      uniform Values<Destination> destinations, uniform Raster<Corner> corners,
                      uniform RWValues<TrackEntry> later) {
    let cutoff = find_cutoff(candidates);
    let survivors = int(candidates.histogram.load(TOP_RANK));
    let next_identity = earlier[0].xy;
    if (thread_x() == 0)
        later[0] = TrackEntry(later_identity(next_identity, cutoff.len - survivors), cutoff.len, 0);
    var before = int2(0);
    for (int block = local_x(); block < block_x(); block += RANK_THREADS)
        before += candidates.tallies[block];
    int above = sum_block(before.x).all, equal = sum_block(before.y).all;
    for (int first = 0; first < candidates.per_block; first += RANK_THREADS) {
        let index = block_x() * candidates.per_block + first + local_x();
        let rank = candidates.rank_at(index);
        let aboves = sum_block(int(rank > cutoff.rank));
        let equals = sum_block(int(rank == cutoff.rank));
        let place = above + aboves.before + min(equal + equals.before, cutoff.room);
        if (rank > cutoff.rank || (rank == cutoff.rank && equal + equals.before < cutoff.room)) {
            later[1 + place] =
                index < candidates.places
                    ? TrackEntry(earlier[1 + index].xy, asuint(destinations[index].xy))
                    : TrackEntry(later_identity(next_identity, place - survivors),
                                 asuint(corners.values[index - candidates.places].yz));
        }
        above += aboves.all;
        equal += equals.all;
    }
}
