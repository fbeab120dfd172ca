// From a vector per patch to a vector per pixel. CPU twins: the median of
// src/engine/cpu/reject_outliers.rs, src/engine/cpu/densify.rs and src/engine/cpu/warp.rs.
#include "patch.cuh"

// The patches that cover a tile.
constexpr int COLUMNS = PIXEL_TILE_WIDTH / CELL_PX + 2, ROWS = PIXEL_TILE_HEIGHT / CELL_PX + 2;

DEVICE float middle(float a, float b, float c) { return fmaxf(fminf(a, b), fminf(fmaxf(a, b), c)); }

// The median of one component over 3x3 cells.
DEVICE float median(const Grid& grid, int column, int row, int axis) {
    float low = -HUGE_COST, high = HUGE_COST, middles[3];
#pragma unroll
    for (int down = -1; down <= 1; ++down) {
        const auto at = [&](int right) {
            const Cell& cell = grid(clamp(column + right, 0, grid.width - 1),
                                    clamp(row + down, 0, grid.height - 1));
            return (&cell.flow_px.x)[axis];
        };
        const float a = at(-1), b = at(0), c = at(1);
        low = fmaxf(low, fminf(fminf(a, b), c)), high = fminf(high, fmaxf(fmaxf(a, b), c));
        middles[down + 1] = middle(a, b, c);
    }
    return middle(low, middle(middles[0], middles[1], middles[2]), high);
}

// densify: each pixel of direction blockIdx.z averages the median vectors of the patches that cover
//          it, by how well each explains it.
// Block:  a tile, with a thread for each pixel.
// Writes: `dense`, and to `warped` the mean of the two frames along that flow and the later less
//         the earlier, in grey levels.
// Border: samples clamp.
KERNEL __launch_bounds__(PIXEL_TILE_WIDTH* PIXEL_TILE_HEIGHT)
    densify(LevelPair both, Grid filled, Field dense, Array<float2> warped) {
    __shared__ float2 vectors[ROWS][COLUMNS];
    const LevelPair pair = both.directed(blockIdx.z);
    const int first_column = blockIdx.x * (COLUMNS - 2) - 1,
              first_row = blockIdx.y * (ROWS - 2) - 1;
    const int thread = threadIdx.y * PIXEL_TILE_WIDTH + threadIdx.x;
    if (thread < 2 * COLUMNS * ROWS) {
        const int axis = thread % 2, column = thread / 2 % COLUMNS, row = thread / 2 / COLUMNS;
        (&vectors[row][column].x)[axis] =
            median(filled.layer(blockIdx.z), first_column + column, first_row + row, axis);
    }
    const int x = thread_x(), y = thread_y();
    const float gain = pair.gain(), offset = both.offset(blockIdx.z);
    const float own = pair.from.at(min(x, dense.width), min(y, dense.height)) + offset;
    __syncthreads();
    if (!dense.holds(x, y)) return;

    float2 sum = {};
    float total = 0.0f;
#pragma unroll
    for (int patch = 0; patch < 4; ++patch) {
        const int column = (threadIdx.x + 2) / CELL_PX + patch % 2,
                  row = (threadIdx.y + 2) / CELL_PX + patch / 2;
        const float2 flow_px = vectors[row][column];
        const float difference = pair.to.sample(x + flow_px.x, y + flow_px.y) - own;
        const bool exists = filled.holds(first_column + column, first_row + row);
        const float weight = exists ? 1.0f / fmaxf(fabsf(difference) * gain, 1.0f) : 0.0f;
        sum = sum + flow_px * weight, total += weight;
    }
    const float2 flow_px = sum * (1.0f / total);
    const float earlier = spline_at_pixel(pair.from, x, y) + offset;
    // At rest with the same rounding, so that identical frames differ by exactly nothing.
    const float later = flow_px.x == 0.0f && flow_px.y == 0.0f
                            ? spline_at_pixel(pair.to, x, y)
                            : sample_spline(pair.to, x, y, flow_px);
    dense.layer(blockIdx.z)(x, y) = flow_px;
    warped.layer(blockIdx.z)(x, y) = {(later + earlier) * (0.5f * gain), (later - earlier) * gain};
}
