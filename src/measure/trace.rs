//! One probe's readings over time.

use super::{Reading, Span, Spectrum, Units, quantile};
use crate::settings::Measure;

/// A gap of more steps parts the samples.
pub(super) const LONGEST_GAP_STEPS: f64 = 16.0;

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

    /// The runs of samples that have at least that confidence, and no wide gap among them.
    pub fn stretches(&self, least_confidence: f32) -> impl Iterator<Item = &[Sample]> {
        let gap = |earlier: &Sample, later: &Sample| (later.span.frame - earlier.span.frame) as f64;
        let step = quantile(self.samples.array_windows().map(|[a, b]| gap(a, b)), 0.5);
        let trusted = self.samples.split(move |sample| sample.confidence < least_confidence);
        trusted.flat_map(move |run| run.chunk_by(move |a, b| gap(a, b) <= LONGEST_GAP_STEPS * step))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_or_a_doubtful_reading_parts_the_samples_and_a_slow_pace_does_not() {
        let sample = |frame| Sample {
            span: Span { frame, ..Span::default() },
            shift_px: [0.0; 2],
            confidence: if frame == 2060 { 0.1 } else { 0.9 },
        };
        let trace = Trace { samples: [0, 30, 60, 2000, 2030, 2060, 2090].map(sample).into() };
        assert_eq!(Vec::from_iter(trace.stretches(0.25).map(<[_]>::len)), [3, 2, 1]);
    }
}
