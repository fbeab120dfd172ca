// A layer's texture from a grid that lies on the GPU. Twin of src/render/values/cell.rs and of the texels in
// src/render/draw/field.rs. It does without common.wgsl.

// Mirrored by `Job` in src/render/draw/transfers.rs.
struct Job {
    frame_size_px: vec2u,
    cells: vec2u,
    // The cell of the first texel, and the cells from one texel to the next.
    first_cell: vec2u,
    stride: u32,
    step_px: u32,
    // How many cells to either side slopes are taken over.
    reach: u32,
    // An index into `Number::IN_SHADER`, or VECTOR.
    number: u32,
    gain: f32,
    max_ranges: f32,
    // The places on the colour map of zero and of one range.
    shares: vec2f,
}

const VECTOR = 0xffffffffu;

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage> samples: array<f32>;
@group(0) @binding(2) var texels: texture_storage_2d<rgba16float, write>;

fn sample_at(column: u32, row: u32) -> vec3f {
    let at = 3u * (row * job.cells.x + column);
    return vec3f(samples[at], samples[at + 1u], samples[at + 2u]);
}

fn pixel_of(cell: vec2u) -> vec2u {
    return min(cell * job.step_px + job.step_px / 2u, job.frame_size_px - 1u);
}

// The vorticity, the divergence, and the least confidence of the vectors in them.
fn gradients(own: vec2u) -> vec3f {
    let low = own - min(own, vec2u(job.reach));
    let high = min(own + job.reach, job.cells - 1u);
    let top = mat3x3f(sample_at(low.x, low.y), sample_at(own.x, low.y), sample_at(high.x, low.y));
    let middle = mat3x3f(sample_at(low.x, own.y), sample_at(own.x, own.y), sample_at(high.x, own.y));
    let bottom = mat3x3f(sample_at(low.x, high.y), sample_at(own.x, high.y), sample_at(high.x, high.y));
    let sides_px = vec2f(4u * max(pixel_of(high) - pixel_of(low), vec2u(1u)));
    let across = ((top[2] - top[0]) + 2.0 * (middle[2] - middle[0]) + (bottom[2] - bottom[0])) / sides_px.x;
    let down = (bottom - top) * vec3f(1.0, 2.0, 1.0) / sides_px.y;
    let least = min(transpose(top)[2], min(transpose(middle)[2], transpose(bottom)[2]));
    return vec3f(across.y - down.x, across.x + down.y, min(least.x, min(least.y, least.z)));
}

// A cell's number in the field's own units, and its confidence.
fn number_at(cell: vec2u) -> vec2f {
    let own = sample_at(cell.x, cell.y);
    switch job.number {
        case 0u: { return vec2f(length(own.xy), own.z); }
        case 1u: { return own.xz; }
        case 2u: { return own.yz; }
        case 3u: { return own.zz; }
        case 4u: { return vec2f(uncertainty_px_of(own.z), own.z); }
        case 5u: { return gradients(cell).xz; }
        default: { return gradients(cell).yz; }
    }
}

// Writes a texel, rounded to the nearest half floats as the host does. A GPU may otherwise cut off the rest, and a
// confidence near 1 then stands for a clearly larger uncertainty.
fn store(texel: vec2u, values: vec4f) {
    textureStore(texels, texel, bitcast<vec4f>((bitcast<vec4u>(values) + 0x1000u) & vec4u(0xffffe000u)));
}

@compute @workgroup_size(16, 16)
fn fill(@builtin(global_invocation_id) texel: vec3u) {
    if any(texel.xy >= textureDimensions(texels)) {
        return;
    }
    let cell = min(job.first_cell + texel.xy * job.stride, job.cells - 1u);
    let own = sample_at(cell.x, cell.y);
    let speed_px = min(length(own.xy), job.max_ranges);
    if job.number == VECTOR {
        let gain = min(job.gain, job.max_ranges / max(max(abs(own.x), abs(own.y)), 1e-20));
        store(texel.xy, vec4f(own.xy * gain, own.z, speed_px));
    } else {
        let number = number_at(cell);
        let ranges = clamp(number.x * job.gain, -job.max_ranges, job.max_ranges);
        store(texel.xy, vec4f(job.shares.x + (job.shares.y - job.shares.x) * ranges, 0.0, number.y, speed_px));
    }
}
