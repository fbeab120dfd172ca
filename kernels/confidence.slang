// The confidence of each patch's flow. CPU twin: src/engine/cpu/patches/confidence.rs, which
// explains it.
#define LANES 8
#include "curvature.slangh"
#include "patch.slangh"
#include "trend.slangh"

static const float POWERS[5] = CUE_POWERS, FLOORS[5] = CUE_FLOORS;

float fourth_power(float value) { return value * value * (value * value); }

// The share of the variance of a patch and of its match that they do not have in common.
float unshared_variance(LevelPair pair, int x, int y, float2 flow_px) {
    let moved = sample_patch(pair.to(), float2(x, y) + flow_px);
    let own = centred(read_patch(pair.from(), x, y), pair.gain());
    let other = centred(moved.patch, pair.gain() * moved.weight);
    return 1.0f - 2.0f * max(inner(own, other), 0.0f) /
                      (inner(own, own) + inner(other, other) + 64.0f * MIN_NOISE_VARIANCE);
}

// The uncertainty of a faint patch that departs from the trend.
float of_codec_noise(Expectation expected, float2 flow_px, int level) {
    let to_frame_px2 = float(1 << 2 * level);
    let from_rest_px2 =
        UNSUPPORTED_TREND_WEIGHT * fourth_power(1.0f - expected.support) * squared(flow_px);
    let departure_px2 = (squared(flow_px - expected.flow_px) + from_rest_px2) * to_frame_px2;
    let scene_motion = expected.support * squared(expected.flow_px) * to_frame_px2 /
                       (NEARLY_STILL_PX * NEARLY_STILL_PX);
    return min(UNCERTAINTY_PER_DEPARTURE * departure_px2, MAX_DEPARTURE_UNCERTAINTY_PX) /
           (1.0f + scene_motion);
}

// confidence: gives each patch of the forward direction its confidence, with eight lanes for each.
// Reads:  `pair` and the patches on pyramid level `level`, and `flow` on `flow_level`.
// Writes: a value from 0 to 1 for each cell.
KERNEL(PATCH_THREADS)
void confidence(uniform LevelPair pair, uniform int level, uniform int flow_level,
                uniform Grid checked, uniform Trend trend, uniform Field flow,
                uniform RWRaster<float> to) {
    let place = PatchPlace(to.width, to.height);
    let own = checked.at(place.column, place.row);
    // Each lane reads one of the eight cells around.
    let around = patch_column() + (patch_column() >> 2);
    let other = checked.nearest(place.column + around % 3 - 1, place.row + around / 3 - 1);
    let finer = level - flow_level;
    let x = min((CELL_PX * place.column + 2) << finer, flow.width - 1);
    let y = min((CELL_PX * place.row + 2) << finer, flow.height - 1);
    let per_px = 1.0f / (1 << finer);
    let flow_px = flow.at(x, y) * per_px;
    let left = corner_px(place.column);
    let top = corner_px(place.row);
    let slopes = gradients(pair.from(), left, top, pair.gain());
    let xx = inner(slopes.along_x, slopes.along_x);
    let yy = inner(slopes.along_y, slopes.along_y);
    let weakest = weakest_texture(xx, inner(slopes.along_x, slopes.along_y), yy);
    float cues[5] = {(own.misfit + sum_lanes<8>(other.misfit)) / 9.0f,
                     curvature_px(flow, x, y, NEAR_CURVATURE_REACH_PX >> flow_level) * per_px,
                     curvature_px(flow, x, y, FAR_CURVATURE_REACH_PX >> flow_level) * per_px,
                     apart(flow_px, own.flow_px), weakest};
    float logarithm = 0.0f;
    UNROLLED_FOR (int cue = 0; cue < 5; ++cue)
        logarithm += POWERS[cue] * quick_log2(cues[cue] + FLOORS[cue]);
    let scale = finer > 0 ? CUE_SCALE_OF_FINER_FLOW : CUE_SCALE;
    float uncertainty = (level > 1 ? COARSE_LEVEL_FACTOR : 1.0f) *
                        (scale * exp2(logarithm) + PATCH_TEXTURE_FOR_ONE_PX / (weakest + 1e-3f));

    let strength = (xx + yy) / FAINT_TEXTURE + weakest / FAINT_WEAKEST_TEXTURE;
    if (any_lane(strength < 8.0f)) {
        let of_noise =
            UNCERTAINTY_OF_NOISE * fourth_power(unshared_variance(pair, left, top, flow_px));
        let of_faintness =
            of_codec_noise(trend.at(place.column, place.row), flow_px, level) + of_noise;
        if (strength < 8.0f) uncertainty += of_faintness / (1.0f + fourth_power(strength));
    }
    if (place.writer) to.put(place.column, place.row, 1.0f / (1.0f + uncertainty));
}
