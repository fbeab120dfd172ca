// How far each patch's flow can be trusted. CPU twin: src/cpu/confidence.rs, which explains it.
#include "patch.cuh"

constexpr float DOUBT_PER_SPREAD = 1.0f;
constexpr float TEXTURE_FOR_ONE_PX = 8.0f;

// confidence: eight lanes for each patch of the forward direction; blockDim.x is 32.
// Writes: a value from 0 to 1 for each cell.
KERNEL __launch_bounds__(128) confidence(LevelPair pair, Grid checked, Field flow, Array<float> to) {
    const PatchPlace place = patch_place(to.width, to.height);
    const int x = corner_px(place.column), y = corner_px(place.row), lane = patch_column();
    // Each lane reads one of the eight cells around.
    const int around = lane + (lane >= 4);
    const float others_px = checked.nearest(place.column + around % 3 - 1, place.row + around / 3 - 1).misfit;
    const float match_px = (checked(place.column, place.row).misfit + sum_lanes<8>(others_px)) / 9.0f;
    const float spread_px = distance(flow.nearest(x + 7, y + 4), flow.nearest(x, y + 4)) +
                            distance(flow.nearest(x + 4, y + 7), flow.nearest(x + 4, y));
    const float gain = pair.gain();
    const Patch along_x = gradient(pair.from, x, y, 1, 0, gain), along_y = gradient(pair.from, x, y, 0, 1, gain);
    const float xx = dot(along_x, along_x), xy = dot(along_x, along_y), yy = dot(along_y, along_y);
    const float weakest = fmaxf(0.5f * (xx + yy) - sqrtf(0.25f * (xx - yy) * (xx - yy) + xy * xy), 0.0f);
    const float doubt_px = match_px + DOUBT_PER_SPREAD * spread_px + TEXTURE_FOR_ONE_PX / (weakest + 1e-3f);
    if (place.writer) to(place.column, place.row) = 1.0f / (1.0f + doubt_px);
}
