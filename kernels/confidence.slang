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

// A smooth step from 1 down to 0, which is a half at a `ratio` of 1.
float fade(float ratio) { return 1.0f / (1.0f + fourth_power(ratio)); }

// The squared speed of the whole scene: the mean over the trend's nodes, which a patch's lanes
// share among them.
float mean_squared_speed_px2(Trend trend) {
    let nodes = trend.models.width * trend.models.height;
    float sum_px2 = 0.0f, total = 0.0f;
    ROLLED_FOR (int node = patch_column(); node < nodes; node += 8) {
        let at = trend.models.first + node;
        let support = trend.models.values[at + nodes].z;
        let weight = fourth_power(support);
        sum_px2 += weight * support * squared(trend.models.values[at].xy);
        total += weight;
    }
    return sum_lanes<8>(sum_px2) / (sum_lanes<8>(total) + 1e-12f);
}

// A patch's structure tensor, and its summed squared gradient in the weakest direction.
struct Texture {
    float xx, xy, yy, weakest;

    __init(Gradients slopes) {
        xx = inner(slopes.along_x, slopes.along_x);
        xy = inner(slopes.along_x, slopes.along_y);
        yy = inner(slopes.along_y, slopes.along_y);
        weakest = weakest_texture(xx, xy, yy);
    }

    // A weight that is 1 for a faint texture, and 0 for a strong one.
    float faintness() { return fade((xx + yy) / FAINT_TEXTURE + weakest / FAINT_WEAKEST_TEXTURE); }
};

// The uncertainty of a vector that departs from the trend, with too little texture to prove it.
float of_codec_noise(Texture texture, Expectation expected, float max_speed_px2, float2 flow_px,
                     float to_frame_px2) {
    let away = flow_px - expected.flow_px;
    let from_zero_px2 =
        UNSUPPORTED_TREND_WEIGHT * fourth_power(1.0f - expected.support) * squared(flow_px);
    let uncertainty = UNCERTAINTY_PER_DEPARTURE * (squared(away) + from_zero_px2) * to_frame_px2;
    let along = (texture.xx * away.x * away.x + 2.0f * texture.xy * away.x * away.y +
                 texture.yy * away.y * away.y) /
                (squared(away) + 1e-9f);
    let unproven =
        min(uncertainty, MAX_DEPARTURE_UNCERTAINTY_PX) * texture.faintness() +
        min(uncertainty, MAX_APERTURE_UNCERTAINTY_PX) * fade(along / FAINT_TEXTURE_ALONG);
    let speed_px2 = min(expected.support * squared(expected.flow_px), max_speed_px2);
    return unproven / (1.0f + speed_px2 * to_frame_px2 / (NEARLY_STILL_PX * NEARLY_STILL_PX));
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
    let texture = Texture(gradients(pair.from(), left, top, pair.gain()));
    float cues[5] = {(own.misfit + sum_lanes<8>(other.misfit)) / 9.0f,
                     curvature_px(flow, x, y, NEAR_CURVATURE_REACH_PX >> flow_level) * per_px,
                     curvature_px(flow, x, y, FAR_CURVATURE_REACH_PX >> flow_level) * per_px,
                     apart(flow_px, own.flow_px), texture.weakest};
    float logarithm = 0.0f;
    UNROLLED_FOR (int cue = 0; cue < 5; ++cue)
        logarithm += POWERS[cue] * quick_log2(cues[cue] + FLOORS[cue]);
    let scale = finer > 0 ? CUE_SCALE_OF_FINER_FLOW : CUE_SCALE;
    let of_cues = (level > 1 ? COARSE_LEVEL_FACTOR : 1.0f) *
                  (scale * exp2(logarithm) + PATCH_TEXTURE_FOR_ONE_PX / (texture.weakest + 1e-3f));

    // Each of four lanes reads the flow at one corner of the cell.
    let reach = (CELL_PX / 2) << finer;
    let at_corner_px =
        flow.nearest(x + (2 * (local_x() & 1) - 1) * reach, y + ((local_x() & 2) - 1) * reach) *
        per_px;
    let stray_px = max(cues[3], -min_lanes<4>(-apart(at_corner_px, own.flow_px)));
    let to_frame_px2 = float(1 << 2 * level);
    let of_strays =
        min(UNCERTAINTY_PER_STRAY * stray_px * stray_px * to_frame_px2, MAX_STRAY_UNCERTAINTY_PX) *
        fade(own.misfit / SURE_MATCH_PX);
    let unshared = unshared_variance(pair, left, top, flow_px);
    float excess = 0.0f;
    if (any_lane(unshared > 0.1f)) {
        let at_zero = unshared_variance(pair, left, top, float2(0.0f));
        if (unshared > 0.1f) excess = max(unshared - at_zero, 0.0f);
    }
    let of_mismatch = UNCERTAINTY_OF_MISMATCH *
                      (fourth_power(unshared) * texture.faintness() + fourth_power(excess));
    let max_speed_px2 = MAX_SPEED_OVER_SCENE * MAX_SPEED_OVER_SCENE * mean_squared_speed_px2(trend);
    let uncertainty = of_cues + of_strays + of_mismatch +
                      of_codec_noise(texture, trend.at(place.column, place.row), max_speed_px2,
                                     flow_px, to_frame_px2);
    if (place.writer) to.put(place.column, place.row, 1.0f / (1.0f + uncertainty));
}
