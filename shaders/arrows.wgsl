// One instance per arrow: a rectangle along the vector, in which the fragment shader cuts out a
// shaft and a head with a dark rim, so that it shows on any background.

// The shortest arrow, in line widths: less would be a speck that points nowhere.
const SHORTEST = 2.0;
const RIM_OPACITY = 0.8;

struct ArrowPoint {
    @builtin(position) clip: vec4f,
    // Along the arrow from its tail, and across it, in target pixels.
    @location(0) local_px: vec2f,
    // The arrow's length, and its head's length and half width.
    @location(1) shape_px: vec3f,
    @location(2) color: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) arrow: u32) -> ArrowPoint {
    let cell = uniforms.first_arrow + vec2u(arrow % uniforms.arrow_columns, arrow / uniforms.arrow_columns);
    let middle_px = vec2f(cell * uniforms.arrow_step_px + uniforms.arrow_step_px / 2u);
    let flow = field_at(middle_px);
    let speed = length(flow.xy);
    let width_px = uniforms.arrow_width_px;
    let length_px = min(speed, uniforms.max_arrow) * uniforms.full_arrow_px;
    // Twin of `Scene::shows_arrow`.
    let min_speed = uniforms.arrow_threshold * sqrt(max(1.0, 10.0 / max(flow.z, 1e-3) - 10.0));
    if speed <= min_speed || flow.z < uniforms.min_confidence || length_px < SHORTEST * width_px {
        return ArrowPoint(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(0.0), vec3f(0.0), vec3f(0.0));
    }

    let head_px = min(4.5 * width_px, 0.65 * length_px);
    let half_head_px = max(0.48 * head_px, 0.5 * width_px);
    let margin_px = 0.6 * width_px + 1.0;
    let local_px = vec2f(
        select(-margin_px, length_px + margin_px, (index & 1u) == 1u),
        select(-1.0, 1.0, index >= 2u) * (half_head_px + margin_px),
    );
    let along = flow.xy / speed;
    let target_px = target_from_image(middle_px) + local_px.x * along + local_px.y * vec2f(-along.y, along.x);
    let color = wheel_color(along, uniforms.stroke_saturation);
    return ArrowPoint(clip_from_target(target_px), local_px, vec3f(length_px, head_px, half_head_px), color);
}

@fragment
fn fragment(in: ArrowPoint) -> @location(0) vec4f {
    let point = vec2f(in.local_px.x, abs(in.local_px.y));
    let length_px = in.shape_px.x;
    let neck_px = length_px - in.shape_px.y;
    // Signed distances, negative inside.
    let shaft = length(point - vec2f(clamp(point.x, 0.0, neck_px), 0.0)) - 0.5 * uniforms.arrow_width_px;
    let flank = dot(point - vec2f(length_px, 0.0), normalize(in.shape_px.zy));
    let head = max(max(flank, neck_px - point.x), max(point.x - length_px, point.y - in.shape_px.z));
    let distance_px = min(shaft, head);

    let body = saturate(0.5 - distance_px);
    let rim = RIM_OPACITY * saturate(0.5 + 0.6 * uniforms.arrow_width_px - distance_px);
    let alpha = body + rim * (1.0 - body);
    return output(in.color * body / max(alpha, 1e-4), alpha * uniforms.opacity);
}
