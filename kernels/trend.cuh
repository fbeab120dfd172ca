// The motion that prevails in each part of the frame, as an affine model. CPU twin:
// src/engine/cpu/trend.rs, which explains the constants.
#pragma once
#include "common.cuh"

// One node's motion, at a place given in node spacings from the node.
struct __align__(16) Model {
    float2 value_px, along_x_px, along_y_px;
    float support, unused;

    __device__ __forceinline__ float2 at(float x, float y) const {
        return value_px + along_x_px * x + along_y_px * y;
    }
};

struct Expectation {
    float2 flow_px;
    float support;
};

// Models on a lattice whose outer nodes lie on the grid's edges.
struct Trend {
    Array<Model> models;
    // Node spacings per cell.
    float2 per_cell;

    // The flow that the four nodes around a cell expect there, and their support.
    __device__ __forceinline__ Expectation at(int column, int row) const {
        const float x = (column + 0.5f) * per_cell.x, y = (row + 0.5f) * per_cell.y;
        Expectation sum = {};
        float total = 1e-12f;
#pragma unroll
        for (int corner = 0; corner < 4; ++corner) {
            const int node_x = int(x) + corner % 2, node_y = int(y) + corner / 2;
            const Model model = models(node_x, node_y);
            const float dx = x - node_x, dy = y - node_y, squared = model.support * model.support;
            const float weight = (1.0f - fabsf(dx)) * (1.0f - fabsf(dy)) * squared * squared;
            sum = {sum.flow_px + model.at(dx, dy) * weight, sum.support + model.support * weight};
            total += weight;
        }
        return {sum.flow_px * (1.0f / total), sum.support / total};
    }
};

// The cell, along one axis, of a sample in a node's window.
DEVICE int sampled_cell(int node, int nodes, int cells, int sample) {
    const int first = clamp(node, 1, nodes - 2) - 1;
    return (first * TREND_SAMPLES + 2 * sample + 1) * cells / (TREND_SAMPLES * (nodes - 1));
}

// A patch in a node's window.
struct TrendSample {
    float2 flow_px;
    // From the node, in node spacings.
    float x, y;
    // 1 if the patch is accepted, else 0.
    float count;
};

// Reweighted least squares, by one whole warp.
DEVICE Model fit_model(const TrendSample* samples) {
    Model model = {};
    float tolerance_px2 = 1e12f, count = 0.0f;
#pragma unroll 1
    for (int round = 0; round < TREND_ROUNDS; ++round) {
        float sums[13] = {};
#pragma unroll
        for (int step = 0; step < TREND_SAMPLES * TREND_SAMPLES / 32; ++step) {
            const TrendSample sample = samples[step * 32 + threadIdx.x];
            const float2 miss = sample.flow_px - model.at(sample.x, sample.y);
            const float miss_px2 = dot(miss, miss);
            const float closeness = __fdividef(tolerance_px2, miss_px2 + tolerance_px2);
            const float w = sample.count * closeness * closeness;
            const float x = sample.x, y = sample.y, wx = w * x, wy = w * y;
            const float terms[13] = {w,           wx,          wy,          wx * x,
                                     wx * y,      wy * y,      w * miss.x,  w * miss.y,
                                     wx * miss.x, wx * miss.y, wy * miss.x, wy * miss.y,
                                     w * miss_px2};
#pragma unroll
            for (int term = 0; term < 13; ++term) sums[term] += terms[term];
        }
#pragma unroll
        for (int term = 0; term < 13; ++term) sums[term] = sum_lanes<32>(sums[term]);
        const float weight = sums[0], per_weight = 1.0f / (weight + 1e-9f);
        const float x = sums[1] * per_weight, y = sums[2] * per_weight;
        const float xx = sums[3] * per_weight - x * x + TREND_MIN_SPREAD;
        const float xy = sums[4] * per_weight - x * y;
        const float yy = sums[5] * per_weight - y * y + TREND_MIN_SPREAD;
        const float2 mean = float2{sums[6], sums[7]} * per_weight;
        const float2 by_x = float2{sums[8], sums[9]} * per_weight - mean * x;
        const float2 by_y = float2{sums[10], sums[11]} * per_weight - mean * y;
        const float per_determinant = 1.0f / (xx * yy - xy * xy);
        const float2 along_x = (by_x * yy - by_y * xy) * per_determinant;
        const float2 along_y = (by_y * xx - by_x * xy) * per_determinant;
        if (round == 0) count = weight;
        model = {model.value_px + mean - along_x * x - along_y * y, model.along_x_px + along_x,
                 model.along_y_px + along_y, weight / (count + TREND_PRIOR_OUTLIERS), 0.0f};
        const float left_px2 =
            sums[12] * per_weight - dot(mean, mean) - dot(along_x, by_x) - dot(along_y, by_y);
        tolerance_px2 = fmaxf(round + 2 >= TREND_ROUNDS ? 0.0f : left_px2,
                              TREND_TOLERANCE_PX * TREND_TOLERANCE_PX);
    }
    return model;
}
