// Interpolates a vector per pixel from the patches' vectors. CPU twins:
// src/engine/cpu/patches/median.rs, src/engine/cpu/patches/densify.rs and
// src/engine/cpu/patches/warp.rs.
#include "grid.slangh"
#include "spline.slangh"

// The columns and rows of the patches that cover a tile.
static const int COLUMNS = PIXEL_TILE_WIDTH / CELL_PX + 2, ROWS = PIXEL_TILE_HEIGHT / CELL_PX + 2;
groupshared float2 vectors[ROWS][COLUMNS];

float2 middle(float2 a, float2 b, float2 c) { return max(min(a, b), min(max(a, b), c)); }

// The median of each component over 3x3 cells.
float2 median(Grid grid, int column, int row) {
    var low = float2(-HUGE_COST);
    var high = float2(HUGE_COST);
    float2 middles[3];
    UNROLLED_FOR (int line = 0; line < 3; ++line) {
        let y = row + line - 1;
        let a = grid.nearest(column - 1, y).flow_px;
        let b = grid.nearest(column, y).flow_px;
        let c = grid.nearest(column + 1, y).flow_px;
        low = max(low, min(min(a, b), c));
        high = min(high, max(max(a, b), c));
        middles[line] = middle(a, b, c);
    }
    return middle(low, middle(middles[0], middles[1], middles[2]), high);
}

// densify: each pixel of one direction averages the median vectors of the patches that cover
//          it, by how well each explains it. A match that costs less than `standing_cost` keeps its
//          own vector.
// Block:  a tile, with a thread for each pixel.
// Writes: `dense`, and to `warped`, if that is there, the mean of the two frames along that flow
//         and the later less the earlier, in grey levels.
// Border: samples clamp.
KERNEL(PIXEL_THREADS)
void densify(uniform LevelPair both, uniform Grid matches, uniform RWField dense,
             uniform RWRaster<float2> warped, uniform float standing_cost) {
    let pair = both.directed(direction());
    let first_column = block_x() * (COLUMNS - 2) - 1;
    let first_row = block_y() * (ROWS - 2) - 1;
    let index = local_y() * PIXEL_TILE_WIDTH + local_x();
    if (index < COLUMNS * ROWS) {
        let column = index % COLUMNS;
        let row = index / COLUMNS;
        let grid = matches.layer(direction());
        let own = grid.nearest(first_column + column, first_row + row);
        vectors[row][column] = select(own.misfit < standing_cost, own.flow_px,
                                      median(grid, first_column + column, first_row + row));
    }
    let x = thread_x();
    let y = thread_y();
    let gain = pair.gain();
    let offset = pair.offset();
    let own = pair.from().at(min(x, dense.width), min(y, dense.height)) + offset;
    barrier();
    if (!dense.holds(x, y)) return;

    var sum = float2(0.0f);
    float total = 0.0f;
    EACH_PIXEL {
        let column = (local_x() + 2) / CELL_PX + i;
        let row = (local_y() + 2) / CELL_PX + j;
        let flow_px = vectors[row][column];
        let difference = pair.to().sample(x + flow_px.x, y + flow_px.y) - own;
        let exists = matches.holds(first_column + column, first_row + row);
        let weight = select(exists, 1.0f / max(abs(difference) * gain, 1.0f), 0.0f);
        sum += flow_px * weight;
        total += weight;
    }
    let flow_px = sum * (1.0f / total);
    dense.layer(direction()).put(x, y, flow_px);
    if (!warped.is_there()) return;
    let earlier_sum = spline_sum(pair.from(), x, y);
    let earlier = earlier_sum * (SPLINE_SIDE * SPLINE_SIDE) + offset;
    // Zero flow takes the same sum for both frames, so that identical frames differ by exactly
    // nothing.
    let change =
        flow_px.x == 0.0f && flow_px.y == 0.0f
            ? (spline_sum(pair.to(), x, y) - earlier_sum) * (SPLINE_SIDE * SPLINE_SIDE) - offset
            : sample_spline(pair.to(), x, y, flow_px) - earlier;
    warped.layer(direction()).put(x, y, float2(fma(change, 0.5f, earlier), change) * gain);
}
