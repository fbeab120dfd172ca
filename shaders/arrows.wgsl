// One instance per arrow: a rectangle along the vector, in which the fragment shader cuts out a
// shaft and a head with a dark rim, so that it shows on any background.

const RIM_OPACITY = 0.8;

struct ArrowPoint {
    @builtin(position) clip: vec4f,
    // Along the arrow from its tail, and across it, in target pixels.
    @location(0) local_px: vec2f,
    // The arrow's length, and its head's length and half width.
    @location(1) shape_px: vec3f,
    @location(2) color: vec4f,
}

// The instance is an `Arrow` of src/render/scene/description.rs.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) tail_px: vec2f, @location(1) reach_pt: vec2f, @location(2) opacity: f32) -> ArrowPoint {
    let width_px = uniforms.arrow_width_px;
    let length_px = length(reach_pt) * uniforms.px_per_pt;
    let head_px = min(4.5 * width_px, 0.65 * length_px);
    let half_head_px = max(0.48 * head_px, 0.5 * width_px);
    let margin_px = 0.6 * width_px + 1.0;
    let local_px = vec2f(
        select(-margin_px, length_px + margin_px, (index & 1u) == 1u),
        select(-1.0, 1.0, index >= 2u) * (half_head_px + margin_px),
    );
    let along = normalize(reach_pt);
    let target_px = target_from_image(tail_px) + local_px.x * along + local_px.y * vec2f(-along.y, along.x);
    let color = vec4f(wheel_color(along, uniforms.saturation), opacity);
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
    return output(in.color.rgb * body / max(alpha, 1e-4), alpha * in.color.a * uniforms.opacity);
}
