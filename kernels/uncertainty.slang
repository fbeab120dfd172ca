// The confidence of a differential method. CPU twin: src/engine/cpu/differential/uncertainty.rs,
// which explains it.
#include "upsample.slangh"

// moments: the means of xx, xy, yy and tt over a cell, and the flow at its middle.
// Thread: one cell.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void moments(uniform Raster<float4> derivatives, uniform Field flow, uniform RWRaster<float4> to,
             uniform RWField to_flow) {
    let column = thread_x();
    let row = thread_y();
    if (!to.holds(column, row)) return;
    let x = column * CELL_PX;
    let y = row * CELL_PX;
    var sums = float4(0.0f);
    UNROLLED_FOR (int at = 0; at < CELL_PX * CELL_PX; ++at) {
        let d = derivatives.nearest(x + at % CELL_PX, y + at / CELL_PX);
        sums += d.xxyz * d.xyyz;
    }
    to.put(column, row, sums * (1.0f / (CELL_PX * CELL_PX)));
    to_flow.put(column, row, flow.nearest(x + CELL_PX / 2, y + CELL_PX / 2));
}

static const float BINOMIAL[5] = BINOMIAL_WEIGHTS;

struct Confidences {
    Raster<float> raster;

    float uncertainty_px(int x, int y) { return 1.0f / raster.nearest(x, y) - 1.0f; }
};

// uncertainty: weighs the 5x5 cells around, and adds the uncertainty of the `coarser` level or of
//         the flow that is being `polished`, whichever of the two confidences is there.
// Thread: one cell.
// Writes: a confidence from 0 to 1.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void uncertainty(uniform Raster<float4> cells, uniform Field flow, uniform Confidences coarser,
                 uniform Confidences polished, uniform RWRaster<float> to) {
    let column = thread_x();
    let row = thread_y();
    if (!to.holds(column, row)) return;
    let own_px = flow.at(column, row);
    var sums = float4(0.0f);
    float curvature_px = 0.0f;
    UNROLLED_FOR (int at = 0; at < 25; ++at) {
        let x = column + at % 5 - 2;
        let y = row + at / 5 - 2;
        let weight = BINOMIAL[at % 5] * BINOMIAL[at / 5];
        sums += cells.nearest(x, y) * weight;
        let opposite_px = flow.nearest(2 * column - x, 2 * row - y);
        curvature_px += apart((flow.nearest(x, y) + opposite_px) * 0.5f, own_px) * weight;
    }
    let xx = sums.x;
    let xy = sums.y;
    let yy = sums.z;
    let tt = sums.w;
    float uncertainty_px = curvature_px + UNCERTAINTY_OF_NO_FIT_PX * tt / (xx + yy + tt + 1e-4f) +
                           MEAN_TEXTURE_FOR_ONE_PX / (weakest_texture(xx, xy, yy) + 1e-4f);
    if (coarser.raster.is_there()) {
        let place = Doubling(column, row);
        uncertainty_px += INHERITED_SHARE * DOUBLED(coarser.uncertainty_px, place);
    }
    if (polished.raster.is_there()) {
        uncertainty_px +=
            INHERITED_SHARE * polished.uncertainty_px(CELL_PX * column + 2, CELL_PX * row + 2);
    }
    to.put(column, row, 1.0f / (1.0f + uncertainty_px));
}
