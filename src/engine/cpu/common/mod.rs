//! The basics that the stages share: vector code, planes of floats, and the filters and samplers on those
//! planes.

pub(super) mod blur;
pub(super) mod curvature;
pub(super) mod plane;
pub(super) mod simd;
pub(super) mod spline;
pub(super) mod texture;
pub(super) mod upsample;
