//! The scale of luma.

use crate::data::Layout;

/// The luma of one step of a sample. Luma runs from 0 to 255 over the samples' full scale.
pub(crate) fn luma_per_sample(layout: &Layout) -> f32 {
    255.0 / f32::from(layout.full_scale())
}
