// Which luma counts as black and which as white. CPU twin: src/engine/cpu/frame/tones.rs, which explains
// it.
#define LANES 8
#include "lanes.slangh"

// Along one side of the frame.
int sample_place(int tile, int sample, int samples, int side_px) {
    return (2 * (tile * samples + sample) + 1) * side_px / (2 * TONE_TILES * samples);
}

// sample_tiles: a lane for each column of a tile's samples.
// Writes: the highest of them to x, and their contrast to y.
KERNEL(TONE_THREADS)
void sample_tiles(uniform Plane luma, uniform RWValues<float2> tiles) {
    let tile = thread_x() / TONE_COLUMNS;
    let lane = thread_x() % TONE_COLUMNS;
    let x = sample_place(tile % TONE_TILES, lane, TONE_COLUMNS, luma.shape.width);
    float high = 0.0f, low = HUGE_COST;
    UNROLLED_FOR (int row = 0; row < TONE_ROWS; ++row) {
        let sample = luma.at(x, sample_place(tile / TONE_TILES, row, TONE_ROWS, luma.shape.height));
        high = max(high, sample);
        low = min(low, sample);
    }
    high = -min_lanes<TONE_COLUMNS>(-high);
    low = min_lanes<TONE_COLUMNS>(low);
    if (lane == 0) tiles[tile] = float2(high, high - low);
}

// Two tiles in each.
groupshared float4 all_tiles[TONE_THREADS / 2];
// Floats that are not negative are ordered as their bits are.
groupshared Atomic<uint> chosen[2];

// take_tones: every block judges the tones for itself, and takes black off its share of the rows.
// Thread: one tile, and then pixels of the `luma` level, its margin included.
// Writes: that level, and the tones at the `start` of its pyramid. The floats come in `fours`.
KERNEL(TONE_THREADS)
void take_tones(uniform Values<float2> tiles, uniform float luma_per_sample, uniform int start,
                uniform RWValues<float4> fours, uniform PlaneShape luma) {
    let index = local_x();
    let own = tiles[index];
    if (index < TONE_THREADS / 2) all_tiles[index] = float4(tiles[2 * index], tiles[2 * index + 1]);
    if (index < 2) chosen[index].store(asuint(HUGE_COST));
    barrier();
    int brighter = 0, stronger = 0;
    for (int first = 0; first < TONE_THREADS / 2; first += 16) {
        UNROLLED_FOR (int step = 0; step < 16; ++step) {
            let two = all_tiles[first + step];
            brighter += int(two.x > own.x) + int(two.z > own.x);
            stronger += int(two.y > own.y) + int(two.w > own.y);
        }
    }
    if (brighter <= TONE_OUTLIERS) chosen[0].min(asuint(own.x));
    if (stronger <= TONE_OUTLIERS) chosen[1].min(asuint(own.y));
    barrier();
    let bright = asfloat(chosen[0].load());
    let contrast = asfloat(chosen[1].load());
    let depth = min(max(DEPTH_PER_CONTRAST * contrast, FULL_DEPTH * luma_per_sample), bright);
    let black = bright - depth;
    let counted = max(depth, MIN_DEPTH * luma_per_sample);
    let white = HEADROOM * sqrt(counted * max(counted, FULL_DEPTH * luma_per_sample));
    if (thread_x() == 0) fours[start >> 2] = float4(black, white, 0.0f, 0.0f);
    if (black <= 0.0f) return;
    let first = luma.index(-MARGIN_PX, -MARGIN_PX) >> 2;
    let end = luma.index(-MARGIN_PX, luma.height + MARGIN_PX) >> 2;
    for (int at = first + thread_x(); at < end; at += TONE_BLOCKS * TONE_THREADS)
        fours[at] = fours[at] - black;
}
