// One round of dense Lucas-Kanade. CPU twin: src/engine/cpu/differential/window.rs, which explains
// it.
#include "blur.slangh"
#include "step.slangh"

struct WeightedProducts : IPixels<5> {
    Raster<float4> derivatives;

    Channels<5> read(int x, int y) {
        let d = derivatives.at(x, y);
        return {products(d, fma(fma(d.x, d.x, d.y * d.y), MISFIT_PER_SLOPE, MISFIT_FLOOR), 1.0f)};
    }
};

// window_down: sums the weighted products of Ix, Iy and It down the window.
// Launch: as in blur.slangh, over the level.
// Writes: xx, xy, yy, xt and yt to the layers of `transposed`.
KERNEL(BLUR_THREADS)
void window_down(uniform Raster<float4> derivatives, uniform Taps window,
                 uniform RWRaster<float> transposed) {
    blur_into_layers<5>(window, WeightedProducts(derivatives), transposed);
}

// window_across: ends the sums, and solves each pixel's 2x2 system.
// Launch: as in blur.slangh, over `transposed`.
// Writes: `from` plus the step, to each pixel of `to`. The two can be the same.
KERNEL(BLUR_THREADS)
void window_across(uniform Raster<float> transposed, uniform Taps window, uniform RWField from,
                   uniform RWField to) {
    let sums = convolve_down<5>(window, transposed.width, transposed.height, Layers<5>(transposed));
    Run<2> steps_px;
    EACH_OF_RUN {
        let step_px = solve(sums[row].of, WINDOW_DAMPING);
        steps_px[row] = {{step_px.x, step_px.y}};
    }
    steps_px = transpose<2>(steps_px);
    // All vectors are read before any is written, so that the reads need not wait for each other.
    float2 flows_px[BLUR_RUN];
    EACH_OF_RUN flows_px[row] = from.nearest(transposed_x(), transposed_y(row));
    EACH_TRANSPOSED (to)
        to.put(x, y, flows_px[row] + float2(steps_px[row].of[0], steps_px[row].of[1]));
}

struct Vectors : IPixels<2> {
    Field field;

    Channels<2> read(int x, int y) {
        let flow_px = field.at(x, y);
        return {{flow_px.x, flow_px.y}};
    }
};

// smooth_field: one of the two passes that smooth a flow.
// Launch: as in blur.slangh, over `from`.
KERNEL(BLUR_THREADS)
void smooth_field(uniform Field from, uniform Taps taps, uniform RWField transposed) {
    let sums = transpose<2>(convolve_down<2>(taps, from.width, from.height, Vectors(from)));
    EACH_TRANSPOSED (transposed) transposed.put(x, y, float2(sums[row].of[0], sums[row].of[1]));
}
