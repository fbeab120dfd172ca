//! Rotates a frame back to its reference, and adds that rotation to the flow again afterwards.

use rayon::prelude::*;

use crate::analysis::field::region::Region;
use crate::data::Size;
use crate::data::homography::Homography;
use crate::data::raster::Raster;
use crate::engine::{FieldHandle, HostField};
use crate::error::Result;

pub(super) fn picture(frame: &Raster, frame_from_reference: &Homography) -> Raster {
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

/// The flow to the frame itself, from the flow to the aligned frame. Both cover `crop` of frames of `size`.
pub(crate) fn field(
    to_aligned: &FieldHandle,
    frame_from_reference: &Homography,
    crop: &Region,
    size: Size,
) -> Result<HostField> {
    let (flow_px, confidence) =
        (to_aligned.flow()?.vectors_px().to_vec(), to_aligned.confidence()?.to_vec());
    let (mut field, frame) = (
        HostField { size: crop.size(), flow_px, confidence, compute_ms: 0.0 },
        Region::whole(size),
    );
    let pixels =
        field.flow_px.par_iter_mut().zip(&mut field.confidence).enumerate().with_min_len(4096);
    pixels.for_each(|(at, (vector_px, confidence))| {
        let from_px = [
            crop.columns.start + at % crop.columns.len(),
            crop.rows.start + at / crop.columns.len(),
        ]
        .map(|it| it as f64);
        let to_px =
            frame_from_reference.map([0, 1].map(|axis| from_px[axis] + f64::from(vector_px[axis])));
        *vector_px = [0, 1].map(|axis| (to_px[axis] - from_px[axis]) as f32);
        *confidence *= f32::from(frame.contains(to_px.map(|it| it as f32)));
    });
    Ok(field)
}
