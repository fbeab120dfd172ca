// Sampling as a cubic spline. CPU twin: src/engine/cpu/spline.rs.
#pragma once
#include "common.cuh"

// The four coefficients around a position that lies `t` past the second.
DEVICE float4 spline_weights(float t) {
    const auto inner = [](float t) {
        return fmaf(fmaf(fmaf(t, 0.5f, -1.0f), t, 3.0f * SPLINE_CURVATURE), t,
                    1.0f - 2.0f * SPLINE_SIDE);
    };
    const auto outer = [](float t) { return fmaf(t * t, 1.0f / 6.0f, SPLINE_CURVATURE) * t; };
    return {outer(1.0f - t), inner(t), inner(1.0f - t), outer(t)};
}

// The whole pixels are split off the flow, not off the position, whose float is too coarse for the
// fraction in a wide frame.
DEVICE float sample_spline(Array<float> spline, int x, int y, float2 flow_px) {
    const float u = clamp(flow_px.x, float(-x), float(spline.width - 1 - x));
    const float v = clamp(flow_px.y, float(-y), float(spline.height - 1 - y));
    const float4 across = spline_weights(u - floorf(u)), down = spline_weights(v - floorf(v));
    const int left = x + __float2int_rd(u), top = y + __float2int_rd(v);
    const int before = max(left - 1, 0), right = min(left + 1, spline.width - 1),
              after = min(left + 2, spline.width - 1);
    const auto line = [&](int row) {
        const float* values = &spline(0, row);
        return __ldg(values + before) * across.x + __ldg(values + left) * across.y +
               __ldg(values + right) * across.z + __ldg(values + after) * across.w;
    };
    return line(max(top - 1, 0)) * down.x + line(top) * down.y +
           line(min(top + 1, spline.height - 1)) * down.z +
           line(min(top + 2, spline.height - 1)) * down.w;
}

// The same on a pyramid's level, whose margin saves the clamps. Without a prefilter, it also blurs.
DEVICE float sample_spline(const Plane& plane, int x, int y, float2 flow_px) {
    const float u = clamp(flow_px.x, float(-x), float(plane.width - 1 - x));
    const float v = clamp(flow_px.y, float(-y), float(plane.height - 1 - y));
    const float4 across = spline_weights(u - floorf(u)), down = spline_weights(v - floorf(v));
    const float* second = plane.address(x + __float2int_rd(u), y + __float2int_rd(v));
    const auto line = [&](int row) {
        const float* values = second + row * plane.pitch;
        return __ldg(values - 1) * across.x + __ldg(values) * across.y +
               __ldg(values + 1) * across.z + __ldg(values + 2) * across.w;
    };
    return line(-1) * down.x + line(0) * down.y + line(1) * down.z + line(2) * down.w;
}

// The spline at a pixel, which is quicker than to sample it.
DEVICE float spline_at_pixel(const Plane& plane, int x, int y) {
    constexpr float MIDDLE = 1.0f / SPLINE_SIDE - 2.0f;
    const auto line = [&](int y) {
        return fmaf(plane.at(x, y), MIDDLE, plane.at(x - 1, y) + plane.at(x + 1, y));
    };
    return __fmul_rn(fmaf(line(y), MIDDLE, line(y - 1) + line(y + 1)), SPLINE_SIDE * SPLINE_SIDE);
}
