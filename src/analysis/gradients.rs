//! Vorticity and divergence, for the layers, the probes and the tables alike.

/// The vorticity, dv/dx - du/dy, and the divergence, du/dx + dv/dy, in pixels per pixel. Since y
/// points down, a positive vorticity turns clockwise on the screen.
///
/// They are the circulation around a small rectangle and the flux out of it, over its area.
/// `vectors_px` holds three rows of three: its corners, the middles of its sides, and its centre,
/// which is not used. `sides_px` are its width and its height.
#[inline]
pub(crate) fn vorticity_and_divergence(
    vectors_px: [[[f32; 2]; 3]; 3],
    sides_px: [usize; 2],
) -> [f32; 2] {
    let slope = |low: [[f32; 2]; 3], high: [[f32; 2]; 3], distance_px: usize| {
        [0, 1].map(|part| {
            let rise = |along: usize| high[along][part] - low[along][part];
            (rise(0) + 2.0 * rise(1) + rise(2)) / (4 * distance_px.max(1)) as f32
        })
    };
    let column = |at: usize| vectors_px.map(|row| row[at]);
    let [du_dx, dv_dx] = slope(column(0), column(2), sides_px[0]);
    let [du_dy, dv_dy] = slope(vectors_px[0], vectors_px[2], sides_px[1]);
    [dv_dx - du_dy, du_dx + dv_dy]
}
