//! A field of vectors, and how numbers are read from it.

pub(crate) mod deformation;
pub(crate) mod partial;
pub(crate) mod region;
pub(crate) mod rule;
pub(crate) mod sampler;
pub(crate) mod units;
pub(crate) mod values;
