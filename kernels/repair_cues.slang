// What the repair's network is told of each cell. CPU twin: src/engine/cpu/repair/cues.rs, which
// explains the cues.
#include "grid.slangh"
#include "repair_math.slangh"

// One direction's flow on a level, and all that tells whether it is right. The last two can be
// missing.
struct Evidence {
    LevelPair pair;
    Field flow;
    Raster<float2> warped;
    Grid matches;
    Field coarser;
    Raster<float> coarser_confidence;
};

// The 4x4 pixels of a cell, row by row.
struct Pixels {
    float at[16];

    // The means of the upper left, upper right, lower left and lower right 2x2 pixels.
    float4 quadrants() {
        float4 means;
        UNROLLED_FOR (int part = 0; part < 4; ++part) {
            let first = 2 * (part % 2) + 8 * (part / 2);
            means[part] = ((at[first] + at[first + 1]) + (at[first + 4] + at[first + 5])) * 0.25f;
        }
        return means;
    }

    float mean() {
        let means = quadrants();
        return ((means.x + means.y) + (means.z + means.w)) * 0.25f;
    }

    float variance() {
        let middle = mean();
        float sum = 0.0f;
        UNROLLED_FOR (int pixel = 0; pixel < 16; ++pixel)
            sum += (at[pixel] - middle) * (at[pixel] - middle);
        return sum / 16.0f;
    }

    Pixels magnitudes() {
        var other = this;
        UNROLLED_FOR (int pixel = 0; pixel < 16; ++pixel) other.at[pixel] = abs(at[pixel]);
        return other;
    }

    // The mean products xx, xy and yy of the slopes between the pixels.
    float3 texture() {
        var sums = float3(0.0f);
        UNROLLED_FOR (int corner = 0; corner < 9; ++corner) {
            let first = corner + corner / 3;
            let falling = at[first + 5] - at[first];
            let rising = at[first + 1] - at[first + 4];
            let slopes = float2(falling + rising, falling - rising);
            sums += slopes.xxy * slopes.xyy;
        }
        return sums / 36.0f;
    }
};

// The opposite direction's match and cost where a vector leads, and by how much the four matches
// there miss the way back.
float4 way_back(Grid opposite, float2 place, float2 flow_px) {
    let landing = place + flow_px * (1.0f / CELL_PX);
    let corner = floor(landing);
    let last = float2(opposite.width - 1, opposite.height - 1);
    var sums = float4(0.0f);
    EACH_PIXEL {
        let nearest = int2(clamp(corner + float2(i, j), float2(0.0f), last));
        let cell = opposite.at(nearest.x, nearest.y);
        let shares = 1.0f - abs(landing - corner - float2(i, j));
        sums += float4(cell.xyz, 1.0f / (apart(flow_px, -cell.flow_px) + MIN_MISS_PX)) *
                (shares.x * shares.y);
    }
    return float4(sums.xyz, 1.0f / sums.w - MIN_MISS_PX);
}

// How far inside the frame a vector takes a cell, up to four cells.
float inset_cells(Grid grid, float2 place, float2 flow_px) {
    let landing = place + flow_px * (1.0f / CELL_PX);
    let inset = min(landing, float2(grid.width - 1, grid.height - 1) - landing);
    return min(min(inset.x, inset.y), 4.0f);
}

