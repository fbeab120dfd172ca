// A layer's texture from a grid that lies on the GPU. Twin of src/render/values/cell.rs, of
// src/analysis/field/stencil.rs and of the texels in src/render/draw/field.rs. It does without common.wgsl.

// Mirrored by `Job` in src/render/draw/transfers.rs.
struct Job {
    frame_size_px: vec2u,
    cells: vec2u,
    // The cell of the first texel, and the cells from one texel to the next.
    first_cell: vec2u,
    stride: u32,
    step_px: u32,
    // How many cells to either side slopes are taken over: for gradients, and for a shift at its middle. The second
    // is 0 for a displacement, which is read at its start.
    reach: u32,
    shift_reach: u32,
    // An index into `Number::IN_SHADER`, or VECTOR.
    number: u32,
    gain: f32,
    max_ranges: f32,
    min_confidence: f32,
    // The places on the colour map of zero and of one range.
    shares: vec2f,
    // The gauge, which has no steps if the number is fitted nowhere, and whether all gradients are fitted across it.
    gauge_reach_px: i32,
    gauge_steps: i32,
    fits_all_gradients: u32,
    has_mask: u32,
    // The first pixel that has a field, and the one past the last.
    region_px: vec4i,
    // The shifts along the user's axes that a step to the right and a step down are.
    axes: vec4f,
    // The camera's motion that a displacement has lost, laid out as `CameraFlow` is.
    camera: array<vec4f, 3>,
    is_logarithmic: u32,
}

const VECTOR = 0xffffffffu;
const FIRST_STRAIN = 7u;
const MAX_SMOOTH_SLOPE = 0.5;
const MIN_HALFWAY_AREA = 0.25;

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage> samples: array<f32>;
@group(0) @binding(2) var texels: texture_storage_2d<rgba16float, write>;
// A bit for each pixel, row by row.
@group(0) @binding(3) var<storage> excluded: array<u32>;

fn axes() -> mat2x2f {
    return mat2x2f(job.axes.xy, job.axes.zw);
}

fn adjugate(matrix: mat2x2f) -> mat2x2f {
    return mat2x2f(matrix[1].y, -matrix[0].y, -matrix[1].x, matrix[0].x);
}

fn is_excluded(cell: vec2u) -> bool {
    if job.has_mask == 0u {
        return false;
    }
    let at = pixel_of(cell).y * job.frame_size_px.x + pixel_of(cell).x;
    return ((excluded[at / 32u] >> (at % 32u)) & 1u) == 1u;
}

fn sample_at(column: u32, row: u32) -> vec3f {
    if is_excluded(vec2u(column, row)) {
        return vec3f();
    }
    let at = 3u * (row * job.cells.x + column);
    return vec3f(samples[at], samples[at + 1u], samples[at + 2u]);
}

fn pixel_of(cell: vec2u) -> vec2u {
    return min(cell * job.step_px + job.step_px / 2u, job.frame_size_px - 1u);
}

struct Stencil {
    // The slopes of u and v along x, and along y.
    slopes: mat2x2f,
    least_confidence: f32,
}

fn stencil_at(own: vec2u, reach: u32) -> Stencil {
    let low = own - min(own, vec2u(reach));
    let high = min(own + reach, job.cells - 1u);
    let top = mat3x3f(sample_at(low.x, low.y), sample_at(own.x, low.y), sample_at(high.x, low.y));
    let middle = mat3x3f(sample_at(low.x, own.y), sample_at(own.x, own.y), sample_at(high.x, own.y));
    let bottom = mat3x3f(sample_at(low.x, high.y), sample_at(own.x, high.y), sample_at(high.x, high.y));
    let sides_px = vec2f(4u * max(pixel_of(high) - pixel_of(low), vec2u(1u)));
    let across = ((top[2] - top[0]) + 2.0 * (middle[2] - middle[0]) + (bottom[2] - bottom[0])) / sides_px.x;
    let down = (bottom - top) * vec3f(1.0, 2.0, 1.0) / sides_px.y;
    let least = min(transpose(top)[2], min(transpose(middle)[2], transpose(bottom)[2]));
    return Stencil(mat2x2f(across.xy, down.xy), min(least.x, min(least.y, least.z)));
}

// Whether the gradients at a cell follow from its stencil, with no fit.
fn has_plain_gradients(own: vec2u) -> bool {
    var is_clear = true;
    for (var at = 0; at < 9 && job.has_mask != 0u; at++) {
        let cell = vec2i(own) + (vec2i(at % 3, at / 3) - 1) * i32(job.reach);
        is_clear = is_clear && !is_excluded(vec2u(clamp(cell, vec2i(), vec2i(job.cells) - 1)));
    }
    return is_clear && job.fits_all_gradients == 0u;
}

