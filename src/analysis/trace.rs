//! One probe's readings over time.

#[cfg(any(test, feature = "viewer"))]
use super::fit::quantile;
use super::reading::Reading;
#[cfg(any(test, feature = "viewer"))]
use super::sample::MAX_GAP_STEPS;
use super::sample::Sample;
use super::spectrum::Spectrum;
use super::units::Span;
use crate::settings::Measure;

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

    /// Keeps the `max` samples that lead up to `frame`, and later ones while there is room.
    pub fn keep_up_to(&mut self, frame: u64, max: usize) {
        let end = self.position_of(frame).map_or_else(|at| at, |at| at + 1);
        self.samples.drain(..end.saturating_sub(max));
        self.samples.truncate(max);
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The runs of samples that have at least that confidence, and no wide gap among them.
    #[cfg(any(test, feature = "viewer"))]
    pub fn stretches(&self, min_confidence: f32) -> impl Iterator<Item = &[Sample]> {
        let gap = |earlier: &Sample, later: &Sample| (later.span.frame - earlier.span.frame) as f64;
        let step = quantile(self.samples.array_windows().map(|[a, b]| gap(a, b)), 0.5);
        let trusted = self.samples.split(move |sample| sample.confidence < min_confidence);
        trusted.flat_map(move |run| run.chunk_by(move |a, b| gap(a, b) <= MAX_GAP_STEPS * step))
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
    pub fn fastest(&self, measure: &Measure, min_confidence: f32) -> Option<f64> {
        let trusted = self.samples.iter().filter(|sample| sample.confidence >= min_confidence);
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
