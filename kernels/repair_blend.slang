// The repair's last step. CPU twin: src/engine/cpu/repair/blend.rs, which explains it.
#include "repair_math.slangh"
#include "upsample.slangh"

// Each quadrant's fill times the share that is left for it, and the share that is kept.
groupshared float4 choices[BLEND_TILE][BLEND_TILE];

float4 choice_at(int x, int y) { return choices[y][x]; }

float4 choose(Blocks quadrants, Raster<float4> motions, int column, int row, float to_frame_px) {
    let place = quadrants.place(column, row);
    let means = quadrants.at(place, 0);
    let first = quadrants.at(place, 1);
    var outputs = float4(first.zw, quadrants.at(place, 2).xy);
    let cells = Doubling(column, row);
    float2 offered_px[4];
    UNROLLED_FOR (int at = 0; at < 4; ++at) {
        let motion = motion_at(motions, at % 2 == 0 ? cells.near_x : cells.far_x,
                               at < 2 ? cells.near_y : cells.far_y);
        outputs[at] += motion.quality - contrast(motion.grey, means.z) * first.x;
        offered_px[at] = motion.vector_px(float2(column, row) * 0.5f - 0.25f);
    }
    // The output for Lucas-Kanade's own flow is 0.
    let highest = max(max(max(outputs.x, outputs.y), max(outputs.z, outputs.w)), 0.0f);
    float filled = 0.0f;
    var fill_px = float2(0.0f);
    UNROLLED_FOR (int at = 0; at < 4; ++at) {
        let weight = power_of(outputs[at] - highest);
        filled += weight;
        fill_px += offered_px[at] * weight;
    }
    let per_total = 1.0f / (filled + power_of(-highest));
    let change =
        squared((fill_px - means.xy * filled) * (per_total * to_frame_px / HALVED_CHANGE_PX));
    let made = per_total * (change * change / (change * change + 1.0f));
    return float4(fill_px * made, 1.0f - filled * made, 0.0f);
}

// repair_blend: writes the confidence of each quadrant of one direction, and if the repair
//         `is_applied`, mixes the fill into `flow`.
// Thread: one quadrant, with its 2x2 pixels. A block's outermost threads only choose.
KERNEL(BLEND_TILE* BLEND_TILE)
void repair_blend(uniform Blocks quadrants, uniform Raster<float4> motions, uniform int level,
                  uniform int is_applied, uniform RWField flow,
                  uniform RWRaster<float> confidence) {
    let column = block_x() * (BLEND_TILE - 2) + local_x() - 1;
    let row = block_y() * (BLEND_TILE - 2) + local_y() - 1;
    let to_frame_px = float(1 << level);
    choices[local_y()][local_x()] =
        choose(quadrants, motions, clamp(column, 0, confidence.width - 1),
               clamp(row, 0, confidence.height - 1), to_frame_px);
    barrier();
    if (any(uint2(local_x() - 1, local_y() - 1) >= BLEND_TILE - 2) ||
        !confidence.holds(column, row))
        return;
    let at = quadrants.place(column, row);
    let outputs = quadrants.at(at, 2);
    let least_px = BLANK_UNCERTAINTY_PX / (1.0f + quadrants.at(at, 0).w / BLANK_TEXTURE);
    let uncertainty_px = power_of(is_applied != 0 ? outputs.z : outputs.w) * to_frame_px;
    confidence.layer(direction()).put(column, row, confidence_of(max(uncertainty_px, least_px)));
    if (is_applied == 0) return;
    let field = flow.layer(direction());
    EACH_PIXEL {
        let place = Doubling(2 * local_x() + i, 2 * local_y() + j);
        let choice = DOUBLED(choice_at, place);
        let x = 2 * column + i;
        let y = 2 * row + j;
        if (field.holds(x, y)) field.put(x, y, field.at(x, y) * choice.z + choice.xy);
    }
}
