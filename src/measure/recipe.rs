//! All that decides a field, besides its frames. Readings of one recipe can stand side by side.

use crate::settings::{Measure, Probe, Settings, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    pub flow: Settings,
    /// Without the scale of lengths.
    pub measure: Measure,
    /// The corners of the rectangle that restricts the computation.
    pub rectangle_px: Option<[[f32; 2]; 2]>,
}

impl Recipe {
    pub fn new(flow: Settings, measure: &Measure, probes: &[Probe]) -> Self {
        let rectangle_px = probes.iter().find_map(|probe| match probe.shape {
            Shape::Rectangle(corners) if probe.restricts => Some(corners),
            _ => None,
        });
        Self { flow, measure: measure.in_pixels(), rectangle_px }
    }
}
