// What every layer shares. It is put in front of each layer's own file.
//
// Image pixels have (0, 0) at the centre of the frame's top-left pixel. Target pixels have (0, 0)
// at the top-left corner of the viewport. In both, y points down.

// Mirrored by `Uniforms` in src/render/uniforms.rs.
struct Uniforms {
    target_size_px: vec2f,
    image_size_px: vec2f,
    // Where the image's top-left corner lies in the target.
    corner_px: vec2f,
    // Target pixels per image pixel.
    zoom: f32,
    // 1 if the target encodes what is written to it as sRGB.
    target_is_srgb: u32,
    tone_gain: vec3f,
    tone_exponent: f32,
    tone_black: vec3f,
    // Samples along each side of a target pixel.
    picture_taps: u32,
    grid_step_px: f32,
    full_speed_px: f32,
    min_confidence: f32,
    color_opacity: f32,
    arrow_step_px: u32,
    arrow_columns: u32,
    // Target pixels of arrow per image pixel of motion.
    arrow_gain: f32,
    arrow_threshold_px: f32,
    arrow_width_px: f32,
    arrow_saturation: f32,
    picture_brightness: f32,
    // Target pixels per point, the unit of line widths.
    px_per_pt: f32,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var picture: texture_2d<f32>;
// u, v and confidence, a texel for each cell of the grid.
@group(0) @binding(3) var grid: texture_2d<f32>;
// The colour wheel's entries, in one row.
@group(0) @binding(4) var wheel: texture_2d<f32>;

const PI = 3.14159265;

fn target_from_image(image_px: vec2f) -> vec2f {
    return uniforms.corner_px + (image_px + 0.5) * uniforms.zoom;
}

fn clip_from_target(target_px: vec2f) -> vec4f {
    return vec4f((target_px / uniforms.target_size_px - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
}

struct ImagePoint {
    @builtin(position) clip: vec4f,
    @location(0) image_px: vec2f,
}

// One of the four corners of the image, as a triangle strip.
fn image_corner(vertex: u32) -> ImagePoint {
    let image_px = vec2f(vec2u(vertex & 1u, vertex >> 1u)) * uniforms.image_size_px - 0.5;
    return ImagePoint(clip_from_target(target_from_image(image_px)), image_px);
}

// u, v and confidence. A cell holds the value of its middle pixel.
fn flow_at(image_px: vec2f) -> vec3f {
    let cell = (image_px - floor(uniforms.grid_step_px / 2.0)) / uniforms.grid_step_px;
    return textureSampleLevel(grid, bilinear, (cell + 0.5) / vec2f(textureDimensions(grid)), 0.0).xyz;
}

// The wheel's colour for a direction, faded towards white by a saturation under 1.
fn wheel_color(direction: vec2f, saturation: f32) -> vec3f {
    let entries = f32(textureDimensions(wheel).x);
    // atan2 is undefined at zero, and the wheel has a seam at "right", which belongs to entry 0.
    let angle = select(atan2(-direction.y, -direction.x), select(0.0, -PI, direction.x > 0.0), direction.y == 0.0);
    let entry = (angle / PI + 1.0) / 2.0 * (entries - 1.0);
    let hue = textureSampleLevel(wheel, bilinear, vec2f((entry + 0.5) / entries, 0.5), 0.0).rgb;
    return 1.0 - saturation * (1.0 - hue);
}

// What to write so that the target shows an sRGB colour.
fn output(srgb: vec3f, alpha: f32) -> vec4f {
    if uniforms.target_is_srgb == 0u {
        return vec4f(srgb, alpha);
    }
    return vec4f(select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb < vec3f(0.04045)), alpha);
}
