// Finds the patches that matched wrongly, and fills them in from those around. CPU twin:
// src/engine/cpu/reject_outliers.rs, which explains the constants. The median that follows is in
// densify.cu.
#include "patch.cuh"
#include "trend.cuh"

constexpr int STOPS_AT_ONCE = 8;

// Whether a vector takes a cell's centre past the centres of the level's outer pixels, with its
// size rounded up to whole cells.
DEVICE bool leaves(const Grid& grid, int column, int row, float2 flow_px) {
    const auto outside = [](int cell, float flow_px, int cells) {
        const float position_px = cell * CELL_PX + flow_px;
        return !(position_px >= -1.5f && position_px <= (cells - 1) * CELL_PX + 1.5f);
    };
    return outside(column, flow_px.x, grid.width) || outside(row, flow_px.y, grid.height);
}

// Follows a vector there and the opposite one back, and notes its uncertainty.
DEVICE Cell checked_cell(const Grid& matched, int direction, int column, int row) {
    const Cell own = matched.layer(direction)(column, row);
    if (leaves(matched, column, row, own.flow_px))
        return {own.flow_px, MAX_UNCERTAINTY_PX, own.grey};
    const Grid opposite = matched.layer(1 - direction);
    const float x = column + own.flow_px.x / CELL_PX, y = row + own.flow_px.y / CELL_PX;
    const int left = __float2int_rd(x), top = __float2int_rd(y);
    const auto line = [&](int y) {
        return blend(opposite.nearest(left, y).flow_px, opposite.nearest(left + 1, y).flow_px,
                     x - left);
    };
    const float2 miss = own.flow_px + blend(line(top), line(top + 1), y - top);
    const float uncertainty_px = sqrtf(dot(miss, miss)) + UNCERTAINTY_PER_COST_PX * own.misfit;
    return {own.flow_px, fminf(uncertainty_px, MAX_UNCERTAINTY_PX), own.grey};
}

// check: for direction blockIdx.z, both jobs that need only the matched patches.
// Block:  the first ones fit one node of `trend` each, checking its samples themselves; the others
//         write CHECK_THREADS cells of `to` each.
KERNEL __launch_bounds__(CHECK_THREADS) check(Grid matched, Grid to, Trend trend) {
    __shared__ TrendSample samples[CHECK_THREADS];
    const int direction = blockIdx.z, nodes = trend.models.width * trend.models.height;
    if (blockIdx.x >= nodes) {
        const int cell = (blockIdx.x - nodes) * CHECK_THREADS + threadIdx.x;
        const int column = cell % to.width, row = cell / to.width;
        if (row < to.height)
            to.layer(direction)(column, row) = checked_cell(matched, direction, column, row);
        return;
    }
    const int node_x = blockIdx.x % trend.models.width, node_y = blockIdx.x / trend.models.width;
    const int column =
        sampled_cell(node_x, trend.models.width, to.width, threadIdx.x % TREND_SAMPLES);
    const int row =
        sampled_cell(node_y, trend.models.height, to.height, threadIdx.x / TREND_SAMPLES);
    const Cell cell = checked_cell(matched, direction, column, row);
    samples[threadIdx.x] = {cell.flow_px, (column + 0.5f) * trend.per_cell.x - node_x,
                            (row + 0.5f) * trend.per_cell.y - node_y,
                            float(cell.misfit <= ACCEPTED_UNCERTAINTY_PX)};
    __syncthreads();
    if (threadIdx.x >= 32) return;
    const Model model = fit_model(samples);
    if (threadIdx.x == 0) trend.models.layer(direction)(node_x, node_y) = model;
}

// The first accepted patch along a ray: the length of the way, and how many cells away it is.
struct Hit {
    float way;
    int stop;
};

