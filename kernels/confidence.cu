// How far each patch's flow can be trusted. CPU twin: src/engine/cpu/confidence.rs, which explains
// it.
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

// confidence: eight lanes for each patch of the forward direction; blockDim.x is 32.
// Reads:  `pair` and the results on pyramid level `level`; if that is 0, the earlier frame's
//         `level_1` too.
// Writes: a value from 0 to 1 for each cell.
KERNEL __launch_bounds__(128) confidence(LevelPair pair, Plane level_1, int level, Grid checked,
                                       Trend trend, Field flow, Array<float> to) {
    const PatchPlace place = patch_place(to.width, to.height);
    // Each lane reads one of the eight cells around.
    const int around = patch_column() + (patch_column() >= 4);
    const Cell other = checked.nearest(place.column + around % 3 - 1, place.row + around / 3 - 1);
    const float match_px =
        (checked(place.column, place.row).misfit + sum_lanes<8>(other.misfit)) / 9.0f;
    const int x = CELL_PX * place.column + 2, y = CELL_PX * place.row + 2;
    const float spread_px = distance(flow.nearest(x + 3, y), flow.nearest(x - 4, y)) +
                            distance(flow.nearest(x, y + 3), flow.nearest(x, y - 4));

    const float gain = pair.gain();
    Texture texture = texture_of(pair.from, corner_px(place.column), corner_px(place.row), gain);
    if (level == 0) {
        const Texture above = texture_of(level_1, 2 * place.column - 3, 2 * place.row - 3, gain);
        texture = {fminf(texture.all, above.all),
                   fminf(texture.weakest, above.weakest * SHARE_OF_LEVEL_ABOVE)};
    }
    const float strength = texture.all / FAINT_TEXTURE + texture.weakest / FAINT_WEAKEST_TEXTURE;
    float uncertainty_px = match_px + UNCERTAINTY_PER_SPREAD * spread_px +
                           PATCH_TEXTURE_FOR_ONE_PX / (texture.weakest + 1e-3f);

    const float2 expected_px = trend.at(place.column, place.row).flow_px;
    const float2 departure = (flow.nearest(x, y) - expected_px) * float(1 << level);
    if (strength < 8.0f) {
        const float squared = strength * strength;
        uncertainty_px += fminf(UNCERTAINTY_PER_DEPARTURE * dot(departure, departure),
                                MAX_DEPARTURE_UNCERTAINTY_PX) /
                          (1.0f + squared * squared);
    }
    if (place.writer) to(place.column, place.row) = 1.0f / (1.0f + uncertainty_px);
}
