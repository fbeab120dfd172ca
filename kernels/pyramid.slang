// The pyramid of a frame's luma. CPU twin: src/engine/cpu/frame/pyramid.rs.
#include "common.slangh"

// halve: filters by [1 3 3 1]/8 both ways, so that x_fine = 2 * x_coarse + 0.5.
// Thread: HALVE_ROWS pixels of one column of `coarse`, its margin included.
// Reads:  the `fine` level of the same pyramid, whose floats come in `pairs`.
KERNEL(256)
void halve(uniform RWValues<float2> pairs, uniform PlaneShape fine, uniform RWPlane coarse) {
    let width = coarse.shape.width;
    let height = coarse.shape.height;
    let out_x = thread_x() - MARGIN_PX;
    let top = thread_y() * HALVE_ROWS - MARGIN_PX;
    let x = clamp(out_x, 0, width - 1);
    float values[HALVE_ROWS];
    UNROLLED_FOR (int row = 0; row < HALVE_ROWS; ++row) {
        let y = clamp(top + row, 0, height - 1);
        float lines[4];
        UNROLLED_FOR (int line = 0; line < 4; ++line) {
            let at = fine.index(2 * x, 2 * y + line - 1) >> 1;
            lines[line] = fma(pairs[at].x + pairs[at].y, 3.0f, pairs[at - 1].y + pairs[at + 1].x);
        }
        values[row] = fma(lines[1] + lines[2], 3.0f, lines[0] + lines[3]) * (1.0f / 64.0f);
    }
    UNROLLED_FOR (int row = 0; row < HALVE_ROWS; ++row) {
        if (out_x < width + MARGIN_PX && top + row < height + MARGIN_PX)
            coarse.values[coarse.shape.index(out_x, top + row)] = values[row];
    }
}
