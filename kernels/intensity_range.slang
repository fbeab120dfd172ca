// Estimates which luma counts as black and which as white. CPU twin:
// src/engine/cpu/frame/intensity_range.rs, which explains it.
#define LANES 8
#include "lanes.slangh"

// The position of a tile's sample along one side of the frame.
int sample_place(int tile, int sample, int samples, int side_px) {
    return (2 * (tile * samples + sample) + 1) * side_px / (2 * RANGE_TILES * samples);
}

// sample_tiles: samples each tile, with a lane for each column of its samples.
// Writes: a tile's highest sample to x, and its contrast to y.
KERNEL(RANGE_THREADS)
void sample_tiles(uniform Plane luma, uniform RWValues<float2> tiles) {
    let tile = thread_x() / RANGE_COLUMNS;
    let lane = thread_x() % RANGE_COLUMNS;
    let x = sample_place(tile % RANGE_TILES, lane, RANGE_COLUMNS, luma.shape.width);
    float high = 0.0f, low = HUGE_COST;
    UNROLLED_FOR (int row = 0; row < RANGE_ROWS; ++row) {
        let sample =
            luma.at(x, sample_place(tile / RANGE_TILES, row, RANGE_ROWS, luma.shape.height));
        high = max(high, sample);
        low = min(low, sample);
    }
    high = -min_lanes<RANGE_COLUMNS>(-high);
    low = min_lanes<RANGE_COLUMNS>(low);
    if (lane == 0) tiles[tile] = float2(high, high - low);
}

// The highest sample and the contrast of every tile, two tiles in each element.
groupshared float4 all_tiles[RANGE_THREADS / 2];
// The bits of the chosen brightness and contrast. Floats that are not negative are ordered as their
// bits are.
groupshared Atomic<uint> chosen[2];

// subtract_black: every block estimates the intensity range for itself, and subtracts black from
//         its share of the rows.
// Thread: one tile, and then pixels of the `luma` level, its margin included.
// Writes: that level, and the range at the `start` of its pyramid. The floats come in `fours`.
KERNEL(RANGE_THREADS)
void subtract_black(uniform Values<float2> tiles, uniform float luma_per_sample, uniform int start,
                    uniform RWValues<float4> fours, uniform PlaneShape luma) {
    let index = local_x();
    let own = tiles[index];
    if (index < RANGE_THREADS / 2)
        all_tiles[index] = float4(tiles[2 * index], tiles[2 * index + 1]);
    if (index < 2) chosen[index].store(asuint(HUGE_COST));
    barrier();
    int brighter = 0, stronger = 0;
    for (int first = 0; first < RANGE_THREADS / 2; first += 16) {
        UNROLLED_FOR (int step = 0; step < 16; ++step) {
            let two = all_tiles[first + step];
            brighter += int(two.x > own.x) + int(two.z > own.x);
            stronger += int(two.y > own.y) + int(two.w > own.y);
        }
    }
    if (brighter <= RANGE_OUTLIERS) chosen[0].min(asuint(own.x));
    if (stronger <= RANGE_OUTLIERS) chosen[1].min(asuint(own.y));
    barrier();
    let bright = asfloat(chosen[0].load());
    let contrast = asfloat(chosen[1].load());
    let span = min(max(SPAN_PER_CONTRAST * contrast, FULL_SPAN * luma_per_sample), bright);
    let black = bright - span;
    let counted = max(span, MIN_SPAN * luma_per_sample);
    let white = HEADROOM * sqrt(counted * max(counted, FULL_SPAN * luma_per_sample));
    if (thread_x() == 0) fours[start >> 2] = float4(black, white, 0.0f, 0.0f);
    if (black <= 0.0f) return;
    let first = luma.index(-MARGIN_PX, -MARGIN_PX) >> 2;
    let end = luma.index(-MARGIN_PX, luma.height + MARGIN_PX) >> 2;
    for (int at = first + thread_x(); at < end; at += RANGE_BLOCKS * RANGE_THREADS)
        fours[at] = fours[at] - black;
}
