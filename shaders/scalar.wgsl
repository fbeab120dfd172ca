// Any number at every pixel, by its colour map. What is past the range has the colour of its end.

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> ImagePoint {
    return image_corner(index);
}

@fragment
fn fragment(in: ImagePoint) -> @location(0) vec4f {
    let value = field_at(in.image_px);
    return output(color_at(value.x), select(0.0, uniforms.opacity, value.z >= uniforms.min_confidence));
}
