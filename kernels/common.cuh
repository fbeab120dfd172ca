// What all kernels share. The structs are mirrored in src/engine/gpu/views.rs.
#pragma once
// scripts/build-ptx makes this header from the constants in the Rust source.
#include "constants.cuh"

#define KERNEL extern "C" __global__ void
#define DEVICE static __device__ __forceinline__

constexpr unsigned ALL_LANES = 0xffffffffu;
constexpr float HUGE_COST = 1e30f;

DEVICE float2 operator+(float2 a, float2 b) { return {a.x + b.x, a.y + b.y}; }
DEVICE float2 operator-(float2 a, float2 b) { return {a.x - b.x, a.y - b.y}; }
DEVICE float2 operator*(float2 a, float scale) { return {a.x * scale, a.y * scale}; }
DEVICE float dot(float2 a, float2 b) { return a.x * b.x + a.y * b.y; }
DEVICE float distance(float2 a, float2 b) { return fabsf(a.x - b.x) + fabsf(a.y - b.y); }
DEVICE int clamp(int value, int low, int high) { return min(max(value, low), high); }
DEVICE float clamp(float value, float low, float high) { return fminf(fmaxf(value, low), high); }

// Exactly `from` where `share` is 0.
template <class T> DEVICE T blend(T from, T to, float share) { return from + (to - from) * share; }

// The sum over each group of LANES lanes, with the same bits in all of them.
template <int LANES> DEVICE float sum_lanes(float value) {
#pragma unroll
    for (int step = 1; step < LANES; step *= 2) value += __shfl_xor_sync(ALL_LANES, value, step);
    return value;
}

template <int LANES> DEVICE float min_lanes(float value) {
#pragma unroll
    for (int step = 1; step < LANES; step *= 2) {
        value = fminf(value, __shfl_xor_sync(ALL_LANES, value, step));
    }
    return value;
}

DEVICE int thread_x() { return blockIdx.x * blockDim.x + threadIdx.x; }
DEVICE int thread_y() { return blockIdx.y * blockDim.y + threadIdx.y; }

// One float for each pixel. Its margin of MARGIN_PX all round repeats the edge pixels.
struct Plane {
    float* origin;
    int width, height, pitch, unused;

    __device__ __forceinline__ float* address(int x, int y) const {
        return origin + (y * pitch + x);
    }
    __device__ __forceinline__ float at(int x, int y) const { return __ldg(address(x, y)); }

    // Bilinear, clamped at the border.
    __device__ __forceinline__ float sample(float x, float y) const {
        x = clamp(x, 0.0f, width - 1.0f);
        y = clamp(y, 0.0f, height - 1.0f);
        const float left = floorf(x), top = floorf(y);
        const float* upper = address(int(left), int(top));
        const float* lower = upper + pitch;
        return blend(blend(__ldg(upper), __ldg(upper + 1), x - left),
                     blend(__ldg(lower), __ldg(lower + 1), x - left), y - top);
    }
};

// One value for each pixel or patch, row by row, in one or more layers. Where there are two layers,
// the first is the forward direction and the second the backward one.
template <class T> struct Array {
    T* values;
    int width, height;

    __device__ __forceinline__ Array layer(int index) const {
        return {values + index * width * height, width, height};
    }
    __device__ __forceinline__ bool holds(int x, int y) const {
        return unsigned(x) < unsigned(width) && unsigned(y) < unsigned(height);
    }
    __device__ __forceinline__ T& operator()(int x, int y) const { return values[y * width + x]; }
    __device__ __forceinline__ T nearest(int x, int y) const {
        return (*this)(clamp(x, 0, width - 1), clamp(y, 0, height - 1));
    }
};

// A dense flow on one level, in that level's pixels.
using Field = Array<float2>;

// Which luma counts as black and which as white. Black is taken off every level, and white is
// counted from it.
struct Tones {
    float black, white;
};

// The two frames on one level.
struct LevelPair {
    Plane from, to;
    const Tones* tones[2];

    // The pair as the forward (0) or the backward (1) direction sees it.
    __device__ __forceinline__ LevelPair directed(int direction) const {
        LevelPair pair = *this;
        if (direction) pair.from.origin = to.origin, pair.to.origin = from.origin;
        return pair;
    }
    // Grey levels per unit of luma: the brighter frame's white is 255 grey levels.
    __device__ __forceinline__ float gain() const {
        return 255.0f / fmaxf(__ldg(&tones[0]->white), __ldg(&tones[1]->white));
    }
    // What to add to the luma of a direction's first frame, so that it counts from the same black
    // as that of its second.
    __device__ __forceinline__ float offset(int direction) const {
        const float offset = __ldg(&tones[0]->black) - __ldg(&tones[1]->black);
        return direction ? -offset : offset;
    }
};
