// Slopes that are fitted across a gauge, for shaders/numbers.wgsl. Twin of src/analysis/field/deformation.rs, and
// of the fits in src/analysis/field/sampler.rs.

struct Fit {
    // The slopes of u and v along x, and along y, in the image.
    slopes: mat2x2f,
    is_solved: bool,
}

fn is_in_region(pixel: vec2i) -> bool {
    return all(pixel >= job.region_px.xy) && all(pixel < job.region_px.zw);
}

// A displacement with the camera's motion put back.
fn filmed_shift_px(start_px: vec2f, shift_px: vec2f) -> vec2f {
    return shift_px + camera_shift_px(job.camera, start_px);
}

// Whether a cell is measured, and far enough from the frame's edges to count for a strain, where the field has one.
fn is_precise(cell: vec2u) -> bool {
    let start_px = vec2f(pixel_of(cell));
    let end_px = start_px + filmed_shift_px(start_px, sample_at(cell.x, cell.y).xy);
    let is_clear = all(min(start_px, end_px) >= vec2f(STRAIN_MARGIN_PX))
        && all(max(start_px, end_px) <= vec2f(job.frame_size_px) - 1.0 - STRAIN_MARGIN_PX);
    return is_in_region(vec2i(pixel_of(cell))) && !is_excluded(cell) && (job.shift_reach > 0u || is_clear);
}

fn tap_weight(step: i32) -> f32 {
    return select(1.0, 2.0, job.gauge_steps == 1 && step == 0);
}

// Fits the valid vectors around a cell. For a strain they are taken `as_filmed`.
fn fit_at(own: vec2u, as_filmed: bool) -> Fit {
    let middle = clamp(vec2i(pixel_of(own)), job.region_px.xy, job.region_px.zw - 1);
    // Places and shifts count from the first valid vector, which keeps the sums small.
    var first = vec4f();
    var sums = vec4f();
    var of_places = mat2x2f();
    var of_shifts = mat2x2f();
    var valid_weight = 0.0;
    var all_weight = 0.0;
    for (var row = -job.gauge_steps; row <= job.gauge_steps; row++) {
        for (var column = -job.gauge_steps; column <= job.gauge_steps; column++) {
            let weight = tap_weight(column) * tap_weight(row);
            all_weight += weight;
            let pixel = middle + vec2i(column, row) * job.gauge_reach_px / job.gauge_steps;
            if !is_in_region(pixel) {
                continue;
            }
            let cell = vec2u(pixel) / job.step_px;
            let sample = sample_at(cell.x, cell.y);
            if sample.z < job.min_confidence || !is_precise(cell) {
                continue;
            }
            let start_px = vec2f(pixel_of(cell));
            let values = vec4f(start_px, select(sample.xy, filmed_shift_px(start_px, sample.xy), as_filmed));
            first = select(first, values, valid_weight == 0.0);
            let apart = values - first;
            valid_weight += weight;
            sums += weight * apart;
            of_places += weight * mat2x2f(apart.xy * apart.x, apart.xy * apart.y);
            of_shifts += weight * mat2x2f(apart.zw * apart.x, apart.zw * apart.y);
        }
    }
    let mean = sums / max(valid_weight, 1.0);
    of_places -= mat2x2f(sums.xy * mean.x, sums.xy * mean.y);
    of_shifts -= mat2x2f(sums.zw * mean.x, sums.zw * mean.y);
    // Places that lie on one line leave a slope open.
    let is_spread = determinant(of_places) > 1e-4 * of_places[0].x * of_places[1].y;
    let slopes = of_shifts * adjugate(of_places) * (1.0 / select(1.0, determinant(of_places), is_spread));
    return Fit(slopes, is_spread && valid_weight >= MIN_FITTED_SHARE * all_weight);
}

// exx, eyy, exy and the two principal strains, along the user's axes.
fn strains(slopes_in_image: mat2x2f) -> array<f32, 5> {
    let slopes = axes() * slopes_in_image * transpose(axes());
    let strain = 0.5 * (slopes + transpose(slopes) + transpose(slopes) * slopes);
    let mean = 0.5 * (strain[0].x + strain[1].y);
    let radius = length(vec2f(strain[0].x - mean, strain[0].y));
    return array(strain[0].x, strain[1].y, strain[0].y, mean + radius, mean - radius);
}
