// One round of matching: each patch tries its neighbours' vectors, then takes Lucas-Kanade steps.
// CPU twins: src/cpu/matching.rs and src/cpu/templates.rs, which explain the constants.
#include "patch.cuh"

constexpr float SAME_PX = 0.25f;
constexpr float ROUGHNESS_PER_PX = 0.025f;
constexpr float EDGE_PX = 2.0f;
constexpr float TOLERATED_RISE = 1.05f;
constexpr float LONGEST_DESCENT_PX = 8.0f;
constexpr float DAMPING = 20.0f;

// A patch of the earlier frame, ready to be looked for in the later one.
struct Template {
    const LevelPair& pair;
    int x, y;
    float gain;
    Contrast own;
    Patch normal;

    __device__ __forceinline__ Template(const LevelPair& pair, int x, int y)
        : pair(pair), x(x), y(y), gain(pair.gain()) {
        const Patch patch = read_patch(pair.from, x, y);
        own = contrast(patch, gain);
        normal = normalised(patch, own);
    }

    // The later frame's patch less this one, both normalised.
    __device__ __forceinline__ Patch difference(float2 flow_px) const {
        Patch moved = sample_patch(pair.to, x + flow_px.x, y + flow_px.y);
        moved = normalised(moved, contrast(moved, gain));
        EACH_ROW moved.rows[row] -= normal.rows[row];
        return moved;
    }

    __device__ __forceinline__ float cost(float2 flow_px) const {
        Patch misfit = difference(flow_px);
        EACH_ROW misfit.rows[row] = fabsf(misfit.rows[row]);
        return mean(misfit);
    }

    // Inverse-compositional Lucas-Kanade, with the moved patch brought to this one's contrast.
    __device__ __forceinline__ float2 descend(float2 flow_px, int steps) const {
        const Patch along_x = gradient(pair.from, x, y, 1, 0, gain);
        const Patch along_y = gradient(pair.from, x, y, 0, 1, gain);
        const float xx = dot(along_x, along_x) + DAMPING, yy = dot(along_y, along_y) + DAMPING;
        const float xy = dot(along_x, along_y);
        const float per_determinant = gain / (own.scale * fmaxf(xx * yy - xy * xy, DAMPING * DAMPING));
        for (int step = 0; step < steps; ++step) {
            const Patch misfit = difference(flow_px);
            const float pull_x = dot(along_x, misfit), pull_y = dot(along_y, misfit);
            flow_px.x -= (yy * pull_x - xy * pull_y) * per_determinant;
            flow_px.y -= (xx * pull_y - xy * pull_x) * per_determinant;
        }
        return flow_px;
    }
};

// The coarser level's field at a cell's centre.
DEVICE float2 inherited(const Field& coarser, int column, int row) {
    const int x = 2 * column, y = 2 * row;
    return ((coarser.nearest(x, y) + coarser.nearest(x + 1, y)) +
            (coarser.nearest(x, y + 1) + coarser.nearest(x + 1, y + 1))) * 0.5f;
}

// match_round: eight lanes for each patch of direction blockIdx.z; blockDim.x is 32.
// Reads:  `from`, which unless the round is the `first` of its level holds the costs of its vectors;
//         or instead the `coarser` level's field, if its values are not null.
// Writes: each cell of `to`.
KERNEL __launch_bounds__(128)
    match_round(LevelPair both, int reach_cells, int steps, int first, Field coarser, Grid from, Grid to) {
    const LevelPair pair = both.directed(blockIdx.z);
    const PatchPlace place = patch_place(to.width, to.height);
    const Grid grid = from.layer(blockIdx.z);
    const auto vector_at = [&](int right, int down) {
        const int column = clamp(place.column + right, 0, grid.width - 1);
        const int row = clamp(place.row + down, 0, grid.height - 1);
        return coarser.values ? inherited(coarser.layer(blockIdx.z), column, row) : grid(column, row).flow_px;
    };
    // Each of four lanes looks one way: left, right, up or down.
    const int way = threadIdx.x & 3, sign = way & 1 ? 1 : -1;
    const int right = way < 2 ? sign : 0, down = way < 2 ? 0 : sign;
    const float2 adjacent = vector_at(right, down);
    const float2 candidate = vector_at(right * reach_cells, down * reach_cells);
    Cell best = first ? Cell{vector_at(0, 0), 0.0f, 0.0f} : grid(place.column, place.row);
    const auto roughness = [&](float2 flow_px) {
        return sum_lanes<4>(fminf(distance(flow_px, adjacent), EDGE_PX)) * (ROUGHNESS_PER_PX / 4.0f);
    };

    const unsigned worth_trying = __ballot_sync(ALL_LANES, distance(candidate, best.flow_px) > SAME_PX);
    if (first || steps > 0 || worth_trying) {
        const Template patch(pair, corner_px(place.column), corner_px(place.row));
        if (first) best = {best.flow_px, patch.cost(best.flow_px), patch.own.mean * patch.gain};
        float least = best.misfit + roughness(best.flow_px);
        unsigned untried = worth_trying >> (threadIdx.x & 24) & 15;
        for (; __any_sync(ALL_LANES, untried); untried &= untried - 1) {
            const int lane = max(__ffs(untried) - 1, 0);
            const float2 flow_px = {__shfl_sync(ALL_LANES, candidate.x, lane, 4),
                                    __shfl_sync(ALL_LANES, candidate.y, lane, 4)};
            const float cost = patch.cost(flow_px), total = cost + roughness(flow_px);
            if (untried && total < least) best = {flow_px, cost, best.grey}, least = total;
        }
        if (steps > 0) {
            const float2 flow_px = patch.descend(best.flow_px, steps);
            const float cost = patch.cost(flow_px);
            if (cost + roughness(flow_px) <= TOLERATED_RISE * least &&
                distance(flow_px, best.flow_px) < LONGEST_DESCENT_PX) {
                best = {flow_px, cost, best.grey};
            }
        }
    }
    if (place.writer) to.layer(blockIdx.z)(place.column, place.row) = best;
}
