// The smoothing of a frame. CPU twin: src/engine/cpu/common/blur.rs.
#include "common.slangh"

// `Taps` of blur.slangh, to be read one by one.
struct Taps {
    Values<float> padded;
    int radius, unused;

    // The tap that is `step` from the middle.
    float at(int step) { return padded[BLUR_RUN + radius + step]; }
};

// smooth_plane: one pass of the blur, along (right, down).
// Thread: one pixel of `to`, its margin included.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void smooth_plane(uniform Plane from, uniform Taps taps, uniform int right, uniform int down,
                  uniform RWPlane to) {
    let width = to.shape.width;
    let height = to.shape.height;
    let out_x = thread_x() - MARGIN_PX;
    let out_y = thread_y() - MARGIN_PX;
    if (out_x >= width + MARGIN_PX || out_y >= height + MARGIN_PX) return;
    let x = clamp(out_x, 0, width - 1);
    let y = clamp(out_y, 0, height - 1);
    float sum = from.at(x, y) * taps.at(0);
    for (int step = 1; step <= taps.radius; ++step) {
        let before = from.at(max(x - step * right, 0), max(y - step * down, 0));
        let after = from.at(min(x + step * right, width - 1), min(y + step * down, height - 1));
        sum = fma(before + after, taps.at(step), sum);
    }
    to.values[to.shape.index(out_x, out_y)] = sum;
}
