//! Tells speckle and particles from other footage, for the advice to use the Measure preset.

use crate::data::Frame;

/// The side of the square that is looked at, and of the tiles in it.
const SIDE_PX: usize = 64;
const TILE_PX: usize = 8;
/// The least rms of a tile's brightness, as a share of the square's brightest pixel, and the share of the
/// tiles that must have it.
const MIN_CONTRAST: f32 = 0.05;
const MIN_TEXTURED_SHARE: f32 = 0.75;
/// The most that a pixel may tell of the one a tile further, as a correlation. Edges and stripes tell more.
const MAX_CORRELATION: f32 = 0.3;

/// Whether a frame has a fine, random texture all around a place.
pub(super) fn is_speckle(frame: &Frame, place_px: [f32; 2]) -> bool {
    let size = frame.layout().size;
    if size.width.min(size.height) < SIDE_PX {
        return false;
    }
    let [left, top] = [(place_px[0], size.width), (place_px[1], size.height)]
        .map(|(at_px, side)| (at_px as usize).saturating_sub(SIDE_PX / 2).min(side - SIDE_PX));
    let (mut square, mut row) = (Vec::new(), Vec::new());
    for y in top..top + SIDE_PX {
        frame.brightness_row(y, &mut row);
        square.extend(row[left..left + SIDE_PX].iter().map(|&value| value as f32));
    }
    let brightest = square.iter().copied().fold(0.0, f32::max);
    let mean = square.iter().sum::<f32>() / square.len() as f32;
    let at = |x: usize, y: usize| square[y * SIDE_PX + x] - mean;
    let mean_over = |side: usize, value: &dyn Fn(usize, usize) -> f32| {
        (0..side * side).map(|index| value(index % side, index / side)).sum::<f32>()
            / (side * side) as f32
    };
    let textured_share = mean_over(SIDE_PX / TILE_PX, &|column, row| {
        let at = |x, y| at(column * TILE_PX + x, row * TILE_PX + y);
        let variance =
            mean_over(TILE_PX, &|x, y| at(x, y).powi(2)) - mean_over(TILE_PX, &at).powi(2);
        f32::from(variance > (MIN_CONTRAST * brightest).powi(2))
    });
    let covariance = |[right, down]: [usize; 2]| {
        mean_over(SIDE_PX - TILE_PX, &|x, y| at(x, y) * at(x + right, y + down))
    };
    let is_random = |step| covariance(step).abs() < MAX_CORRELATION * covariance([0, 0]);
    textured_share >= MIN_TEXTURED_SHARE && is_random([TILE_PX, 0]) && is_random([0, TILE_PX])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Channels, Layout, Size};

    #[test]
    fn speckle_is_told_from_a_noisy_wall_an_edge_and_stripes() {
        let size = Size::new(96, 80);
        let speckle = crate::analysis::tests::speckle::vibrating(size, 0);
        assert!(is_speckle(&speckle, [48.0, 40.0]) && is_speckle(&speckle, [-5.0, 500.0]));
        let mut random = fastrand::Rng::with_seed(2);
        let scenes: [fn(usize) -> bool; 3] = [|_| true, |x| x > 50, |x| x % 6 < 3];
        for is_bright in scenes {
            let grey = |at| 40 + 120 * u8::from(is_bright(at % size.width)) + random.u8(..12);
            let bytes = Vec::from_iter((0..size.pixels()).map(grey));
            let frame = Frame::new(Layout::new(size, Channels::Grey, 8), bytes).unwrap();
            assert!(!is_speckle(&frame, [48.0, 40.0]));
        }
    }
}
