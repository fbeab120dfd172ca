// A thread's indices. This file goes before every generated kernel, which calls `begin` first. The
// host adds the constants BLOCK_WIDTH and BLOCK_HEIGHT.

// A long launch is dispatched in parts. This is the number of blocks before this part, along x and
// y.
@group(0) @binding(31) var<uniform> blocks_before: vec2u;

var<private> block_place: vec3u;
var<private> local_place: vec3u;

fn begin(block: vec3u, local: vec3u) {
    block_place = block + vec3u(blocks_before, 0u);
    local_place = local;
}
