// The finest level's flow and confidence, brought to the frame's size. CPU twin:
// src/engine/cpu/enlarge.rs.
#include "common.cuh"

// Writes `scale` times ENLARGE_ROWS values of column x of `from`, enlarged bilinearly by 2^shift
// with pixel centres aligned, from row `top` down.
template <class T>
DEVICE void enlarge_column(Array<T> from, int shift, float scale, int x, int top, Array<T> to) {
    const float step = 1.0f / (1 << shift), from_x = (x + 0.5f) * step - 0.5f;
    const int left = __float2int_rd(from_x);
    const auto line = [&](int y) {
        return blend(from.nearest(left, y), from.nearest(left + 1, y), from_x - left) * scale;
    };
    float from_y = (top + 0.5f) * step - 0.5f;
    int above = __float2int_rd(from_y);
    T upper = line(above), lower = line(above + 1), values[ENLARGE_ROWS];
#pragma unroll
    for (int row = 0; row < ENLARGE_ROWS; ++row, from_y += step) {
        if (from_y >= above + 1) upper = lower, lower = line(++above + 1);
        values[row] = blend(upper, lower, from_y - above);
    }
#pragma unroll
    for (int row = 0; row < ENLARGE_ROWS; ++row) {
        if (top + row < to.height) to(x, top + row) = values[row];
    }
}

// enlarge: `flow` is on pyramid level `level`, and `confidence` on the cells of `cell_level`.
// Thread: ENLARGE_ROWS pixels of one column.
// Border: samples clamp.
KERNEL enlarge(Field flow, Array<float> confidence, int level, int cell_level, Field to_flow,
             Array<float> to_confidence) {
    const int x = thread_x(), top = thread_y() * ENLARGE_ROWS;
    if (!to_flow.holds(x, top)) return;
    enlarge_column(flow, level, 1 << level, x, top, to_flow);
    enlarge_column(confidence, cell_level + 2, 1.0f, x, top, to_confidence);
}

// thin_out: u, v and confidence at the middle of each square of step_px, for a display.
// Thread: one sample.
KERNEL thin_out(Field flow, Array<float> confidence, int step_px, Array<float3> to) {
    const int column = thread_x(), row = thread_y();
    if (!to.holds(column, row)) return;
    const int x = column * step_px + step_px / 2, y = row * step_px + step_px / 2;
    const float2 flow_px = flow.nearest(x, y);
    to(column, row) = {flow_px.x, flow_px.y, confidence.nearest(x, y)};
}
