// The lanes of kernels/lanes.slangh, through shared memory. The whole block stays together.

const LANES_ARE_FREE = false;

// A value for each thread. No kernel with lanes has more threads in a block.
var<workgroup> offered: array<u32, 256>;

fn join_lanes() {}

fn offer(value: u32) {
    workgroupBarrier();
    offered[local_place.x] = value;
    workgroupBarrier();
}

fn swap_lanes(value: u32, mask: u32) -> u32 {
    offer(value);
    return offered[local_place.x ^ mask];
}

fn from_lane(value: u32, lane: u32, width: u32) -> u32 {
    offer(value);
    return offered[(local_place.x & ~(width - 1u)) | lane];
}

fn lane_bits(bit: bool) -> u32 {
    offer(u32(bit));
    var bits = 0u;
    for (var lane = 0u; lane < 8u; lane++) {
        bits |= offered[(local_place.x & ~7u) | lane] << lane;
    }
    return bits;
}

fn any_lane(wants: bool) -> bool {
    return true;
}
