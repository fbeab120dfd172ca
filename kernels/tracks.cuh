// What the kernels for tracks share. The structs are mirrored in src/engine/gpu/views.rs.
#pragma once
#include "common.cuh"

struct __align__(16) Track {
    unsigned long long id;
    float2 position_px;
};

// One frame's tracks, in order of identity. The tracks follow this head in memory.
struct __align__(16) TrackList {
    unsigned long long next_id, len;

    __device__ __forceinline__ Track* tracks() { return reinterpret_cast<Track*>(this + 1); }
};

// A grid of squares, each of which holds the index of the oldest track that lands in it.
struct Seats {
    Array<unsigned> holders;
    int side_px, unused;

    __device__ __forceinline__ unsigned& at(float2 position_px) const {
        return holders(int(position_px.x) / side_px, int(position_px.y) / side_px);
    }
};
constexpr unsigned EMPTY_SEAT = ~0u;

// Where a track has gone. The position of one that is not `found` means nothing.
struct __align__(16) Arrival {
    float2 position_px;
    int found, unused;
};

// A corner as one number, of which the greater is the better; 0 is none. Among equal strengths, the
// one further left wins, and then the upper one.
using Corner = unsigned long long;

DEVICE Corner make_corner(float strength, int x, int y) {
    return Corner(__float_as_uint(strength)) << 32 | ~unsigned(x << 16 | y);
}
DEVICE float strength_of(Corner corner) { return __uint_as_float(unsigned(corner >> 32)); }
DEVICE float2 position_of(Corner corner) {
    return {float(~unsigned(corner) >> 16), float(~unsigned(corner) & 0xffff)};
}
