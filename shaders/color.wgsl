// The Middlebury colour code. Where a vector is not trusted, the video shows through a pale veil.

const VEIL = vec4f(0.8, 0.8, 0.8, 0.85);

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> ImagePoint {
    return image_corner(index);
}

@fragment
fn fragment(in: ImagePoint) -> @location(0) vec4f {
    let flow = flow_at(in.image_px);
    let radius = length(flow.xy) / uniforms.full_speed_px;
    let color = wheel_color(flow.xy, min(radius, 1.0)) * select(1.0, 0.75, radius > 1.0);
    let shown = select(VEIL, vec4f(color, 1.0), flow.z >= uniforms.min_confidence);
    return output(shown.rgb, shown.a * uniforms.color_opacity);
}
