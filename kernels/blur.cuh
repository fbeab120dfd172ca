// Separable convolution for wide kernels. Each pass runs down the columns and writes its result
// turned about the diagonal, so the second pass is the same as the first, and both read whole
// lines.
//
// A block is 32x4 threads and takes a tile of 32x32; a thread takes BLUR_RUN pixels of one column.
#pragma once
#include "common.cuh"

// 2 * radius + 1 taps, with BLUR_RUN zeros before them and 2 * BLUR_RUN after. Mirrored in
// src/engine/gpu/views.rs.
struct Taps {
    const float4* padded;
    int radius, unused;
};

// N channels of one pixel.
template <int N> struct Channels {
    float of[N];
};

// Fills `sums` from `read(x, y)`, which gives Channels<N>. Samples clamp at the border.
template <int N, class Read>
DEVICE void convolve_down(Taps taps, int width, int height, Read read,
                          Channels<N> (&sums)[BLUR_RUN]) {
    const int x = min(thread_x(), width - 1), first = thread_y() * BLUR_RUN - taps.radius;
#pragma unroll
    for (int row = 0; row < BLUR_RUN; ++row) sums[row] = {};
    for (int done = 0; done < 2 * taps.radius + BLUR_RUN; done += BLUR_RUN) {
        float near[2 * BLUR_RUN];
#pragma unroll
        for (int at = 0; at < 2 * BLUR_RUN; at += 4) {
            const float4 four = __ldg(taps.padded + (done + at) / 4);
            near[at] = four.x, near[at + 1] = four.y, near[at + 2] = four.z, near[at + 3] = four.w;
        }
#pragma unroll
        for (int step = 0; step < BLUR_RUN; ++step) {
            const Channels<N> pixel = read(x, clamp(first + done + step, 0, height - 1));
#pragma unroll
            for (int at = 0; at < BLUR_RUN * N; ++at) {
                float& sum = sums[at / N].of[at % N];
                sum = fmaf(pixel.of[at % N], near[BLUR_RUN + step - at / N], sum);
            }
        }
    }
}

// Turns the block's tile about the diagonal, and calls `write(x, y, pixel)` for each pixel of it
// that lies in the turned array, which is `width` by `height`.
template <int N, class Write>
DEVICE void write_turned(const Channels<N> (&pixels)[BLUR_RUN], int width, int height,
                         Write write) {
    __shared__ float tile[N][BLUR_TILE_PX][BLUR_TILE_PX + 1];
    const int first = threadIdx.y * BLUR_RUN;
#pragma unroll
    for (int at = 0; at < BLUR_RUN * N; ++at)
        tile[at % N][threadIdx.x][first + at / N] = pixels[at / N].of[at % N];
    __syncthreads();
    const int x = blockIdx.y * BLUR_TILE_PX + threadIdx.x, top = blockIdx.x * BLUR_TILE_PX + first;
#pragma unroll
    for (int row = 0; row < BLUR_RUN; ++row) {
        Channels<N> pixel;
#pragma unroll
        for (int channel = 0; channel < N; ++channel)
            pixel.of[channel] = tile[channel][first + row][threadIdx.x];
        if (x < width && top + row < height) write(x, top + row, pixel);
    }
}

// Reads a pixel of the first N layers of an array.
template <int N> struct ReadLayers {
    Array<float> array;

    __device__ __forceinline__ Channels<N> operator()(int x, int y) const {
        Channels<N> pixel;
#pragma unroll
        for (int layer = 0; layer < N; ++layer) pixel.of[layer] = __ldg(&array.layer(layer)(x, y));
        return pixel;
    }
};

// One pass from `read` into the first N layers of `turned`.
template <int N, class Read>
DEVICE void blur_into_layers(Taps taps, Read read, Array<float> turned) {
    Channels<N> sums[BLUR_RUN];
    convolve_down(taps, turned.height, turned.width, read, sums);
    write_turned(sums, turned.width, turned.height, [&](int x, int y, Channels<N> pixel) {
#pragma unroll
        for (int layer = 0; layer < N; ++layer) turned.layer(layer)(x, y) = pixel.of[layer];
    });
}
