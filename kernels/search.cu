// The first vectors, on the coarsest level: every whole shift within a radius is tried. CPU twin:
// src/engine/cpu/search.rs, which explains the cost.
#include "patch.cuh"

// Shifts down a column that one thread tries together, since they read the same rows.
constexpr int RUN = 8;
constexpr int SIDE_PX = 2 * MAX_SEARCH_RADIUS_PX + 8;

// search: of the shifts that do not take the patch's centre out of the frame, the cheapest; the
//         first in reading order among equals.
//         If the `coarser` field is there, it tells which shift is expected, and else rest is.
// Block:  one patch, of direction blockIdx.z. The area searched is copied to shared memory.
// Writes: the vector of its cell.
KERNEL __launch_bounds__(SEARCH_THREADS)
    search(LevelPair both, int radius_px, Field coarser, Grid grids) {
    __shared__ float area[SIDE_PX + RUN - 1][SIDE_PX];
    __shared__ __align__(16) float weights[8][8];
    __shared__ unsigned long long best;
    const LevelPair pair = both.directed(blockIdx.z);
    const int x = corner_px(blockIdx.x), y = corner_px(blockIdx.y);
    const int first_u = max(-radius_px, -x - CENTRE_PX), first_v = max(-radius_px, -y - CENTRE_PX);
    const int columns = clamp(pair.to.width - 1 - x - CENTRE_PX, 0, radius_px) - first_u + 1;
    const int rows = clamp(pair.to.height - 1 - y - CENTRE_PX, 0, radius_px) - first_v + 1;
    const float2 inherited_px =
        coarser.values ? inherited(coarser.layer(blockIdx.z), blockIdx.x, blockIdx.y) : float2{};
    const float2 expected_px = {rintf(inherited_px.x), rintf(inherited_px.y)};
    const int runs = (rows + RUN - 1) / RUN;

    const int area_width = columns + 7, area_len = (runs * RUN + 7) * area_width;
    const float per_width = 1.0f / area_width;
#pragma unroll 4
    for (int at = threadIdx.x; at < area_len; at += SEARCH_THREADS) {
        const int row = int((at + 0.5f) * per_width), column = at - row * area_width;
        area[row][column] = pair.to.at(x + first_u + column, y + first_v + row);
    }
    const float gain = pair.gain();
    Patch patch = read_patch(pair.from, x, y);
    patch = normalised(patch, contrast(patch, gain));
    const float energy = dot(patch, patch) * (1.0f / 64.0f);
    const float energy_lost = -MIN_VARIANCE / (gain * gain);
    if (threadIdx.x < 8) EACH_ROW weights[row][threadIdx.x] = patch.rows[row];
    if (threadIdx.x == 0) best = ~0ull;
    __syncthreads();

    // The cost above the place in reading order, so that one minimum settles both.
    unsigned long long least = ~0ull;
    for (int task = threadIdx.x; task < columns * runs; task += SEARCH_THREADS) {
        const int column = task % columns, top = task / columns * RUN, u = first_u + column;
        float products[RUN] = {};
        // The sum of each line, and of its squares.
        float2 lines[RUN + 7];
#pragma unroll
        for (int line = 0; line < RUN + 7; ++line) {
            float sum = 0.0f, square = 0.0f;
#pragma unroll
            for (int step = 0; step < 8; ++step) {
                const float luma = area[top + line][column + step];
                sum = step ? sum + luma : luma, square = fmaf(luma, luma, square);
#pragma unroll
                for (int shift = 0; shift < RUN; ++shift) {
                    const int row = line - shift;
                    if (row >= 0 && row < 8) products[shift] += luma * weights[row][step];
                }
            }
            lines[line] = {sum, square};
        }
        // Every patch is some lines up to line 7, and some from line 8 on.
#pragma unroll
        for (int line = 6; line >= 0; --line) lines[line] = lines[line] + lines[line + 1];
#pragma unroll
        for (int line = 9; line < RUN + 7; ++line) lines[line] = lines[line] + lines[line - 1];
        float run_cost = HUGE_COST;
        int run_shift = 0;
#pragma unroll
        for (int shift = 0; shift < RUN; ++shift) {
            const float2 moments =
                (shift ? lines[shift] + lines[shift + 7] : lines[0]) * (1.0f / 64.0f);
            const float scale = contrast_scale(moments.x, moments.y, gain);
            const float difference =
                1.0f + energy + scale * (scale * energy_lost - products[shift] * (1.0f / 32.0f));
            float cost = COST_PER_DIFFERENCE * sqrtf(fmaxf(difference, MIN_DIFFERENCE));
            const float length_px = distance({float(u), float(first_v + top + shift)}, expected_px);
            if (length_px > 0.0f)
                cost = MOVING_FACTOR * cost + MOVING_MARGIN + COST_PER_PX * length_px;
            if (top + shift < rows && cost < run_cost) run_cost = cost, run_shift = shift;
        }
        const unsigned long long rank = __float_as_uint(run_cost);
        least = min(least, rank << 32 | (top + run_shift) << 8 | column);
    }
#pragma unroll
    for (int step = 1; step < 32; step *= 2) {
        least = min(least, __shfl_xor_sync(ALL_LANES, least, step));
    }
    if (threadIdx.x % 32 == 0) atomicMin(&best, least);
    __syncthreads();
    if (threadIdx.x == 0) {
        const int u = first_u + int(best & 255), v = first_v + int(best >> 8 & 255);
        const bool was_tried = expected_px.x >= first_u && expected_px.x < first_u + columns &&
                               expected_px.y >= first_v && expected_px.y < first_v + rows;
        const bool yields = !was_tried && __uint_as_float(best >> 32) > CONVINCING_COST;
        grids.layer(blockIdx.z)(blockIdx.x, blockIdx.y) = {
            yields ? expected_px : float2{float(u), float(v)}, 0.0f, 0.0f};
    }
}
