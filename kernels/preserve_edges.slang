// Undoes a polish at the edges of a motion. CPU twin:
// src/engine/cpu/differential/preserve_edges.rs.
#include "curvature.slangh"

// preserve_edges: takes `polished` back to `start` where the two are far apart, and `start` has
//         much curvature.
// Thread: one pixel.
KERNEL(PIXEL_THREADS)
void preserve_edges(uniform Field start, uniform RWField polished) {
    let x = thread_x();
    let y = thread_y();
    if (!start.holds(x, y)) return;
    let change_px = polished.at(x, y) - start.at(x, y);
    let change = sqrt(squared(change_px)) / TRUSTED_CHANGE_PX;
    if (change <= 1.0f) return;
    let excess = min(change, curvature_px(start, x, y, CURVATURE_REACH_PX) / TRUSTED_CURVATURE_PX);
    polished.put(x, y, start.at(x, y) + change_px * saturate(2.0f - excess));
}
