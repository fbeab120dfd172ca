//! Speckle and tracer particles, as people film them to measure a motion.

use super::scene::{capture, grey};
use crate::data::{Frame, Size};

pub const SIZE: Size = Size::new(320, 240);
/// Spots lie this far beyond the frame too, so that some move in.
const BEYOND_PX: f32 = 16.0;

/// Gaussian spots, drawn anew in each frame, so that no resampling biases their motion.
pub struct Seeded {
    pub motion_px: fn(f32, f32) -> [f32; 2],
    pub spots_per_pixel: f32,
    pub sigma_px: f32,
    /// A spot's peak, in grey levels, as is the noise's deviation.
    pub peak: f32,
    pub noise: f32,
    /// The share of the spots that are somewhere else altogether in the later frame.
    pub lost: f32,
}

/// A dense pattern that ripples by half a pixel.
pub const SPECKLE: Seeded = Seeded {
    motion_px: |x, y| [0.35 * (x / 45.0 - y / 80.0).cos(), 0.35 * (y / 38.0 + x / 120.0).sin()],
    spots_per_pixel: 0.15,
    sigma_px: 1.3,
    peak: 60.0,
    noise: 1.0,
    lost: 0.0,
};

/// Sparse small particles in an eddy of up to 5 px.
pub const PARTICLES: Seeded = Seeded {
    motion_px: |x, y| {
        let (x, y) = (x - 150.0, y - 125.0);
        let rotation = 0.1 / (1.0 + (x * x + y * y) / 1e4);
        [y * rotation, -x * rotation]
    },
    spots_per_pixel: 0.04,
    sigma_px: 0.8,
    peak: 180.0,
    noise: 2.0,
    lost: 0.05,
};

impl Seeded {
    pub fn pair(&self, seed: u64) -> [Frame; 2] {
        let mut rng = fastrand::Rng::with_seed(seed);
        let spans_px = [SIZE.width, SIZE.height].map(|side| side as f32 + 2.0 * BEYOND_PX);
        let anywhere = |rng: &mut fastrand::Rng| spans_px.map(|span| rng.f32() * span - BEYOND_PX);
        let mut images = [(); 2].map(|()| vec![10.0; SIZE.pixels()]);
        for _ in 0..(self.spots_per_pixel * spans_px[0] * spans_px[1]) as usize {
            let ([x, y], peak) = (anywhere(&mut rng), self.peak * (0.5 + 0.5 * rng.f32()));
            let [u, v] = (self.motion_px)(x, y);
            let later = if rng.f32() < self.lost { anywhere(&mut rng) } else { [x + u, y + v] };
            self.draw(&mut images[0], [x, y], peak);
            self.draw(&mut images[1], later, peak);
        }
        images.map(|mut image| {
            for value in &mut image {
                *value += self.noise * ((0..12).map(|_| rng.f32()).sum::<f32>() - 6.0);
            }
            let at = |x: f32, y: f32| image[y as usize * SIZE.width + x as usize];
            capture(grey(SIZE.width, SIZE.height), |x, y| [at(x, y).clamp(0.0, 255.0) / 255.0; 3])
        })
    }

    fn draw(&self, image: &mut [f32], [x, y]: [f32; 2], peak: f32) {
        let near =
            |centre: f32, side: usize| (centre - 6.0) as usize..((centre + 7.0) as usize).min(side);
        for row in near(y, SIZE.height) {
            for column in near(x, SIZE.width) {
                let sigmas = (column as f32 - x).hypot(row as f32 - y) / self.sigma_px;
                image[row * SIZE.width + column] += peak * (-0.5 * sigmas * sigmas).exp();
            }
        }
    }
}
