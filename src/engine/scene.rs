//! A generated scene that moves, on which back ends are compared and timed.

use crate::data::{Channels, Frame, Layout, Size};

/// Smooth noise from 0 to 1, with detail from 3 to 48 pixels wide. It is defined everywhere, so a moved copy
/// is exact.
pub fn texture(x: f32, y: f32, seed: u32) -> f32 {
    let octave = |octave: u32| {
        let scale = 1.0 / (3 << octave) as f32;
        let (x, y) = ((0.8 * x + 0.6 * y) * scale, (0.8 * y - 0.6 * x) * scale);
        let ease = |t: f32| t * t * (3.0 - 2.0 * t);
        let (right, down) = (ease(x - x.floor()), ease(y - y.floor()));
        let corner = |i: i32, j: i32| {
            let key =
                ((x.floor() as i32 + i) as u32 as u64) << 32 | (y.floor() as i32 + j) as u32 as u64;
            fastrand::Rng::with_seed(key ^ u64::from(seed * 8 + octave) << 20).f32()
        };
        let line = |j| corner(0, j) * (1.0 - right) + corner(1, j) * right;
        line(0) * (1.0 - down) + line(1) * down
    };
    (0..5).map(octave).sum::<f32>() / 5.0
}

/// The brightness, from 0 to 1, of a disc that moves by (9.5, 4) px a step over a background that rotates and
/// grows a little.
pub fn layered_brightness(Size { width, height }: Size, step: f32, [x, y]: [f32; 2]) -> f32 {
    let (x, y) = (x - width as f32 / 2.0, y - height as f32 / 2.0);
    let (disc_x, disc_y) = (x - 9.5 * step, y - 4.0 * step);
    if disc_x.hypot(disc_y) < height as f32 / 4.0 {
        texture(disc_x, disc_y, 2)
    } else {
        0.7 * texture(x - step * (0.02 * x + 0.01 * y), y - step * (0.02 * y - 0.01 * x), 3)
    }
}

/// A grey frame of the layered scene, which has the size of `tile` and repeats to fill `size`.
pub(super) fn layered_frame(size: Size, tile: Size, step: u8) -> Frame {
    let level = |at: usize| {
        let place_px = [at % tile.width, at / tile.width].map(|px| px as f32);
        (255.0 * layered_brightness(tile, step.into(), place_px)).round() as u8
    };
    let levels: Vec<_> = (0..tile.pixels()).map(level).collect();
    let rows = levels.chunks(tile.width).cycle().take(size.height);
    let bytes = rows.flat_map(|row| row.iter().cycle().take(size.width)).copied().collect();
    Frame::new(Layout::new(size, Channels::Grey, 8), bytes).expect("there is a byte for each pixel")
}
