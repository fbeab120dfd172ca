// The Middlebury colour code.

// The luma that black and white in the picture ask of a colour, and how far that counts against its own.
const DARKEST_LUMA = 0.08;
const BRIGHTEST_LUMA = 0.95;
const PICTURE_SHARE = 0.75;

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> ImagePoint {
    return image_vertex(index, instance);
}

@fragment
fn fragment(in: ImagePoint) -> @location(0) vec4f {
    let flow = field_at(in.image_px);
    let radius = length(flow.xy);
    let alpha = select(uniforms.opacity * presence(flow, radius), 0.0, is_off_specimen(in.image_px));
    if alpha == 0.0 {
        discard;
    }
    let color = wheel_color(flow.xy, mix(uniforms.least_saturation, 1.0, min(radius, 1.0)));
    if uniforms.fade != 2u {
        return output(color * select(1.0, 0.75, radius > 1.0), alpha);
    }
    // Over the video the colour takes the picture's light and shade, so that a hand stays a hand.
    let place = (in.image_px + 0.5) / uniforms.picture_step_px * uniforms.per_picture_texel;
    let luma = dot(toned(textureSampleLevel(picture, bilinear, place, 0.0).rgb), LUMA_WEIGHTS);
    let own_luma = dot(color, LUMA_WEIGHTS);
    let new_luma = mix(own_luma, mix(DARKEST_LUMA, BRIGHTEST_LUMA, luma), PICTURE_SHARE);
    // Mixing with black or with white keeps the hue.
    let lightened = mix(color, vec3f(1.0), saturate((new_luma - own_luma) / (1.001 - own_luma)));
    return output(lightened * min(new_luma / own_luma, 1.0), alpha);
}
