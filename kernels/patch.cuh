// 8x8 patches: reading them, and comparing them. CPU twin: src/engine/cpu/patch.rs.
//
// Eight adjacent lanes hold a patch, a column each. Sums go by shuffle, so all 32 lanes of a warp
// must call these functions together.
#pragma once
#include "spline.cuh"

// What is known of one patch.
struct __align__(16) Cell {
    float2 flow_px;
    // While matching, the cost of flow_px; once checked, its uncertainty, in pixels.
    float misfit;
    float grey;
};

using Grid = Array<Cell>;

// The first column or row of the patch of a cell.
DEVICE int corner_px(int cell) { return CELL_PX * cell - 2; }

// The coarser level's field at a cell's centre.
DEVICE float2 inherited(const Field& coarser, int column, int row) {
    const int right = 2 * column + 1 < coarser.width,
              down = 2 * row + 1 < coarser.height ? coarser.width : 0;
    const float2* first = &coarser(2 * column, 2 * row);
    return ((first[0] + first[right]) + (first[down] + first[down + right])) * 0.5f;
}

// This lane's column of a patch.
struct Patch {
    float rows[8];
};

#define EACH_ROW _Pragma("unroll") for (int row = 0; row < 8; ++row)

DEVICE int patch_column() { return threadIdx.x & 7; }

// The patch whose corner is the pixel (x, y).
DEVICE Patch read_patch(const Plane& plane, int x, int y) {
    const float* column = plane.address(x + patch_column(), y);
    Patch patch;
    EACH_ROW patch.rows[row] = __ldg(column + row * plane.pitch);
    return patch;
}

// A patch whose values are yet to be multiplied by `weight`.
struct Sampled {
    Patch patch;
    float weight;
};

// The patch whose corner is at any position, by bilinear interpolation. Leaving the weight of the
// top-left samples to the caller halves the arithmetic. Past the bounds that the corner is clamped
// to, a patch sees only the repeated edge.
DEVICE Sampled sample_patch(const Plane& plane, float x, float y) {
    x = clamp(x, -9.0f, float(plane.width));
    y = clamp(y, -9.0f, float(plane.height));
    const float left = floorf(x), top = floorf(y);
    const float of_left = fmaxf(left + 1.0f - x, 1e-5f), of_top = fmaxf(top + 1.0f - y, 1e-5f);
    const float right = __fdividef(x - left, of_left), down = __fdividef(y - top, of_top);
    const float* column = plane.address(int(left) + patch_column(), int(top));
    float lines[9];
#pragma unroll
    for (int row = 0; row < 9; ++row) {
        const float* pair = column + row * plane.pitch;
        lines[row] = fmaf(__ldg(pair + 1), right, __ldg(pair));
    }
    Sampled sampled = {{}, of_left * of_top};
    EACH_ROW sampled.patch.rows[row] = fmaf(lines[row + 1], down, lines[row]);
    return sampled;
}

// The same as a cubic spline, which also blurs the patch a little.
DEVICE Patch sample_spline_patch(const Plane& plane, float x, float y) {
    x = clamp(x, -9.0f, float(plane.width));
    y = clamp(y, -9.0f, float(plane.height));
    const float left = floorf(x), top = floorf(y);
    const float4 across = spline_weights(x - left), down = spline_weights(y - top);
    const float* column = plane.address(int(left) + patch_column() - 1, int(top) - 1);
    const auto weigh = [](float4 weights, float a, float b, float c, float d) {
        return fmaf(d, weights.w, fmaf(c, weights.z, fmaf(b, weights.y, a * weights.x)));
    };
    float lines[11];
#pragma unroll
    for (int row = 0; row < 11; ++row) {
        const float* four = column + row * plane.pitch;
        lines[row] = weigh(across, __ldg(four), __ldg(four + 1), __ldg(four + 2), __ldg(four + 3));
    }
    Patch patch;
    EACH_ROW
        patch.rows[row] = weigh(down, lines[row], lines[row + 1], lines[row + 2], lines[row + 3]);
    return patch;
}

DEVICE float mean(const Patch& patch) {
    const float* rows = patch.rows;
    const float sum =
        ((rows[0] + rows[1]) + (rows[2] + rows[3])) + ((rows[4] + rows[5]) + (rows[6] + rows[7]));
    return sum_lanes<8>(sum) * (1.0f / 64.0f);
}

DEVICE float dot(const Patch& a, const Patch& b) {
    float sum = 0.0f;
    EACH_ROW sum = fmaf(a.rows[row], b.rows[row], sum);
    return sum_lanes<8>(sum);
}

// A patch's mean, and the factor that brings its contrast to about 1.
struct Contrast {
    float mean, scale;
};

DEVICE float contrast_scale(float mean, float mean_square, float gain) {
    return gain *
           rsqrtf(fmaf(fmaxf(fmaf(-mean, mean, mean_square), 0.0f), gain * gain, MIN_VARIANCE));
}

DEVICE Contrast contrast(const Patch& patch, float gain) {
    const float average = mean(patch);
    return {average, contrast_scale(average, dot(patch, patch) * (1.0f / 64.0f), gain)};
}

DEVICE Patch normalised(Patch patch, Contrast contrast) {
    const float offset = -contrast.mean * contrast.scale;
    EACH_ROW patch.rows[row] = fmaf(patch.rows[row], contrast.scale, offset);
    return patch;
}

// Central differences in grey levels per pixel, each less its mean.
struct Gradients {
    Patch along_x, along_y;
};

DEVICE Gradients gradients(const Plane& plane, int x, int y, float gain) {
    const float* column = plane.address(x + patch_column(), y);
    float middles[10] = {__ldg(column - plane.pitch)};
    Gradients raw;
#pragma unroll
    for (int row = 0; row < 9; ++row) {
        const float* pixel = column + row * plane.pitch;
        middles[row + 1] = __ldg(pixel);
        if (row < 8) raw.along_x.rows[row] = __ldg(pixel + 1) - __ldg(pixel - 1);
    }
    EACH_ROW raw.along_y.rows[row] = middles[row + 2] - middles[row];
    return {normalised(raw.along_x, {mean(raw.along_x), 0.5f * gain}),
            normalised(raw.along_y, {mean(raw.along_y), 0.5f * gain})};
}

// The cell of this group of eight lanes. Groups past the grid's edge repeat the nearest cell, to
// keep their warp whole, and are not `writer`s.
struct PatchPlace {
    int column, row;
    bool writer;
};

DEVICE PatchPlace patch_place(int columns, int rows) {
    const int column = thread_x() >> 3, row = thread_y();
    const bool writer = column < columns && row < rows && patch_column() == 0;
    return {min(column, columns - 1), min(row, rows - 1), writer};
}
