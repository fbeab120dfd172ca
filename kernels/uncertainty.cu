// The confidence of a differential method. CPU twin: src/engine/cpu/uncertainty.rs, which explains
// it.
#include "upsample.cuh"

// moments: the means of xx, xy, yy and tt over a cell, and the flow at its middle.
// Thread: one cell.
// Border: samples clamp.
KERNEL moments(Array<float4> derivatives, Field flow, Array<float4> to, Field to_flow) {
    const int column = thread_x(), row = thread_y();
    if (!to.holds(column, row)) return;
    const int x = column * CELL_PX, y = row * CELL_PX;
    constexpr int PIXELS = CELL_PX * CELL_PX;
    float4 sums = {};
#pragma unroll
    for (int at = 0; at < PIXELS; ++at) {
        const float4 d = derivatives.nearest(x + at % CELL_PX, y + at / CELL_PX);
        sums = {fmaf(d.x, d.x, sums.x), fmaf(d.x, d.y, sums.y), fmaf(d.y, d.y, sums.z),
                fmaf(d.z, d.z, sums.w)};
    }
    to(column, row) = {sums.x / PIXELS, sums.y / PIXELS, sums.z / PIXELS, sums.w / PIXELS};
    to_flow(column, row) = flow.nearest(x + CELL_PX / 2, y + CELL_PX / 2);
}

// uncertainty: weighs the 5x5 cells around, and adds the uncertainty of the `coarser` level or of
// the flow that
//        is being `polished`, whichever of the two confidences is there.
// Thread: one cell.
// Writes: a confidence from 0 to 1.
// Border: samples clamp.
KERNEL uncertainty(Array<float4> moments, Field flow, Array<float> coarser, Array<float> polished,
                 Array<float> to) {
    const int column = thread_x(), row = thread_y();
    if (!to.holds(column, row)) return;
    constexpr float BELL[] = BELL_WEIGHTS;
    const float2 own_px = flow(column, row);
    float xx = 0.0f, xy = 0.0f, yy = 0.0f, tt = 0.0f, bend_px = 0.0f;
#pragma unroll
    for (int at = 0; at < 25; ++at) {
        const int x = column + at % 5 - 2, y = row + at / 5 - 2;
        const float weight = BELL[at % 5] * BELL[at / 5];
        const float4 cell = moments.nearest(x, y);
        xx += cell.x * weight, xy += cell.y * weight, yy += cell.z * weight, tt += cell.w * weight;
        const float2 opposite_px = flow.nearest(2 * column - x, 2 * row - y);
        bend_px += distance((flow.nearest(x, y) + opposite_px) * 0.5f, own_px) * weight;
    }
    const float weakest =
        fmaxf(0.5f * (xx + yy) - sqrtf(0.25f * (xx - yy) * (xx - yy) + xy * xy), 0.0f);
    float uncertainty_px = bend_px + UNCERTAINTY_OF_NO_FIT_PX * tt / (xx + yy + tt + 1e-4f) +
                           MEAN_TEXTURE_FOR_ONE_PX / (weakest + 1e-4f);
    if (coarser.values) {
        const auto at = [&](int x, int y) { return 1.0f / coarser.nearest(x, y) - 1.0f; };
        uncertainty_px += doubled(at, column, row) * INHERITED_SHARE;
    }
    if (polished.values) {
        uncertainty_px += INHERITED_SHARE *
                          (1.0f / polished.nearest(CELL_PX * column + 2, CELL_PX * row + 2) - 1.0f);
    }
    to(column, row) = 1.0f / (1.0f + uncertainty_px);
}
