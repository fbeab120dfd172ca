// One reweighting of the variational refinement, by over-relaxed red-black sweeps. CPU twin:
// src/engine/cpu/refine.rs.
//
// A block takes a tile, with as many pixels around it as the sweeps reach, and runs all sweeps in
// registers and shared memory. So the result is that of whole sweeps over the whole level, whatever
// the tile's size.
#include "energy.cuh"

#define EACH_PIXEL \
    _Pragma("unroll") for (int j = 0; j < 2; ++j) _Pragma("unroll") for (int i = 0; i < 2; ++i)

// The most of (blockDim.x + 1) * (blockDim.y + 1).
constexpr int MAX_PLACES = MAX_REFINE_THREADS + 96;

// refine: for direction blockIdx.z.
// Thread: 2x2 pixels. A block can have any shape that leaves pixels inside its halo.
// Reads:  `warped`, made with the flow `start`, and the flow so far, `current`.
// Writes: each pixel of `to`.
KERNEL __launch_bounds__(MAX_REFINE_THREADS)
    refine(Field start, Array<float2> warped, Field current, Field to) {
    // Apart by their place within a thread's pixels, with a ring that only the halo reads.
    __shared__ float2 shared_px[2][2][MAX_PLACES];
    const int tx = threadIdx.x, ty = threadIdx.y, width = to.width, height = to.height;
    const int across = blockDim.x, down = blockDim.y, pitch = across + 1;
    const int places[2] = {ty * pitch + tx, (ty + 1) * pitch + tx};
    const int x = 2 * (blockIdx.x * (across - REFINE_HALO_PX) + tx) - REFINE_HALO_PX;
    const int y = 2 * (blockIdx.y * (down - REFINE_HALO_PX) + ty) - REFINE_HALO_PX;
    int columns[6], rows[6];
#pragma unroll
    for (int step = 0; step < 6; ++step) {
        columns[step] = clamp(x + step - 2, 0, width - 1);
        rows[step] = (clamp(y + step - 2, 0, height - 1) + blockIdx.z * height) * width;
    }
    const auto read = [&](const Array<float2>& array, int i, int j) {
        return __ldg(array.values + unsigned(rows[j + 2] + columns[i + 2]));
    };

    // Each is read once, and what no pixel needs is not read at all.
    float2 currents_px[4][4], warps[6][6];
#pragma unroll
    for (int at = 0; at < 16; ++at)
        currents_px[at / 4][at % 4] = read(current, at % 4 - 1, at / 4 - 1);
#pragma unroll
    for (int at = 0; at < 36; ++at) {
        const int i = at % 6 - 2, j = at / 6 - 2;
        const float2* pixel = warped.values + unsigned(rows[j + 2] + columns[i + 2]);
        // Only the pixels next to the thread's own are asked for their change.
        const int steps_out = max(-i, 0) + max(i - 1, 0) + max(-j, 0) + max(j - 1, 0);
        warps[j + 2][i + 2] =
            steps_out < 2 ? __ldg(pixel) : float2{steps_out == 2 ? __ldg(&pixel->x) : 0.0f, 0.0f};
    }

    // [j][i] ties pixel (i, j) to the one on its left, or the one above. None crosses the border.
    float leftward[2][3], upward[3][2];
    const auto tie_at = [&](int i, int j) {
        return tie(currents_px[j + 1][i + 1], currents_px[j + 1][i + 2], currents_px[j + 2][i + 1]);
    };
#pragma unroll
    for (int line = 0; line < 2; ++line) {
#pragma unroll
        for (int along = 0; along < 3; ++along) {
            leftward[line][along] =
                tie_at(along - 1, line) * (columns[along + 1] != columns[along + 2]);
            upward[along][line] = tie_at(line, along - 1) * (rows[along + 1] != rows[along + 2]);
        }
    }

    // With `sum` the neighbours' flows weighted by their ties, a sweep is
    // flow = (1 - REFINE_OVER_RELAXATION) * flow + [xx xy; xy yy] * sum + pull.
    float2 flow_px[2][2];
    System steps[2][2];
    EACH_PIXEL {
        const float2 start_px = read(start, i, j),
                     own_px = flow_px[j][i] = currents_px[j + 1][i + 1];
        const float to_x = x + i + start_px.x, to_y = y + j + start_px.y;
        const bool stays =
            fminf(fminf(to_x, to_y), fminf(width - 1 - to_x, height - 1 - to_y)) >= -0.5f;
        const System data = data_terms(
            [&](int dx, int dy) { return warps[j + dy + 2][i + dx + 2]; }, start_px, own_px, stays);
        const float ties = (leftward[j][i] + leftward[j][i + 1]) +
                           (upward[j][i] + upward[j + 1][i]) + ANCHOR_WEIGHT;
        const float determinant = fmaxf(data.xx * data.yy - data.xy * data.xy, 0.0f);
        const float scale =
            __fdividef(REFINE_OVER_RELAXATION, ties * (data.xx + data.yy + ties) + determinant);
        const float xx = (data.yy + ties) * scale, xy = -data.xy * scale,
                    yy = (data.xx + ties) * scale;
        const float2 pull = data.pull + own_px * ANCHOR_WEIGHT;
        steps[j][i] = {xx, xy, yy, {xx * pull.x + xy * pull.y, xy * pull.x + yy * pull.y}};
        shared_px[j][i][places[j] + i] = own_px;
        if (tx == (i ? 0 : across - 1)) shared_px[j][i][places[j] + 1 - i] = own_px;
        if (ty == (j ? 0 : down - 1)) shared_px[j][i][places[1 - j] + i] = own_px;
    }

#pragma unroll
    for (int done = 0; done < 2 * REFINE_SWEEPS; ++done) {
        __syncthreads();
#pragma unroll
        for (int j = 0; j < 2; ++j) {
            const int i = (j + done) % 2;
            const float2 sum = flow_px[j][1 - i] * leftward[j][1] +
                               flow_px[1 - j][i] * upward[1][i] +
                               shared_px[j][1 - i][places[j] + i] * leftward[j][2 * i] +
                               shared_px[1 - j][i][places[j] + i] * upward[2 * j][i];
            const System& step = steps[j][i];
            const float2 kept = step.pull + flow_px[j][i] * (1.0f - REFINE_OVER_RELAXATION);
            shared_px[j][i][places[j] + i] =
                flow_px[j][i] = {kept.x + step.xx * sum.x + step.xy * sum.y,
                                 kept.y + step.xy * sum.x + step.yy * sum.y};
        }
    }

    if (min(tx, ty) < REFINE_SWEEPS || tx >= across - REFINE_SWEEPS || ty >= down - REFINE_SWEEPS)
        return;
    EACH_PIXEL {
        if (to.holds(x + i, y + j)) to.values[rows[j + 2] + columns[i + 2]] = flow_px[j][i];
    }
}
