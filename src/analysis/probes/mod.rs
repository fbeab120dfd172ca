//! What the probes read from one field.

mod parts;
pub(crate) mod places;
pub(crate) mod reading;
