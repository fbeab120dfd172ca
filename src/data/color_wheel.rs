//! The Middlebury colour code: hue is direction, and saturation is speed.

use std::f32::consts::PI;

/// The hues, from motion to the right (red) through down (yellow), left (cyan) and up (violet).
pub(crate) const WHEEL: [[u8; 3]; 55] = {
    // Each run of steps moves one channel to the opposite end of its range.
    const RUNS: [(usize, usize); 6] = [(15, 1), (6, 0), (4, 2), (11, 1), (13, 0), (6, 2)];
    let mut wheel = [[0; 3]; 55];
    let mut corner = [255_u8, 0, 0];
    let (mut run, mut step, mut entry) = (0, 0, 0);
    while entry < wheel.len() {
        let (steps, channel) = RUNS[run];
        wheel[entry] = corner;
        wheel[entry][channel] = corner[channel].abs_diff((255 * step / steps) as u8);
        (entry, step) = (entry + 1, step + 1);
        if step == steps {
            corner[channel] = 255 - corner[channel];
            (run, step) = (run + 1, 0);
        }
    }
    wheel
};

/// The brightness of a vector that is longer than the speed shown at full saturation.
pub(super) const OUTSIDE_BRIGHTNESS: f32 = 0.75;

/// The colour of a vector that has been divided by the speed shown at full saturation. Rest is
/// white, and a vector longer than 1 is darkened.
pub(crate) fn wheel_rgb([u, v]: [f32; 2]) -> [u8; 3] {
    let length = u.hypot(v);
    // Adding zero turns -0 into 0, so that all motion straight to the right is on one side of the
    // wheel's seam.
    let place = ((-(v + 0.0)).atan2(-u) / PI + 1.0) / 2.0 * (WHEEL.len() - 1) as f32;
    let (before, after) = (WHEEL[place as usize], WHEEL[(place as usize + 1) % WHEEL.len()]);
    std::array::from_fn(|channel| {
        let (before, after) = (f32::from(before[channel]), f32::from(after[channel]));
        let hue = before + place.fract() * (after - before);
        (if length <= 1.0 { 255.0 - length * (255.0 - hue) } else { OUTSIDE_BRIGHTNESS * hue })
            as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_those_of_the_middlebury_code() {
        for (vector, expected) in [
            ([0.0, 0.0], [255, 255, 255]),
            ([1.0, 0.0], [255, 0, 0]),
            ([1.0, -0.0], [255, 0, 0]),
            ([0.0, 1.0], [255, 229, 0]),
            ([-1.0, 0.0], [0, 209, 255]),
            ([0.0, -1.0], [87, 0, 255]),
            ([0.5, 0.5], [255, 155, 74]),
            ([0.0, 2.0], [191, 172, 0]),
        ] {
            let rgb = wheel_rgb(vector);
            let close = rgb.iter().zip(expected).all(|(got, want)| got.abs_diff(want) <= 1);
            assert!(close, "{vector:?} gave {rgb:?}");
        }
    }
}
