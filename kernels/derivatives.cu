// Ix, Iy and It along a flow. CPU twin: src/engine/cpu/derivatives.rs, which explains them.
#include "blur.cuh"
#include "spline.cuh"

// shading_down, detail_across: the two passes that take the shading out of both frames.
// Launch: as in blur.cuh, over the level and then over `turned`.
// Writes: two layers of `turned`; then `details` in grey levels, the earlier frame's layer first.
KERNEL __launch_bounds__(128) shading_down(LevelPair pair, Taps taps, Array<float> turned) {
    const auto read = [&](int x, int y) {
        return Channels<2>{pair.from.at(x, y), pair.to.at(x, y)};
    };
    blur_into_layers<2>(taps, read, turned);
}

KERNEL __launch_bounds__(128)
    detail_across(LevelPair pair, Taps taps, Array<float> turned, Array<float> details) {
    Channels<2> shadings[BLUR_RUN];
    convolve_down(taps, turned.width, turned.height, ReadLayers<2>{turned}, shadings);
    const float gain = pair.gain();
    const auto detail = [&](float luma, float shading) {
        return (luma - shading) *
               (2.0f * DARK_LEVEL * gain / fmaf(fmaxf(shading, 0.0f), gain, DARK_LEVEL));
    };
    write_turned(shadings, details.width, details.height, [&](int x, int y, Channels<2> shading) {
        details(x, y) = detail(pair.from.at(x, y), shading.of[0]);
        details.layer(1)(x, y) = detail(pair.to.at(x, y), shading.of[1]);
    });
}

// blur_layer: one of the two passes that convolve a layer of `from`, such as the spline's
// prefilter. Launch: as in blur.cuh, over `from`.
KERNEL __launch_bounds__(128)
    blur_layer(Array<float> from, int layer, Taps taps, Array<float> turned) {
    blur_into_layers<1>(taps, ReadLayers<1>{from.layer(layer)}, turned);
}

// soften_down, soften_across: the two passes that blur both frames' details in place.
// Launch: as in blur.cuh, over the level and then over `turned`.
// Writes: the later frame's sharp detail to `spline` too. It is the coefficients for the softened
// one.
KERNEL __launch_bounds__(128)
    soften_down(Array<float> details, Taps taps, Array<float> turned, Array<float> spline) {
    blur_into_layers<2>(taps, ReadLayers<2>{details}, turned);
    for (int y = thread_y() * BLUR_RUN; y < (thread_y() + 1) * BLUR_RUN; ++y) {
        if (spline.holds(thread_x(), y)) spline(thread_x(), y) = details.layer(1)(thread_x(), y);
    }
}

KERNEL __launch_bounds__(128) soften_across(Array<float> turned, Taps taps, Array<float> details) {
    blur_into_layers<2>(taps, ReadLayers<2>{turned}, details);
}

// derive: warps the later frame back along `flow`, and differentiates.
// Block:  32x8 threads warp a tile of 32x32, and write all of it but the outer DERIVE_REACH_PX.
// Writes: Ix, Iy and It to x, y and z.
// Border: all are zero on the outermost pixels, and fade to zero as the flow's end nears the edge.
KERNEL __launch_bounds__(256)
    derive(Array<float> details, Array<float> spline, Field flow, Array<float4> to) {
    __shared__ float means[BLUR_TILE_PX][BLUR_TILE_PX];
    constexpr int INNER_PX = BLUR_TILE_PX - 2 * DERIVE_REACH_PX, ROWS = 4;
    const int column = threadIdx.x, x = blockIdx.x * INNER_PX - DERIVE_REACH_PX + column;
    const int first = threadIdx.y * ROWS, top = blockIdx.y * INNER_PX - DERIVE_REACH_PX + first;
    const auto inset = [&](float x, float y) {
        return fminf(fminf(x, to.width - 1 - x), fminf(y, to.height - 1 - y));
    };
    float changes[ROWS], shares[ROWS];
#pragma unroll
    for (int row = 0; row < ROWS; ++row) {
        const int at_x = clamp(x, 0, to.width - 1), at_y = clamp(top + row, 0, to.height - 1);
        const float2 flow_px = __ldg(&flow(at_x, at_y));
        const float earlier = __ldg(&details(at_x, at_y));
        float later = sample_spline(spline, at_x, at_y, flow_px);
        if (flow_px.x == 0.0f && flow_px.y == 0.0f) later = __ldg(&details.layer(1)(at_x, at_y));
        means[first + row][column] = (earlier + later) * 0.5f;
        changes[row] = later - earlier;
        shares[row] =
            __saturatef(fminf(inset(at_x, at_y), inset(at_x + flow_px.x, at_y + flow_px.y)));
    }
    __syncthreads();
    if (unsigned(column - DERIVE_REACH_PX) >= INNER_PX) return;
#pragma unroll
    for (int row = 0; row < ROWS; ++row) {
        if (unsigned(first + row - DERIVE_REACH_PX) >= INNER_PX || !to.holds(x, top + row))
            continue;
        const float* mean = &means[0][0] + (first + row) * BLUR_TILE_PX + column;
        const auto slope = [&](int step) {
            return fmaf(mean[step] - mean[-step], 8.0f, mean[-2 * step] - mean[2 * step]) *
                   (shares[row] / 12.0f);
        };
        to(x, top + row) = {slope(1), slope(BLUR_TILE_PX), changes[row] * shares[row], 0.0f};
    }
}
