//! All that decides a field, besides its frames. Readings of one recipe can stand side by side.

use crate::settings::{CameraMotion, Config, Measure, Orientation, Settings, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    /// Settings that have no effect are at their defaults, here and in `measure`.
    pub flow: Settings,
    pub orientation: Orientation,
    /// Without the scale of lengths.
    pub measure: Measure,
    /// The corners of the rectangle that restricts the computation.
    pub rectangle_px: Option<[[f32; 2]; 2]>,
    pub min_confidence: f32,
}

impl Recipe {
    pub fn new(config: &Config) -> Self {
        let Config { flow, orientation, measure, ref probes, .. } = *config;
        let rectangle_px = probes.iter().find_map(|probe| match probe.shape {
            Shape::Rectangle(corners) if probe.restricts => Some(corners),
            _ => None,
        });
        Self {
            flow: flow.essence(),
            orientation,
            measure: measure.essence(),
            rectangle_px,
            min_confidence: config.min_confidence(),
        }
    }

    /// Whether the field is the engine's own flow.
    pub fn is_plain(&self) -> bool {
        self.rectangle_px.is_none()
            && !self.has_average()
            && self.measure.camera_motion == CameraMotion::Keep
    }

    pub fn has_average(&self) -> bool {
        self.measure.average_pairs != 1
    }
}
