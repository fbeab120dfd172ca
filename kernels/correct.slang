// Subtracts the camera's motion from a result, adds a rotation to it, and composes and averages
// results. CPU twins: src/engine/correction.rs, src/engine/composed.rs and src/engine/cpu/mean.rs.
#include "rotation.slangh"

// The flow that the camera's motion alone would give.
struct Camera {
    float right, down, zoom, rotation, stretch, shear, tilt_x, tilt_y;
    float middle_x_px, middle_y_px, per_px;

    float2 at(int column, int row) {
        let x = (column - middle_x_px) * per_px;
        let y = (row - middle_y_px) * per_px;
        let growth = zoom + tilt_x * x + tilt_y * y;
        return float2(right + (growth + stretch) * x + (shear - rotation) * y,
                      down + (growth - stretch) * y + (shear + rotation) * x);
    }
};

struct Result {
    Field flow;
    Raster<float> confidence;

    INLINE float3 at(int x, int y) { return float3(flow.at(x, y), confidence.at(x, y)); }
};

struct RWResult {
    RWField flow;
    RWRaster<float> confidence;

    INLINE void put(int x, int y, float3 sample) {
        flow.put(x, y, sample.xy);
        confidence.put(x, y, sample.z);
    }
};

// less_camera: a result less the camera's motion.
// Thread: one pixel.
KERNEL(PIXEL_THREADS)
void less_camera(uniform Result from, uniform RWResult to, uniform Camera camera) {
    let x = thread_x();
    let y = thread_y();
    if (to.flow.holds(x, y)) to.put(x, y, from.at(x, y) - float3(camera.at(x, y), 0.0f));
}

// add_rotation: the flow to a frame, from the flow to that frame rotated back. A vector that then
// ends outside the frame has no confidence. The result covers the frame from (left, top) on.
// Thread: one pixel.
KERNEL(PIXEL_THREADS)
void add_rotation(uniform Result from, uniform RWResult to, uniform Rotation rotation,
                  uniform int left, uniform int top, uniform int frame_width,
                  uniform int frame_height) {
    let x = thread_x();
    let y = thread_y();
    if (!to.flow.holds(x, y)) return;
    let own = from.at(x, y);
    let start_px = float2(left + x, top + y) - rotation.middle_px();
    let end_px = rotation.map(start_px + own.xy);
    let from_corner_px = end_px + rotation.middle_px() + 0.5f;
    let inset_px = min(from_corner_px, float2(frame_width, frame_height) - from_corner_px);
    to.put(x, y, float3(end_px - start_px, select(all(inset_px >= 0.0f), own.z, 0.0f)));
}

// compose: the flow that follows `first`, and then `second` from where that ends. A vector whose
// first part ends outside the frame has no confidence. CPU twin: src/engine/composed.rs.
// Thread: one pixel.
KERNEL(PIXEL_THREADS)
void compose(uniform Result first, uniform Result second, uniform RWResult to) {
    let x = thread_x();
    let y = thread_y();
    if (!to.flow.holds(x, y)) return;
    let own = first.at(x, y);
    let last = int2(second.flow.width, second.flow.height) - 1;
    let end_px = float2(x, y) + own.xy;
    let within_px = clamp(end_px, float2(0.0f), float2(last));
    let low = min(int2(within_px), max(last - 1, int2(0)));
    let high = min(low + 1, last);
    let share = within_px - float2(low);
    let top_left = second.at(low.x, low.y);
    let top_right = second.at(high.x, low.y);
    let bottom_left = second.at(low.x, high.y);
    let bottom_right = second.at(high.x, high.y);
    let top = blend(top_left, top_right, share.x);
    let bottom = blend(bottom_left, bottom_right, share.x);
    let step = blend(top, bottom, share.y);
    let across = blend(top_right - top_left, bottom_right - bottom_left, share.y).xy;
    let down = (bottom - top).xy;
    let stretch_squared =
        0.5f * (squared(across + float2(1.0f, 0.0f)) + squared(down + float2(0.0f, 1.0f)));
    let first_px = sqrt(stretch_squared) * uncertainty_px_of(max(own.z, MIN_SUMMED_CONFIDENCE));
    let second_px = uncertainty_px_of(max(step.z, MIN_SUMMED_CONFIDENCE));
    let shared_px2 = 2.0f * COMPOSED_ERROR_CORRELATION * first_px * second_px;
    let uncertainty_px = sqrt(first_px * first_px + second_px * second_px + shared_px2);
    let is_followed = all(abs(end_px - within_px) <= 0.5f) && min(own.z, step.z) > 0.0f;
    to.put(x, y,
           float3(own.xy + step.xy, select(is_followed, confidence_of(uncertainty_px), 0.0f)));
}

