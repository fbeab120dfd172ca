//! The stages from a frame's bytes to its picture, its luma and its pyramid.

pub(super) mod demosaic;
mod intensity_range;
pub(crate) mod luma;
pub(super) mod pyramid;
