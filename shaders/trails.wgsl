// One instance per stroke: a step of a trail, in the colour of its direction, or a point, as a white
// dot with a dark rim. A trail without saturation is white, and the tracers' tint colours both.

const RIM_PT = 0.9;
const RIM_OPACITY = 0.7;
const TRAIL_RADIUS_PT = 0.75;
const TRAIL_RIM_PT = 0.5;

struct StrokePoint {
    @builtin(position) clip: vec4f,
    // Along the stroke from its start, and across it, in target pixels.
    @location(0) local_px: vec2f,
    // The stroke's length, its radius, and the width of its rim.
    @location(1) shape_px: vec3f,
    @location(2) color: vec4f,
}

// A freshness over 1 marks a point, and the excess is its opacity.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) ends_px: vec4f, @location(1) freshness: f32) -> StrokePoint {
    let start_px = target_from_image(ends_px.xy);
    let span_px = target_from_image(ends_px.zw) - start_px;
    let length_px = length(span_px);
    let is_dot = freshness > 1.0;
    if !is_dot && length_px < 0.05 {
        return StrokePoint(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(0.0), vec3f(0.0), vec4f(0.0));
    }

    let along = select(span_px / max(length_px, 0.05), vec2f(1.0, 0.0), is_dot);
    let widths_px = select(
        // A white trail needs a rim on a pale layer.
        vec2f(TRAIL_RADIUS_PT * uniforms.stroke_size, select(0.0, TRAIL_RIM_PT, uniforms.saturation == 0.0)) * uniforms.px_per_pt,
        vec2f(uniforms.dot_radius_px * uniforms.stroke_size, RIM_PT * uniforms.px_per_pt),
        is_dot,
    );
    let margin_px = widths_px.x + widths_px.y + 0.5;
    let local_px = vec2f(
        select(-margin_px, length_px + margin_px, (index & 1u) == 1u),
        select(-margin_px, margin_px, index >= 2u),
    );
    let target_px = start_px + local_px.x * along + local_px.y * vec2f(-along.y, along.x);
    let color = select(vec4f(wheel_color(along, uniforms.saturation), freshness), vec4f(vec3f(1.0), freshness - 1.0), is_dot);
    return StrokePoint(clip_from_target(target_px), local_px, vec3f(length_px, widths_px), color * uniforms.stroke_tint);
}

@fragment
fn fragment(in: StrokePoint) -> @location(0) vec4f {
    let distance_px = length(in.local_px - vec2f(clamp(in.local_px.x, 0.0, in.shape_px.x), 0.0)) - in.shape_px.y;
    let body = saturate(0.5 - distance_px);
    let rim = select(0.0, RIM_OPACITY * saturate(0.5 + in.shape_px.z - distance_px), in.shape_px.z > 0.0);
    let alpha = body + rim * (1.0 - body);
    return output(in.color.rgb * body / max(alpha, 1e-4), alpha * in.color.a * uniforms.opacity);
}
