//! The sections of the Measure tab.

pub(crate) mod comparison;
pub(crate) mod coordinates;
mod lens;
mod parts;
pub(crate) mod probes;
pub(crate) mod scene;
