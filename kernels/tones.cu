// Which luma counts as black and which as white. CPU twin: src/engine/cpu/tones.rs, which explains
// it.
#include "common.cuh"

static_assert(TONE_COLUMNS * TONE_ROWS == 32, "a warp holds the samples of a tile");

// sample_tiles: a warp for each tile.
// Writes: the highest of its samples to x, and their contrast to y.
KERNEL sample_tiles(Plane luma, float2* tiles) {
    const int tile = thread_x() / 32, lane = threadIdx.x % 32;
    const auto place = [](int tile, int sample, int samples, int side_px) {
        return (2 * (tile * samples + sample) + 1) * side_px / (2 * TONE_TILES * samples);
    };
    const float sample =
        luma.at(place(tile % TONE_TILES, lane % TONE_COLUMNS, TONE_COLUMNS, luma.width),
                place(tile / TONE_TILES, lane / TONE_COLUMNS, TONE_ROWS, luma.height));
    const float high = -min_lanes<32>(-sample), low = min_lanes<32>(sample);
    if (lane == 0) tiles[tile] = {high, high - low};
}

// take_tones: every block judges the tones for itself, and takes black off its share of the rows.
// Thread: one tile, and then pixels of `luma`, its margin included.
// Writes: `tones` and `luma`.
KERNEL __launch_bounds__(TONE_THREADS)
    take_tones(const float2* tiles, float luma_per_sample, Plane luma, Tones* tones) {
    __shared__ __align__(16) float2 all[TONE_THREADS];
    __shared__ int chosen[2];
    const float2 own = all[threadIdx.x] = tiles[threadIdx.x];
    if (threadIdx.x < 2) chosen[threadIdx.x] = __float_as_int(HUGE_COST);
    __syncthreads();
    int brighter = 0, stronger = 0;
#pragma unroll 32
    for (int tile = 0; tile < TONE_THREADS; ++tile) {
        brighter += all[tile].x > own.x, stronger += all[tile].y > own.y;
    }
    // Floats that are not negative are ordered as their bits are.
    const float high = min_lanes<32>(brighter <= TONE_OUTLIERS ? own.x : HUGE_COST);
    const float strong = min_lanes<32>(stronger <= TONE_OUTLIERS ? own.y : HUGE_COST);
    if (threadIdx.x % 32 < 2)
        atomicMin(&chosen[threadIdx.x % 32], __float_as_int(threadIdx.x % 32 ? strong : high));
    __syncthreads();
    const float bright = __int_as_float(chosen[0]), contrast = __int_as_float(chosen[1]);
    const float depth =
        fminf(fmaxf(DEPTH_PER_CONTRAST * contrast, FULL_DEPTH * luma_per_sample), bright);
    const float black = bright - depth;
    const float counted = fmaxf(depth, MIN_DEPTH * luma_per_sample);
    if (thread_x() == 0)
        *tones = {black, HEADROOM * sqrtf(counted * fmaxf(counted, FULL_DEPTH * luma_per_sample))};
    if (black <= 0.0f) return;
    float4* values = reinterpret_cast<float4*>(luma.address(-MARGIN_PX, -MARGIN_PX));
    const int len = luma.pitch / 4 * (luma.height + 2 * MARGIN_PX);
#pragma unroll 4
    for (int at = thread_x(); at < len; at += TONE_BLOCKS * TONE_THREADS) {
        const float4 four = values[at];
        values[at] = {four.x - black, four.y - black, four.z - black, four.w - black};
    }
}
