// The lanes of kernels/lanes.slangh, where a subgroup is at least as wide as a kernel's groups.

const LANES_ARE_FREE = true;

var<private> subgroup_lane: u32;

fn join_lanes() {
    subgroup_lane = subgroupExclusiveAdd(1u);
}

fn swap_lanes(value: u32, mask: u32) -> u32 {
    return subgroupShuffleXor(value, mask);
}

fn from_lane(value: u32, lane: u32, width: u32) -> u32 {
    return subgroupShuffle(value, (subgroup_lane & ~(width - 1u)) | lane);
}

fn lane_bits(bit: bool) -> u32 {
    return (subgroupBallot(bit)[subgroup_lane / 32u] >> (subgroup_lane & 24u)) & 255u;
}

fn any_lane(wants: bool) -> bool {
    return subgroupAny(wants);
}
