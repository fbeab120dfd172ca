// Any number at every pixel, by its colour map. What is past the range has the colour of its end.

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> ImagePoint {
    return image_vertex(index, instance);
}

@fragment
fn fragment(in: ImagePoint) -> @location(0) vec4f {
    let value = field_at(in.image_px);
    let ranges = abs(value.x - uniforms.zero_share) / (1.0 - uniforms.zero_share);
    let alpha = select(uniforms.opacity * presence(value, ranges), 0.0, is_off_specimen(in.image_px));
    return output(color_at(value.x), alpha);
}
