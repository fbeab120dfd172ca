// Which tracks live on, and which corners join them. CPU twin: src/engine/cpu/tracks.rs.
//
// The candidates are the places of the earlier list, and then the squares. Each gets a rank, and
// those of highest rank make the new list, in their own order. So the tracks stay in order of
// identity, and nothing depends on which thread comes first.
#include "tracks.cuh"

struct Candidates {
    unsigned char* ranks;
    // How many have each rank.
    int* histogram;
    // For each block: how many of its candidates are above the last rank admitted, and how many at
    // it.
    int2* tallies;
    // How many there are, how many of them are places of the list, and how many each block takes.
    int len, places, per_block, unused;
};

// clear_tracks: empties the seats, the squares and the histogram.
// Thread: one of each.
KERNEL clear_tracks(Seats seats, Array<Corner> corners, Candidates candidates) {
    const int index = thread_x();
    if (index < seats.holders.width * seats.holders.height)
        seats.holders.values[index] = EMPTY_SEAT;
    if (index < corners.width * corners.height) corners.values[index] = 0;
    if (index <= TOP_RANK) candidates.histogram[index] = 0;
}

DEVICE bool near(float2 a, float2 b, float spacing_px) {
    return fabsf(a.x - b.x) < spacing_px && fabsf(a.y - b.y) < spacing_px;
}

DEVICE bool is_outdone(const Array<Corner>& corners, int square, float spacing_px) {
    const Corner corner = corners.values[square];
    const int column = square % corners.width, row = square / corners.width;
    bool outdone = false;
#pragma unroll
    for (int step = 0; step < 9; ++step) {
        const Corner other = corners.nearest(column + step % 3 - 1, row + step / 3 - 1);
        outdone |= other > corner && near(position_of(corner), position_of(other), spacing_px);
    }
    return outdone;
}

DEVICE bool is_taken(const Seats& seats, const Arrival* arrivals, float2 at_px, float spacing_px) {
    const int column = int(at_px.x) / seats.side_px, row = int(at_px.y) / seats.side_px;
    bool taken = false;
#pragma unroll
    for (int step = 0; step < 25; ++step) {
        const unsigned holder = seats.holders.nearest(column + step % 5 - 2, row + step / 5 - 2);
        if (holder != EMPTY_SEAT) taken |= near(at_px, arrivals[holder].position_px, spacing_px);
    }
    return taken;
}

// rank_candidates: a track that holds its seat gets the top rank. A corner is ranked if it is good
//         enough, and has neither a better one nor a track near it.
// Thread: one candidate.
// Writes: its rank, which it counts in the histogram.
KERNEL __launch_bounds__(RANK_THREADS)
    rank_candidates(const Arrival* arrivals, Seats seats, Array<Corner> corners, const Tones* tones,
                    float quality, int spacing_px, Candidates candidates) {
    __shared__ int histogram[RANK_THREADS];
    histogram[threadIdx.x] = 0;
    __syncthreads();
    const int index = thread_x(), square = index - candidates.places;
    int rank = 0;
    if (square < 0) {
        const Arrival arrival = arrivals[index];
        if (arrival.found && seats.at(arrival.position_px) == index) rank = TOP_RANK;
    } else if (index < candidates.len) {
        const Corner corner = corners.values[square];
        const float gain = 255.0f / tones->white, strength = strength_of(corner) * (gain * gain);
        if (strength >= quality * quality && !is_outdone(corners, square, spacing_px) &&
            !is_taken(seats, arrivals, position_of(corner), spacing_px)) {
            rank = clamp((__float_as_int(strength) >> 20) - RANK_ORIGIN, 1, TOP_RANK - 1);
        }
    }
    if (index < candidates.len) candidates.ranks[index] = rank;
    if (rank) atomicAdd(&histogram[rank], 1);
    __syncthreads();
    if (histogram[threadIdx.x])
        atomicAdd(&candidates.histogram[threadIdx.x], histogram[threadIdx.x]);
}

// The sum over the block's earlier threads, and over all of them.
struct Sums {
    int before, all;
};

