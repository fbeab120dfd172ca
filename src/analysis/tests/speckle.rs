//! Frames of speckle with an exact motion: each spot is drawn where it is, so nothing is resampled.

use crate::data::{Channels, Frame, Layout, Size};

const MARGIN_PX: f32 = 16.0;
const SIGMA_PX: f32 = 1.4;
const SPOTS_PER_PX: f32 = 0.06;

/// The same spots in every frame, each moved to `place` of where it rests, under the sensor noise
/// that `index` seeds.
pub fn frame(size: Size, index: u64, place: impl Fn([f32; 2]) -> [f32; 2]) -> Frame {
    let mut random = fastrand::Rng::with_seed(13);
    let extent_px = [size.width, size.height].map(|side| side as f32 + 2.0 * MARGIN_PX);
    let mut light = vec![10.0; size.pixels()];
    for _ in 0..(SPOTS_PER_PX * extent_px[0] * extent_px[1]) as usize {
        let [spot_x, spot_y] = place(extent_px.map(|side| random.f32() * side - MARGIN_PX));
        let peak = 45.0 * (1.0 + random.f32());
        let near = |at: f32, side: usize| (at - 5.0) as usize..side.min((at + 7.0) as usize);
        for y in near(spot_y, size.height) {
            for x in near(spot_x, size.width) {
                let squared_px = (x as f32 - spot_x).powi(2) + (y as f32 - spot_y).powi(2);
                light[y * size.width + x] += peak * (-0.5 * squared_px / SIGMA_PX.powi(2)).exp();
            }
        }
    }
    let mut noise = fastrand::Rng::with_seed(index);
    let bytes = light.iter().map(|light| (light + 3.0 * noise.f32()) as u8).collect();
    Frame::new(Layout::new(size, Channels::Grey, 8), bytes).unwrap()
}

/// Frame `index` of a clip at 60 frames/s that swings by 0.2 px at 7 Hz, along a slant.
pub fn vibrating(size: Size, index: u64) -> Frame {
    let swing_px = 0.2 * (std::f32::consts::TAU * 7.0 * index as f32 / 60.0).sin();
    frame(size, index, |[x, y]| [x + 0.8 * swing_px, y + 0.6 * swing_px])
}
