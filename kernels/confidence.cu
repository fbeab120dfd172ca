// How far each patch's flow can be trusted. CPU twin: src/engine/cpu/confidence.rs, which explains
// it.
#include "bend.cuh"
#include "patch.cuh"
#include "trend.cuh"

// A patch's summed squared gradient: in all, and in the weakest direction.
struct Texture {
    float all, weakest;
};

DEVICE Texture texture_of(const Plane& luma, int x, int y, float gain) {
    const auto [along_x, along_y] = gradients(luma, x, y, gain);
    const float xx = dot(along_x, along_x), xy = dot(along_x, along_y), yy = dot(along_y, along_y);
    return {xx + yy,
            fmaxf(0.5f * (xx + yy) - sqrtf(0.25f * (xx - yy) * (xx - yy) + xy * xy), 0.0f)};
}

// The share of the variance of a patch and of its match that they do not have in common.
DEVICE float unshared_variance(const LevelPair& pair, int x, int y, float2 flow_px) {
    const Patch patch = read_patch(pair.from, x, y);
    const Sampled match = sample_patch(pair.to, x + flow_px.x, y + flow_px.y);
    const Patch own = normalised(patch, {mean(patch), pair.gain()}),
                moved = normalised(match.patch, {mean(match.patch), pair.gain() * match.weight});
    return 1.0f - 2.0f * fmaxf(dot(own, moved), 0.0f) /
                      (dot(own, own) + dot(moved, moved) + 64.0f * MIN_NOISE_VARIANCE);
}

// confidence: eight lanes for each patch of the forward direction; blockDim.x is 32.
// Reads:  `pair` and the patches on pyramid level `level`, and `flow` on `flow_level`.
// Writes: a value from 0 to 1 for each cell.
KERNEL __launch_bounds__(128) confidence(LevelPair pair, int level, int flow_level, Grid checked,
                                       Trend trend, Field flow, Array<float> to) {
    const PatchPlace place = patch_place(to.width, to.height);
    // Each lane reads one of the eight cells around.
    const int around = patch_column() + (patch_column() >= 4);
    const Cell other = checked.nearest(place.column + around % 3 - 1, place.row + around / 3 - 1);
    const float misfit_px =
        (checked(place.column, place.row).misfit + sum_lanes<8>(other.misfit)) / 9.0f;
    const int finer = level - flow_level;
    const int x = min((CELL_PX * place.column + 2) << finer, flow.width - 1),
              y = min((CELL_PX * place.row + 2) << finer, flow.height - 1);
    const float per_px = 1.0f / (1 << finer);
    const float2 flow_px = flow(x, y) * per_px;
    const Texture texture =
        texture_of(pair.from, corner_px(place.column), corner_px(place.row), pair.gain());
    const float cues[] = {misfit_px, bend_px(flow, x, y, NEAR_BEND_REACH_PX >> flow_level) * per_px,
                          bend_px(flow, x, y, FAR_BEND_REACH_PX >> flow_level) * per_px,
                          distance(flow_px, checked(place.column, place.row).flow_px),
                          texture.weakest};
    constexpr float POWERS[] = CUE_POWERS, FLOORS[] = CUE_FLOORS;
    float logarithm = 0.0f;
#pragma unroll
    for (int cue = 0; cue < 5; ++cue) logarithm += POWERS[cue] * __log2f(cues[cue] + FLOORS[cue]);
    float uncertainty = (level > 1 ? COARSE_LEVEL_FACTOR : 1.0f) *
                        ((finer ? CUE_SCALE_OF_FINER_FLOW : CUE_SCALE) * exp2f(logarithm) +
                         PATCH_TEXTURE_FOR_ONE_PX / (texture.weakest + 1e-3f));

    const float unshared =
        unshared_variance(pair, corner_px(place.column), corner_px(place.row), flow_px);
    const float strength = texture.all / FAINT_TEXTURE + texture.weakest / FAINT_WEAKEST_TEXTURE;
    if (strength < 8.0f) {
        const auto fourth_power = [](float value) { return value * value * (value * value); };
        const Expectation expected = trend.at(place.column, place.row);
        const float2 from_trend_px = flow_px - expected.flow_px;
        const float from_rest_px2 =
            DOUBT_OF_TREND * fourth_power(1.0f - expected.support) * dot(flow_px, flow_px);
        const float departure_px2 =
            (dot(from_trend_px, from_trend_px) + from_rest_px2) * (1 << 2 * level);
        const float unrest = expected.support * dot(expected.flow_px, expected.flow_px) *
                             (1 << 2 * level) / (NEARLY_STILL_PX * NEARLY_STILL_PX);
        const float of_mottle =
            fminf(UNCERTAINTY_PER_DEPARTURE * departure_px2, MAX_DEPARTURE_UNCERTAINTY_PX) /
            (1.0f + unrest);
        uncertainty += (of_mottle + UNCERTAINTY_OF_NOISE * fourth_power(unshared)) /
                       (1.0f + fourth_power(strength));
    }
    if (place.writer) to(place.column, place.row) = 1.0f / (1.0f + uncertainty);
}
