// One round of the polish that chooses its own window. CPU twins:
// src/engine/cpu/differential/polish.rs and src/engine/cpu/differential/bands.rs, which explain it.
// The blurs between these kernels are smooth_field's.
//
// `flows` has five layers at half size: the stepped flow, and that flow under ever wider blurs.
#include "step.slangh"
#include "upsample.slangh"

// cell_means: the means of It squared and of the squared slope over a cell.
// Thread: one cell.
KERNEL(PIXEL_THREADS)
void cell_means(uniform Raster<float4> derivatives, uniform RWRaster<float2> to) {
    let column = thread_x();
    let row = thread_y();
    if (!to.holds(column, row)) return;
    var sums = float2(0.0f);
    UNROLLED_FOR (int at = 0; at < CELL_PX * CELL_PX; ++at) {
        let d = derivatives.nearest(column * CELL_PX + at % CELL_PX, row * CELL_PX + at / CELL_PX);
        sums += float2(d.z * d.z, d.x * d.x + d.y * d.y);
    }
    to.put(column, row, sums * (1.0f / (CELL_PX * CELL_PX)));
}

// Half the window's width, and the pixels of a row that the windows of a tile reach.
static const int WING = 4, COLUMNS = 2 * (PIXEL_TILE_WIDTH + WING - 1);
static const float WINDOW[WING] = FINE_WINDOW;

// The products, summed down the window. Even columns are apart from odd ones, so that adjacent
// threads read a line.
groupshared float halfway[5][PIXEL_TILE_HEIGHT][2][COLUMNS / 2];

INLINE float tap(int step) { return WINDOW[step < WING ? WING - 1 - step : step - WING]; }

// A cubic through four pixels, which gives their middle without a blur.
float2 middle(float2 a, float2 b, float2 c, float2 d) {
    return (b + c) * (9.0f / 16.0f) - (a + d) * (1.0f / 16.0f);
}

// A flow between its pixels. Samples clamp at the border.
float2 flow_between(Field flow, float2 at_px) {
    let first = int2(floor(at_px));
    let share = at_px - floor(at_px);
    let x = first.x;
    let y = first.y;
    return lerp(lerp(flow.nearest(x, y), flow.nearest(x + 1, y), share.x),
                lerp(flow.nearest(x, y + 1), flow.nearest(x + 1, y + 1), share.x), share.y);
}

// What a pixel at half size gains if the flow is continued to it from inside the frame. CPU twin:
// src/engine/cpu/differential/border.rs.
float2 continuation_px(Field flow, int x, int y) {
    let at_px = 2.0f * float2(x, y) + 0.5f;
    if (inset_px(flow, at_px) >= CONTINUED_BORDER_PX) return float2(0.0f);
    let own_px = flow_between(flow, at_px);
    let margin_px = min(abs(own_px), float2(CROSSING_PX)) * (CONTINUED_INSET_PX / CROSSING_PX);
    let last_px = float2(flow.width - 1, flow.height - 1);
    let from_px = min(max(at_px, margin_px - min(own_px, float2(0.0f))),
                      last_px - margin_px - max(own_px, float2(0.0f)));
    let inner_px = flow_between(flow, from_px);
    var change_px = inner_px - own_px;
    var bend_px = float2(0.0f);
    UNROLLED_FOR (int axis = 0; axis < 2; ++axis) {
        let way_px = at_px[axis] - from_px[axis];
        let back_px =
            float2(1 - axis, axis) * (way_px > 0.0f ? -CONTINUED_SLOPE_PX : CONTINUED_SLOPE_PX);
        let behind_px = flow_between(flow, from_px + back_px);
        let halfway_px = flow_between(flow, from_px + 0.5f * back_px);
        change_px += (inner_px - behind_px) * (abs(way_px) / CONTINUED_SLOPE_PX);
        bend_px += (inner_px - 2.0f * halfway_px + behind_px) * min(abs(way_px), 1.0f);
    }
    let excess = max(sqrt(squared(change_px)) / MAX_CONTINUED_CHANGE_PX,
                     sqrt(squared(bend_px)) / MAX_CONTINUED_BEND_PX);
    return change_px * saturate(2.0f - excess);
}

