// The way down the repair's scales. CPU twin: src/engine/cpu/repair/push.rs.
#include "repair_layer.slangh"

// The motion of a block, from its own means and covariances, and from the motions above it.
INLINE Motion settled(Layer layer, int slot, Blocks blocks, Raster<float4> above) {
    let place = layer.place_of(slot);
    let means = blocks.at(place, 0);
    float outputs[CHOICES];
    UNROLLED_FOR (int at = 0; at < CHOICES; ++at) outputs[at] = layer.outputs(slot, at / 4)[at % 4];
    var vector_px = means.xy;
    var grey = blocks.at(place, 1).x;
    var slopes_px = float4(0.0f);
    if (above.is_there()) {
        let left = place % blocks.groups.width / 2 - 1;
        let top = place / blocks.groups.width / 2 - 1;
        // The offered vector and grey level, and the total weight. The sums are relative to the
        // highest choice so far, since Intel's GPUs have no registers for all nine motions.
        var offered = float4(0.0f);
        float highest = -HUGE_COST;
        UNROLLED_FOR (int at = 0; at < 9; ++at) {
            let motion = motion_at(above, left + at % 3, top + at / 3);
            let offered_px = motion.vector_px(means.zw);
            let distance = squashed(apart(offered_px, means.xy) * FLOW_CUE_PER_PX);
            let choice = outputs[at] + motion.quality -
                         contrast(motion.grey, grey) * outputs[GREY_OUTPUT] -
                         distance * outputs[VECTOR_OUTPUT];
            let lesser = power_of(-abs(choice - highest));
            let kept = choice > highest ? lesser : 1.0f;
            let weight = choice > highest ? 1.0f : lesser;
            offered = offered * kept + float4(offered_px, motion.grey, 1.0f) * weight;
            slopes_px = slopes_px * kept + float4(motion.by_x_px, motion.by_y_px) * weight;
            highest = max(highest, choice);
        }
        let taken = 1.0f / (power_of(outputs[KEEP_OUTPUT]) + 1.0f);
        vector_px = blend(vector_px, offered.xy / offered.w, taken);
        grey = blend(grey, offered.z / offered.w, taken);
        slopes_px /= offered.w;
    }
    let damping = (power_of(outputs[DAMPING_OUTPUT]) + MIN_SLOPE_DAMPING) * (1 << 2 * blocks.scale);
    let spread = blocks.at(place, blocks.more()).xyz + float3(damping, 0.0f, damping);
    let with_flow = blocks.at(place, blocks.more() + 1) + slopes_px * damping;
    let per_determinant = 1.0f / (spread.x * spread.z - spread.y * spread.y);
    let by_x_px = (with_flow.xy * spread.z - with_flow.zw * spread.y) * per_determinant;
    let by_y_px = (with_flow.zw * spread.x - with_flow.xy * spread.y) * per_determinant;
    return {vector_px - by_x_px * means.z - by_y_px * means.w, by_x_px, by_y_px, grey,
            outputs[QUALITY_OUTPUT]};
}

// repair_push: gives each block of one direction its motion, and sends messages to the four blocks
//         or quadrants below it.

KERNEL(LAYER_THREADS)
void repair_push(uniform Layer layer, uniform Blocks blocks, uniform Raster<float4> above,
                 uniform RWRaster<float4> motions, uniform RWBlocks below) {
    layer.run<3, 1>(blocks, blocks.more(), blocks.groups.width, blocks.count());
    let slot = local_x();
    let place = layer.place_of(slot);
    if (slot >= layer.slots() || place >= blocks.count()) return;
    let motion = settled(layer, slot, blocks, above);
    let column = place % blocks.groups.width;
    let row = place / blocks.groups.width;
    motions.layer(2 * direction()).put(column, row, float4(motion.at_origin_px, motion.by_x_px));
    motions.layer(2 * direction() + 1)
        .put(column, row, float4(motion.by_y_px, motion.grey, motion.quality));

    // Each channel of the messages, with a value for each of the four below.
    float4 channels[4];
    channels[0] = float4(layer.outputs(slot, QUADRANT_GREY_OUTPUT / 4)[QUADRANT_GREY_OUTPUT % 4]);
    channels[1] = channels[0];
    if (blocks.scale > 0) {
        EACH_PIXEL {
            let means = below.at(below.place(2 * column + i, 2 * row + j), 0);
            let difference = (motion.vector_px(means.zw) - means.xy) * FLOW_CUE_PER_PX;
            channels[0][2 * j + i] = squashed(difference.x);
            channels[1][2 * j + i] = squashed(difference.y);
        }
    }
    ROLLED_FOR (int group = 0; group < below.message_groups; ++group) {
        UNROLLED_FOR (int part = 0; part < 4; ++part) {
            let written = 4 * group + part - MESSAGE_DIFFERENCES;
            if (written >= 0) channels[part] = layer.outputs(slot, CHOICES / 4 + written);
        }
        EACH_PIXEL {
            let at = 2 * j + i;
            let message =
                float4(channels[0][at], channels[1][at], channels[2][at], channels[3][at]);
            if (below.groups.holds(2 * column + i, 2 * row + j))
                below.put(below.place(2 * column + i, 2 * row + j), below.own_groups + group,
                          message);
        }
    }
}
