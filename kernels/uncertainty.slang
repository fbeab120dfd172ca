// The uncertainty of a differential method or a polish, stored as a confidence. CPU twin:
// src/engine/cpu/differential/uncertainty.rs, which explains it.
#include "common.slangh"

// Mirrors UncertaintyWeights in src/engine/plan/uncertainty.rs.
struct Weights {
    float noise, lost_detail, edge, aperture, growth_per_unseen_px2, outlier_discount,
        misfit_of_noise, pixel_size_px;
};

// moments: the means of the derivatives' products over a cell, discounted if it fits badly, and the
//         flow at its middle.
// Thread: one cell.
// Writes: xx, xy, yy and tt to the first layer, and xt, yt, u and v to the second.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void moments(uniform Raster<float4> derivatives, uniform Field flow, uniform RWRaster<float4> to,
             uniform Weights weights) {
    let column = thread_x();
    let row = thread_y();
    if (!to.holds(column, row)) return;
    let x = column * CELL_PX;
    let y = row * CELL_PX;
    var squares = float4(0.0f);
    var changes = float2(0.0f);
    UNROLLED_FOR (int at = 0; at < CELL_PX * CELL_PX; ++at) {
        let d = derivatives.nearest(x + at % CELL_PX, y + at / CELL_PX);
        squares += d.xxyz * d.xyyz;
        changes += d.xy * d.z;
    }
    let whole = squares.x + squares.z + CELL_PX * CELL_PX * MIN_MEAN_TEXTURE;
    let share = whole / (whole + weights.outlier_discount * squares.w) / (CELL_PX * CELL_PX);
    to.put(column, row, squares * share);
    to.layer(1).put(column, row,
                    float4(changes * share, flow.nearest(x + CELL_PX / 2, y + CELL_PX / 2)));
}

static const float BINOMIAL[5] = BINOMIAL_WEIGHTS;
static const float DIFFERENCE[5] = FOURTH_DIFFERENCE;
static const float WINDOW[9] = CUE_WINDOW;

// The summed fourth differences of the flow in the z and w of `cells`. Near the border they are
// taken further in.
float roughness_px(Raster<float4> cells, int column, int row) {
    let x = max(min(column, cells.width - 3), 2);
    let y = max(min(row, cells.height - 3), 2);
    var sums = float4(0.0f);
    UNROLLED_FOR (int at = 0; at < 5; ++at) {
        sums += float4(cells.nearest(x + at - 2, y).zw, cells.nearest(x, y + at - 2).zw) *
                DIFFERENCE[at];
    }
    return abs(sums.x) + abs(sums.y) + abs(sums.z) + abs(sums.w);
}

// uncertainty_cues: each cell's own cues, from the `moments` of the 5x5 cells around.
// Thread: one cell.
// Writes: the step, the roughness and the misfit to the first layer. The second gets the weakest
//         texture, the anisotropy, the vector's length, and the squared distance over which it was
//         continued.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void uncertainty_cues(uniform Raster<float4> cells, uniform RWRaster<float4> to) {
    let column = thread_x();
    let row = thread_y();
    if (!to.holds(column, row)) return;
    var squares = float4(0.0f);
    var changes = float2(0.0f);
    UNROLLED_FOR (int at = 0; at < 25; ++at) {
        let x = column + at % 5 - 2;
        let y = row + at / 5 - 2;
        let weight = BINOMIAL[at % 5] * BINOMIAL[at / 5];
        squares += cells.nearest(x, y) * weight;
        changes += cells.layer(1).nearest(x, y).xy * weight;
    }
    let slope = squares.x + squares.z;
    let whole = slope + MIN_MEAN_TEXTURE;
    let weakest = weakest_texture(squares.x, squares.y, squares.z) + MIN_MEAN_TEXTURE;
    let own_px = cells.layer(1).at(column, row).zw;
    let end = float2(column, row) + 0.5f + own_px / CELL_PX;
    let leaves = min(min(end.x, cells.width - end.x), min(end.y, cells.height - end.y)) < 0.0f;
    let misfit = leaves ? 1.0f : (squares.w + MIN_MEAN_TEXTURE) / (squares.w + whole);
    let step_px = sqrt(squared(changes)) / whole;
    let length_px = sqrt(squared(own_px));
    let start = float2(column, row) + 0.5f;
    let insets_px =
        min(min(start, end), float2(cells.width, cells.height) - max(start, end)) * CELL_PX;
    let unseen_px = clamp(SEEN_INSET_PX - insets_px, float2(0.0f), float2(MAX_UNSEEN_PX));
    let unseen_px2 = unseen_px * unseen_px * saturate(abs(own_px));
    to.put(column, row, float4(step_px, roughness_px(cells.layer(1), column, row), misfit, 0.0f));
    to.layer(1).put(column, row,
                    float4(weakest, whole / (weakest + slope / MAX_ANISOTROPY), length_px,
                           max(unseen_px2.x, unseen_px2.y)));
}

// uncertainty: averages the `cues` of the 9x9 cells around, and sums the terms. If the confidence
//         that a polish has started from is there, `start`, the result inherits from it.
// Thread: one cell.
// Writes: a confidence from 0 to 1.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void uncertainty(uniform Raster<float4> cues, uniform Raster<float> start,
                 uniform RWRaster<float> to, uniform Weights weights) {
    let column = thread_x();
    let row = thread_y();
    if (!to.holds(column, row)) return;
    var means = float4(0.0f);
    UNROLLED_FOR (int at = 0; at < 81; ++at) {
        means +=
            cues.nearest(column + at % 9 - 4, row + at / 9 - 4) * (WINDOW[at % 9] * WINDOW[at / 9]);
    }
    let own = cues.layer(1).at(column, row);
    let weakest = own.x;
    let anisotropy = own.y;
    let length_px = own.z;
    let step_px = means.x;
    let detail_px = sqrt(step_px * means.y);
    let excess = (means.z - weights.misfit_of_noise) / NOISE_MISFIT_SPAN;
    const float terms_px[6] = {
        sqrt(step_px * detail_px) * weights.noise, detail_px * weights.lost_detail,
        cues.at(column, row).y * weights.edge,     step_px * anisotropy * weights.aperture,
        MEAN_TEXTURE_FOR_ONE_PX / weakest,         (length_px + 1.0f) * saturate(excess),
    };
    float sum = 0.0f;
    UNROLLED_FOR (int term = 0; term < 6; ++term) sum += terms_px[term] * terms_px[term];
    float uncertainty_px =
        sqrt(sum) * fma(own.w, weights.growth_per_unseen_px2, 1.0f) * weights.pixel_size_px;
    if (start.is_there()) {
        // WGSL has no infinity, so the confidence must not be 0.
        let confidence =
            max(start.nearest(CELL_PX * column + CELL_PX / 2, CELL_PX * row + CELL_PX / 2), 1e-9f);
        let start_px = uncertainty_px_of(confidence);
        let ramp =
            saturate((start_px + uncertainty_px - REPAIRED_PX) / (UNREPAIRED_PX - REPAIRED_PX));
        uncertainty_px = max(uncertainty_px, start_px * ramp * ramp);
    }
    to.put(column, row, confidence_of(uncertainty_px));
}