// A signed 64-bit integer, the low word first. WGSL has no such type.
typealias Wide = uint2;
static const float WORD = 4294967296.0f;

Wide plus(Wide a, Wide b) { return Wide(a.x + b.x, a.y + b.y + uint(a.x + b.x < a.x)); }
Wide negated_if(bool is_negated, Wide a) { return select(is_negated, plus(~a, Wide(1, 0)), a); }

// Converts a float to a 64-bit integer, rounding towards zero.
Wide to_wide(float value) {
    let high = floor(abs(value) * (1.0f / WORD));
    return negated_if(value < 0.0f, Wide(uint(abs(value) - high * WORD), uint(high)));
}

float to_float(Wide value) {
    let is_negative = int(value.y) < 0;
    let size = negated_if(is_negative, value);
    return select(is_negative, -1.0f, 1.0f) * (float(size.y) * WORD + float(size.x));
}

struct Term {
    Result result;
    uint low_ticks, high_ticks;

    // The amount that a sample adds to one layer of the sums.
    INLINE Wide part(float3 sample, int layer) {
        if (layer < 2) return to_wide(sample[layer] * SUM_PARTS);
        let confidence = max(sample.z, MIN_SUMMED_CONFIDENCE);
        let uncertainty_px = uncertainty_px_of(confidence);
        if (layer == 2) return to_wide(uncertainty_px * SUM_PARTS);
        return layer == 3 ? Wide(low_ticks, high_ticks) : Wide(1, 0);
    }
};

// mix_mean: adds `entering` to the sums, subtracts `leaving` if it is there, and writes the mean.
// Thread: one pixel.
// Writes: five layers of `sums`: u, v and the uncertainty in fixed point, the ticks, and the count.
KERNEL(PIXEL_THREADS)
void mix_mean(uniform Term entering, uniform Term leaving, uniform RWRaster<Wide> sums,
              uniform RWResult to, uniform float min_confidence, uniform float mean_ticks,
              uniform float min_count) {
    let x = thread_x();
    let y = thread_y();
    if (!sums.holds(x, y)) return;
    var mean = entering.result.at(x, y);
    var oldest = float3(-1.0f);
    if (leaving.result.flow.is_there()) oldest = leaving.result.at(x, y);
    Wide held[5];
    UNROLLED_FOR (int layer = 0; layer < 5; ++layer) held[layer] = sums.layer(layer).at(x, y);
    float totals[5];
    UNROLLED_FOR (int layer = 0; layer < 5; ++layer) {
        var sum = held[layer];
        if (mean.z >= min_confidence) sum = plus(sum, entering.part(mean, layer));
        if (oldest.z >= min_confidence)
            sum = plus(sum, negated_if(true, leaving.part(oldest, layer)));
        if (any(sum != held[layer])) sums.layer(layer).put(x, y, sum);
        totals[layer] = to_float(sum);
    }
    if (totals[4] > 0.0f) {
        mean =
            float3(totals[0], totals[1], totals[2]) * (mean_ticks / totals[3]) * (1.0f / SUM_PARTS);
        mean.z = clamp(confidence_of(mean.z), min_confidence, 1.0f);
    }
    if (totals[4] < min_count) mean.z = 0.0f;
    to.put(x, y, mean);
}
