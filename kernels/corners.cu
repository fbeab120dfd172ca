// The best Shi-Tomasi corner in each square of a grid. CPU twin: src/engine/cpu/corners.rs.
#include "tracks.cuh"

// The sum over this lane and the next four.
DEVICE float sum_across(float value) {
    const float pair = value + __shfl_down_sync(ALL_LANES, value, 1);
    return pair + __shfl_down_sync(ALL_LANES, pair, 2) + __shfl_down_sync(ALL_LANES, value, 4);
}

// find_corners: the lesser eigenvalue of the structure tensor, averaged over a box.
// Warp:   CORNER_COLUMNS x CORNER_ROWS pixels. A lane sums down the column that its pixel's box
// starts with. Writes: raises each square of `best`, which must start at 0, to its best corner.
// Border: no corner is within CORNER_BORDER_PX of the edge.
KERNEL find_corners(Plane luma, int spacing_px, Array<Corner> best) {
    const int x = blockIdx.x * CORNER_COLUMNS + threadIdx.x, top = thread_y() * CORNER_ROWS;
    if (top >= luma.height) return;
    const bool offers =
        threadIdx.x < CORNER_COLUMNS && x >= CORNER_BORDER_PX && x < luma.width - CORNER_BORDER_PX;
    const float* column =
        luma.address(min(x, luma.width) - CORNER_BOX_PX / 2, top - CORNER_BOX_PX / 2);
    float2 gradients[CORNER_ROWS + CORNER_BOX_PX - 1];
#pragma unroll
    for (int row = 0; row < CORNER_ROWS + CORNER_BOX_PX - 1; ++row) {
        const float* here = column + row * luma.pitch;
        gradients[row] = {
            __ldg(here + 1) - __ldg(here - 1),
            __ldg(column + (row + 1) * luma.pitch) - __ldg(column + (row - 1) * luma.pitch)};
    }
    const int square_x = x / spacing_px;
    int square_y = top / spacing_px, best_y = 0;
    float strongest = 0.0f;
#pragma unroll
    for (int row = 0; row < CORNER_ROWS; ++row) {
        float xx = 0.0f, xy = 0.0f, yy = 0.0f;
#pragma unroll
        for (int step = 0; step < CORNER_BOX_PX; ++step) {
            const float2 gradient = gradients[row + step];
            xx = fmaf(gradient.x, gradient.x, xx);
            xy = fmaf(gradient.x, gradient.y, xy);
            yy = fmaf(gradient.y, gradient.y, yy);
        }
        xx = sum_across(xx), xy = 2.0f * sum_across(xy), yy = sum_across(yy);
        // Half for the eigenvalue, and a quarter since the differences span two pixels.
        const float strength = (xx + yy - sqrtf(fmaf(xx - yy, xx - yy, xy * xy))) *
                               (0.125f / (CORNER_BOX_PX * CORNER_BOX_PX));
        const int y = top + row;
        if (strength > strongest && y >= CORNER_BORDER_PX && y < luma.height - CORNER_BORDER_PX) {
            strongest = strength, best_y = y;
        }
        if (row == CORNER_ROWS - 1 || y + 1 == (square_y + 1) * spacing_px) {
            if (offers && strongest > 0.0f) {
                atomicMax(&best(square_x, square_y), make_corner(strongest, x, best_y));
            }
            strongest = 0.0f, ++square_y;
        }
    }
}
