//! What the probes read from one field.

pub(crate) mod places;
pub(crate) mod reading;
