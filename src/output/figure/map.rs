//! The drawn layers, laid along a figure's axes.

use rayon::prelude::*;

use super::axes::Axes;
use crate::data::{Picture, Pixels, Size};

pub(super) const WHITE: [u8; 4] = [u8::MAX; 4];
/// The most pixels along a side of the map.
const MAX_SIDE_PX: f64 = 4096.0;

/// Lays a picture of the whole frame along the axes. Each pixel takes the nearest one's colour, so that the map
/// has no colour that its bar lacks.
pub(super) fn along_axes(drawn: &Picture, frame_size: Size, axes: &Axes) -> Picture {
    let Pixels::Rgba8(colors) = &drawn.pixels else { unreachable!("layers are drawn in 8 bits") };
    let zoom = drawn.size.width as f32 / frame_size.width as f32;
    let drawn_per_pt = f64::from(zoom) / axes.pt_per_px();
    let px_per_pt = drawn_per_pt.min(MAX_SIDE_PX / axes.size_pt[0].max(axes.size_pt[1]));
    let sides = axes.size_pt.map(|side_pt| (side_pt * px_per_pt).round().max(1.0));
    let size = Size::new(sides[0] as usize, sides[1] as usize);
    let color_at = |pixel: [usize; 2]| {
        let page_pt =
            [0, 1].map(|axis| (pixel[axis] as f64 + 0.5) / sides[axis] * axes.size_pt[axis]);
        let [x, y] = axes.image_px(page_pt)?.map(|at_px| (at_px + 0.5) * zoom);
        let is_inside = (0.0..drawn.size.width as f32).contains(&x)
            && (0.0..drawn.size.height as f32).contains(&y);
        is_inside.then(|| colors[y as usize * drawn.size.width + x as usize])
    };
    let mut pixels = vec![WHITE; size.pixels()];
    pixels.par_chunks_mut(size.width).enumerate().for_each(|(y, row)| {
        row.iter_mut()
            .enumerate()
            .for_each(|(x, pixel)| *pixel = color_at([x, y]).unwrap_or(WHITE));
    });
    Picture { size, pixels: Pixels::Rgba8(pixels) }
}
