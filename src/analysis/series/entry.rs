//! One reading of one probe, as a trace keeps it.

use crate::analysis::field::units::{Span, Units};
use crate::analysis::probes::reading::Reading;
use crate::settings::Calibration;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SeriesEntry {
    pub span: Span,
    /// Without a line's profile.
    pub reading: Reading,
    /// No other field has a number from this one on, and before the sample's.
    pub sole_from: u64,
    /// It is of an average that holds fewer pairs than it should.
    pub is_partial: bool,
}

impl SeriesEntry {
    pub fn is_valid(&self) -> bool {
        !self.reading.is_empty()
    }

    /// Whether the source has no field between the two that was not measured.
    pub fn leads_to(&self, later: &Self) -> bool {
        later.sole_from <= self.span.frame + 1
    }

    /// u and v, in [`Units::motion_name`].
    pub fn motion(&self, calibration: &Calibration) -> [f64; 2] {
        self.reading.motion(&Units::new(calibration, &self.span)).map(f64::from)
    }

    /// In seconds or, for a source without times, in frames.
    pub fn time(&self) -> f64 {
        self.span.time_s.unwrap_or(self.span.frame as f64)
    }
}
