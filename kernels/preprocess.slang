// Subtracts a background, undoes a rotation and paints out excluded areas. CPU twins:
// src/engine/preprocessing.rs, and the files that it calls in src/engine/cpu/frame.
#include "rotation.slangh"

// A frame's luma, less its background if that is there.
struct Foreground {
    Plane luma;
    Raster<float> background;
    float level;
    int unused;

    INLINE bool holds(int x, int y) {
        return all(uint2(x, y) < uint2(luma.shape.width, luma.shape.height));
    }
    INLINE float at(int x, int y) {
        var value = luma.at(x, y);
        if (background.is_there()) value = value - background.at(x, y) + level;
        return value;
    }
    INLINE float nearest(int x, int y) {
        return at(clamp(x, 0, luma.shape.width - 1), clamp(y, 0, luma.shape.height - 1));
    }
};

// A byte for each pixel, which is one of the MASK_ codes.
struct Mask {
    Values<uint> bytes;
    // The width is 0 if nothing is excluded.
    int width, unused;

    INLINE int at(int x, int y) { return byte_at(bytes, y * width + x); }
};

// The weight of the pixel `own` of six, in the polynomial through them, for a place that lies
// `share` of the way between the middle two.
INLINE float polynomial_weight(int own, float share) {
    var weight = 1.0f;
    UNROLLED_FOR (int other = 0; other < 6; ++other)
        if (other != own) weight *= (share + float(2 - other)) * (1.0f / float(own - other));
    return weight;
}

// turn_back: a frame's luma, rotated back to its reference.
// Thread: one pixel.
// Reads:  one Rotation from `rotation`, which changes from frame to frame.
// Border: the nearest pixel.
KERNEL(PIXEL_THREADS)
void turn_back(uniform Foreground from, uniform Values<float> rotation, uniform RWPlane to) {
    let x = thread_x();
    let y = thread_y();
    if (!from.holds(x, y)) return;
    let turn = Rotation(rotation[0], rotation[1], rotation[2], rotation[3], rotation[4],
                        rotation[5], rotation[6], rotation[7]);
    let place_px = turn.map(float2(x, y) - turn.middle_px()) + turn.middle_px();
    let corner = int2(floor(place_px)) - 2;
    let share = place_px - floor(place_px);
    float across[6];
    UNROLLED_FOR (int i = 0; i < 6; ++i) across[i] = polynomial_weight(i, share.x);
    var sum = 0.0f;
    UNROLLED_FOR (int j = 0; j < 6; ++j) {
        var in_row = 0.0f;
        UNROLLED_FOR (int i = 0; i < 6; ++i)
            in_row += across[i] * from.nearest(corner.x + i, corner.y + j);
        sum += polynomial_weight(j, share.y) * in_row;
    }
    to.values[to.shape.index(x, y)] = sum;
}

// infill_cells: the sum and the count of the pixels of each cell that are not excluded.
// Thread: one cell.
KERNEL(PIXEL_THREADS)
void infill_cells(uniform Foreground from, uniform Mask mask, uniform RWRaster<float2> sums) {
    if (!sums.holds(thread_x(), thread_y())) return;
    let left = thread_x() * INFILL_CELL_PX;
    let top = thread_y() * INFILL_CELL_PX;
    var sum = float2(0.0f);
    for (int y = top; y < min(top + INFILL_CELL_PX, from.luma.shape.height); ++y) {
        UNROLLED_FOR (int i = 0; i < INFILL_CELL_PX; ++i) {
            let x = min(left + i, from.luma.shape.width - 1);
            let counts = all(bool2(x == left + i, mask.at(x, y) == MASK_OPEN));
            sum += select(counts, float2(from.at(x, y), 1.0f), float2(0.0f));
        }
    }
    sums.put(thread_x(), thread_y(), sum);
}