// fine_step: `flow` at half size, plus the step that the window around each pixel asks for.
// Block:  a tile of `to`, with a thread for each pixel. The block sums down the columns first.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void fine_step(uniform Raster<float4> derivatives, uniform Raster<float2> means, uniform Field flow,
               uniform RWField to) {
    let x = thread_x();
    let y = thread_y();
    let left = 2 * block_x() * PIXEL_TILE_WIDTH - (WING - 1);
    for (int column = local_x(); column < COLUMNS; column += PIXEL_TILE_WIDTH) {
        let at_x = clamp(left + column, 0, flow.width - 1);
        Products sums = {};
        UNROLLED_FOR (int step = 0; step < 2 * WING; ++step) {
            let at_y = clamp(2 * y - (WING - 1) + step, 0, flow.height - 1);
            let d = derivatives.at(at_x, at_y);
            let of_noise = fma(means.at(at_x >> 2, at_y >> 2).x, FINE_MISFIT_PER_NOISE, 1e-6f);
            let own = products(d, fma(fma(d.x, d.x, d.y * d.y), FINE_MISFIT_PER_SLOPE, of_noise),
                               tap(step));
            UNROLLED_FOR (int term = 0; term < 5; ++term) sums[term] += own[term];
        }
        UNROLLED_FOR (int term = 0; term < 5; ++term)
            halfway[term][local_y()][column & 1][column >> 1] = sums[term];
    }
    barrier();
    if (!to.holds(x, y)) return;
    Products sums = {};
    UNROLLED_FOR (int term = 0; term < 5; ++term) {
        UNROLLED_FOR (int step = 0; step < 2 * WING; ++step)
            sums[term] += tap(step) * halfway[term][local_y()][step % 2][local_x() + step / 2];
    }
    let step_px = solve(sums, fma(means.at(x >> 1, y >> 1).y, FINE_DAMPING, FINE_MIN_DAMPING));
    float2 lines[4];
    UNROLLED_FOR (int line = 0; line < 4; ++line) {
        let row = 2 * y + line - 1;
        lines[line] = middle(flow.nearest(2 * x - 1, row), flow.nearest(2 * x, row),
                             flow.nearest(2 * x + 1, row), flow.nearest(2 * x + 2, row));
    }
    let is_outermost = !to.holds(x - 1, y - 1) || !to.holds(x + 1, y + 1);
    to.put(x, y,
           middle(lines[0], lines[1], lines[2], lines[3]) + continuation_px(flow, x, y) +
               step_px * (is_outermost ? OUTERMOST_STEP_SHARE : 1.0f));
}

// band_energies: the mean square of each band over a cell.
// Thread: one cell.
// Writes: the energies of the two finest bands to `narrow`, and the others to `wide`.
KERNEL(PIXEL_THREADS)
void band_energies(uniform Field flows, uniform RWRaster<float2> narrow,
                   uniform RWRaster<float2> wide) {
    let column = thread_x();
    let row = thread_y();
    if (!narrow.holds(column, row)) return;
    var sums = float4(0.0f);
    UNROLLED_FOR (int at = 0; at < 16; ++at) {
        let band = at % 4;
        let x = 2 * column + at / 4 % 2;
        let y = 2 * row + at / 8;
        sums[band] +=
            0.25f * squared(flows.layer(band).nearest(x, y) - flows.layer(band + 1).nearest(x, y));
    }
    narrow.put(column, row, sums.xy);
    wide.put(column, row, sums.zw);
}

struct Energies {
    Raster<float2> means, narrow, wide;

    // The share of each band that is noise.
    float4 dropped(int column, int row) {
        let mean = means.nearest(column, row);
        let energies = float4(narrow.nearest(column, row), wide.nearest(column, row));
        const float4 shares = BAND_NOISE_SHARES;
        return min(shares * (mean.x / (mean.y + 1e-6f)) / (energies + 1e-12f), float4(1.0f));
    }
};

// keep_signal: drops the share of each band that is noise.
// Thread: one pixel at half size.
// Writes: the first layer of `flows`, in place.
KERNEL(PIXEL_THREADS)
void keep_signal(uniform RWField flows, uniform Energies energies) {
    let x = thread_x();
    let y = thread_y();
    if (!flows.holds(x, y)) return;
    let place = Doubling(x, y);
    let dropped = DOUBLED(energies.dropped, place);
    var finer_px = flows.at(x, y);
    var kept_px = finer_px;
    UNROLLED_FOR (int band = 0; band < 4; ++band) {
        let coarser_px = flows.layer(band + 1).at(x, y);
        kept_px += (coarser_px - finer_px) * dropped[band];
        finer_px = coarser_px;
    }
    flows.put(x, y, kept_px);
}

// The Catmull-Rom cubic a quarter of the way from `near` to `far`.
float2 quarter_way(float2 behind, float2 near, float2 far, float2 beyond) {
    return near + ((far - near) * 29.0f - (behind - near) * 9.0f - (beyond - near) * 3.0f) *
                      (1.0f / 128.0f);
}

// The cubic a quarter of a pixel before the middle of five (side 0), or after it (side 1).
INLINE float2 beside_middle(float2 five[5], int side) {
    return side == 0 ? quarter_way(five[3], five[2], five[1], five[0])
                     : quarter_way(five[1], five[2], five[3], five[4]);
}

// double_field: `from` at twice its size, by cubics.
// Thread: one pixel of `from`, and so 2x2 of `to`.
KERNEL(PIXEL_THREADS)
void double_field(uniform Field from, uniform RWField to) {
    let x = thread_x();
    let y = thread_y();
    if (!from.holds(x, y)) return;
    float2 lines[2][5];
    UNROLLED_FOR (int at = 0; at < 5; ++at) {
        float2 column[5];
        UNROLLED_FOR (int row = 0; row < 5; ++row)
            column[row] = from.nearest(x + at - 2, y + row - 2);
        lines[0][at] = beside_middle(column, 0);
        lines[1][at] = beside_middle(column, 1);
    }
    EACH_PIXEL {
        if (to.holds(2 * x + i, 2 * y + j))
            to.put(2 * x + i, 2 * y + j, beside_middle(lines[j], i));
    }
}
