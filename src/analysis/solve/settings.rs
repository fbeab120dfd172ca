//! All that decides a field and its readings, besides its frames. Equal settings give comparable readings.

use crate::settings::{
    Background, Calibration, CameraMotion, Config, Excluded, Measure, Orientation, Settings, Shape,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FieldSettings {
    /// The flow's settings. Any that have no effect are at their defaults, here and in `measure`.
    pub flow: Settings,
    pub orientation: Orientation,
    /// The settings for measuring, without the scale of lengths.
    pub measure: Measure,
    /// The corners of the rectangle that restricts the computation.
    pub rectangle_px: Option<[[f32; 2]; 2]>,
    pub excluded: Excluded,
    pub background: Background,
    /// The axes along which shifts are read. Like the gauge, they change no vector.
    pub axes_of_shifts: Calibration,
}

impl FieldSettings {
    pub fn new(config: &Config) -> Self {
        let Config { flow, orientation, measure, probes, setup, .. } = config.effective();
        let rectangle_px = probes.iter().find_map(|probe| match probe.shape {
            Shape::Rectangle(corners) if probe.restricts => Some(corners),
            _ => None,
        });
        Self {
            // The flow is taken from the mosaic itself.
            flow: Settings { demosaic: Settings::default().demosaic, ..flow },
            orientation,
            measure: measure.in_pixels(),
            rectangle_px,
            excluded: setup.excluded,
            background: setup.background,
            axes_of_shifts: config.calibration().of_shifts(),
        }
    }

    /// Whether other field settings give the same vectors. The confidence threshold changes them only through
    /// an average or the fit of the camera's motion.
    pub fn solves_as(&self, other: &Self) -> bool {
        let min_confidence = if self.has_average() || self.subtracts_camera() {
            self.measure
        } else {
            other.measure
        }
        .min_confidence;
        let Measure { gauge_px, strain_type, .. } = other.measure;
        let measure = Measure { min_confidence, gauge_px, strain_type, ..self.measure };
        Self { measure, axes_of_shifts: other.axes_of_shifts, ..self.clone() } == *other
    }

    /// Whether the field is the engine's own flow.
    pub fn is_plain(&self) -> bool {
        self.rectangle_px.is_none()
            && self.excluded.is_empty()
            && !self.has_average()
            && !self.subtracts_camera()
    }

    pub fn subtracts_camera(&self) -> bool {
        self.measure.camera_motion != CameraMotion::Keep
    }

    pub fn has_average(&self) -> bool {
        self.measure.average_pairs != 1
    }
}