// Casts this lane's ray, if `wanted`, until no ray of the patch can find a nearer hit.
DEVICE Hit cast(const Grid& grid, int column, int row, int right, int down, float grey,
                bool wanted) {
    constexpr int STOPS_CELLS[] = RAY_STOPS_CELLS;
    constexpr int STOPS = sizeof(STOPS_CELLS) / sizeof(int);
    const float step_length = GREYS_PER_CELL * (right * down == 0 ? 1.0f : 1.41421356f);
    Hit hit = {HUGE_COST, 0};
    float climb = 0.0f;
#pragma unroll
    for (int first = 0; first < STOPS; first += STOPS_AT_ONCE) {
        if (!__any_sync(ALL_LANES, wanted)) break;
        // Read ahead, so that the stops do not wait for each other.
        float2 misfits_and_greys[STOPS_AT_ONCE];
#pragma unroll
        for (int index = 0; index < STOPS_AT_ONCE; ++index) {
            const int stop = STOPS_CELLS[first + index], x = column + stop * right,
                      y = row + stop * down;
            misfits_and_greys[index] = {MAX_UNCERTAINTY_PX, HUGE_COST};
            if (wanted && grid.holds(x, y))
                misfits_and_greys[index] = {grid(x, y).misfit, grid(x, y).grey};
        }
        float way = 0.0f;
#pragma unroll
        for (int index = 0; index < STOPS_AT_ONCE; ++index) {
            climb += fabsf(misfits_and_greys[index].y - grey);
            grey = misfits_and_greys[index].y;
            way = climb + step_length * STOPS_CELLS[first + index];
            if (wanted && misfits_and_greys[index].x <= ACCEPTED_UNCERTAINTY_PX) {
                hit = {way, STOPS_CELLS[first + index]}, wanted = false;
            }
        }
        wanted &= way < min_lanes<8>(hit.way);
    }
    return hit;
}

// fill: gives the uncertain patches of direction blockIdx.z new vectors.
// Lanes: eight for each patch, one for each ray; blockDim.x is 32.
KERNEL __launch_bounds__(128) fill(Grid both, Trend trend, Grid to) {
    const Grid checked = both.layer(blockIdx.z);
    const PatchPlace place = patch_place(to.width, to.height);
    Cell cell = checked(place.column, place.row);
    const bool rejected = cell.misfit > ACCEPTED_UNCERTAINTY_PX,
               doubted = cell.misfit > SURE_UNCERTAINTY_PX;
    if (__any_sync(ALL_LANES, doubted)) {
        trend.models = trend.models.layer(blockIdx.z);
        const Expectation here = trend.at(place.column, place.row);
        const bool trusted = here.support > MIN_SUPPORT;
        const bool gone =
            doubted && trusted && leaves(checked, place.column, place.row, here.flow_px);
        const int ray = patch_column(), sign = ray & 1 ? 1 : -1;
        const int right = ray / 2 == 1 ? 0 : sign, down = ray < 2   ? 0
                                                          : ray < 4 ? sign
                                                          : ray < 6 ? -1
                                                                    : 1;
        const Hit hit =
            cast(checked, place.column, place.row, right, down, cell.grey, rejected && !gone);
        const unsigned nearest = __ballot_sync(ALL_LANES, hit.way == min_lanes<8>(hit.way));
        const int winner = __ffs(nearest >> (threadIdx.x & 24)) - 1;
        const int column = place.column + __shfl_sync(ALL_LANES, hit.stop * right, winner, 8);
        const int row = place.row + __shfl_sync(ALL_LANES, hit.stop * down, winner, 8);
        float2 offered_px = checked(column, row).flow_px;
        const float2 there_px = trend.at(column, row).flow_px;
        if (trusted && distance(offered_px, there_px) < FOLLOWS_TREND_PX) {
            offered_px = offered_px + (here.flow_px - there_px);
        }
        if (gone || rejected) cell.flow_px = gone ? here.flow_px : offered_px;
    }
    if (place.writer) to.layer(blockIdx.z)(place.column, place.row) = cell;
}
