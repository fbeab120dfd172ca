//! What programs say in a TIFF file.

pub(super) mod axes;
