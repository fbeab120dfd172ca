// Bilinear doubling, with pixel centres aligned.
#pragma once
#include "common.cuh"

// Pixel (x, y) of the level that is twice as large as the one that `at(x, y)` reads.
template <class At> DEVICE auto doubled(At at, int x, int y) {
    const int near_x = x / 2, far_x = near_x + 2 * (x % 2) - 1, near_y = y / 2,
              far_y = near_y + 2 * (y % 2) - 1;
    return blend(blend(at(near_x, near_y), at(near_x, far_y), 0.25f),
                 blend(at(far_x, near_y), at(far_x, far_y), 0.25f), 0.25f);
}
