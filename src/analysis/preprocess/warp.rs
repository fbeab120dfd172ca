//! Rotates a frame back to its reference, and adds that rotation to the flow again afterwards.

use rayon::prelude::*;

use crate::analysis::field::region::Region;
use crate::data::Size;
use crate::data::homography::Homography;
use crate::engine::{FieldHandle, HostField};
use crate::error::Result;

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
