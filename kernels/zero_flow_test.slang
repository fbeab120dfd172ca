// Starts a differential method from zero flow, wherever that fits a level clearly better than the
// flow of the level above. CPU twin: src/engine/cpu/differential/zero_flow_test.rs, which explains
// it.
#include "blur.slangh"
#include "spline.slangh"

// zero_flow_gains: how much better zero flow fits each pixel than `flow` does.
// Thread: one pixel.
KERNEL(PIXEL_THREADS)
void zero_flow_gains(uniform Raster<float> details, uniform Raster<float> spline,
                     uniform Field flow, uniform RWRaster<float> gains) {
    let x = thread_x();
    let y = thread_y();
    if (!flow.holds(x, y)) return;
    let flow_px = flow.at(x, y);
    let earlier = details.at(x, y);
    let later = details.layer(1).at(x, y);
    let at_rest = later - earlier;
    let moved = sample_spline(spline, x, y, flow_px) - earlier;
    let stays = inset_px(flow, float2(x, y) + flow_px) >= 0.0f;
    let misfit = stays ? moved * moved : earlier * earlier + later * later;
    gains.put(x, y, misfit - at_rest * at_rest * ZERO_FLOW_ADVANTAGE);
}

// reset_flow_across: the second pass of a blur of those gains. It sets `flow` to zero where the sum
//         is above 0.
// Launch: as in blur.slangh, over `transposed`.
KERNEL(BLUR_THREADS)
void reset_flow_across(uniform Raster<float> transposed, uniform Taps taps, uniform RWField flow) {
    let sums = transpose<1>(
        convolve_down<1>(taps, transposed.width, transposed.height, Layers<1>(transposed)));
    EACH_TRANSPOSED (flow) {
        if (sums[row].of[0] > 0.0f) flow.put(x, y, float2(0.0f));
    }
}
