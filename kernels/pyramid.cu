// Luma at ever smaller sizes. CPU twin: src/engine/cpu/pyramid.rs.
#include "common.cuh"

// halve: filters by [1 3 3 1]/8 both ways, so that x_fine = 2 * x_coarse + 0.5.
// Thread: HALVE_ROWS pixels of one column of `coarse`, its margin included.
KERNEL halve(Plane fine, Plane coarse) {
    const int out_x = thread_x() - MARGIN_PX, top = thread_y() * HALVE_ROWS - MARGIN_PX;
    const int x = clamp(out_x, 0, coarse.width - 1);
    float values[HALVE_ROWS];
#pragma unroll
    for (int row = 0; row < HALVE_ROWS; ++row) {
        const int y = clamp(top + row, 0, coarse.height - 1);
        const auto line = [&](int down) {
            const float* pair = fine.address(2 * x, 2 * y + down);
            const float2 inner = __ldg(reinterpret_cast<const float2*>(pair));
            return fmaf(inner.x + inner.y, 3.0f, __ldg(pair - 1) + __ldg(pair + 2));
        };
        values[row] = fmaf(line(0) + line(1), 3.0f, line(-1) + line(2)) * (1.0f / 64.0f);
    }
#pragma unroll
    for (int row = 0; row < HALVE_ROWS; ++row) {
        if (out_x < coarse.width + MARGIN_PX && top + row < coarse.height + MARGIN_PX) {
            *coarse.address(out_x, top + row) = values[row];
        }
    }
}
