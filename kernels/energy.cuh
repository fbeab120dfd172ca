// The energy that refinement lowers, as a linear system for each pixel. CPU twin:
// src/engine/cpu/energy.rs, which explains the constants.
#pragma once
#include "common.cuh"

// How strongly a pixel is tied to the one to its right and the one below.
DEVICE float tie(float2 own, float2 right, float2 below) {
    const float2 along_x = right - own, along_y = below - own;
    return SMOOTHNESS_WEIGHT * rsqrtf(SMOOTHNESS_SOFTNESS * SMOOTHNESS_SOFTNESS +
                                      dot(along_x, along_x) + dot(along_y, along_y));
}

// The data terms of a pixel: [xx xy; xy yy] * flow = pull is where they are least.
struct System {
    float xx, xy, yy;
    float2 pull;
};

// `warped(right, down)` gives the two frames' mean and change near the pixel, along the flow
// `start_px`. The robust weights are those of `current_px`.
template <class Warped>
DEVICE System data_terms(Warped warped, float2 start_px, float2 current_px, bool stays_in_frame) {
    const float2 centre = warped(0, 0);
    const float2 along_x = (warped(1, 0) - warped(-1, 0)) * 0.5f;
    const float2 along_y = (warped(0, 1) - warped(0, -1)) * 0.5f;
    const float ix = along_x.x, iy = along_y.x, it = centre.y, ixt = along_x.y, iyt = along_y.y;
    const float ixx = (warped(-2, 0).x + warped(2, 0).x - 2.0f * centre.x) * 0.25f;
    const float iyy = (warped(0, -2).x + warped(0, 2).x - 2.0f * centre.x) * 0.25f;
    const float ixy =
        ((warped(1, 1).x - warped(-1, 1).x) - (warped(1, -1).x - warped(-1, -1).x)) * 0.25f;
    const float du = current_px.x - start_px.x, dv = current_px.y - start_px.y;
    constexpr float SOFTNESS = DATA_SOFTNESS_PX * DATA_SOFTNESS_PX;

    const float slope = GRADIENT_FLOOR + ix * ix + iy * iy, residual = it + ix * du + iy * dv;
    const float of_brightness = (stays_in_frame ? BRIGHTNESS_WEIGHT : 0.0f) *
                                rsqrtf((residual * residual + slope * SOFTNESS) * slope);
    const float bx = of_brightness * ix, by = of_brightness * iy;

    const float curve_x = ixx * ixx + ixy * ixy, curve_y = iyy * iyy + ixy * ixy;
    const float curve = (curve_x + curve_y) * 0.5f + GRADIENT_FLOOR;
    const float rx = ixt + ixx * du + ixy * dv, ry = iyt + ixy * du + iyy * dv;
    const float of_gradient = (stays_in_frame ? GRADIENT_WEIGHT : 0.0f) *
                              rsqrtf((curve * SOFTNESS + rx * rx + ry * ry) * curve);

    const float xx = bx * ix + of_gradient * curve_x, yy = by * iy + of_gradient * curve_y;
    const float xy = bx * iy + of_gradient * ixy * (ixx + iyy);
    const float2 push = {bx * it + of_gradient * (ixx * ixt + ixy * iyt),
                         by * it + of_gradient * (ixy * ixt + iyy * iyt)};
    return {
        xx,
        xy,
        yy,
        {xx * start_px.x + xy * start_px.y - push.x, xy * start_px.x + yy * start_px.y - push.y}};
}
