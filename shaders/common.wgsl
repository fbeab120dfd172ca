// What every layer shares. It is put in front of each layer's own file.
//
// Image pixels have (0, 0) at the centre of the frame's top-left pixel. Target pixels have (0, 0)
// at the top-left corner of the viewport. In both, y points down.

// Mirrored by `Uniforms` in src/render/draw/uniforms.rs.
struct Uniforms {
    target_size_px: vec2f,
    image_size_px: vec2f,
    // Where the image's top-left corner lies in the target.
    corner_px: vec2f,
    // Target pixels per image pixel.
    zoom: f32,
    dot_radius_px: f32,
    tone_gain: vec3f,
    tone_exponent: f32,
    tone_black: vec3f,
    // Samples along each side of a target pixel.
    picture_taps: u32,
    // Image pixels from one texel of the picture to the next.
    picture_step_px: vec2f,
    // The image pixel of the field's first texel, and the pixels from one texel to the next.
    field_origin_px: vec2f,
    field_step_px: f32,
    min_confidence: f32,
    opacity: f32,
    // Target pixels per point, the unit of line widths.
    px_per_pt: f32,
    // 1 if vectors with a sure direction are drawn too, and 0 if only those that reach `min_confidence`.
    draws_shown: u32,
    arrow_width_px: f32,
    // The reciprocals of each texture's sides. Asking a texture for its sides takes as long as sampling it.
    per_picture_texel: vec2f,
    per_field_texel: vec2f,
    per_color_texel: f32,
    // The saturation of the video, or of arrows and trails.
    saturation: f32,
    // 0 draws a vector fully or not at all, 1 fades with the confidence, and 2 also with the motion.
    fade: u32,
    // Where 0 lies on the colour map.
    zero_share: f32,
    // The saturation at the colour wheel's centre.
    least_saturation: f32,
    // What the width and the colour of each stroke are multiplied by.
    stroke_size: f32,
    stroke_tint: vec4f,
    // The camera's shake, which is taken out of all that is drawn.
    shake: array<vec4f, 3>,
    // The columns and rows of the warp's grid, or 0 without a warp, and the image pixels between them.
    warp_places: vec2u,
    warp_step_px: f32,
    // What the warp's displacements are multiplied by.
    warp_gain: f32,
    // 1 if the warp is a specimen's own displacement, which is drawn as it is.
    is_deformed: u32,
}

// Whether the target encodes what is written to it as sRGB. It is a constant because a software adapter would
// work out both sides of a branch on a uniform.
override target_is_srgb = false;

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var picture: texture_2d<f32>;
// The layer's own numbers, their confidence and the speed in pixels: see src/render/draw/field.rs.
@group(0) @binding(3) var field: texture_2d<f32>;
// The layer's colour map or the wheel's entries, in one row.
@group(0) @binding(4) var colors: texture_2d<f32>;
// The displacement at each place of the warp's grid, in image pixels.
@group(0) @binding(5) var warp: texture_2d<f32>;

const PI = 3.14159265;
const LUMA_WEIGHTS = vec3f(0.299, 0.587, 0.114);

fn target_from_image(image_px: vec2f) -> vec2f {
    return uniforms.corner_px + (image_px - camera_shift_px(uniforms.shake, image_px) + 0.5) * uniforms.zoom;
}

fn clip_from_target(target_px: vec2f) -> vec4f {
    return vec4f((target_px / uniforms.target_size_px - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
}

// Moves a place in a texture, counted from its corner, so that bilinear sampling shows each texel
// as a crisp square of `texel_px` target pixels, blended only in the pixel that its edge cuts.
fn crisp(texel: vec2f, texel_px: vec2f) -> vec2f {
    let edge = floor(texel + 0.5);
    return edge + clamp((texel - edge) * max(texel_px, vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
}

// The picture's samples, levelled, balanced and given their display gamma.
fn toned(samples: vec3f) -> vec3f {
    let linear = saturate((samples - uniforms.tone_black) * uniforms.tone_gain);
    return pow(max(linear, vec3f(1e-9)), vec3f(uniforms.tone_exponent));
}

// The field at a place, interpolated between the texels unless each pixel has its own.
fn field_at(image_px: vec2f) -> vec4f {
    let texel = (image_px - uniforms.field_origin_px) / uniforms.field_step_px + 0.5;
    let place = crisp(texel, vec2f(select(1.0, uniforms.zoom, uniforms.field_step_px == 1.0)));
    return textureSampleLevel(field, bilinear, place * uniforms.per_field_texel, 0.0);
}

// How much of a layer's opacity a place gets, for its texel and its number in ranges. Twin of
// src/render/scene/visibility.rs.
fn presence(texel: vec4f, ranges: f32) -> f32 {
    let uncertainty_px = uncertainty_px_of(texel.z);
    let sure_px = f32(uniforms.draws_shown) * texel.w / SHOWN_LENGTH_PER_UNCERTAINTY;
    let is_drawn = texel.z >= uniforms.min_confidence || sure_px > uncertainty_px;
    let margin = max(uncertainty_px_of(uniforms.min_confidence), sure_px) / uncertainty_px;
    let is_motion_over_video = uniforms.draws_shown == 1u && uniforms.fade == 2u;
    let ends = select(vec2f(1.0, FULL_MARGIN), vec2f(FAINT_MARGIN, PLAIN_MARGIN), is_motion_over_video);
    let sureness = saturate((margin - ends.x) / (ends.y - ends.x));
    let noise_px = min(NOISE_PER_UNCERTAINTY * uncertainty_px, MAX_NOISE_PX);
    let motion = smoothstep(0.7, 1.4, texel.w / noise_px) * smoothstep(FAINT_RANGES, PLAIN_RANGES, ranges);
    return select(sureness * select(1.0, motion, uniforms.fade == 2u), f32(is_drawn), uniforms.fade == 0u);
}

// The colour that lies a share of the way from the first entry to the last.
fn color_at(share: f32) -> vec3f {
    return textureSampleLevel(colors, bilinear, vec2f(share + (0.5 - share) * uniforms.per_color_texel, 0.5), 0.0).rgb;
}

// The wheel's colour for a direction, faded towards white by a saturation under 1.
fn wheel_color(direction: vec2f, saturation: f32) -> vec3f {
    // atan2 is undefined at zero, and the wheel has a seam at "right", which belongs to entry 0.
    let angle = select(atan2(-direction.y, -direction.x), select(0.0, -PI, direction.x > 0.0), direction.y == 0.0);
    return 1.0 - saturation * (1.0 - color_at((angle / PI + 1.0) / 2.0));
}

// What to write so that the target shows an sRGB colour.
fn output(srgb: vec3f, alpha: f32) -> vec4f {
    var color = srgb;
    if target_is_srgb {
        color = select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb < vec3f(0.04045));
    }
    return vec4f(color, alpha);
}
