// One round of matching: each patch tries its neighbours' vectors, then takes Lucas-Kanade steps.
// CPU twins: src/engine/cpu/matching.rs and src/engine/cpu/templates.rs, which explain the
// constants.
#include "patch.cuh"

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

    __device__ __forceinline__ float cost(float2 flow_px) const {
        const Sampled moved = sample_patch(pair.to, x + flow_px.x, y + flow_px.y);
        Patch misfit = normalised(moved.patch, contrast(moved.patch, gain * moved.weight));
        EACH_ROW misfit.rows[row] = fabsf(misfit.rows[row] - normal.rows[row]);
        return mean(misfit);
    }

    // Inverse-compositional Lucas-Kanade, with the moved patch brought to this one's contrast.
    template <bool IS_PRECISE>
    __device__ __forceinline__ float2 descend(float2 flow_px, int steps) const {
        const Gradients slopes = gradients(pair.from, x, y, gain);
        const Patch &along_x = slopes.along_x, &along_y = slopes.along_y;
        const float xx = dot(along_x, along_x) + MATCH_DAMPING,
                    yy = dot(along_y, along_y) + MATCH_DAMPING;
        const float xy = dot(along_x, along_y);
        float own_scale = own.scale;
        // The products with the gradients, of a patch that is brought to a contrast of 1.
        const auto pull = [&](const Gradients& slopes, float2 flow_px, const Plane& plane,
                              float& scale) {
            const Sampled moved =
                IS_PRECISE ? Sampled{sample_spline_patch(plane, x + flow_px.x, y + flow_px.y), 1.0f}
                           : sample_patch(plane, x + flow_px.x, y + flow_px.y);
            scale = contrast(moved.patch, gain * moved.weight).scale;
            // Rounded by themselves, so that identical frames pull exactly alike.
            return float2{__fmul_rn(dot(slopes.along_x, moved.patch), scale),
                          __fmul_rn(dot(slopes.along_y, moved.patch), scale)};
        };
        const float2 own_pull = IS_PRECISE ? pull(slopes, {}, pair.from, own_scale)
                                           : float2{dot(along_x, normal), dot(along_y, normal)};
        const float per_determinant =
            (IS_PRECISE ? PRECISE_STRIDE : 1.0f) * gain /
            (own_scale * fmaxf(xx * yy - xy * xy, MATCH_DAMPING * MATCH_DAMPING));

        for (int step = 0; step < steps; ++step) {
            float scale;
            const auto [pull_x, pull_y] = pull(slopes, flow_px, pair.to, scale) - own_pull;
            flow_px.x -= (yy * pull_x - xy * pull_y) * per_determinant;
            flow_px.y -= (xx * pull_y - xy * pull_x) * per_determinant;
        }
        return flow_px;
    }
};

// match_round: eight lanes for each patch of direction blockIdx.z; blockDim.x is 32.
// Reads:  `from`, which unless the round is the `first` of its level holds the costs of its
// vectors;
//         or instead the `coarser` level's field, if its values are not null.
// Writes: each cell of `to`.
KERNEL __launch_bounds__(128) match_round(LevelPair both, int reach_cells, int steps, int first,
                                        int precise, Field coarser, Grid from, Grid to) {
    const LevelPair pair = both.directed(blockIdx.z);
    const PatchPlace place = patch_place(to.width, to.height);
    const Grid grid = from.layer(blockIdx.z);
    // Each of four lanes looks one way: left, right, up or down. A patch's first four look at the
    // adjacent cell, and the others at the candidate.
    const int way = threadIdx.x & 3,
              reach = (threadIdx.x & 4 ? reach_cells : 1) * (way & 1 ? 1 : -1);
    const int column = clamp(place.column + (way < 2 ? reach : 0), 0, grid.width - 1);
    const int row = clamp(place.row + (way < 2 ? 0 : reach), 0, grid.height - 1);
    float2 seen_px;
    Cell best = {};
    if (coarser.values) {
        const Field field = coarser.layer(blockIdx.z);
        seen_px = inherited(field, column, row);
        const float2 part = field.nearest(2 * place.column + way % 2, 2 * place.row + way / 2);
        best.flow_px = float2{sum_lanes<4>(part.x), sum_lanes<4>(part.y)} * 0.5f;
    } else {
        seen_px = grid(column, row).flow_px;
        best = grid(place.column, place.row);
    }
    const auto seen_by = [&](int lane) {
        return float2{__shfl_sync(ALL_LANES, seen_px.x, lane, 8),
                      __shfl_sync(ALL_LANES, seen_px.y, lane, 8)};
    };
    const float2 adjacent = seen_by(way);
    const auto roughness = [&](float2 flow_px) {
        return sum_lanes<4>(fminf(distance(flow_px, adjacent), FLOW_EDGE_PX)) *
               (ROUGHNESS_PER_PX / 4.0f);
    };

    const unsigned worth_trying =
        __ballot_sync(ALL_LANES, distance(seen_px, best.flow_px) > SAME_VECTOR_PX) & 0xf0f0f0f0u;
    if (first || steps > 0 || worth_trying) {
        const Template patch(pair, corner_px(place.column), corner_px(place.row));
        if (first) best = {best.flow_px, patch.cost(best.flow_px), patch.own.mean * patch.gain};
        float least = best.misfit + roughness(best.flow_px);
        unsigned untried = worth_trying >> (threadIdx.x & 24) & 255;
        for (; __any_sync(ALL_LANES, untried); untried &= untried - 1) {
            const float2 flow_px = seen_by(max(__ffs(untried) - 1, 0));
            const float cost = patch.cost(flow_px), total = cost + roughness(flow_px);
            if (untried && total < least) best = {flow_px, cost, best.grey}, least = total;
        }
        if (steps > 0) {
            const bool is_precise = precise && blockIdx.z == 0;
            const float2 flow_px = is_precise ? patch.descend<true>(best.flow_px, steps)
                                              : patch.descend<false>(best.flow_px, steps);
            const float cost = patch.cost(flow_px);
            const float moved_px = distance(flow_px, best.flow_px);
            const bool fits = cost + roughness(flow_px) < MAX_COST_RISE * least;
            if ((fits && moved_px < MAX_DESCENT_PX) ||
                (is_precise && moved_px < PRECISE_CHANGE_PX)) {
                best = {flow_px, cost, best.grey};
            }
        }
    }
    if (place.writer) to.layer(blockIdx.z)(place.column, place.row) = best;
}
