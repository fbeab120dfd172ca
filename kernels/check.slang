// Finds the patches that matched wrongly, and fits the trend to the others. CPU twins:
// src/engine/cpu/patches/reject_outliers.rs and src/engine/cpu/patches/trend.rs, which explain the
// constants.
#define LANES 32
#include "grid.slangh"
#include "lanes.slangh"
#include "trend.slangh"

// Follows a patch's vector forward and the opposite direction's vector back, and gives the patch
// with its uncertainty.
Cell checked_cell(Grid matched, int column, int row) {
    let own = matched.layer(direction()).at(column, row);
    if (leaves(matched, column, row, own.flow_px))
        return Cell(own.flow_px, MAX_UNCERTAINTY_PX, own.grey);
    let opposite = matched.layer(1 - direction());
    let x = column + own.flow_px.x * (1.0f / CELL_PX);
    let y = row + own.flow_px.y * (1.0f / CELL_PX);
    let left = floor_int(x);
    let top = floor_int(y);
    float2 lines[2];
    UNROLLED_FOR (int line = 0; line < 2; ++line) {
        lines[line] = blend(opposite.nearest(left, top + line).flow_px,
                            opposite.nearest(left + 1, top + line).flow_px, x - left);
    }
    let miss_px = own.flow_px + blend(lines[0], lines[1], y - top);
    let uncertainty_px = sqrt(squared(miss_px)) + UNCERTAINTY_PER_COST_PX * own.misfit;
    return Cell(own.flow_px, min(uncertainty_px, MAX_UNCERTAINTY_PX), own.grey);
}

// The cell, along one axis, of a sample in a node's window.
int sampled_cell(int node, int nodes, int cells, int sample) {
    let first = min(max(node, 1), nodes - 2) - 1;
    return (first * TREND_SAMPLES + 2 * sample + 1) * cells / (TREND_SAMPLES * (nodes - 1));
}

// A patch in a node's window.
struct TrendSample {
    float2 flow_px;
    // The patch's offset from the node, in node spacings.
    float x, y;
    // 1 if the patch is accepted, else 0.
    float count;
};

groupshared TrendSample samples[CHECK_THREADS];

// Fits a node's affine model by reweighted least squares, with 32 lanes.
Model fit_model() {
    Model model = {};
    float tolerance_px2 = 1e12f, count = 0.0f;
    ROLLED_FOR (int pass = 0; pass < TREND_ROUNDS; ++pass) {
        float sums[13] = {};
        UNROLLED_FOR (int step = 0; step < CHECK_THREADS / 32; ++step) {
            let sample = samples[step * 32 + (local_x() & 31)];
            let miss = sample.flow_px - model.at(sample.x, sample.y);
            let miss_px2 = squared(miss);
            let closeness = quick_quotient(tolerance_px2, miss_px2 + tolerance_px2);
            let w = sample.count * closeness * closeness;
            let x = sample.x;
            let y = sample.y;
            let wx = w * x;
            let wy = w * y;
            float terms[13] = {w,           wx,          wy,          wx * x,      wx * y,
                               wy * y,      w * miss.x,  w * miss.y,  wx * miss.x, wx * miss.y,
                               wy * miss.x, wy * miss.y, w * miss_px2};
            UNROLLED_FOR (int term = 0; term < 13; ++term) sums[term] += terms[term];
        }
        UNROLLED_FOR (int term = 0; term < 13; ++term) sums[term] = sum_lanes<32>(sums[term]);
        let weight = sums[0];
        let per_weight = 1.0f / (weight + 1e-9f);
        let x = sums[1] * per_weight;
        let y = sums[2] * per_weight;
        let xx = sums[3] * per_weight - x * x + TREND_MIN_SPREAD;
        let xy = sums[4] * per_weight - x * y;
        let yy = sums[5] * per_weight - y * y + TREND_MIN_SPREAD;
        let mean = float2(sums[6], sums[7]) * per_weight;
        let by_x = float2(sums[8], sums[9]) * per_weight - mean * x;
        let by_y = float2(sums[10], sums[11]) * per_weight - mean * y;
        let per_determinant = 1.0f / (xx * yy - xy * xy);
        let along_x = (by_x * yy - by_y * xy) * per_determinant;
        let along_y = (by_y * xx - by_x * xy) * per_determinant;
        if (pass == 0) count = weight;
        model = Model(model.value_px + mean - along_x * x - along_y * y, model.along_x_px + along_x,
                      model.along_y_px + along_y, weight / (count + TREND_PRIOR_OUTLIERS));
        let left_px2 =
            sums[12] * per_weight - squared(mean) - inner(along_x, by_x) - inner(along_y, by_y);
        tolerance_px2 = max(pass + 2 >= TREND_ROUNDS ? 0.0f : left_px2,
                            TREND_TOLERANCE_PX * TREND_TOLERANCE_PX);
    }
    return model;
}

// check: checks one direction's patches against the other's, and fits its trend.
// Block:  the first blocks fit one node of `trend` each, checking its samples themselves; the
//         others write CHECK_THREADS cells of `to` each.
KERNEL(CHECK_THREADS)
void check(uniform Grid matched, uniform RWGrid to, uniform RWTrend trend) {
    let across = trend.models.width;
    let down = trend.models.height;
    if (block_x() >= across * down) {
        let cell = (block_x() - across * down) * CHECK_THREADS + local_x();
        let column = cell % to.width;
        let row = cell / to.width;
        if (row < to.height)
            to.layer(direction()).put(column, row, checked_cell(matched, column, row));
        return;
    }
    let node_x = block_x() % across;
    let node_y = block_x() / across;
    let column = sampled_cell(node_x, across, to.width, local_x() % TREND_SAMPLES);
    let row = sampled_cell(node_y, down, to.height, local_x() / TREND_SAMPLES);
    let cell = checked_cell(matched, column, row);
    samples[local_x()] = {cell.flow_px, (column + 0.5f) * trend.per_column - node_x,
                          (row + 0.5f) * trend.per_row - node_y,
                          float(cell.misfit <= ACCEPTED_UNCERTAINTY_PX)};
    barrier();
    if (lanes_are_free() && local_x() >= 32) return;
    let model = fit_model();
    if (local_x() == 0) trend.put(direction(), node_x, node_y, model);
}
