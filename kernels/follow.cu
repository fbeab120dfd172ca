// Sparse pyramidal Lucas-Kanade, there and back. CPU twin: src/engine/cpu/follow.rs, which explains
// the constants.
//
// A warp holds a window of 15x15 pixels in 16x16 places, of which the last column and row have no
// weight. A lane has ROWS of one column; lanes 16 to 31 have the lower half.
#include "tracks.cuh"

constexpr int REACH_PX = TRACK_WINDOW_PX / 2;
constexpr int ROWS = 8;

#define EACH_ROW _Pragma("unroll") for (int row = 0; row < ROWS; ++row)

// The earlier frame's levels, then the later one's.
struct PyramidPair {
    Plane planes[2][MAX_TRACK_LEVELS];
    const Tones* tones[2];
    int levels, unused;
};

DEVICE int lane_column() { return threadIdx.x & 15; }
DEVICE int lane_top() { return (threadIdx.x >> 4 & 1) * ROWS; }
DEVICE float from_right(float value) { return __shfl_down_sync(ALL_LANES, value, 1); }

// Two sums over the warp for little more than the price of one, with the same bits in all lanes.
DEVICE float2 sum_warp(float2 value) {
    const bool lower = threadIdx.x & 16;
    const float own = lower ? value.y : value.x, sent = lower ? value.x : value.y;
    const float sum = sum_lanes<16>(own + __shfl_xor_sync(ALL_LANES, sent, 16));
    const float other = __shfl_xor_sync(ALL_LANES, sum, 16);
    return lower ? float2{other, sum} : float2{sum, other};
}

// This lane's first pixel of a window, and the fractions by which it lies further right and lower.
struct Place {
    const float* pixel;
    float right, lower;
};

DEVICE Place locate(const Plane& plane, float2 centre_px) {
    const float x = clamp(centre_px.x, -OVERHANG_PX, plane.width - 1.0f + OVERHANG_PX);
    const float y = clamp(centre_px.y, -OVERHANG_PX, plane.height - 1.0f + OVERHANG_PX);
    const float left = floorf(x), top = floorf(y);
    return {plane.address(int(left) - REACH_PX + lane_column(), int(top) - REACH_PX + lane_top()),
            x - left, y - top};
}

// The weight of a window's column or row: a parabola, cut off where either frame ends.
DEVICE float weight(int index, float centre_px, float shift_px, int side_px, float window_px) {
    const float offset_px = index - REACH_PX, reached = offset_px * (2.0f / (window_px + 1.0f));
    const float first_px = -centre_px - fminf(shift_px, 0.0f);
    const float last_px = side_px - 1.0f - centre_px - fmaxf(shift_px, 0.0f);
    const bool inside = offset_px >= first_px && offset_px <= last_px;
    return inside ? fmaxf(fmaf(-reached, reached, 1.0f), 0.0f) : 0.0f;
}

// A window of the frame that a point comes from.
struct Window {
    float luma[ROWS];
    // Less their mean, and weighted.
    float2 gradients[ROWS];
    // xx, xy and yy.
    float3 inverse_hessian;
};

DEVICE Window read_window(const Plane& plane, float2 centre_px, float2 shift_px, float window_px,
                          float damping) {
    const Place place = locate(plane, centre_px);
    // Interpolated along x: the luma, and twice its slope.
    float lines[ROWS + 3], slopes[ROWS + 3];
#pragma unroll
    for (int row = 0; row < ROWS + 3; ++row) {
        const float* here = place.pixel + (row - 1) * plane.pitch;
        const float left = __ldg(here - 1), right = __ldg(here + 1), slope = right - left;
        lines[row] = blend(from_right(left), right, place.right);
        if (row > 0 && row < ROWS + 2) slopes[row] = blend(slope, from_right(slope), place.right);
    }
    float lumas[ROWS + 2];
#pragma unroll
    for (int row = 0; row < ROWS + 2; ++row) {
        lumas[row] = blend(lines[row], lines[row + 1], place.lower);
    }
    const float across = weight(lane_column(), centre_px.x, shift_px.x, plane.width, window_px);
    Window window;
    float weights[ROWS], all_weights = 0.0f;
    float2 sum = {};
    EACH_ROW {
        weights[row] =
            across * weight(lane_top() + row, centre_px.y, shift_px.y, plane.height, window_px);
        window.luma[row] = lumas[row + 1];
        window.gradients[row] = {blend(slopes[row + 1], slopes[row + 2], place.lower),
                                 lumas[row + 2] - lumas[row]};
        sum = sum + window.gradients[row] * weights[row];
        all_weights += weights[row];
    }
    const float2 mean = sum_warp(sum) * (1.0f / fmaxf(sum_lanes<32>(all_weights), 1e-6f));
    float2 squares = {};
    float xy = 0.0f;
    EACH_ROW {
        const float2 gradient = window.gradients[row] - mean, weighted = gradient * weights[row];
        window.gradients[row] = weighted;
        squares = {fmaf(weighted.x, gradient.x, squares.x),
                   fmaf(weighted.y, gradient.y, squares.y)};
        xy = fmaf(weighted.x, gradient.y, xy);
    }
    // The gradients are twice the slopes.
    squares = sum_warp(squares) * 0.5f, xy = sum_lanes<32>(xy) * 0.5f;
    damping = 2.0f * damping + 1e-5f * (squares.x + squares.y);
    const float xx = squares.x + damping, yy = squares.y + damping,
                scale = 1.0f / (xx * yy - xy * xy);
    window.inverse_hessian = {yy * scale, -xy * scale, xx * scale};
    return window;
}

