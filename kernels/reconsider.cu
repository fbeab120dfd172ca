// Starts a differential method from rest, wherever that fits a level clearly better than the flow
// of the level above. CPU twin: src/engine/cpu/reconsider.rs, which explains it.
#include "blur.cuh"
#include "spline.cuh"

// compare: how much better than `flow` rest fits each pixel.
// Thread: one pixel.
KERNEL compare(Array<float> details, Array<float> spline, Field flow, Array<float> gains) {
    const int x = thread_x(), y = thread_y();
    if (!flow.holds(x, y)) return;
    const float2 flow_px = flow(x, y);
    const float earlier = details(x, y), later = details.layer(1)(x, y);
    const float at_rest = later - earlier, moved = sample_spline(spline, x, y, flow_px) - earlier;
    const float to_x = x + flow_px.x, to_y = y + flow_px.y;
    const bool stays =
        fminf(fminf(to_x, flow.width - 1 - to_x), fminf(to_y, flow.height - 1 - to_y)) >= 0.0f;
    const float misfit = stays ? moved * moved : earlier * earlier + later * later;
    gains(x, y) = misfit - at_rest * at_rest * REST_ADVANTAGE;
}

// reconsider_across: the second pass of a blur of those gains. It sets `flow` to rest where the sum
// is above 0. Launch: as in blur.cuh, over `turned`.
KERNEL __launch_bounds__(128) reconsider_across(Array<float> turned, Taps taps, Field flow) {
    Channels<1> sums[BLUR_RUN];
    convolve_down(taps, turned.width, turned.height, ReadLayers<1>{turned}, sums);
    write_turned(sums, flow.width, flow.height, [&](int x, int y, Channels<1> sum) {
        if (sum.of[0] > 0.0f) flow(x, y) = {};
    });
}
