// The first vectors, on a coarse level: every whole shift within a radius is tried. CPU twin:
// src/engine/cpu/patches/search.rs, which explains the cost.
#define LANES 8
#include "patch.slangh"

// The number of shifts down a column that one thread tries together, since they read the same rows.
static const int RUN = 8;
static const int SIDE_PX = 2 * MAX_SEARCH_RADIUS_PX + 8;

// The most runs down a column whose part of the area fits into shared memory.
static const int PASS_RUNS = 5;

#ifdef CUDA
#define EACH_PATCH_COLUMN UNROLLED_FOR
#else
// Unrolled, the whole patch stays in registers, for which Intel's GPUs have no room.
#define EACH_PATCH_COLUMN ROLLED_FOR
#endif

groupshared float area[PASS_RUNS * RUN + 7][SIDE_PX];
groupshared float4 weights[8][2];
// The bits of the least cost, which are ordered as the costs are, and the first shift that has it.
groupshared Atomic<uint> best[2];

// search: finds the cheapest shift that keeps the patch's centre in the frame, and among equals the
//         first in reading order. The expected shift is that of the `coarser` field if it is there,
//         and otherwise zero.
// Block:  one patch of one direction. The area searched is copied to shared memory, part by part.
// Writes: the vector of its cell.
KERNEL(SEARCH_THREADS)
void search(uniform LevelPair both, uniform int radius_px, uniform Field coarser,
            uniform RWGrid grids) {
    let pair = both.directed(direction());
    let x = corner_px(block_x());
    let y = corner_px(block_y());
    let first_u = max(-radius_px, -x - CENTRE_PX);
    let first_v = max(-radius_px, -y - CENTRE_PX);
    let columns = clamp(pair.shape.width - 1 - x - CENTRE_PX, 0, radius_px) - first_u + 1;
    let rows = clamp(pair.shape.height - 1 - y - CENTRE_PX, 0, radius_px) - first_v + 1;
    let inherited_px = coarser.is_there()
                           ? inherited(coarser.layer(direction()), block_x(), block_y())
                           : float2(0.0f);
    let expected_px = float2(round_to_even(inherited_px.x), round_to_even(inherited_px.y));
    let runs = (rows + RUN - 1) / RUN;

    let gain = pair.gain();
    var patch = read_patch(pair.from(), x, y);
    patch = normalised(patch, contrast(patch, gain));
    let energy = inner(patch, patch) * (1.0f / 64.0f);
    let energy_lost = -MIN_VARIANCE / (gain * gain);
    // A lane has a column, and so `weights` goes by columns.
    if (local_x() < 8) {
        weights[local_x()][0] = float4(patch.rows[0], patch.rows[1], patch.rows[2], patch.rows[3]);
        weights[local_x()][1] = float4(patch.rows[4], patch.rows[5], patch.rows[6], patch.rows[7]);
    }
    if (local_x() < 2) best[local_x()].store(~0u);

    float least = HUGE_COST;
    uint least_place = ~0u;
    // Eight runs are parted evenly, which leaves the fewest threads idle.
    let max_pass_runs = runs == 8 ? 4 : PASS_RUNS;
    for (int first_run = 0; first_run < runs; first_run += max_pass_runs) {
        let pass_runs = min(runs - first_run, max_pass_runs);
        if (first_run > 0) barrier();
        let area_width = columns + 7;
        let area_len = (pass_runs * RUN + 7) * area_width;
        let per_width = 1.0f / area_width;
        for (int first = local_x(); first < area_len; first += 4 * SEARCH_THREADS) {
            UNROLLED_FOR (int step = 0; step < 4; ++step) {
                // Past the end, the last value is copied once more, which saves a branch between
                // the reads.
                let at = min(first + step * SEARCH_THREADS, area_len - 1);
                let row = int((at + 0.5f) * per_width);
                let column = at - row * area_width;
                let luma = pair.to().at(x + first_u + column, y + first_v + first_run * RUN + row);
                if (first + step * SEARCH_THREADS < area_len) area[row][column] = luma;
            }
        }
        barrier();
        for (int task = local_x(); task < columns * pass_runs; task += SEARCH_THREADS) {
            let column = task % columns;
            let area_top = task / columns * RUN;
            let top = first_run * RUN + area_top;
            let u = first_u + column;
            float products[RUN] = {};
            // The sum of each line, and of its squares.
            float2 lines[RUN + 7] = {};
            EACH_PATCH_COLUMN(int step = 0; step < 8; ++step) {
                float4 halves[2] = {weights[step][0], weights[step][1]};
                UNROLLED_FOR (int line = 0; line < RUN + 7; ++line) {
                    let luma = area[area_top + line][column + step];
                    lines[line] = float2(lines[line].x + luma, fma(luma, luma, lines[line].y));
                    UNROLLED_FOR (int shift = 0; shift < RUN; ++shift) {
                        let row = line - shift;
                        if (row >= 0 && row < 8)
                            products[shift] =
                                fma(luma, halves[row >> 2 & 1][row & 3], products[shift]);
                    }
                }
            }
            // Every patch is some lines up to line 7, and some from line 8 on.
            UNROLLED_FOR (int line = 6; line >= 0; --line) lines[line] += lines[line + 1];
            UNROLLED_FOR (int line = 9; line < RUN + 7; ++line) lines[line] += lines[line - 1];
            float run_cost = HUGE_COST;
            int run_shift = 0;
            UNROLLED_FOR (int shift = 0; shift < RUN; ++shift) {
                let moments =
                    (shift > 0 ? lines[shift] + lines[shift + 7] : lines[0]) * (1.0f / 64.0f);
                let scale = contrast_scale(moments.x, moments.y, gain);
                let difference = 1.0f + energy +
                                 scale * (scale * energy_lost - products[shift] * (1.0f / 32.0f));
                float cost = COST_PER_DIFFERENCE * sqrt(max(difference, MIN_DIFFERENCE));
                let length_px = apart(float2(u, first_v + top + shift), expected_px);
                if (length_px > 0.0f)
                    cost = MOVING_FACTOR * cost + MOVING_MARGIN + COST_PER_PX * length_px;
                if (top + shift < rows && cost < run_cost) {
                    run_cost = cost;
                    run_shift = shift;
                }
            }
            let place = uint((top + run_shift) << 8 | column);
            if (run_cost < least || (run_cost == least && place < least_place)) {
                least = run_cost;
                least_place = place;
            }
        }
    }
    let least_of_lanes = min_lanes<8>(least);
    if (patch_column() == 0) best[0].min(asuint(least_of_lanes));
    barrier();
    let cost = asfloat(best[0].load());
    if (least == cost) best[1].min(least_place);
    barrier();
    if (local_x() == 0) {
        let place = int(best[1].load());
        let found_px = float2(first_u + (place & 255), first_v + (place >> 8 & 255));
        let was_tried = expected_px.x >= first_u && expected_px.x < first_u + columns &&
                        expected_px.y >= first_v && expected_px.y < first_v + rows;
        let yields = !was_tried && cost > CONVINCING_COST;
        grids.layer(direction())
            .put(block_x(), block_y(), Cell(yields ? expected_px : found_px, 0.0f, 0.0f));
    }
}