// repair_cues: writes the cues of one direction's cells, their three vectors and their grey level,
//         and the means of their quadrants with the cell's weakest texture.
// Thread: one cell.
// Border: samples clamp.
KERNEL(PATCH_THREADS)
void repair_cues(uniform Evidence evidence, uniform int level, uniform RWBlocks to,
                 uniform RWBlocks quadrants) {
    let column = thread_x();
    let row = thread_y();
    if (!to.groups.holds(column, row)) return;
    let pair = evidence.pair.directed(direction());
    let gain = pair.gain();
    let offset = pair.offset();
    Pixels earlier, later, at_rest, warped, moved, us, vs;
    UNROLLED_FOR (int pixel = 0; pixel < 16; ++pixel) {
        let x = min(CELL_PX * column + pixel % 4, evidence.flow.width - 1);
        let y = min(CELL_PX * row + pixel / 4, evidence.flow.height - 1);
        let mean_and_change = evidence.warped.layer(direction()).at(x, y);
        let flow_px = evidence.flow.layer(direction()).at(x, y);
        earlier.at[pixel] = (pair.from().at(x, y) + offset) * gain;
        later.at[pixel] = pair.to().at(x, y) * gain;
        at_rest.at[pixel] = later.at[pixel] - earlier.at[pixel];
        warped.at[pixel] = mean_and_change.x;
        moved.at[pixel] = mean_and_change.y;
        us.at[pixel] = flow_px.x;
        vs.at[pixel] = flow_px.y;
    }
    let grey = earlier.mean();
    let texture = earlier.texture();
    let weakest = weakest_texture(texture.x, texture.y, texture.z);
    let dense_px = float2(us.mean(), vs.mean());
    float4 cues[CUES / 4];
    cues[0] = earlier.quadrants() - grey;
    cues[1] = moved.magnitudes().quadrants() * 2.0f;
    cues[2] = at_rest.magnitudes().quadrants() * 2.0f;
    cues[3] =
        float4(earlier.variance(), warped.variance(), moved.variance(), at_rest.variance()) * 4.0f;
    cues[4] = float4(texture, weakest) * 4.0f;
    cues[5] = float4(grey / 32.0f, moved.mean(), at_rest.mean(), later.variance() * 4.0f);
    cues[6] = (us.quadrants() - dense_px.x) * FLOW_CUE_PER_PX;
    cues[7] = (vs.quadrants() - dense_px.y) * FLOW_CUE_PER_PX;
    let beyond_rounding = max(weakest - (texture.x + texture.z) * TEXTURE_ROUNDING_SHARE, 0.0f);
    EACH_PIXEL {
        let means = float4(us.quadrants()[2 * j + i], vs.quadrants()[2 * j + i],
                           earlier.quadrants()[2 * j + i], beyond_rounding);
        if (quadrants.groups.holds(2 * column + i, 2 * row + j))
            quadrants.put(quadrants.place(2 * column + i, 2 * row + j), 0, means);
    }

    let matches = evidence.matches.layer(direction());
    let opposite = evidence.matches.layer(1 - direction());
    let place = float2(column, row);
    let own = matches.at(column, row);
    let other = opposite.at(column, row);
    var coarser_px = dense_px;
    if (evidence.coarser.is_there())
        coarser_px = inherited(evidence.coarser.layer(direction()), column, row);
    float confidence = 0.0f;
    if (evidence.coarser_confidence.is_there())
        confidence = evidence.coarser_confidence.layer(direction()).at(column, row);
    let back = way_back(opposite, place, dense_px);
    cues[8] = (float4(own.flow_px, coarser_px) - dense_px.xyxy) * FLOW_CUE_PER_PX;
    cues[9] = float4(dense_px + back.xy, apart(dense_px, -back.xy), back.w) * FLOW_CUE_PER_PX;
    cues[10] = float4(other.flow_px + dense_px, dense_px * 0.5f) * FLOW_CUE_PER_PX;
    cues[11] = float4(float3(own.misfit, back.z, other.misfit) * CUE_PER_COST,
                      way_back(opposite, place, own.flow_px).w * FLOW_CUE_PER_PX);
    cues[12] =
        float4(inset_cells(matches, place, dense_px), inset_cells(matches, place, coarser_px),
               confidence * (2.5f * UNCERTAINTY_WEIGHT_PER_PX) / (1.001f - confidence),
               2.0f * min(level, 3));
    cues[13] =
        float4(matches.nearest(column - 1, row).grey, matches.nearest(column + 1, row).grey,
               matches.nearest(column, row - 1).grey, matches.nearest(column, row + 1).grey) -
        own.grey;
    let at = to.place(column, row);
    UNROLLED_FOR (int group = 0; group < CUES / 4; ++group)
        to.put(at, group, squashed(cues[group]));
    to.put(at, to.more(), float4(dense_px, coarser_px));
    to.put(at, to.more() + 1, float4(own.flow_px, grey, 0.0f));
}
