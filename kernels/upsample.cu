// A level at twice its size. CPU twin: src/engine/cpu/upsample.rs.
#include "upsample.cuh"

// upsample_field: starts a level from the flow of the `coarser` one or, if that is not there, from
// rest. Thread: one pixel.
KERNEL upsample_field(Field coarser, Field to) {
    const int x = thread_x(), y = thread_y();
    if (!to.holds(x, y)) return;
    const auto at = [&](int x, int y) { return coarser.nearest(x, y); };
    to(x, y) = coarser.values ? doubled(at, x, y) * 2.0f : float2{};
}
