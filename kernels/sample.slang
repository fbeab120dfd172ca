// The part of a result that a reader asks for. CPU twin: src/engine/pixel_grid.rs.
#include "common.slangh"

// sample_result: u, v and confidence at every crossing of the given columns and rows.
// Thread: one sample, which takes three floats of `to`.
// Reads:  `places`, which lists the columns and then the rows. A negative one gives zeros.
KERNEL(PIXEL_THREADS)
void sample_result(uniform Field flow, uniform Raster<float> confidence, uniform Values<int> places,
                   uniform RWRaster<float> to) {
    let column = thread_x();
    let row = thread_y();
    if (!to.holds(column, row)) return;
    let x = places[column];
    let y = places[to.width + row];
    let inside = float3(flow.nearest(x, y), confidence.nearest(x, y));
    let sample = select(min(x, y) < 0, float3(0.0f), inside);
    UNROLLED_FOR (int part = 0; part < 3; ++part)
        to.values[3 * to.index(column, row) + part] = sample[part];
}
