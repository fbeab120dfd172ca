// One round of Horn and Schunck's iteration. CPU twin: src/engine/cpu/differential/horn_schunck.rs,
// which explains it.
#include "common.slangh"

static const int TILE_PX = HORN_SCHUNCK_TILE_PX, HALO_PX = HORN_SCHUNCK_HALO_PX;
// A row has its even columns before its odd ones, so that adjacent threads read adjacent values.
groupshared float2 tile_px[TILE_PX][2][TILE_PX / 2];

// horn_schunck: half the red-black sweeps of a round.
// Block:  a thread for each 2x2 pixels of a tile. They sweep it in shared memory, and write all of
// it
//         but the outer HALO_PX, which is as far as the sweeps reach.
// Reads:  `derivatives`, taken along `start`, and the flow so far, `current`.
// Border: a pixel is its own neighbour past the edge.
KERNEL(256)
void horn_schunck(uniform Raster<float4> derivatives, uniform float smoothness, uniform Field start,
                  uniform Field current, uniform RWField to) {
    let tx = local_x();
    let row = 2 * local_y();
    let x = block_x() * (TILE_PX - 2 * HALO_PX) - HALO_PX + 2 * tx;
    let y = block_y() * (TILE_PX - 2 * HALO_PX) - HALO_PX + row;
    float2 flow_px[2][2], slopes[2][2];
    float offsets[2][2];
    EACH_PIXEL {
        let d = derivatives.nearest(x + i, y + j);
        let scale = inverse_root(fma(fma(d.z, d.z, squared(d.xy) + SLOPE_FLOOR),
                                     smoothness * smoothness, squared(d.xy)));
        flow_px[j][i] = current.nearest(x + i, y + j);
        tile_px[row + j][i][tx] = flow_px[j][i];
        slopes[j][i] = d.xy * scale;
        offsets[j][i] = (d.z - inner(d.xy, start.nearest(x + i, y + j))) * scale;
    }
    bool has_beside[2] = {x > 0 && tx > 0, x + 2 < to.width && tx < TILE_PX / 2 - 1};
    bool has_upright[2] = {y > 0 && row > 0, y + 2 < to.height && row < TILE_PX - 2};
    UNROLLED_FOR (int done = 0; done < HORN_SCHUNCK_SWEEPS; ++done) {
        barrier();
        if (to.holds(x, y)) {
            UNROLLED_FOR (int j = 0; j < 2; ++j) {
                let i = (j + done) % 2;
                let own_px = flow_px[j][i];
                let sum_px = select(x + 1 < to.width, flow_px[j][1 - i], own_px) +
                             select(y + 1 < to.height, flow_px[1 - j][i], own_px) +
                             (has_beside[i] ? tile_px[row + j][1 - i][tx + 2 * i - 1] : own_px) +
                             (has_upright[j] ? tile_px[row + 3 * j - 1][i][tx] : own_px);
                let mean_px = sum_px * 0.25f;
                let best_px =
                    mean_px - slopes[j][i] * (inner(slopes[j][i], mean_px) + offsets[j][i]);
                flow_px[j][i] = blend(own_px, best_px, HORN_SCHUNCK_OVER_RELAXATION);
                tile_px[row + j][i][tx] = flow_px[j][i];
            }
        }
    }
    if (min(2 * tx, row) < HALO_PX || max(2 * tx, row) >= TILE_PX - HALO_PX) return;
    EACH_PIXEL {
        if (to.holds(x + i, y + j)) to.put(x + i, y + j, flow_px[j][i]);
    }
}
