// One round of Horn and Schunck's iteration. CPU twin: src/engine/cpu/horn_schunck.rs, which
// explains it.
#include "common.cuh"

#define EACH_PIXEL \
    _Pragma("unroll") for (int j = 0; j < 2; ++j) _Pragma("unroll") for (int i = 0; i < 2; ++i)

// horn_schunck: all red-black sweeps of a round.
// Block:  32x32 threads of 2x2 pixels each. They sweep a tile in shared memory, and write all of it
//         but the outer HORN_SCHUNCK_HALO_PX, which is as far as the sweeps reach.
// Reads:  `derivatives`, taken along `from`.
// Border: a pixel is its own neighbour past the edge.
KERNEL __launch_bounds__(1024)
    horn_schunck(Array<float4> derivatives, float smoothness, Field from, Field to) {
    // A row has its even columns before its odd ones, so that a warp reads adjacent values.
    __shared__ float2 tile_px[HORN_SCHUNCK_TILE_PX][2][HORN_SCHUNCK_TILE_PX / 2];
    constexpr int INNER_PX = HORN_SCHUNCK_TILE_PX - 2 * HORN_SCHUNCK_HALO_PX;
    const int tx = threadIdx.x, row = 2 * threadIdx.y;
    const int x = blockIdx.x * INNER_PX - HORN_SCHUNCK_HALO_PX + 2 * tx,
              y = blockIdx.y * INNER_PX - HORN_SCHUNCK_HALO_PX + row;
    float2 flow_px[2][2], slopes[2][2];
    float offsets[2][2];
    EACH_PIXEL {
        const float4 d = derivatives.nearest(x + i, y + j);
        const float2 slope = {d.x, d.y};
        const float squared = dot(slope, slope);
        const float scale =
            rsqrtf(fmaf(fmaf(d.z, d.z, squared + SLOPE_FLOOR), smoothness * smoothness, squared));
        tile_px[row + j][i][tx] = flow_px[j][i] = from.nearest(x + i, y + j);
        slopes[j][i] = slope * scale;
        offsets[j][i] = (d.z - dot(slope, flow_px[j][i])) * scale;
    }
    const bool has_left = x > 0 && tx > 0,
               has_right = x + 2 < to.width && tx < HORN_SCHUNCK_TILE_PX / 2 - 1;
    const bool has_above = y > 0 && row > 0,
               has_below = y + 2 < to.height && row < HORN_SCHUNCK_TILE_PX - 2;
#pragma unroll
    for (int done = 0; done < 2 * HORN_SCHUNCK_SWEEPS; ++done) {
        __syncthreads();
        if (!to.holds(x, y)) continue;
#pragma unroll
        for (int j = 0; j < 2; ++j) {
            const int i = (j + done) % 2;
            const float2 own_px = flow_px[j][i];
            const float2 sum_px =
                (x + 1 < to.width ? flow_px[j][1 - i] : own_px) +
                (y + 1 < to.height ? flow_px[1 - j][i] : own_px) +
                ((i ? has_right : has_left) ? tile_px[row + j][1 - i][tx + 2 * i - 1] : own_px) +
                ((j ? has_below : has_above) ? tile_px[row + 3 * j - 1][i][tx] : own_px);
            const float2 mean_px = sum_px * 0.25f;
            const float2 best_px =
                mean_px - slopes[j][i] * (dot(slopes[j][i], mean_px) + offsets[j][i]);
            tile_px[row + j][i][tx] = flow_px[j][i] =
                blend(own_px, best_px, HORN_SCHUNCK_OVER_RELAXATION);
        }
    }
    if (min(2 * tx, row) < HORN_SCHUNCK_HALO_PX ||
        max(2 * tx, row) >= HORN_SCHUNCK_TILE_PX - HORN_SCHUNCK_HALO_PX)
        return;
    EACH_PIXEL {
        if (to.holds(x + i, y + j)) to(x + i, y + j) = flow_px[j][i];
    }
}
