// The finest level's flow and confidence, brought to the frame's size. CPU twin:
// src/engine/cpu/enlarge.rs.
#include "common.slangh"

// Writes `scale` times ENLARGE_ROWS values of column x of `from`, enlarged bilinearly by 2^shift
// with pixel centres aligned, from row `top` down.
INLINE void enlarge_column<T>(Raster<T> from, int shift, float scale, int x, int top,
                              RWRaster<T> to) where T : IFloat {
    let step = 1.0f / (1 << shift);
    let from_x = (x + 0.5f) * step - 0.5f;
    let left = floor_int(from_x);
    float from_y = (top + 0.5f) * step - 0.5f;
    int above = floor_int(from_y);
    T upper = line_at(from, left, from_x - left, above) * T(scale);
    T lower = line_at(from, left, from_x - left, above + 1) * T(scale);
    T values[ENLARGE_ROWS];
    UNROLLED_FOR (int row = 0; row < ENLARGE_ROWS; ++row) {
        if (from_y >= above + 1) {
            upper = lower;
            lower = line_at(from, left, from_x - left, ++above + 1) * T(scale);
        }
        values[row] = upper + (lower - upper) * T(from_y - above);
        from_y += step;
    }
    UNROLLED_FOR (int row = 0; row < ENLARGE_ROWS; ++row) {
        if (top + row < to.height) to.put(x, top + row, values[row]);
    }
}

// The value in row y, at `share` of the way from column `left` to the next.
T line_at<T>(Raster<T> from, int left, float share, int y) where T : IFloat {
    let first = from.nearest(left, y);
    return first + (from.nearest(left + 1, y) - first) * T(share);
}

// enlarge: brings `flow` from pyramid level `level`, and `confidence` from
//         `confidence_level`, to the frame's size.
// Thread: ENLARGE_ROWS pixels of one column.
// Border: samples clamp.
KERNEL(256)
void enlarge(uniform Field flow, uniform Raster<float> confidence, uniform int level,
             uniform int confidence_level, uniform RWField to_flow,
             uniform RWRaster<float> to_confidence) {
    let x = thread_x();
    let top = thread_y() * ENLARGE_ROWS;
    if (!to_flow.holds(x, top)) return;
    enlarge_column(flow, level, float(1 << level), x, top, to_flow);
    enlarge_column(confidence, confidence_level, 1.0f, x, top, to_confidence);
}
