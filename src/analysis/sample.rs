//! One reading of one probe, as a trace keeps it.

use super::units::{Span, Units};
use crate::settings::Measure;

/// A gap of more steps parts the samples.
pub(super) const MAX_GAP_STEPS: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub span: Span,
    pub shift_px: [f32; 2],
    pub confidence: f32,
}

impl Sample {
    /// u and v, in [`Units::motion_name`].
    pub fn motion(&self, measure: &Measure) -> [f64; 2] {
        let per_px = Units::new(measure, &self.span).motion_per_px;
        self.shift_px.map(|shift_px| f64::from(shift_px * per_px))
    }

    /// In seconds or, for a source without times, in frames.
    pub fn time(&self) -> f64 {
        self.span.time_s.unwrap_or(self.span.frame as f64)
    }
}
