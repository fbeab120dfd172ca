// One reweighting of the variational refinement, by over-relaxed red-black sweeps. CPU twin:
// src/engine/cpu/patches/refine.rs.
//
// A block takes a tile, with as many pixels around it as the sweeps reach, and runs all sweeps in
// registers and shared memory. So the result is that of whole sweeps over the whole level, whatever
// the tile's size.
#include "energy.slangh"

// The tile's flows, with an array for each place within a thread's 2x2 pixels, and a ring that only
// the halo reads. The last index runs to the most of (block_width() + 1) * (block_height() + 1).
struct Tile<int THREADS> {
    static groupshared float2 flows_px[2][2][THREADS + 96];
};

// Runs all sweeps of one reweighting, for one direction.
// Thread: 2x2 pixels. A block can have any shape that leaves pixels inside its halo.
// Reads:  `warped`, made with the flow `start`, and the flow so far, `current`.
// Writes: each pixel of `to`.
INLINE void refine_tile<int THREADS>(Field start, Raster<float2> warped, Field current,
                                     RWField to) {
    let tx = local_x();
    let ty = local_y();
    let width = to.width;
    let height = to.height;
    let across = block_width();
    let down = block_height();
    let pitch = across + 1;
    int places[2] = {ty * pitch + tx, (ty + 1) * pitch + tx};
    let x = 2 * (block_x() * (across - REFINE_HALO_PX) + tx) - REFINE_HALO_PX;
    let y = 2 * (block_y() * (down - REFINE_HALO_PX) + ty) - REFINE_HALO_PX;
    // The columns and rows to read, which start two pixels before the thread's own.
    int columns[6], rows[6];
    UNROLLED_FOR (int step = 0; step < 6; ++step) {
        columns[step] = clamp(x + step - 2, 0, width - 1);
        rows[step] = (clamp(y + step - 2, 0, height - 1) + direction() * height) * width;
    }

    // Each value is read once, and the compiler drops what no pixel needs.
    float2 currents_px[4][4], warps[6][6];
    UNROLLED_FOR (int at = 0; at < 16; ++at)
        currents_px[at / 4][at % 4] = current.values[rows[at / 4 + 1] + columns[at % 4 + 1]];
    UNROLLED_FOR (int at = 0; at < 36; ++at) {
        let steps_out =
            max(2 - at % 6, 0) + max(at % 6 - 3, 0) + max(2 - at / 6, 0) + max(at / 6 - 3, 0);
        warps[at / 6][at % 6] =
            steps_out <= 2 ? warped.values[rows[at / 6] + columns[at % 6]] : float2(0.0f);
    }

    // [j][i] couples pixel (i, j) to the one on its left, or the one above. No coupling crosses the
    // border.
    float leftward[2][3], upward[3][2];
    UNROLLED_FOR (int line = 1; line < 3; ++line) {
        UNROLLED_FOR (int along = 0; along < 3; ++along) {
            leftward[line - 1][along] =
                coupling(currents_px[line][along], currents_px[line][along + 1],
                         currents_px[line + 1][along]) *
                float(columns[along + 1] != columns[along + 2]);
            upward[along][line - 1] =
                coupling(currents_px[along][line], currents_px[along][line + 1],
                         currents_px[along + 1][line]) *
                float(rows[along + 1] != rows[along + 2]);
        }
    }

    // A sweep is flow = (1 - REFINE_OVER_RELAXATION) * flow + [xx xy; xy yy] * sum + pull, where
    // `sum` is the neighbours' flows weighted by their couplings.
    float2 flow_px[2][2];
    System steps[2][2];
    EACH_PIXEL {
        let start_px = start.values[rows[j + 2] + columns[i + 2]];
        let own_px = currents_px[j + 1][i + 1];
        let to_x = x + i + start_px.x;
        let to_y = y + j + start_px.y;
        let stays = min(min(to_x, to_y), min(width - 1 - to_x, height - 1 - to_y)) >= -0.5f;
        let data = data_terms(Slopes(warps, i + 2, j + 2), start_px, own_px, stays);
        let couplings = (leftward[j][i] + leftward[j][i + 1]) + (upward[j][i] + upward[j + 1][i]) +
                        ANCHOR_WEIGHT;
        let determinant = max(data.xx * data.yy - data.xy * data.xy, 0.0f);
        let scale = quick_quotient(REFINE_OVER_RELAXATION,
                                   couplings * (data.xx + data.yy + couplings) + determinant);
        let xx = (data.yy + couplings) * scale;
        let xy = -data.xy * scale;
        let yy = (data.xx + couplings) * scale;
        let pull = data.pull + own_px * ANCHOR_WEIGHT;
        steps[j][i] = {xx, xy, yy, float2(xx * pull.x + xy * pull.y, xy * pull.x + yy * pull.y)};
        flow_px[j][i] = own_px;
        Tile<THREADS>.flows_px[j][i][places[j] + i] = own_px;
        if (tx == (i == 1 ? 0 : across - 1))
            Tile<THREADS>.flows_px[j][i][places[j] + 1 - i] = own_px;
        if (ty == (j == 1 ? 0 : down - 1)) Tile<THREADS>.flows_px[j][i][places[1 - j] + i] = own_px;
    }

    UNROLLED_FOR (int done = 0; done < 2 * REFINE_SWEEPS; ++done) {
        barrier();
        UNROLLED_FOR (int j = 0; j < 2; ++j) {
            let i = (j + done) % 2;
            let sum = flow_px[j][1 - i] * leftward[j][1] + flow_px[1 - j][i] * upward[1][i] +
                      Tile<THREADS>.flows_px[j][1 - i][places[j] + i] * leftward[j][2 * i] +
                      Tile<THREADS>.flows_px[1 - j][i][places[j] + i] * upward[2 * j][i];
            let step = steps[j][i];
            let kept = step.pull + flow_px[j][i] * (1.0f - REFINE_OVER_RELAXATION);
            flow_px[j][i] = float2(kept.x + step.xx * sum.x + step.xy * sum.y,
                                   kept.y + step.xy * sum.x + step.yy * sum.y);
            Tile<THREADS>.flows_px[j][i][places[j] + i] = flow_px[j][i];
        }
    }

    if (min(tx, ty) < REFINE_SWEEPS || tx >= across - REFINE_SWEEPS || ty >= down - REFINE_SWEEPS)
        return;
    EACH_PIXEL {
        if (to.holds(x + i, y + j)) to.values[rows[j + 2] + columns[i + 2]] = flow_px[j][i];
    }
}

// refine: `refine_tile` in blocks that every GPU can run.
KERNEL(REFINE_THREADS)
void refine(uniform Field start, uniform Raster<float2> warped, uniform Field current,
            uniform RWField to) {
    refine_tile<REFINE_THREADS>(start, warped, current, to);
}

// refine_large: `refine_tile` in larger blocks, which repeat less work in their halos.
KERNEL(LARGE_REFINE_THREADS)
void refine_large(uniform Field start, uniform Raster<float2> warped, uniform Field current,
                  uniform RWField to) {
    refine_tile<LARGE_REFINE_THREADS>(start, warped, current, to);
}
