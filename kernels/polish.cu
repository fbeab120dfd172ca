// One round of the polish that chooses its own window. CPU twins: src/engine/cpu/polish.rs and
// src/engine/cpu/bands.rs, which explain it. The blurs between these kernels are smooth_field's.
#include "upsample.cuh"

// At half size: the stepped flow, and that under ever wider blurs.
struct Flows {
    Field of[5];
};

// cell_means: the means of It squared and of the squared slope over a cell.
// Thread: one cell.
KERNEL cell_means(Array<float4> derivatives, Array<float2> to) {
    const int column = thread_x(), row = thread_y();
    if (!to.holds(column, row)) return;
    float2 sums = {};
#pragma unroll
    for (int at = 0; at < CELL_PX * CELL_PX; ++at) {
        const float4 d =
            derivatives.nearest(column * CELL_PX + at % CELL_PX, row * CELL_PX + at / CELL_PX);
        sums = sums + float2{d.z * d.z, d.x * d.x + d.y * d.y};
    }
    to(column, row) = sums * (1.0f / (CELL_PX * CELL_PX));
}

// The pixels of a row that the windows of a tile reach.
constexpr int WING = 4, COLUMNS = 2 * (PIXEL_TILE_WIDTH + WING - 1);

// fine_step: `flow` at half size, plus the step that the window around each pixel asks for.
// Block:  a tile of `to`, with a thread for each pixel. It sums down the columns first.
// Border: samples clamp.
KERNEL __launch_bounds__(PIXEL_TILE_WIDTH* PIXEL_TILE_HEIGHT)
    fine_step(Array<float4> derivatives, Array<float2> means, Field flow, Field to) {
    // Even columns are apart from odd ones, so that a warp reads a line.
    __shared__ float halfway[5][PIXEL_TILE_HEIGHT][2][COLUMNS / 2];
    constexpr float WINDOW[] = FINE_WINDOW;
    const int x = thread_x(), y = thread_y(), left = 2 * blockIdx.x * PIXEL_TILE_WIDTH - (WING - 1);
    const auto tap = [&](int step) { return WINDOW[step < WING ? WING - 1 - step : step - WING]; };
    for (int column = threadIdx.x; column < COLUMNS; column += PIXEL_TILE_WIDTH) {
        const int at_x = clamp(left + column, 0, flow.width - 1);
        float sums[5] = {};
#pragma unroll
        for (int step = 0; step < 2 * WING; ++step) {
            const int at_y = clamp(2 * y - (WING - 1) + step, 0, flow.height - 1);
            const float4 d = __ldg(&derivatives(at_x, at_y));
            const float of_noise =
                fmaf(__ldg(&means(at_x / CELL_PX, at_y / CELL_PX).x), FINE_MISFIT_PER_NOISE, 1e-6f);
            const float allowed = fmaf(fmaf(d.x, d.x, d.y * d.y), FINE_MISFIT_PER_SLOPE, of_noise);
            const float weight = tap(step) * __fdividef(allowed, fmaf(d.z, d.z, allowed));
            const float along_x = d.x * weight, along_y = d.y * weight;
            sums[0] += along_x * d.x, sums[1] += along_x * d.y, sums[2] += along_y * d.y;
            sums[3] += along_x * d.z, sums[4] += along_y * d.z;
        }
#pragma unroll
        for (int term = 0; term < 5; ++term)
            halfway[term][threadIdx.y][column % 2][column / 2] = sums[term];
    }
    __syncthreads();
    if (!to.holds(x, y)) return;
    const auto sum = [&](int term) {
        float sum = 0.0f;
#pragma unroll
        for (int step = 0; step < 2 * WING; ++step)
            sum += tap(step) * halfway[term][threadIdx.y][step % 2][threadIdx.x + step / 2];
        return sum;
    };
    const float xx = sum(0), xy = sum(1), yy = sum(2), xt = sum(3), yt = sum(4);
    const float damping = fmaf(means(x / 2, y / 2).y, FINE_DAMPING, FINE_MIN_DAMPING);
    const float scale = 1.0f / fmaf(xx + yy + damping, damping, fmaxf(xx * yy - xy * xy, 0.0f));
    const auto limited = [](float step_px) {
        return clamp(step_px, -MAX_WINDOW_STEP_PX, MAX_WINDOW_STEP_PX);
    };
    const float2 step_px = {limited((xy * yt - (yy + damping) * xt) * scale),
                            limited((xy * xt - (xx + damping) * yt) * scale)};

    // A cubic through four pixels, which gives their middle without a blur.
    const auto middle = [](float2 a, float2 b, float2 c, float2 d) {
        return (b + c) * (9.0f / 16.0f) - (a + d) * (1.0f / 16.0f);
    };
    const auto line = [&](int y) {
        return middle(flow.nearest(2 * x - 1, y), flow.nearest(2 * x, y),
                      flow.nearest(2 * x + 1, y), flow.nearest(2 * x + 2, y));
    };
    const bool is_outermost = !to.holds(x - 1, y - 1) || !to.holds(x + 1, y + 1);
    to(x, y) = middle(line(2 * y - 1), line(2 * y), line(2 * y + 1), line(2 * y + 2)) +
               step_px * (is_outermost ? OUTERMOST_STEP_SHARE : 1.0f);
}

