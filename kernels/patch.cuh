// 8x8 patches: reading them, and comparing them. CPU twin: src/cpu/patch.rs.
//
// Eight adjacent lanes hold a patch, a column each. Sums go by shuffle, so all 32 lanes of a warp
// must call these functions together.
#pragma once
#include "common.cuh"

// Added to a patch's variance, in grey levels squared, so that noise is not taken for contrast.
constexpr float LEAST_VARIANCE = 4.0f;

// What is known of one patch.
struct __align__(16) Cell {
    float2 flow_px;
    // While matching, the cost of flow_px; once checked, how far it is doubted, in pixels.
    float misfit;
    float grey;
};

using Grid = Array<Cell>;

// The first column or row of the patch of a cell.
DEVICE int corner_px(int cell) { return CELL_PX * cell - 2; }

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

// The patch whose corner is at any position, by bilinear interpolation. Past the bounds that the
// corner is clamped to, a patch sees only the repeated edge.
DEVICE Patch sample_patch(const Plane& plane, float x, float y) {
    x = clamp(x, -9.0f, float(plane.width));
    y = clamp(y, -9.0f, float(plane.height));
    const float left = floorf(x), top = floorf(y);
    const float* column = plane.address(int(left) + patch_column(), int(top));
    float lines[9];
#pragma unroll
    for (int row = 0; row < 9; ++row, column += plane.pitch) {
        lines[row] = blend(__ldg(column), __ldg(column + 1), x - left);
    }
    Patch patch;
    EACH_ROW patch.rows[row] = blend(lines[row], lines[row + 1], y - top);
    return patch;
}

DEVICE float mean(const Patch& patch) {
    float sum = 0.0f;
    EACH_ROW sum += patch.rows[row];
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
    return gain * rsqrtf(fmaf(fmaf(-mean, mean, mean_square), gain * gain, LEAST_VARIANCE));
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

// The central difference along (right, down), in grey levels per pixel, less its mean.
DEVICE Patch gradient(const Plane& plane, int x, int y, int right, int down, float gain) {
    Patch ahead = read_patch(plane, x + right, y + down);
    const Patch behind = read_patch(plane, x - right, y - down);
    EACH_ROW ahead.rows[row] -= behind.rows[row];
    return normalised(ahead, {mean(ahead), 0.5f * gain});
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