DEVICE Sums sum_block(int value) {
    __shared__ int of_warps[RANK_THREADS / 32];
    const int lane = threadIdx.x % 32;
    int running = value;
#pragma unroll
    for (int step = 1; step < 32; step *= 2) {
        const int earlier = __shfl_up_sync(ALL_LANES, running, step);
        if (lane >= step) running += earlier;
    }
    __syncthreads();
    if (lane == 31) of_warps[threadIdx.x / 32] = running;
    __syncthreads();
    Sums sums = {running - value, 0};
#pragma unroll
    for (int warp = 0; warp < RANK_THREADS / 32; ++warp) {
        if (warp < threadIdx.x / 32) sums.before += of_warps[warp];
        sums.all += of_warps[warp];
    }
    return sums;
}

// The last rank that is admitted, the room that is left for it, and the length of the new list.
struct Cut {
    int rank, room, len;
};

DEVICE Cut find_truncation(const Candidates& candidates) {
    __shared__ Cut cut;
    const int rank = TOP_RANK - threadIdx.x, here = candidates.histogram[rank];
    const Sums higher = sum_block(here);
    const int room = candidates.places - higher.before;
    if (rank > 0 && room > 0 && (here >= room || rank == 1)) {
        cut = {rank, room, min(higher.all, candidates.places)};
    }
    __syncthreads();
    return cut;
}

DEVICE int rank_at(const Candidates& candidates, int index) {
    return index < candidates.len ? candidates.ranks[index] : 0;
}

// tally_candidates:
// Block:  `per_block` candidates, a multiple of RANK_THREADS.
// Writes: its tally.
KERNEL __launch_bounds__(RANK_THREADS) tally_candidates(Candidates candidates) {
    const Cut cut = find_truncation(candidates);
    int2 tally = {0, 0};
    for (int step = threadIdx.x; step < candidates.per_block; step += RANK_THREADS) {
        const int rank = rank_at(candidates, blockIdx.x * candidates.per_block + step);
        tally.x += __syncthreads_count(rank > cut.rank);
        tally.y += __syncthreads_count(rank == cut.rank);
    }
    if (threadIdx.x == 0) candidates.tallies[blockIdx.x] = tally;
}

// admit_candidates: fills the new list; among equal ranks, the first candidates get the room.
// Block:  the same candidates as in tally_candidates.
// Reads:  `earlier`, which is null at the start of a sequence.
// Writes: `later`. A corner gets the next identity.
KERNEL __launch_bounds__(RANK_THREADS)
    admit_candidates(Candidates candidates, TrackList* earlier, const Arrival* arrivals,
                     Array<Corner> corners, TrackList* later) {
    const Cut cut = find_truncation(candidates);
    const int survivors = candidates.histogram[TOP_RANK];
    const unsigned long long next_id = earlier ? earlier->next_id : 0;
    if (thread_x() == 0) later->next_id = next_id + (cut.len - survivors), later->len = cut.len;
    int above = 0, equal = 0;
    for (int block = threadIdx.x; block < blockIdx.x; block += RANK_THREADS) {
        above += candidates.tallies[block].x, equal += candidates.tallies[block].y;
    }
    above = sum_block(above).all, equal = sum_block(equal).all;
    for (int step = threadIdx.x; step < candidates.per_block; step += RANK_THREADS) {
        const int index = blockIdx.x * candidates.per_block + step,
                  rank = rank_at(candidates, index);
        const Sums aboves = sum_block(rank > cut.rank), equals = sum_block(rank == cut.rank);
        const int place = above + aboves.before + min(equal + equals.before, cut.room);
        if (rank > cut.rank || (rank == cut.rank && equal + equals.before < cut.room)) {
            later->tracks()[place] =
                index < candidates.places
                    ? Track{earlier->tracks()[index].id, arrivals[index].position_px}
                    : Track{next_id + (place - survivors),
                            position_of(corners.values[index - candidates.places])};
        }
        above += aboves.all, equal += equals.all;
    }
}
