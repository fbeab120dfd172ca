//! Rotates a frame back to its reference.

use rayon::prelude::*;

use crate::data::homography::Homography;
use crate::data::raster::Raster;

pub(crate) fn picture(frame: &Raster, frame_from_reference: &Homography) -> Raster {
    let mut rotated = Raster::filled(frame.size, 0.0);
    rotated.rows_mut().for_each(|(y, row)| {
        for (x, luma) in row.iter_mut().enumerate() {
            let place_px = frame_from_reference.map([x as f64, y as f64]);
            let [(left, across), (top, down)] =
                place_px.map(|at| (at.floor() as isize - 2, weights((at - at.floor()) as f32)));
            let in_row = |y: isize| {
                (left..).zip(across).map(|(x, weight)| weight * frame.at(x, y)).sum::<f32>()
            };
            *luma = (top..).zip(down).map(|(y, weight)| weight * in_row(y)).sum();
        }
    });
    rotated
}

/// The weights of the polynomial through six pixels, for a place between the middle two. A shorter kernel
/// would shift fine speckle by a hundredth of a pixel.
#[inline]
fn weights(share: f32) -> [f32; 6] {
    const DIVISORS: [f32; 6] = [-120.0, 24.0, -12.0, 12.0, -24.0, 120.0];
    let distances: [f32; 6] = std::array::from_fn(|at| share + 2.0 - at as f32);
    std::array::from_fn(|own| {
        (0..6).filter(|&at| at != own).map(|at| distances[at]).product::<f32>() / DIVISORS[own]
    })
}
