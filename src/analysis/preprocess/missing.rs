//! Pixels for which a source has no number, such as NaN in an image of floats.
//!
//! They are painted over in each frame. A pair's field then excludes them, and the vectors that they disturb.

use std::sync::Arc;

use crate::analysis::field::region::Region;
use crate::data::mask::Mask;
use crate::data::{Channels, Frame, Size};
use crate::engine::{FieldHandle, HostField};
use crate::error::Result;
use crate::settings::Settings;

/// A vector is disturbed if more than this share of the square around it is missing. So an area gets a margin,
/// and a dead pixel or a dead column gets none.
const MAX_MISSING_SHARE: f32 = 0.1;
/// That square reaches this many pixels of the finest level to each side, and at least `MIN_REACH_PX`.
const REACH_LEVEL_PX: usize = 6;
const MIN_REACH_PX: usize = 12;

/// The pixels of a frame's luma that its missing pixels have a part in, if it has any.
pub(super) fn touched_pixels(frame: &Frame) -> Option<Mask> {
    let counts = MissingCounts::of(frame)?;
    // A mosaic's luma mixes each sample with its neighbours.
    let reach_px = usize::from(matches!(frame.layout().channels, Channels::Bayer(_)));
    Some(Mask::from_fn(counts.size, |x, y| counts.share([x, y], reach_px) > 0.0))
}

/// The `excluded` areas together with the vectors that start or end on or near missing pixels; `None` if the
/// frames have no such pixels. The field covers `crop` of the frames.
pub(crate) fn pair_mask(
    frames: [&Frame; 2],
    (field, crop): (&FieldHandle, &Region),
    settings: &Settings,
    excluded: Option<&Mask>,
) -> Result<Option<Mask>> {
    let [earlier, later] = frames.map(MissingCounts::of);
    if earlier.is_none() && later.is_none() {
        return Ok(None);
    }
    let (size, flow) = (frames[0].layout().size, field.flow()?);
    let reach_px = (REACH_LEVEL_PX << settings.finest_level).max(MIN_REACH_PX);
    let disturbs = |counts: &Option<MissingCounts>, pixel| {
        counts.as_ref().is_some_and(|counts| {
            counts.share(pixel, 0) > 0.0 || counts.share(pixel, reach_px) > MAX_MISSING_SHARE
        })
    };
    let end_of = |x, y| crop.end_pixel(flow, size, [x, y]);
    // A vector that should end on missing pixels may point anywhere, so its start counts in both frames.
    Ok(Some(Mask::from_fn(size, |x, y| {
        excluded.is_some_and(|mask| mask.excludes(x, y))
            || disturbs(&earlier, [x, y])
            || disturbs(&later, [x, y])
            || end_of(x, y).is_some_and(|end| disturbs(&later, end))
    })))
}

/// A field of `crop` as a term of an average. Its excluded vectors get a confidence under any threshold.
pub(crate) fn without_excluded(
    field: &FieldHandle,
    crop: &Region,
    mask: &Mask,
) -> Result<FieldHandle> {
    let (flow_px, mut confidence) =
        (field.flow()?.vectors_px().to_vec(), field.confidence()?.to_vec());
    for (confidence, [x, y]) in confidence.iter_mut().zip(crop.pixel_grid().pixels()) {
        if mask.excludes(x, y) {
            *confidence = -1.0;
        }
    }
    Ok(Arc::new(HostField { size: crop.size(), flow_px, confidence, compute_ms: 0.0 }))
}

/// A summed-area table of a frame's missing pixels.
struct MissingCounts {
    size: Size,
    /// For each corner between pixels, row by row, the count above and to the left of it.
    sums: Vec<u32>,
}

impl MissingCounts {
    fn of(frame: &Frame) -> Option<Self> {
        let (missing, size) = (frame.missing()?.bytes(), frame.layout().size);
        let pitch = size.width + 1;
        let mut sums = vec![0; pitch * (size.height + 1)];
        for (y, row) in missing.chunks(size.width).enumerate() {
            let mut in_row = 0;
            for (x, &is_missing) in row.iter().enumerate() {
                in_row += u32::from(is_missing);
                sums[(y + 1) * pitch + x + 1] = sums[y * pitch + x + 1] + in_row;
            }
        }
        Some(Self { size, sums })
    }

    /// The share that is missing of the pixels within `reach_px` of one, along both axes.
    #[inline]
    fn share(&self, [x, y]: [usize; 2], reach_px: usize) -> f32 {
        let around =
            |at: usize, side: usize| [at.saturating_sub(reach_px), side.min(at + reach_px + 1)];
        let ([left, right], [top, bottom]) =
            (around(x, self.size.width), around(y, self.size.height));
        let above = |y: usize| {
            let row = &self.sums[y * (self.size.width + 1)..];
            row[right] - row[left]
        };
        (above(bottom) - above(top)) as f32 / ((right - left) * (bottom - top)) as f32
    }
}
