//! Results as files.

pub(crate) mod color;