// band_energies: the mean square of each band over a cell.
// Thread: one cell.
// Writes: those of the two finest bands to `narrow`, and the others to `wide`.
KERNEL band_energies(Flows flows, Array<float2> narrow, Array<float2> wide) {
    const int column = thread_x(), row = thread_y();
    if (!narrow.holds(column, row)) return;
    float sums[4] = {};
#pragma unroll
    for (int at = 0; at < 16; ++at) {
        const int band = at % 4, x = 2 * column + at / 4 % 2, y = 2 * row + at / 8;
        const float2 band_px = flows.of[band].nearest(x, y) - flows.of[band + 1].nearest(x, y);
        sums[band] += 0.25f * dot(band_px, band_px);
    }
    narrow(column, row) = {sums[0], sums[1]};
    wide(column, row) = {sums[2], sums[3]};
}

// keep_signal: drops the share of each band that is noise.
// Thread: one pixel at half size.
// Writes: the first of `flows`, in place.
KERNEL keep_signal(Flows flows, Array<float2> means, Array<float2> narrow, Array<float2> wide) {
    const int x = thread_x(), y = thread_y();
    if (!flows.of[0].holds(x, y)) return;
    constexpr float SHARES[] = BAND_NOISE_SHARES;
    float2 finer_px = flows.of[0](x, y), kept_px = finer_px;
#pragma unroll
    for (int band = 0; band < 4; ++band) {
        const auto dropped = [&](int column, int row) {
            const float2 mean = means.nearest(column, row),
                         energies = (band < 2 ? narrow : wide).nearest(column, row);
            const float noise_px2 = mean.x * SHARES[band] / (mean.y + 1e-6f);
            return fminf(noise_px2 / ((band % 2 ? energies.y : energies.x) + 1e-12f), 1.0f);
        };
        const float2 coarser_px = flows.of[band + 1](x, y);
        kept_px = kept_px + (coarser_px - finer_px) * doubled(dropped, x, y);
        finer_px = coarser_px;
    }
    flows.of[0](x, y) = kept_px;
}

// The Catmull-Rom cubic a quarter of the way from `near` to `far`.
DEVICE float2 quarter_way(float2 behind, float2 near, float2 far, float2 beyond) {
    return near + ((far - near) * 29.0f - (behind - near) * 9.0f - (beyond - near) * 3.0f) *
                      (1.0f / 128.0f);
}

// double_field: `half` at twice its size, by cubics.
// Thread: one pixel of `half`, and so 2x2 of `to`.
KERNEL double_field(Field half, Field to) {
    const int x = thread_x(), y = thread_y();
    if (!half.holds(x, y)) return;
    float2 columns[2][5];
#pragma unroll
    for (int at = 0; at < 5; ++at) {
        const auto row = [&](int down) { return half.nearest(x + at - 2, y + down); };
        columns[0][at] = quarter_way(row(1), row(0), row(-1), row(-2));
        columns[1][at] = quarter_way(row(-1), row(0), row(1), row(2));
    }
#pragma unroll
    for (int at = 0; at < 4; ++at) {
        const float2* line = columns[at / 2];
        if (!to.holds(2 * x + at % 2, 2 * y + at / 2)) continue;
        to(2 * x + at % 2, 2 * y + at / 2) = at % 2
                                                 ? quarter_way(line[1], line[2], line[3], line[4])
                                                 : quarter_way(line[3], line[2], line[1], line[0]);
    }
}
