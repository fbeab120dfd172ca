// The way up the repair's scales. CPU twin: src/engine/cpu/repair/pull.rs.
#include "repair_layer.slangh"

// Writes a block's means, and the features that the outputs hold from a group on.
INLINE void put_own(Layer layer, int slot, int first_group, float4 means, float grey, RWBlocks to) {
    let place = layer.place_of(slot);
    to.put(place, 0, means);
    to.put(place, 1, float4(grey, rectified(layer.outputs(slot, first_group)).yzw));
    for (int group = 2; group < to.own_groups; ++group)
        to.put(place, group, rectified(layer.outputs(slot, first_group + group - 1)));
}

// repair_enter: gives each cell of one direction its features, and a mix of its three vectors.
KERNEL(LAYER_THREADS)
void repair_enter(uniform Layer layer, uniform Blocks cues, uniform RWBlocks to) {
    layer.run<1, 1>(cues, cues.own_groups, to.groups.width, to.count());
    let place = layer.place_of(local_x());
    if (local_x() >= layer.slots() || place >= to.count()) return;
    var choices = layer.outputs(local_x(), 0).xyz;
    choices -= max(max(choices.x, choices.y), choices.z);
    let weights = float3(power_of(choices.x), power_of(choices.y), power_of(choices.z));
    let dense_and_coarser = cues.at(place, cues.more());
    let match_and_grey = cues.at(place, cues.more() + 1);
    let dense_px = dense_and_coarser.xy;
    let from_dense_px =
        (dense_and_coarser.zw - dense_px) * weights.y + (match_and_grey.xy - dense_px) * weights.z;
    let means = float4(dense_px + from_dense_px / (weights.x + weights.y + weights.z),
                       place % to.groups.width, place / to.groups.width);
    put_own(layer, local_x(), 1, means, match_and_grey.z, to);
}

// repair_pull: gives each block of one direction its features, and the means and covariances of the
//         4x4 blocks below, as it weighs them.
// Writes: the covariances as xx, xy and yy, and as xu, xv, yu and yv.
KERNEL(LAYER_THREADS)
void repair_pull(uniform Layer layer, uniform Blocks below, uniform RWBlocks to) {
    layer.run<4, 2>(below, below.own_groups, to.groups.width, to.count());
    let place = layer.place_of(local_x());
    if (local_x() >= layer.slots() || place >= to.count()) return;
    let left = 2 * (place % to.groups.width) - 1;
    let top = 2 * (place / to.groups.width) - 1;
    float weights[CHOICES];
    float highest = -HUGE_COST, total = 0.0f;
    UNROLLED_FOR (int tap = 0; tap < CHOICES; ++tap) {
        let trust = below.at(below.place(left + tap % 4, top + tap / 4), 1).y;
        weights[tap] = layer.outputs(local_x(), tap / 4)[tap % 4] + trust;
        highest = max(highest, weights[tap]);
    }
    // Summing the differences from one block leaves a uniform shift exactly as it is.
    let reference = below.at(below.place(left + 1, top + 1), 0);
    float4 means = {}, of_places = {}, with_flow = {};
    float grey = 0.0f;
    UNROLLED_FOR (int tap = 0; tap < CHOICES; ++tap) {
        let at = below.place(left + tap % 4, top + tap / 4);
        let weight = power_of(weights[tap] - highest);
        let apart = below.at(at, 0) - reference;
        total += weight;
        means += apart * weight;
        grey += below.at(at, 1).x * weight;
        of_places += (apart.zzww * apart.zwww + below.at(at, below.more())) * weight;
        with_flow += (apart.zzww * apart.xyxy + below.at(at, below.more() + 1)) * weight;
    }
    means /= total;
    put_own(layer, local_x(), CHOICES / 4, reference + means, grey / total, to);
    to.put(place, to.more(), of_places / total - means.zzww * means.zwww);
    to.put(place, to.more() + 1, with_flow / total - means.zzww * means.xyxy);
}