// The inverse-compositional step from `centre_px` towards where the window is in `plane`.
DEVICE float2 step_towards(const Window& window, const Plane& plane, float2 centre_px) {
    const Place place = locate(plane, centre_px);
    float lines[ROWS + 1];
#pragma unroll
    for (int row = 0; row <= ROWS; ++row) {
        const float luma = __ldg(place.pixel + row * plane.pitch);
        lines[row] = blend(luma, from_right(luma), place.right);
    }
    float2 sum = {};
    EACH_ROW {
        const float luma = blend(lines[row], lines[row + 1], place.lower);
        sum = sum + window.gradients[row] * (window.luma[row] - luma);
    }
    sum = sum_warp(sum);
    const float3 inverse = window.inverse_hessian;
    return {inverse.x * sum.x + inverse.y * sum.y, inverse.y * sum.x + inverse.z * sum.y};
}

// Where a point of one frame is in the other, found from the coarsest level down.
DEVICE float2 descend(const Plane* from, const Plane* to, int levels, float window_px,
                      float damping, float2 point_px) {
    float2 shift_px = {};
    for (int level = levels - 1; level >= 0; --level) {
        const Plane source = from[level], target = to[level];
        const float2 half = {0.5f, 0.5f};
        const float2 centre_px = (point_px + half) * (1.0f / (1 << level)) - half;
        const float min_px = level ? LAST_COARSE_STEP_PX : LAST_FINE_STEP_PX;
        shift_px = shift_px * 2.0f;
        const Window window =
            read_window(source, centre_px, shift_px, level ? TRACK_WINDOW_PX : window_px, damping);
        float2 last_px = {};
#pragma unroll 1
        for (int step = 0; step < MAX_TRACK_STEPS; ++step) {
            float2 step_px = step_towards(window, target, centre_px + shift_px);
            if (dot(step_px, last_px) < 0.0f) step_px = step_px * 0.5f;
            shift_px = shift_px + step_px, last_px = step_px;
            if (dot(step_px, step_px) < min_px * min_px) break;
        }
    }
    return point_px + shift_px;
}

// follow: where each track has gone. It is lost if it leaves the frame, or does not come back to
//         within `check_px`; 0 skips that check.
// Warp:   one of the `places` of the list. Its lanes leave each loop together.
// Reads:  `earlier`, which is null at the start of a sequence.
// Writes: its arrival, and if it is found, lowers its seat to its index.
// Border: what lies outside either frame has no weight.
KERNEL __launch_bounds__(64) follow(PyramidPair pair, float window_px, float check_px,
                                  TrackList* earlier, int places, Arrival* arrivals, Seats seats) {
    // Parameters that are indexed at run time would be copied to each thread's local memory.
    __shared__ Plane planes[2][MAX_TRACK_LEVELS];
#pragma unroll
    for (int plane = 0; plane < 2 * MAX_TRACK_LEVELS; ++plane) {
        const int frame = plane / MAX_TRACK_LEVELS, level = plane % MAX_TRACK_LEVELS;
        if (threadIdx.x == 0) planes[frame][level] = pair.planes[frame][level];
    }
    __syncthreads();
    const int index = thread_x() / 32;
    if (index >= places) return;
    Arrival arrival = {};
    if (earlier && index < earlier->len) {
        const float white = fmaxf(pair.tones[0]->white, pair.tones[1]->white) / 255.0f;
        const float2 start_px = earlier->tracks()[index].position_px;
        float2 at_px = start_px;
#pragma unroll 1
        for (int back = 0; back < 2; ++back) {
            at_px = descend(planes[back], planes[1 - back], pair.levels, window_px,
                            TRACK_DAMPING * white * white, at_px);
            if (back) {
                arrival.found = dot(at_px - start_px, at_px - start_px) <= check_px * check_px;
            } else {
                const Plane& frame = pair.planes[0][0];
                const bool inside = at_px.x >= 0.0f && at_px.x <= frame.width - 1.0f &&
                                    at_px.y >= 0.0f && at_px.y <= frame.height - 1.0f;
                arrival = {at_px, inside, 0};
                if (!inside || check_px == 0.0f) break;
            }
        }
    }
    if (threadIdx.x % 32 == 0) {
        arrivals[index] = arrival;
        if (arrival.found) atomicMin(&seats.at(arrival.position_px), unsigned(index));
    }
}
