//! One probe's readings over time.

use super::{Reading, Span, Spectrum, Units};
use crate::settings::Measure;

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

/// In order of frame, each frame once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trace {
    samples: Vec<Sample>,
}

impl Trace {
    /// Adds a reading, in place of an earlier one of the same frame.
    pub fn add(&mut self, span: Span, reading: &Reading) {
        let sample = Sample { span, shift_px: reading.shift_px, confidence: reading.confidence };
        match self.position_of(span.frame) {
            Ok(at) => self.samples[at] = sample,
            Err(at) => self.samples.insert(at, sample),
        }
    }

    /// Keeps the `most` samples that lead up to `frame`, and later ones while there is room.
    pub fn keep_up_to(&mut self, frame: u64, most: usize) {
        let end = self.position_of(frame).map_or_else(|at| at, |at| at + 1);
        self.samples.drain(..end.saturating_sub(most));
        self.samples.truncate(most);
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The means of u, v and the speed, in [`Units::motion_name`].
    pub fn mean(&self, measure: &Measure) -> Option<[f64; 3]> {
        let motions = self.samples.iter().map(|sample| sample.motion(measure));
        let (mut sums, mut count) = ([0.0; 3], 0.0);
        for [u, v] in motions.filter(|[u, _]| u.is_finite()) {
            (sums, count) = ([sums[0] + u, sums[1] + v, sums[2] + u.hypot(v)], count + 1.0);
        }
        (count > 0.0).then(|| sums.map(|sum| sum / count))
    }

    /// The highest speed among the readings of at least that confidence, in the same unit.
    pub fn fastest(&self, measure: &Measure, least_confidence: f32) -> Option<f64> {
        let trusted = self.samples.iter().filter(|sample| sample.confidence >= least_confidence);
        trusted.map(|sample| sample.motion(measure)).map(|[u, v]| u.hypot(v)).reduce(f64::max)
    }

    /// `None` while there are too few samples in a row.
    pub fn spectrum(&self, measure: &Measure) -> Option<Spectrum> {
        Spectrum::of(&self.samples, measure)
    }

    fn position_of(&self, frame: u64) -> Result<usize, usize> {
        self.samples.binary_search_by_key(&frame, |sample| sample.span.frame)
    }
}
