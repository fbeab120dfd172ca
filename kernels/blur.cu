// Separable convolution. CPU twin: src/engine/cpu/blur.rs.
#include "common.cuh"

// blur: one pass, along (right, down), with 2 * radius + 1 symmetric taps.
// Thread: one pixel of `to`, its margin included.
// Border: samples clamp.
KERNEL blur(Plane from, const float* taps, int radius, int right, int down, Plane to) {
    const int out_x = thread_x() - MARGIN_PX, out_y = thread_y() - MARGIN_PX;
    if (out_x >= to.width + MARGIN_PX || out_y >= to.height + MARGIN_PX) return;
    const int x = clamp(out_x, 0, to.width - 1), y = clamp(out_y, 0, to.height - 1);
    const auto at = [&](int step) {
        return from.at(clamp(x + step * right, 0, to.width - 1),
                       clamp(y + step * down, 0, to.height - 1));
    };
    float sum = at(0) * __ldg(taps + radius);
    for (int step = 1; step <= radius; ++step) {
        sum = fmaf(at(-step) + at(step), __ldg(taps + radius + step), sum);
    }
    *to.address(out_x, out_y) = sum;
}
