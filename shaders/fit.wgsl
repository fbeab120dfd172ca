// Slopes that are fitted across a gauge, for shaders/numbers.wgsl. Twin of src/analysis/field/deformation.rs, and
// of the fits in src/analysis/field/sampler.rs.

struct Fit {
    // The slopes of u and v along x, and along y, in the image.
    slopes: mat2x2f,
    // The fitted shift at the gauge's middle.
    shift_px: vec2f,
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

fn middle_of_gauge(own: vec2u) -> vec2i {
    return clamp(vec2i(pixel_of(own)), job.region_px.xy, job.region_px.zw - 1);
}

// The confidence of the surest vector at the middle, the corners and the sides of the gauge around a cell.
fn surest_confidence(own: vec2u) -> f32 {
    var surest = job.min_confidence;
    for (var at = 0; at < 9; at++) {
        let pixel = middle_of_gauge(own) + (vec2i(at % 3, at / 3) - 1) * job.gauge_reach_px;
        let cell = vec2u(pixel) / job.step_px;
        if is_in_region(pixel) && is_precise(cell) {
            surest = max(surest, sample_at(cell.x, cell.y).z);
        }
    }
    return surest;
}

// Fits the vectors around a cell that have some confidence. For a strain they are taken `as_filmed`.
fn fit_at(own: vec2u, as_filmed: bool, min_confidence: f32) -> Fit {
    let middle = middle_of_gauge(own);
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
            if sample.z < min_confidence || !is_precise(cell) {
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
    let shift_px = first.zw + mean.zw + slopes * (vec2f(pixel_of(own)) - first.xy - mean.xy);
    return Fit(slopes, shift_px, is_spread && valid_weight >= MIN_FITTED_SHARE * all_weight);
}

// exx, eyy, exy and the two principal strains, along the user's axes.
fn strains(slopes_in_image: mat2x2f) -> array<f32, 5> {
    let slopes = axes() * slopes_in_image * transpose(axes());
    let strain = 0.5 * (slopes + transpose(slopes) + transpose(slopes) * slopes);
    let mean = 0.5 * (strain[0].x + strain[1].y);
    let radius = length(vec2f(strain[0].x - mean, strain[0].y));
    var principal = vec2f(mean + radius, mean - radius);
    if job.is_logarithmic == 1u {
        // The series is for small strains, whose logarithm a GPU takes too roughly.
        let series = principal * (1.0 - principal * (1.0 - principal * (4.0 / 3.0 - 2.0 * principal)));
        principal = select(0.5 * log(max(1.0 + 2.0 * principal, vec2f(1e-9))), series, abs(principal) < vec2f(0.02));
    }
    let middle = 0.5 * (principal.x + principal.y);
    let apart = vec2f(strain[0].x - mean, strain[0].y) * (principal.x - middle) / max(radius, 1e-20);
    return array(middle + apart.x, middle - apart.x, apart.y, principal.x, principal.y);
}
