// One round of matching: each patch tries its neighbours' vectors, then takes Lucas-Kanade steps.
// CPU twins: src/engine/cpu/patches/matching.rs and src/engine/cpu/patches/templates.rs, which
// explain the constants.
#define LANES 8
#include "patch.slangh"

// A patch of the earlier frame, ready to be looked for in the later one.
struct Template {
    int x, y;
    float gain;
    Contrast own;
    Patch normal;

    float2 corner(float2 flow_px) { return float2(x, y) + flow_px; }
};

Template read_template(LevelPair pair, int x, int y) {
    let patch = read_patch(pair.from(), x, y);
    let gain = pair.gain();
    let own = contrast(patch, gain);
    return {x, y, gain, own, normalised(patch, own)};
}

float cost_of(Template patch, LevelPair pair, float2 flow_px) {
    let moved = sample_patch(pair.to(), patch.corner(flow_px));
    var misfit = normalised(moved.patch, contrast(moved.patch, patch.gain * moved.weight));
    EACH_ROW misfit.rows[row] = abs(misfit.rows[row] - patch.normal.rows[row]);
    return mean(misfit);
}

// A patch's products with the gradients, and the factor that brings its contrast to 1.
struct Pull {
    float2 products;
    float scale;

    __init(Gradients slopes, Sampled moved, float gain) {
        scale = contrast(moved.patch, gain * moved.weight).scale;
        products = float2(inner(slopes.along_x, moved.patch), inner(slopes.along_y, moved.patch));
    }
};

// Inverse-compositional Lucas-Kanade, with the moved patch brought to the template's contrast.
INLINE float2 descend<bool IS_PRECISE>(Template patch, LevelPair pair, float2 flow_px, int steps) {
    let slopes = gradients(pair.from(), patch.x, patch.y, patch.gain);
    let xx = inner(slopes.along_x, slopes.along_x) + MATCH_DAMPING;
    let yy = inner(slopes.along_y, slopes.along_y) + MATCH_DAMPING;
    let xy = inner(slopes.along_x, slopes.along_y);
    float2 own_products;
    var own_scale = patch.own.scale;
    if (IS_PRECISE) {
        let own =
            Pull(slopes, sample_spline_patch(pair.from(), patch.corner(float2(0.0f))), patch.gain);
        own_products = own.products;
        own_scale = own.scale;
    } else {
        own_products =
            float2(inner(slopes.along_x, patch.normal), inner(slopes.along_y, patch.normal));
    }
    let per_determinant = (IS_PRECISE ? PRECISE_STRIDE : 1.0f) * patch.gain /
                          (own_scale * max(xx * yy - xy * xy, MATCH_DAMPING * MATCH_DAMPING));
    for (int step = 0; step < steps; ++step) {
        float2 pull;
        if (IS_PRECISE) {
            let moved =
                Pull(slopes, sample_spline_patch(pair.to(), patch.corner(flow_px)), patch.gain);
            // The pull is computed from differences, so that it is exactly zero for identical
            // frames, however it is rounded.
            pull = (moved.products - own_products) * moved.scale +
                   own_products * (moved.scale - own_scale);
        } else {
            let moved = Pull(slopes, sample_patch(pair.to(), patch.corner(flow_px)), patch.gain);
            pull = moved.products * moved.scale - own_products;
        }
        flow_px -= float2(yy * pull.x - xy * pull.y, xx * pull.y - xy * pull.x) * per_determinant;
    }
    return flow_px;
}

float2 from_lane(float2 flow_px, int lane) {
    return float2(from_lane(flow_px.x, lane, 8), from_lane(flow_px.y, lane, 8));
}

// The cost of a vector's distance to its neighbours. Each of four lanes gives the vector of one
// `adjacent` cell.
float roughness(float2 flow_px, float2 adjacent_px) {
    return sum_lanes<4>(min(apart(flow_px, adjacent_px), FLOW_EDGE_PX)) * (ROUGHNESS_PER_PX / 4.0f);
}

// match_round: improves the patches of one direction, with eight lanes for each.
// Reads:  `from`, which unless the round is the `first` of its level holds the costs of its
//         vectors; or instead the `coarser` level's field, if that is there.
// Writes: each cell of `to`.
KERNEL(PATCH_THREADS)
void match_round(uniform LevelPair both, uniform int reach_cells, uniform int steps,
                 uniform int first, uniform int precise_steps, uniform Field coarser,
                 uniform Grid from, uniform RWGrid to) {
    let pair = both.directed(direction());
    let place = PatchPlace(to.width, to.height);
    // Each of four lanes looks one way: left, right, up or down. A patch's first four look at the
    // adjacent cell, and the others at the candidate.
    let way = local_x() & 3;
    let reach = ((local_x() & 4) != 0 ? reach_cells : 1) * (2 * (way & 1) - 1);
    let column = clamp(place.column + (way < 2 ? reach : 0), 0, to.width - 1);
    let row = clamp(place.row + (way < 2 ? 0 : reach), 0, to.height - 1);
    float2 seen_px;
    Cell best;
    if (coarser.is_there()) {
        let field = coarser.layer(direction());
        seen_px = inherited(field, column, row);
        let part = field.nearest(2 * place.column + (way & 1), 2 * place.row + (way >> 1));
        best = Cell(sum_lanes<4>(part.x) * 0.5f, sum_lanes<4>(part.y) * 0.5f, 0.0f, 0.0f);
    } else {
        let grid = from.layer(direction());
        seen_px = grid.at(column, row).flow_px;
        best = grid.at(place.column, place.row);
    }
    let adjacent_px = from_lane(seen_px, way);
    uint untried = lane_bits(apart(seen_px, best.flow_px) > SAME_VECTOR_PX) & 0xf0;
    if (any_lane(first != 0 || steps > 0 || untried != 0)) {
        let patch = read_template(pair, corner_px(place.column), corner_px(place.row));
        if (first != 0)
            best =
                Cell(best.flow_px, cost_of(patch, pair, best.flow_px), patch.own.mean * patch.gain);
        float least = best.misfit + roughness(best.flow_px, adjacent_px);
        ROLLED_FOR (int tried = 0; tried < 4; ++tried) {
            if (!any_lane(untried != 0)) break;
            let flow_px = from_lane(seen_px, int(firstbitlow(untried | 0x100) & 7));
            let cost = cost_of(patch, pair, flow_px);
            let total = cost + roughness(flow_px, adjacent_px);
            if (untried != 0 && total < least) {
                best = Cell(flow_px, cost, best.grey);
                least = total;
            }
            untried &= untried - 1;
        }
        if (steps > 0) {
            let is_precise = precise_steps != 0 && direction() == 0;
            let flow_px = is_precise ? descend<true>(patch, pair, best.flow_px, steps)
                                     : descend<false>(patch, pair, best.flow_px, steps);
            let cost = cost_of(patch, pair, flow_px);
            let moved_px = apart(flow_px, best.flow_px);
            let fits = cost + roughness(flow_px, adjacent_px) < MAX_COST_RISE * least;
            if ((fits && moved_px < MAX_DESCENT_PX) ||
                (is_precise && moved_px < PRECISE_CHANGE_PX)) {
                best = Cell(flow_px, cost, best.grey);
            }
        }
    }
    if (place.writer) to.layer(direction()).put(place.column, place.row, best);
}
