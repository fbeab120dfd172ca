// Any number at every pixel, by its colour map. What is past the range has the colour of its end.

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> ImagePoint {
    return image_vertex(index, instance);
}

@fragment
fn fragment(in: ImagePoint) -> @location(0) vec4f {
    var value = field_at(in.image_px);
    // Beside a texel without a number, an interpolated one would fall towards 0, and only fading hides that.
    if uniforms.fade == 0u && uniforms.draws_shown == 0u && uniforms.zero_share > 0.0 {
        let step_px = uniforms.field_step_px;
        let nearest = field_at(uniforms.field_origin_px + round((in.image_px - uniforms.field_origin_px) / step_px) * step_px);
        let is_at_edge = abs(value.z - nearest.z) > 0.1 * nearest.z || value.z < uniforms.min_confidence;
        value = select(value, nearest, is_at_edge);
    }
    let ranges = abs(value.x - uniforms.zero_share) / (1.0 - uniforms.zero_share);
    let alpha = select(uniforms.opacity * presence(value, ranges), 0.0, is_off_specimen(in.image_px));
    return output(color_at(value.x), alpha);
}
