// How far a flow is from being affine. CPU twin: src/engine/cpu/bend.rs.
#pragma once
#include "common.cuh"

// The second differences along x and y, which neither a turn nor a stretch has. Near the border
// they are taken further in.
DEVICE float bend_px(const Field& flow, int x, int y, int reach) {
    const int right = min(reach, (flow.width - 1) / 2), down = min(reach, (flow.height - 1) / 2);
    const int column = clamp(x, right, flow.width - 1 - right),
              row = clamp(y, down, flow.height - 1 - down);
    return distance(flow(column - right, y) + flow(column + right, y), flow(column, y) * 2.0f) +
           distance(flow(x, row - down) + flow(x, row + down), flow(x, row) * 2.0f);
}
