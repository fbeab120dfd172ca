// How far each patch's flow can be trusted. CPU twin: src/cpu/confidence.rs, which explains it.
#include "patch.cuh"
#include "trend.cuh"

constexpr float DOUBT_PER_SPREAD = 1.2f;
constexpr float TEXTURE_FOR_ONE_PX = 20.0f;
constexpr float FAINT_TEXTURE = 650.0f, FAINT_WEAKEST_TEXTURE = 90.0f;
constexpr float DOUBT_PER_DEPARTURE = 0.1f, MOST_DEPARTURE_DOUBT_PX = 8.0f;

// confidence: eight lanes for each patch of the forward direction; blockDim.x is 32.
// Reads:  the results on pyramid level `level`, and `pair` on that level or, if that is 0, on 1.
// Writes: a value from 0 to 1 for each cell.
KERNEL __launch_bounds__(128)
    confidence(LevelPair pair, int level, Grid checked, Trend trend, Field flow, Array<float> to) {
    const PatchPlace place = patch_place(to.width, to.height);
    // Each lane reads one of the eight cells around.
    const int around = patch_column() + (patch_column() >= 4);
    const Cell other = checked.nearest(place.column + around % 3 - 1, place.row + around / 3 - 1);
    const float match_px =
        (checked(place.column, place.row).misfit + sum_lanes<8>(other.misfit)) / 9.0f;
    const int x = CELL_PX * place.column + 2, y = CELL_PX * place.row + 2;
    const float spread_px = distance(flow.nearest(x + 3, y), flow.nearest(x - 4, y)) +
                            distance(flow.nearest(x, y + 3), flow.nearest(x, y - 4));

    const auto corner = [&](int cell) { return level == 0 ? 2 * cell - 3 : corner_px(cell); };
    const float gain = pair.gain();
    const auto [along_x, along_y] =
        gradients(pair.from, corner(place.column), corner(place.row), gain);
    const float xx = dot(along_x, along_x), xy = dot(along_x, along_y), yy = dot(along_y, along_y);
    const float weakest =
        fmaxf(0.5f * (xx + yy) - sqrtf(0.25f * (xx - yy) * (xx - yy) + xy * xy), 0.0f);
    const float luma_px = level == 0 ? 2.0f : 1.0f;
    float doubt_px =
        match_px + DOUBT_PER_SPREAD * spread_px + luma_px * TEXTURE_FOR_ONE_PX / (weakest + 1e-3f);

    const float strength = (xx + yy) / FAINT_TEXTURE + weakest / FAINT_WEAKEST_TEXTURE;
    const float2 expected_px = trend.at(place.column, place.row).flow_px;
    const float2 departure = (flow.nearest(x, y) - expected_px) * float(1 << level);
    if (strength < 8.0f) {
        const float squared = strength * strength;
        doubt_px +=
            fminf(DOUBT_PER_DEPARTURE * dot(departure, departure), MOST_DEPARTURE_DOUBT_PX) /
            (1.0f + squared * squared);
    }
    if (place.writer) to(place.column, place.row) = 1.0f / (1.0f + doubt_px);
}
