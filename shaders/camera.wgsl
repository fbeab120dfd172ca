// The shift that a camera's motion gives a place. Twin of src/engine/camera_flow.rs, whose layout `camera` has.
fn camera_shift_px(camera: array<vec4f, 3>, start_px: vec2f) -> vec2f {
    let place = (start_px - camera[2].xy) * camera[2].z;
    let growth = camera[0].z + dot(camera[1].zw, place);
    let rotation = camera[0].w;
    let stretch = camera[1].x;
    let shear = camera[1].y;
    return camera[0].xy + mat2x2f(growth + stretch, shear + rotation, shear - rotation, growth - stretch) * place;
}
