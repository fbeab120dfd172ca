// The triangles that the video and the colour layers are drawn on: the image's rectangle, or the mesh of a warp.
// It is put in front of each layer's own file, after the common parts.

// A displacement is softly limited to this many steps of the grid, which keeps the mesh from folding far.
const MAX_WARP_STEPS = 2.5;
// A part of a deformed mesh that is stretched by more than this spans an edge of the motion.
const MAX_STRETCH = 6.0;

struct ImagePoint {
    @builtin(position) clip: vec4f,
    @location(0) image_px: vec2f,
}

// A vertex of a triangle strip. A mesh has a strip, and so an instance, between each two of its rows.
// Both kinds are worked out, since Mesa 22's software Vulkan compiles a shader anew for each drawing, and never frees
// it, if a branch on a uniform skips most of it.
fn image_vertex(vertex: u32, instance: u32) -> ImagePoint {
    let corner = visible_corner(vertex);
    let of_mesh = mesh_vertex(vertex, instance);
    let has_mesh = uniforms.warp_places.x > 0u;
    return ImagePoint(select(corner.clip, of_mesh.clip, has_mesh), select(corner.image_px, of_mesh.image_px, has_mesh));
}

fn mesh_vertex(vertex: u32, instance: u32) -> ImagePoint {
    // A ring of vertices lies far outside the grid, so that the image's edge is repeated where the warp uncovers it.
    let place = vec2i(vec2u(vertex >> 1u, instance + (vertex & 1u))) - 1;
    let nearest = max(min(place, vec2i(uniforms.warp_places) - 1), vec2i(0));
    let outside_px = vec2f(place - nearest) * (0.5 * uniforms.image_size_px + 8.0 * uniforms.warp_step_px);
    let image_px = floor((vec2f(nearest) + 0.5) * uniforms.warp_step_px) + outside_px;
    let shift_px = textureLoad(warp, nearest, 0).xy;
    let moved_px = uniforms.warp_gain * shift_px;
    let of_limit = dot(moved_px, moved_px) / pow(MAX_WARP_STEPS * uniforms.warp_step_px, 2.0);
    let limited_px = moved_px * pow(1.0 + of_limit * of_limit, -0.25);
    let end_px = image_px + select(limited_px, shift_px, uniforms.is_deformed == 1u);
    return ImagePoint(clip_from_target(target_from_image(end_px)), image_px);
}

// Whether a fragment of a deformed mesh shows no place of the specimen: it is torn, or outside the frame.
fn is_off_specimen(image_px: vec2f) -> bool {
    let steps = mat2x2f(dpdx(image_px), dpdy(image_px)) * uniforms.zoom;
    let is_torn = MAX_STRETCH * abs(determinant(steps)) < length(vec4f(steps[0], steps[1]));
    let is_outside = any(image_px < vec2f(-0.5)) || any(image_px > uniforms.image_size_px - 0.5);
    return uniforms.is_deformed == 1u && (is_torn || is_outside);
}

// One of the four corners of the image's visible part.
fn visible_corner(vertex: u32) -> ImagePoint {
    let corner_px = vec2f(vec2u(vertex & 1u, vertex >> 1u)) * uniforms.image_size_px - 0.5;
    let target_px = clamp(target_from_image(corner_px), vec2f(0.0), uniforms.target_size_px);
    return ImagePoint(clip_from_target(target_px), (target_px - uniforms.corner_px) / uniforms.zoom - 0.5);
}