// The vorticity and the divergence, for x and y at the middle of a shift, and the least confidence in them.
fn gradients(start: vec2u, own_confidence: f32) -> vec3f {
    var stencil = stencil_at(start, job.reach);
    if !has_plain_gradients(start) {
        let fit = fit_at(start, false, job.min_confidence);
        if !fit.is_solved {
            return vec3f();
        }
        stencil = Stencil(fit.slopes, sample_at(start.x, start.y).z);
    }
    let trace = stencil.slopes[0].x + stencil.slopes[1].y;
    let product = determinant(stencil.slopes);
    let halfway_area = max(1.0 + 0.5 * trace + 0.25 * product, MIN_HALFWAY_AREA);
    let vorticity = (stencil.slopes[0].y - stencil.slopes[1].x) * determinant(axes());
    return vec3f(vec2f(vorticity, trace + product) / halfway_area, min(stencil.least_confidence, own_confidence));
}

// One of the `strains` at a cell, and the confidence of its fit.
fn strain_at(cell: vec2u, part: u32) -> vec2f {
    let own = sample_at(cell.x, cell.y);
    let surest = surest_confidence(cell);
    let max_px = max(FITTED_UNCERTAINTY_RATIO * uncertainty_px_of(surest), FITTED_UNCERTAINTY_PX);
    let least = max(1.0 / (1.0 + UNCERTAINTY_WEIGHT_PER_PX * max_px), job.min_confidence);
    let fit = fit_at(cell, true, least);
    let is_shown = own.z >= job.min_confidence || length(own.xy) > SHOWN_LENGTH_PER_UNCERTAINTY * uncertainty_px_of(own.z);
    let is_near = distance(filmed_shift_px(vec2f(pixel_of(cell)), own.xy), fit.shift_px) <= MAX_STRAY_PX;
    let has_strain = fit.is_solved && is_precise(cell) && is_shown && (own.z >= least || is_near);
    return select(vec2f(), vec2f(strains(fit.slopes)[part], surest), has_strain);
}

fn reads_at_middle(confidence: f32) -> bool {
    return confidence > 0.0 && confidence >= job.min_confidence;
}

// The cell that lies half a shift back, in whole steps of so many cells.
fn cell_back(cell: vec2u, shift_px: vec2f, cells: u32) -> vec2u {
    let steps = floor(0.5 - 0.5 * shift_px / f32(cells * job.step_px));
    return vec2u(clamp(vec2f(cell) + steps * f32(cells), vec2f(0.0), vec2f(job.cells - 1u)));
}

struct Motion {
    shift_px: vec2f,
    // The cell nearest to the shift's start.
    start: vec2u,
}

// The shift that has its middle at a cell, or else the cell's own.
fn motion_at(cell: vec2u) -> Motion {
    let own = sample_at(cell.x, cell.y);
    if job.shift_reach == 0u {
        return Motion(own.xy, cell);
    }
    let centre = cell_back(cell, own.xy, job.shift_reach);
    let stencil = stencil_at(centre, job.shift_reach);
    let at_offset = sample_at(centre.x, centre.y).xy + stencil.slopes * (vec2f(pixel_of(cell)) - vec2f(pixel_of(centre)));
    let halfway = mat2x2f(1.0, 0.0, 0.0, 1.0) + 0.5 * stencil.slopes;
    let shift_px = adjugate(halfway) * at_offset / max(determinant(halfway), MIN_HALFWAY_AREA);
    let is_smooth = all(max(abs(stencil.slopes[0]), abs(stencil.slopes[1])) <= vec2f(MAX_SMOOTH_SLOPE))
        && distance(shift_px, own.xy) <= MAX_SMOOTH_SLOPE * length(own.xy);
    if is_smooth && reads_at_middle(min(own.z, stencil.least_confidence)) {
        return Motion(shift_px, cell_back(cell, own.xy, 1u));
    }
    return Motion(own.xy, cell);
}

// A cell's number in the field's own units, and its confidence.
fn number_at(cell: vec2u) -> vec2f {
    let own = sample_at(cell.x, cell.y);
    let motion = motion_at(cell);
    switch job.number {
        case 0u: { return vec2f(length(motion.shift_px), own.z); }
        case 1u: { return vec2f((axes() * motion.shift_px).x, own.z); }
        case 2u: { return vec2f((axes() * motion.shift_px).y, own.z); }
        case 3u: { return own.zz; }
        case 4u: { return vec2f(uncertainty_px_of(own.z), own.z); }
        case 5u: { return gradients(motion.start, own.z).xz; }
        case 6u: { return gradients(motion.start, own.z).yz; }
        default: { return strain_at(cell, job.number - FIRST_STRAIN); }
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
