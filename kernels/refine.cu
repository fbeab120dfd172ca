// One reweighting of the variational refinement, by over-relaxed red-black sweeps. CPU twin:
// src/cpu/refine.rs.
//
// A block takes a tile, with as many pixels around it as the sweeps reach, and runs all sweeps in
// registers and shared memory. So the result is that of whole sweeps over the whole level, whatever
// the tile's size.
#include "energy.cuh"

constexpr int SWEEPS = 3;
constexpr int HALO_PX = 2 * SWEEPS;
constexpr float OVER_RELAXATION = 1.8f;
constexpr float ANCHOR = 0.01f;

#define EACH_PIXEL _Pragma("unroll") for (int j = 0; j < 2; ++j) _Pragma("unroll") for (int i = 0; i < 2; ++i)

// A thread has 2x2 pixels, and the block SIDE by SIDE threads.
template <int SIDE>
DEVICE void refine_tile(Field start, Array<float2> warped, Field current, Field to) {
    // Apart by their place within a thread's pixels, with a ring that only the halo reads.
    __shared__ float2 shared_px[2][2][SIDE + 1][SIDE + 1];
    constexpr int INNER_PX = 2 * (SIDE - HALO_PX);
    const int tx = threadIdx.x, ty = threadIdx.y, width = to.width, height = to.height;
    const int x = blockIdx.x * INNER_PX - HALO_PX + 2 * tx, y = blockIdx.y * INNER_PX - HALO_PX + 2 * ty;
    int columns[6], rows[6];
#pragma unroll
    for (int step = 0; step < 6; ++step) {
        columns[step] = clamp(x + step - 2, 0, width - 1);
        rows[step] = (clamp(y + step - 2, 0, height - 1) + blockIdx.z * height) * width;
    }
    const auto read = [&](const Array<float2>& array, int i, int j) {
        return __ldg(array.values + (rows[j + 2] + columns[i + 2]));
    };

    // [j][i] ties pixel (i, j) to the one on its left, or the one above. None crosses the border.
    float leftward[2][3], upward[3][2];
    const auto tie_at = [&](int i, int j) {
        return tie(read(current, i, j), read(current, i + 1, j), read(current, i, j + 1));
    };
#pragma unroll
    for (int across = 0; across < 2; ++across) {
#pragma unroll
        for (int along = 0; along < 3; ++along) {
            leftward[across][along] = x + along > 0 && x + along < width ? tie_at(along - 1, across) : 0.0f;
            upward[along][across] = y + along > 0 && y + along < height ? tie_at(across, along - 1) : 0.0f;
        }
    }

    // With `sum` the neighbours' flows weighted by their ties, a sweep is
    // flow = (1 - OVER_RELAXATION) * flow + [xx xy; xy yy] * sum + pull.
    float2 flow_px[2][2];
    System steps[2][2];
    EACH_PIXEL {
        const float2 start_px = read(start, i, j), own_px = flow_px[j][i] = read(current, i, j);
        const float to_x = x + i + start_px.x, to_y = y + j + start_px.y;
        const bool stays = fminf(fminf(to_x, to_y), fminf(width - 1 - to_x, height - 1 - to_y)) >= -0.5f;
        const System data = data_terms([&](int right, int down) { return read(warped, i + right, j + down); },
                                       start_px, own_px, stays);
        const float ties = (leftward[j][i] + leftward[j][i + 1]) + (upward[j][i] + upward[j + 1][i]) + ANCHOR;
        const float determinant = fmaxf(data.xx * data.yy - data.xy * data.xy, 0.0f);
        const float scale = __fdividef(OVER_RELAXATION, ties * (data.xx + data.yy + ties) + determinant);
        const float xx = (data.yy + ties) * scale, xy = -data.xy * scale, yy = (data.xx + ties) * scale;
        const float2 pull = data.pull + own_px * ANCHOR;
        steps[j][i] = {xx, xy, yy, {xx * pull.x + xy * pull.y, xy * pull.x + yy * pull.y}};
        shared_px[j][i][ty + j][tx + i] = own_px;
        if (tx == (i ? 0 : SIDE - 1)) shared_px[j][i][ty + j][i ? 0 : SIDE] = own_px;
        if (ty == (j ? 0 : SIDE - 1)) shared_px[j][i][j ? 0 : SIDE][tx + i] = own_px;
    }

#pragma unroll
    for (int done = 0; done < 2 * SWEEPS; ++done) {
        __syncthreads();
#pragma unroll
        for (int j = 0; j < 2; ++j) {
            const int i = (j + done) % 2;
            const float2 sum = flow_px[j][1 - i] * leftward[j][1] + flow_px[1 - j][i] * upward[1][i] +
                               shared_px[j][1 - i][ty + j][tx + i] * leftward[j][2 * i] +
                               shared_px[1 - j][i][ty + j][tx + i] * upward[2 * j][i];
            const System& step = steps[j][i];
            const float2 kept = step.pull + flow_px[j][i] * (1.0f - OVER_RELAXATION);
            shared_px[j][i][ty + j][tx + i] = flow_px[j][i] = {kept.x + step.xx * sum.x + step.xy * sum.y,
                                                               kept.y + step.xy * sum.x + step.yy * sum.y};
        }
    }

    if (min(tx, ty) < SWEEPS || max(tx, ty) >= SIDE - SWEEPS) return;
    EACH_PIXEL {
        if (to.holds(x + i, y + j)) to.values[rows[j + 2] + columns[i + 2]] = flow_px[j][i];
    }
}

// refine_small, refine_large: for direction blockIdx.z. Small tiles repeat more work in their
// halos, but spread a small level over the whole GPU.
// Reads:  `warped`, made with the flow `start`, and the flow so far, `current`.
// Writes: each pixel of `to`.
KERNEL __launch_bounds__(16 * 16) refine_small(Field start, Array<float2> warped, Field current, Field to) {
    refine_tile<16>(start, warped, current, to);
}

KERNEL __launch_bounds__(32 * 32) refine_large(Field start, Array<float2> warped, Field current, Field to) {
    refine_tile<32>(start, warped, current, to);
}
