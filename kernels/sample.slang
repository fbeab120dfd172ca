// The parts of a result that a reader asks for. CPU twin: src/engine/pixel_grid.rs.
#include "common.slangh"

// sample_result: u, v and confidence at every crossing of the columns and rows of some grids.
// Thread: one sample, which takes three floats of `to`. The grids follow each other, row by row.
// Reads:  `places`, as `PixelGrid::places` lays them out. A negative column or row gives zeros.
KERNEL(PIXEL_THREADS)
void sample_result(uniform Field flow, uniform Raster<float> confidence, uniform Values<int> places,
                   uniform RWValues<float> to) {
    let index = thread_x();
    if (index >= places[1]) return;
    // A bisection finds the last grid that starts at or before this sample.
    var grid = 0;
    for (var past = places[0]; past - grid > 1;) {
        let middle = (grid + past) >> 1;
        let is_before = places[2 + 3 * middle] <= index;
        grid = select(is_before, middle, grid);
        past = select(is_before, past, middle);
    }
    let within = index - places[2 + 3 * grid];
    let width = places[3 + 3 * grid];
    let columns = places[4 + 3 * grid];
    let x = places[columns + within % width];
    let y = places[columns + width + within / width];
    let inside = float3(flow.nearest(x, y), confidence.nearest(x, y));
    let sample = select(min(x, y) < 0, float3(0.0f), inside);
    UNROLLED_FOR (int part = 0; part < 3; ++part) to[3 * index + part] = sample[part];
}