// infill_widen: the sums of cells that are twice as wide.
// Thread: one wide cell.
// Border: the nearest cell.
KERNEL(PIXEL_THREADS)
void infill_widen(uniform Raster<float2> fine, uniform RWRaster<float2> wide) {
    if (!wide.holds(thread_x(), thread_y())) return;
    var sum = float2(0.0f);
    EACH_PIXEL sum += fine.nearest(2 * thread_x() + i, 2 * thread_y() + j);
    wide.put(thread_x(), thread_y(), sum);
}

INLINE float bilinear(Raster<float> means, float2 place) {
    place = max(place, 0.0f);
    let corner = int2(place);
    let share = place - float2(corner);
    return blend(
        blend(means.nearest(corner.x, corner.y), means.nearest(corner.x + 1, corner.y), share.x),
        blend(means.nearest(corner.x, corner.y + 1), means.nearest(corner.x + 1, corner.y + 1),
              share.x),
        share.y);
}

// infill_spread: the mean of each cell. As far as it lacks pixels, it takes that of the wider
// cells, if those are there. Thread: one cell.
KERNEL(PIXEL_THREADS)
void infill_spread(uniform Raster<float2> sums, uniform Raster<float> wide_means,
                   uniform RWRaster<float> means) {
    let x = thread_x();
    let y = thread_y();
    if (!means.holds(x, y)) return;
    var sum = sums.at(x, y);
    if (wide_means.is_there()) {
        let lacking = max(float(4 * INFILL_CELL_PX * INFILL_CELL_PX) - sum.y, 0.0f);
        sum += lacking * float2(bilinear(wide_means, 0.5f * float2(x, y) - 0.25f), 1.0f);
    }
    means.put(x, y, sum.x / max(sum.y, 1e-6f));
}

static const float EDGE_TAPS[2 * INFILL_EDGE_REACH_PX + 1] = INFILL_EDGE_TAPS;

// The value that an excluded pixel is painted with.
INLINE float infill_at(Foreground from, Mask mask, Raster<float> means, int x, int y) {
    let infill = bilinear(means, (float2(x, y) + 0.5f) * (1.0f / INFILL_CELL_PX) - 0.5f);
    if (mask.at(x, y) != MASK_EDGE) return infill;
    var sum = INFILL_WEIGHT * float2(infill, 1.0f);
    for (int j = 0; j <= 2 * INFILL_EDGE_REACH_PX; ++j) {
        for (int i = 0; i <= 2 * INFILL_EDGE_REACH_PX; ++i) {
            let other = int2(x + i, y + j) - INFILL_EDGE_REACH_PX;
            if (!from.holds(other.x, other.y)) continue;
            if (mask.at(other.x, other.y) != MASK_OPEN) continue;
            sum += EDGE_TAPS[j] * EDGE_TAPS[i] * float2(from.at(other.x, other.y), 1.0f);
        }
    }
    return sum.x / sum.y;
}

// finish_luma: paints out the excluded areas, crops, and rounds to the steps of a sample.
// Thread: one pixel of `to`, margins included.
KERNEL(PIXEL_THREADS)
void finish_luma(uniform Foreground from, uniform Mask mask, uniform Raster<float> means,
                 uniform int left, uniform int top, uniform float steps_per_luma,
                 uniform float full_scale, uniform float luma_per_step, uniform RWPlane to) {
    let out_x = thread_x() - MARGIN_PX;
    let out_y = thread_y() - MARGIN_PX;
    if (any(int2(out_x, out_y) >= int2(to.shape.width, to.shape.height) + MARGIN_PX)) return;
    let x = left + clamp(out_x, 0, to.shape.width - 1);
    let y = top + clamp(out_y, 0, to.shape.height - 1);
    var luma = from.at(x, y);
    if (mask.width > 0) {
        if (mask.at(x, y) != MASK_OPEN) luma = infill_at(from, mask, means, x, y);
    }
    let steps = floor(clamp(luma * steps_per_luma + 0.5f, 0.0f, full_scale));
    to.values[to.shape.index(out_x, out_y)] = steps * luma_per_step;
}
