//! One reading of one probe, as a series keeps it.

use crate::analysis::field::units::{Span, Units};
use crate::analysis::probes::reading::Reading;
use crate::settings::Calibration;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SeriesEntry {
    pub span: Span,
    /// The probe's reading, without a line's profile.
    pub reading: Reading,
    /// The start of the gap before this entry: no field has a number in `gap_start..span.frame`.
    pub gap_start: u64,
    /// Whether the reading is of an average that holds fewer pairs than it should.
    pub is_partial: bool,
}

impl SeriesEntry {
    pub fn is_valid(&self) -> bool {
        !self.reading.is_empty()
    }

    /// Whether `later` follows this entry with no unmeasured field between them.
    pub fn leads_to(&self, later: &Self) -> bool {
        later.gap_start <= self.span.frame + 1
    }

    /// u and v, in [`Units::motion_name`].
    pub fn motion(&self, calibration: &Calibration) -> [f64; 2] {
        self.reading.motion(&Units::new(calibration, &self.span)).map(f64::from)
    }

    /// The shift along the axes from one frame of the pair to the other.
    pub fn pair_shift_px(&self) -> [f32; 2] {
        self.reading.object.map_or(self.reading.shift_px, |object| object.pair_shift_px)
    }

    /// The entry's time in seconds or, for a source without times, in frames.
    pub fn time(&self) -> f64 {
        self.span.time_s.unwrap_or(self.span.frame as f64)
    }
}
