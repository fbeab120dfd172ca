//! What egui draws over the layers: legends, probes and captions.

pub(crate) mod digits;
pub(crate) mod legend;
pub(crate) mod marks;
pub(crate) mod theme;
