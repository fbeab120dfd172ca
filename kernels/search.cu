// The first vectors, on the coarsest level: every whole shift within a radius is tried. CPU twin:
// src/cpu/search.rs, which explains the cost.
#include "patch.cuh"

constexpr int MOST_RADIUS_PX = 32;
constexpr int THREADS = 128;
// Shifts down a column that one thread tries together, since they read the same rows.
constexpr int RUN = 8;
constexpr int SIDE_PX = 2 * MOST_RADIUS_PX + 8;
// A patch's centre is within the pixel that lies this far right of and below its corner.
constexpr int CENTRE_PX = 4;

constexpr float LEAST_DIFFERENCE = 0.01f;
constexpr float COST_PER_DIFFERENCE = 0.75f;
constexpr float MOVING_FACTOR = 1.1f;
constexpr float COST_PER_PX = 0.003f;

// search: of the shifts that keep the patch's centre in the frame, the cheapest; the first in
//         reading order among equals.
// Block:  one patch, of direction blockIdx.z. The area searched is copied to shared memory.
// Writes: the vector of its cell.
KERNEL __launch_bounds__(THREADS) search(LevelPair both, int radius_px, Grid grids) {
    __shared__ float area[SIDE_PX + RUN - 1][SIDE_PX];
    __shared__ __align__(16) float weights[8][8];
    __shared__ unsigned long long best;
    const LevelPair pair = both.directed(blockIdx.z);
    const int x = corner_px(blockIdx.x), y = corner_px(blockIdx.y);
    const int first_u = max(-radius_px, -x - CENTRE_PX), first_v = max(-radius_px, -y - CENTRE_PX);
    const int columns = min(radius_px, pair.to.width - 1 - x - CENTRE_PX) - first_u + 1;
    const int rows = min(radius_px, pair.to.height - 1 - y - CENTRE_PX) - first_v + 1;
    const int runs = (rows + RUN - 1) / RUN;

    for (int row = threadIdx.x / 32; row < runs * RUN + 7; row += THREADS / 32) {
        for (int column = threadIdx.x % 32; column < columns + 7; column += 32) {
            area[row][column] = pair.to.at(x + first_u + column, y + first_v + row);
        }
    }
    const float gain = pair.gain();
    Patch patch = read_patch(pair.from, x, y);
    patch = normalised(patch, contrast(patch, gain));
    const float energy = dot(patch, patch) * (1.0f / 64.0f);
    if (threadIdx.x < 8) EACH_ROW weights[row][threadIdx.x] = patch.rows[row];
    if (threadIdx.x == 0) best = ~0ull;
    __syncthreads();

    // The cost above the place in reading order, so that one minimum settles both.
    unsigned long long least = ~0ull;
    for (int task = threadIdx.x; task < columns * runs; task += THREADS) {
        const int column = task % columns, top = task / columns * RUN, u = first_u + column;
        float products[RUN] = {}, sums[RUN] = {}, squares[RUN] = {};
#pragma unroll
        for (int line = 0; line < RUN + 7; ++line) {
            float sum = 0.0f, square = 0.0f;
#pragma unroll
            for (int step = 0; step < 8; ++step) {
                const float luma = area[top + line][column + step];
                sum += luma, square = fmaf(luma, luma, square);
#pragma unroll
                for (int shift = 0; shift < RUN; ++shift) {
                    const int row = line - shift;
                    if (row >= 0 && row < 8) products[shift] += luma * weights[row][step];
                }
            }
#pragma unroll
            for (int shift = 0; shift < RUN; ++shift) {
                if (line >= shift && line < shift + 8) sums[shift] += sum, squares[shift] += square;
            }
        }
#pragma unroll
        for (int shift = 0; shift < RUN; ++shift) {
            const float scale = contrast_scale(sums[shift] / 64.0f, squares[shift] / 64.0f, gain);
            const float own_energy = 1.0f - scale * scale * (LEAST_VARIANCE / (gain * gain));
            const float difference = own_energy + energy - products[shift] * scale / 32.0f;
            float cost = COST_PER_DIFFERENCE * sqrtf(fmaxf(difference, LEAST_DIFFERENCE));
            const int length_px = max(u, -u) + max(first_v + top + shift, -first_v - top - shift);
            if (length_px > 0) cost = MOVING_FACTOR * cost + COST_PER_PX * length_px;
            const unsigned long long rank = __float_as_uint(cost);
            if (top + shift < rows) least = min(least, rank << 32 | (top + shift) << 8 | column);
        }
    }
#pragma unroll
    for (int step = 1; step < 32; step *= 2) {
        least = min(least, __shfl_xor_sync(ALL_LANES, least, step));
    }
    if (threadIdx.x % 32 == 0) atomicMin(&best, least);
    __syncthreads();
    if (threadIdx.x == 0) {
        const int u = first_u + int(best & 255), v = first_v + int(best >> 8 & 255);
        const float2 flow_px = best == ~0ull ? float2{} : float2{float(u), float(v)};
        grids.layer(blockIdx.z)(blockIdx.x, blockIdx.y) = {flow_px, 0.0f, 0.0f};
    }
}
