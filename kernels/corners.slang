// The best Shi-Tomasi corner in each square of a grid. CPU twin: src/engine/cpu/tracks/corners.rs.
#define LANES 32
#include "tracks.slangh"

// The sum over this lane and the next four.
float sum_across(float value) {
    let pair = value + from_right(value, 1);
    return pair + from_right(pair, 2) + from_right(value, 4);
}

// corner_strengths: the lesser eigenvalue of the structure tensor, averaged over a box.
// Lanes:  32 take CORNER_COLUMNS x CORNER_ROWS pixels. Each sums down the column that its pixel's
//         box starts with.
KERNEL(128)
void corner_strengths(uniform Plane luma, uniform RWRaster<float> to) {
    let lane = local_x() & 31;
    let x = block_x() * CORNER_COLUMNS + lane;
    let top = (4 * block_y() + (local_x() >> 5)) * CORNER_ROWS;
    let pitch = luma.shape.pitch;
    let first = luma.shape.index(min(x, to.width) - CORNER_BOX_PX / 2,
                                 min(top, to.height) - CORNER_BOX_PX / 2);
    float2 gradients[CORNER_ROWS + CORNER_BOX_PX - 1];
    UNROLLED_FOR (int row = 0; row < CORNER_ROWS + CORNER_BOX_PX - 1; ++row) {
        let here = first + row * pitch;
        gradients[row] =
            float2(luma.values[here + 1] - luma.values[here - 1],
                   luma.values[first + (row + 1) * pitch] - luma.values[first + (row - 1) * pitch]);
    }
    UNROLLED_FOR (int row = 0; row < CORNER_ROWS; ++row) {
        float xx = 0.0f, xy = 0.0f, yy = 0.0f;
        UNROLLED_FOR (int step = 0; step < CORNER_BOX_PX; ++step) {
            let gradient = gradients[row + step];
            xx = fma(gradient.x, gradient.x, xx);
            xy = fma(gradient.x, gradient.y, xy);
            yy = fma(gradient.y, gradient.y, yy);
        }
        xx = sum_across(xx);
        xy = 2.0f * sum_across(xy);
        yy = sum_across(yy);
        // The factor is a half for the eigenvalue, times a quarter since the differences span two
        // pixels.
        let strength = (xx + yy - sqrt(fma(xx - yy, xx - yy, xy * xy))) *
                       (0.125f / (CORNER_BOX_PX * CORNER_BOX_PX));
        if (lane < CORNER_COLUMNS && to.holds(x, top + row)) to.put(x, top + row, strength);
    }
}

// best_corners: eight lanes share the columns of each square; a block takes 16 squares of a row.
// Border: no corner is within CORNER_BORDER_PX of the edge.
KERNEL(128)
void best_corners(uniform Raster<float> strengths, uniform int spacing_px,
                  uniform RWRaster<Corner> to) {
    let column = thread_x() >> 3;
    let row = block_y();
    let left = max(column * spacing_px, CORNER_BORDER_PX);
    let top = max(row * spacing_px, CORNER_BORDER_PX);
    let right = min((column + 1) * spacing_px, strengths.width - CORNER_BORDER_PX);
    let bottom = min((row + 1) * spacing_px, strengths.height - CORNER_BORDER_PX);
    var best = Corner(0.0f);
    for (int x = left + (local_x() & 7); x < right; x += 8) {
        for (int y = top; y < bottom; ++y) {
            let strength = strengths.at(x, y);
            if (strength > best.x) best = Corner(strength, x, y, 0.0f);
        }
    }
    UNROLLED_FOR (int step = 1; step < 8; step *= 2) {
        let other = Corner(swap_lanes(best.x, step), swap_lanes(best.y, step),
                           swap_lanes(best.z, step), 0.0f);
        if (is_better(other, best)) best = other;
    }
    if ((local_x() & 7) == 0 && column < to.width) to.put(column, row, best);
}
