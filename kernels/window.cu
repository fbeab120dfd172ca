// One round of dense Lucas-Kanade. CPU twin: src/engine/cpu/window.rs, which explains it.
#include "bend.cuh"
#include "blur.cuh"

// window_down: sums the weighted products of Ix, Iy and It down the window.
// Launch: as in blur.cuh, over the level.
// Writes: xx, xy, yy, xt and yt to the layers of `turned`.
KERNEL __launch_bounds__(128)
    window_down(Array<float4> derivatives, Taps window, Array<float> turned) {
    const auto products = [&](int x, int y) {
        const float4 d = __ldg(&derivatives(x, y));
        const float allowed = fmaf(fmaf(d.x, d.x, d.y * d.y), MISFIT_PER_SLOPE, MISFIT_FLOOR);
        const float weight = __fdividef(allowed, fmaf(d.z, d.z, allowed));
        const float along_x = d.x * weight, along_y = d.y * weight;
        return Channels<5>{along_x * d.x, along_x * d.y, along_y * d.y, along_x * d.z,
                           along_y * d.z};
    };
    blur_into_layers<5>(window, products, turned);
}

// window_across: ends the sums, and solves each pixel's 2x2 system.
// Launch: as in blur.cuh, over `turned`.
// Writes: `from` plus the step, to each pixel of `to`.
KERNEL __launch_bounds__(128) window_across(Array<float> turned, Taps window, Field from, Field to) {
    Channels<5> sums[BLUR_RUN];
    convolve_down(window, turned.width, turned.height, ReadLayers<5>{turned}, sums);
    Channels<2> steps_px[BLUR_RUN];
#pragma unroll
    for (int row = 0; row < BLUR_RUN; ++row) {
        const float xx = sums[row].of[0], xy = sums[row].of[1], yy = sums[row].of[2];
        const float xt = sums[row].of[3], yt = sums[row].of[4];
        const float scale =
            1.0f / fmaf(xx + yy + WINDOW_DAMPING, WINDOW_DAMPING, fmaxf(xx * yy - xy * xy, 0.0f));
        steps_px[row] = {clamp((xy * yt - (yy + WINDOW_DAMPING) * xt) * scale, -MAX_WINDOW_STEP_PX,
                               MAX_WINDOW_STEP_PX),
                         clamp((xy * xt - (xx + WINDOW_DAMPING) * yt) * scale, -MAX_WINDOW_STEP_PX,
                               MAX_WINDOW_STEP_PX)};
    }
    write_turned(steps_px, to.width, to.height, [&](int x, int y, Channels<2> step_px) {
        to(x, y) = __ldg(&from(x, y)) + float2{step_px.of[0], step_px.of[1]};
    });
}

// smooth_field: one of the two passes that smooth a flow.
// Launch: as in blur.cuh, over `from`.
KERNEL __launch_bounds__(128) smooth_field(Field from, Taps taps, Field turned) {
    const auto read = [&](int x, int y) {
        const float2 flow_px = __ldg(&from(x, y));
        return Channels<2>{flow_px.x, flow_px.y};
    };
    Channels<2> sums[BLUR_RUN];
    convolve_down(taps, from.width, from.height, read, sums);
    write_turned(sums, turned.width, turned.height,
                 [&](int x, int y, Channels<2> sum) { turned(x, y) = {sum.of[0], sum.of[1]}; });
}

// restrain: takes `polished` back to `start` where the two are far apart, and `start` bends.
// Thread: one pixel.
KERNEL restrain(Field start, Field polished) {
    const int x = thread_x(), y = thread_y();
    if (!start.holds(x, y)) return;
    const float2 change_px = polished(x, y) - start(x, y);
    const float change = sqrtf(dot(change_px, change_px)) / TRUSTED_CHANGE_PX;
    if (change <= 1.0f) return;
    const float excess = fminf(change, bend_px(start, x, y, BEND_REACH_PX) / TRUSTED_BEND_PX);
    polished(x, y) = start(x, y) + change_px * __saturatef(2.0f - excess);
}
