//! A field of vectors, and how numbers are read from it.

pub(crate) mod correlation;
pub(crate) mod deformation;
pub(crate) mod mean_uncertainty;
pub(crate) mod partial;
pub(crate) mod region;
pub(crate) mod rule;
pub(crate) mod sampler;
pub(crate) mod stencil;
pub(crate) mod units;
pub(crate) mod values;
