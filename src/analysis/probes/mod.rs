//! What the probes read from one field.

pub(crate) mod line;
mod parts;
pub(crate) mod places;
pub(crate) mod reading;
