// Upsamples a level to twice its size. CPU twin: src/engine/cpu/common/upsample.rs.
#include "upsample.slangh"

// upsample_field: starts a level from the flow of the `coarser` one or, if that is not there, from
//         zero.
// Thread: one pixel.
KERNEL(PIXEL_THREADS)
void upsample_field(uniform Field coarser, uniform RWField to) {
    let x = thread_x();
    let y = thread_y();
    if (!to.holds(x, y)) return;
    let place = Doubling(x, y);
    to.put(x, y, coarser.is_there() ? DOUBLED(coarser.nearest, place) * 2.0f : float2(0.0f));
}
