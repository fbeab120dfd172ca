// Sparse pyramidal Lucas-Kanade, forward and backward. CPU twin: src/engine/cpu/tracks/follow.rs,
// which explains the constants.
//
// 32 lanes hold a window of 15x15 pixels in 16x16 places, of which the last column and row have no
// weight. A lane has ROWS of one column; lanes 16 to 31 have the lower half.
#define LANES 32
#include "tracks.slangh"

static const int REACH_PX = TRACK_WINDOW_PX / 2, ROWS = 8;

#define EACH_ROW UNROLLED_FOR (int row = 0; row < ROWS; ++row)

struct Levels {
    PlaneShape shapes[MAX_TRACK_LEVELS];
    int len;

    // Selects a level by comparisons, since CUDA would copy an indexed argument to each thread's
    // memory.
    INLINE PlaneShape at(int level) {
        var shape = shapes[0];
        UNROLLED_FOR (int other = 1; other < MAX_TRACK_LEVELS; ++other) {
            if (other == level) shape = shapes[other];
        }
        return shape;
    }
};

int lane_column() { return local_x() & 15; }
int lane_top() { return (local_x() >> 4 & 1) * ROWS; }

// Two sums over the window for little more than the price of one, with the same bits in all lanes.
float2 sum_window(float2 value) {
    let lower = (local_x() & 16) != 0;
    let sum = sum_lanes<16>(select(lower, value.y, value.x) +
                            swap_lanes(select(lower, value.x, value.y), 16));
    let other = swap_lanes(sum, 16);
    return float2(select(lower, other, sum), select(lower, sum, other));
}

// This lane's first pixel of a window, and the fractions by which it lies further right and lower.
struct Place {
    int pixel;
    float right, lower;

    __init(PlaneShape shape, float2 centre_px) {
        let x = clamp(centre_px.x, -OVERHANG_PX, shape.width - 1.0f + OVERHANG_PX);
        let y = clamp(centre_px.y, -OVERHANG_PX, shape.height - 1.0f + OVERHANG_PX);
        pixel = shape.index(floor_int(x) - REACH_PX + lane_column(),
                            floor_int(y) - REACH_PX + lane_top());
        right = x - floor(x);
        lower = y - floor(y);
    }
};

// The weight of a window's column or row: a parabola, cut off where either frame ends.
float weight(int index, float centre_px, float shift_px, int side_px, float window_px) {
    let offset_px = float(index - REACH_PX);
    let reached = offset_px * (2.0f / (window_px + 1.0f));
    let first_px = -centre_px - min(shift_px, 0.0f);
    let last_px = side_px - 1.0f - centre_px - max(shift_px, 0.0f);
    return select(and(offset_px >= first_px, offset_px <= last_px),
                  max(fma(-reached, reached, 1.0f), 0.0f), 0.0f);
}

// A window of the frame that a point comes from.
struct Window {
    float luma[ROWS];
    // The gradients, less their mean and weighted.
    float2 gradients[ROWS];
    // The terms xx, xy and yy of the inverse Hessian.
    float3 inverse_hessian;
};

Window read_window(Plane plane, float2 centre_px, float2 shift_px, float window_px, float damping) {
    let place = Place(plane.shape, centre_px);
    // The luma and twice its slope, both interpolated along x.
    float lines[ROWS + 3], slopes[ROWS + 3];
    UNROLLED_FOR (int row = 0; row < ROWS + 3; ++row) {
        let here = place.pixel + (row - 1) * plane.shape.pitch;
        let left = plane.values[here - 1];
        let right = plane.values[here + 1];
        let slope = right - left;
        lines[row] = blend(from_right(left, 1), right, place.right);
        slopes[row] =
            row > 0 && row < ROWS + 2 ? blend(slope, from_right(slope, 1), place.right) : 0.0f;
    }
    float lumas[ROWS + 2];
    UNROLLED_FOR (int row = 0; row < ROWS + 2; ++row)
        lumas[row] = blend(lines[row], lines[row + 1], place.lower);
    let across = weight(lane_column(), centre_px.x, shift_px.x, plane.shape.width, window_px);
    Window window;
    float weights[ROWS], all_weights = 0.0f;
    var sum = float2(0.0f);
    EACH_ROW {
        weights[row] = across * weight(lane_top() + row, centre_px.y, shift_px.y,
                                       plane.shape.height, window_px);
        window.luma[row] = lumas[row + 1];
        window.gradients[row] = float2(blend(slopes[row + 1], slopes[row + 2], place.lower),
                                       lumas[row + 2] - lumas[row]);
        sum += window.gradients[row] * weights[row];
        all_weights += weights[row];
    }
    let mean = sum_window(sum) * (1.0f / max(sum_lanes<32>(all_weights), 1e-6f));
    var squares = float2(0.0f);
    float xy = 0.0f;
    EACH_ROW {
        let gradient = window.gradients[row] - mean;
        let weighted = gradient * weights[row];
        window.gradients[row] = weighted;
        squares += weighted * gradient;
        xy = fma(weighted.x, gradient.y, xy);
    }
    // The gradients are twice the slopes.
    squares = sum_window(squares) * 0.5f;
    xy = sum_lanes<32>(xy) * 0.5f;
    damping = 2.0f * damping + 1e-5f * (squares.x + squares.y);
    let xx = squares.x + damping;
    let yy = squares.y + damping;
    window.inverse_hessian = float3(yy, -xy, xx) * (1.0f / (xx * yy - xy * xy));
    return window;
}

