//! The stages from a frame's bytes to its picture, its luma and its pyramid.

pub(super) mod demosaic;
pub(crate) mod infill;
mod intensity_range;
pub(crate) mod luma;
pub(super) mod pyramid;
pub(crate) mod rounding;
pub(crate) mod turn_back;
