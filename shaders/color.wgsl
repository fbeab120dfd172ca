// The Middlebury colour code.

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> ImagePoint {
    return image_corner(index);
}

@fragment
fn fragment(in: ImagePoint) -> @location(0) vec4f {
    let flow = field_at(in.image_px);
    let radius = length(flow.xy);
    let color = wheel_color(flow.xy, mix(uniforms.least_saturation, 1.0, min(radius, 1.0))) * select(1.0, 0.75, radius > 1.0);
    return output(color, uniforms.opacity * presence(flow, radius));
}