// The inverse-compositional step from `centre_px` towards where the window is in `plane`.
float2 step_towards(Window window, Plane plane, float2 centre_px) {
    let place = Place(plane.shape, centre_px);
    float lines[ROWS + 1];
    UNROLLED_FOR (int row = 0; row <= ROWS; ++row) {
        let luma = plane.values[place.pixel + row * plane.shape.pitch];
        lines[row] = blend(luma, from_right(luma, 1), place.right);
    }
    var sum = float2(0.0f);
    EACH_ROW
        sum += window.gradients[row] *
               (window.luma[row] - blend(lines[row], lines[row + 1], place.lower));
    sum = sum_window(sum);
    return float2(inner(window.inverse_hessian.xy, sum), inner(window.inverse_hessian.yz, sum));
}

// Finds a point of the first frame in the second, from the coarsest level down.
INLINE float2 descend(Pyramids pyramids, Levels levels, float window_px, float damping,
                      float2 point_px) {
    var shift_px = float2(0.0f);
    ROLLED_FOR (int level = levels.len - 1; level >= 0; --level) {
        let pair = LevelPair(pyramids, levels.at(level));
        let centre_px = (point_px + 0.5f) * (1.0f / (1 << level)) - 0.5f;
        let min_px = level > 0 ? LAST_COARSE_STEP_PX : LAST_FINE_STEP_PX;
        shift_px *= 2.0f;
        let window = read_window(pair.from(), centre_px, shift_px,
                                 level > 0 ? TRACK_WINDOW_PX : window_px, damping);
        var last_px = float2(0.0f);
        bool goes_on = true;
        ROLLED_FOR (int step = 0; step < MAX_TRACK_STEPS; ++step) {
            var step_px = step_towards(window, pair.to(), centre_px + shift_px);
            if (inner(step_px, last_px) < 0.0f) step_px *= 0.5f;
            if (goes_on) shift_px += step_px;
            last_px = step_px;
            goes_on = and(goes_on, squared(step_px) >= min_px * min_px);
            if (!any_lane(goes_on)) break;
        }
    }
    return point_px + shift_px;
}

// follow: finds where each track has gone. A track is lost if it leaves the frame, or does not come
//         back to within `check_px`; 0 skips that check.
// Lanes:  32 for each of the `places` of the list.
// Writes: each track's destination. A track that is found claims its cell of the occupancy grid,
//         where the lowest index wins.
// Border: what lies outside either frame has no weight.
KERNEL(FOLLOW_THREADS)
void follow(uniform Pyramids pyramids, uniform Levels levels, uniform float window_px,
            uniform float check_px, uniform int places, uniform Values<TrackEntry> earlier,
            uniform RWValues<Destination> destinations, uniform OccupancyGrid occupancy) {
    let index = thread_x() >> 5;
    let len = int(earlier[0].z);
    bool is_found = index < len;
    let start_px = is_found ? asfloat(earlier[1 + index].zw) : float2(0.0f);
    var at_px = start_px;
    var end_px = start_px;
    // The list is filled from its start, so the blocks past its end have nothing to follow.
    let ways = block_x() * (FOLLOW_THREADS / 32) >= len ? 0 : check_px == 0.0f ? 1 : 2;
    let grey = pyramids.white() / 255.0f;
    ROLLED_FOR (int back = 0; back < ways; ++back) {
        if (!any_lane(is_found)) break;
        at_px =
            descend(pyramids.directed(back), levels, window_px, TRACK_DAMPING * grey * grey, at_px);
        if (back == 0) {
            end_px = at_px;
            let frame = levels.shapes[0];
            is_found = is_found && min(at_px.x, at_px.y) >= 0.0f && at_px.x <= frame.width - 1.0f &&
                       at_px.y <= frame.height - 1.0f;
        } else {
            is_found = is_found && squared(at_px - start_px) <= check_px * check_px;
        }
    }
    if ((local_x() & 31) == 0 && index < places) {
        destinations[index] = Destination(end_px, float(is_found), 0.0f);
        if (is_found) occupancy.occupants.lower(occupancy.index(end_px), uint(index));
    }
}
