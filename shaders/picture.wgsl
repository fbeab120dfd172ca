// The video: averaged where it is shrunk, then levelled, balanced and given its display gamma.
// It lies on black, so its opacity is its brightness.

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> ImagePoint {
    return image_vertex(index, instance);
}

fn picture_at(image_px: vec2f) -> vec3f {
    let place = crisp((image_px + 0.5) / uniforms.picture_step_px, uniforms.zoom * uniforms.picture_step_px);
    return textureSample(picture, bilinear, place * uniforms.per_picture_texel).rgb;
}

fn muted(color: vec3f) -> vec3f {
    return mix(vec3f(dot(color, LUMA_WEIGHTS)), color, uniforms.saturation) * uniforms.opacity;
}

// Draws the samples as they are. Most video needs no more, and a software adapter draws it much faster.
@fragment
fn plain(in: ImagePoint) -> @location(0) vec4f {
    return vec4f(muted(picture_at(in.image_px)), 1.0);
}

@fragment
fn fragment(in: ImagePoint) -> @location(0) vec4f {
    let taps = uniforms.picture_taps;
    var sum = vec3f(0.0);
    for (var tap = 0u; tap < taps * taps; tap++) {
        let row = floor((f32(tap) + 0.5) / f32(taps));
        let within_pixel = (vec2f(f32(tap) - row * f32(taps), row) + 0.5) / f32(taps) - 0.5;
        sum += picture_at(in.image_px + within_pixel / uniforms.zoom);
    }
    return output(muted(toned(sum / f32(taps * taps))), 1.0);
}
