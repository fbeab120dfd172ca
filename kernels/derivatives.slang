// Ix, Iy and It along a flow. CPU twin: src/engine/cpu/differential/derivatives.rs, which explains
// them.
#include "blur.slangh"
#include "spline.slangh"

struct BothFrames : IPixels<2> {
    LevelPair pair;

    Channels<2> read(int x, int y) { return {{pair.from().at(x, y), pair.to().at(x, y)}}; }
};

// shading_down, detail_across: the two passes that take the shading out of both frames.
// Launch: as in blur.slangh, over the level and then over `transposed`.
// Writes: two layers of `transposed`; then `details` in grey levels, the earlier frame's layer
// first.
KERNEL(BLUR_THREADS)
void shading_down(uniform LevelPair pair, uniform Taps taps, uniform RWRaster<float> transposed) {
    blur_into_layers<2>(taps, BothFrames(pair), transposed);
}

KERNEL(BLUR_THREADS)
void detail_across(uniform LevelPair pair, uniform Taps taps, uniform Raster<float> transposed,
                   uniform RWRaster<float> details) {
    let shadings = transpose<2>(
        convolve_down<2>(taps, transposed.width, transposed.height, Layers<2>(transposed)));
    let gain = pair.gain();
    EACH_TRANSPOSED (details) {
        let lumas = BothFrames(pair).read(x, y);
        UNROLLED_FOR (int frame = 0; frame < 2; ++frame) {
            let shading = shadings[row].of[frame];
            let scale = 2.0f * DARK_LEVEL * gain / fma(max(shading, 0.0f), gain, DARK_LEVEL);
            details.layer(frame).put(x, y, (lumas.of[frame] - shading) * scale);
        }
    }
}

// blur_layer: one of the two passes that convolve a layer, such as the spline's prefilter.
// Launch: as in blur.slangh, over `from`.
KERNEL(BLUR_THREADS)
void blur_layer(uniform Raster<float> from, uniform Taps taps, uniform RWRaster<float> transposed) {
    blur_into_layers<1>(taps, Layers<1>(from), transposed);
}

// soften_down, soften_across: the two passes that blur both frames' details in place.
// Launch: as in blur.slangh, over the level and then over `transposed`.
// Writes: the later frame's sharp detail to `spline` too, as the coefficients of the softened one.
KERNEL(BLUR_THREADS)
void soften_down(uniform Raster<float> details, uniform Taps taps,
                 uniform RWRaster<float> transposed, uniform RWRaster<float> spline) {
    blur_into_layers<2>(taps, Layers<2>(details), transposed);
    EACH_OF_RUN {
        let x = thread_x();
        let y = thread_y() * BLUR_RUN + row;
        if (spline.holds(x, y)) spline.put(x, y, details.layer(1).at(x, y));
    }
}

KERNEL(BLUR_THREADS)
void soften_across(uniform Raster<float> transposed, uniform Taps taps,
                   uniform RWRaster<float> details) {
    blur_into_layers<2>(taps, Layers<2>(transposed), details);
}

static const int INNER_PX = BLUR_TILE_PX - 2 * DERIVE_REACH_PX, ROWS = 4;
groupshared float means[BLUR_TILE_PX * BLUR_TILE_PX];

// Twelve times the five-point derivative of `means`, along a `step` through it.
INLINE float slope(int at, int step) {
    return fma(means[at + step] - means[at - step], 8.0f,
               means[at - 2 * step] - means[at + 2 * step]);
}

// How much a vector's derivatives count, which is 1 away from the frame's edges.
INLINE float edge_share(Field field, float2 start_px, float2 shift_px, float clearance_px) {
    let end_px = start_px + shift_px;
    let crossing_px = min(abs(shift_px), float2(clearance_px));
    let last_px = float2(field.width - 1, field.height - 1);
    let insets_px = min(min(start_px, end_px), last_px - max(start_px, end_px));
    let shares = (insets_px - 0.5f * crossing_px) / (crossing_px + 1.0f);
    return saturate(min(shares.x, shares.y));
}

// derive: warps the later frame back along `flow`, and differentiates.
// Block:  32x8 threads warp a tile of 32x32, and write all of it but the outer DERIVE_REACH_PX.
// Writes: Ix, Iy and It to x, y and z.
// Border: all are zero on the outermost pixels, and fade to zero as the flow's end nears the edge.
KERNEL(256)
void derive(uniform Raster<float> details, uniform Raster<float> spline, uniform Field flow,
            uniform float clearance_px, uniform RWRaster<float4> to) {
    let column = local_x();
    let x = block_x() * INNER_PX - DERIVE_REACH_PX + column;
    let first = local_y() * ROWS;
    let top = block_y() * INNER_PX - DERIVE_REACH_PX + first;
    float changes[ROWS], shares[ROWS];
    UNROLLED_FOR (int row = 0; row < ROWS; ++row) {
        let at_x = clamp(x, 0, to.width - 1);
        let at_y = clamp(top + row, 0, to.height - 1);
        let flow_px = flow.at(at_x, at_y);
        let at_px = float2(at_x, at_y);
        let earlier = details.at(at_x, at_y);
        float later = sample_spline(spline, at_x, at_y, flow_px);
        if (flow_px.x == 0.0f && flow_px.y == 0.0f) later = details.layer(1).at(at_x, at_y);
        means[(first + row) * BLUR_TILE_PX + column] = (earlier + later) * 0.5f;
        changes[row] = later - earlier;
        shares[row] = edge_share(flow, at_px, flow_px, clearance_px);
    }
    barrier();
    if (uint(column - DERIVE_REACH_PX) >= INNER_PX) return;
    UNROLLED_FOR (int row = 0; row < ROWS; ++row) {
        if (uint(first + row - DERIVE_REACH_PX) < INNER_PX && to.holds(x, top + row)) {
            let at = (first + row) * BLUR_TILE_PX + column;
            let share = shares[row] * (1.0f / 12.0f);
            to.put(x, top + row,
                   float4(slope(at, 1) * share, slope(at, BLUR_TILE_PX) * share,
                          changes[row] * shares[row], 0.0f));
        }
    }
}
