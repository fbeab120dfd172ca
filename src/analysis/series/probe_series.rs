//! One probe's readings over time.

use super::entry::SeriesEntry;
use super::spectrum::Spectrum;
use crate::analysis::field::units::{Span, Units};
use crate::analysis::probes::reading::{ObjectReading, Reading};
use crate::data::fit::quantile;
use crate::settings::Calibration;

/// One probe's entries, in order of frame and each frame once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ProbeSeries {
    samples: Vec<SeriesEntry>,
}

/// Inserts an item in order of frame, in place of any of the same frame. Keeps at most `max` items: first
/// those that lead up to the new one, then later ones while there is room.
pub(super) fn insert_by_frame<T>(
    items: &mut Vec<T>,
    item: T,
    frame_of: impl Fn(&T) -> u64,
    max: usize,
) {
    let at = items.partition_point(|other| frame_of(other) < frame_of(&item));
    match items.get_mut(at).filter(|other| frame_of(other) == frame_of(&item)) {
        Some(old) => *old = item,
        None => items.insert(at, item),
    }
    items.drain(..(at + 1).saturating_sub(max));
    items.truncate(max);
}

impl ProbeSeries {
    /// Adds an entry, in place of an earlier one of the same frame, and keeps at most `max`.
    pub fn add(&mut self, mut sample: SeriesEntry, max: usize) {
        sample.sole_from = self
            .at(sample.span.frame)
            .map_or(sample.sole_from, |old| old.sole_from.min(sample.sole_from));
        insert_by_frame(&mut self.samples, sample, |sample| sample.span.frame, max);
    }

    pub fn samples(&self) -> &[SeriesEntry] {
        &self.samples
    }

    pub fn at(&self, frame: u64) -> Option<&SeriesEntry> {
        let found = self.samples.binary_search_by_key(&frame, |sample| sample.span.frame);
        found.ok().map(|at| &self.samples[at])
    }

    /// The runs of valid entries, with no field among them that is invalid or was not measured.
    pub fn stretches(&self) -> impl Iterator<Item = &[SeriesEntry]> {
        self.samples
            .split(|sample| !sample.is_valid())
            .flat_map(|run| run.chunk_by(SeriesEntry::leads_to))
    }

    /// The series with each reading replaced by the mean over the `pairs` around it. A stretch that is
    /// shorter has no such mean, and its readings are empty. A followed object keeps its own positions.
    pub(super) fn over(&self, pairs: usize) -> Self {
        let mut samples = Vec::with_capacity(self.samples.len());
        for run in self.samples.chunk_by(|a, b| a.is_valid() && b.is_valid() && a.leads_to(b)) {
            samples.extend(run.iter().enumerate().map(|(at, own)| {
                let Some(last_start) = run.len().checked_sub(pairs) else {
                    let reading = match own.reading.object {
                        Some(object) => Reading {
                            shift_px: [f32::NAN; 2],
                            object: Some(ObjectReading {
                                acceleration_px: [f32::NAN; 2],
                                ..object
                            }),
                            ..own.reading.clone()
                        },
                        None => Reading::default(),
                    };
                    return SeriesEntry { reading, ..own.clone() };
                };
                let period = &run[at.saturating_sub(pairs / 2).min(last_start)..][..pairs];
                let mut mean = merge(period, pairs as f32);
                mean.reading.object = own.reading.object.map(|object| {
                    let all = || period.iter().filter_map(|sample| sample.reading.object);
                    let acceleration_px = [0, 1].map(|axis| {
                        all().map(|it| it.acceleration_px[axis]).sum::<f32>() / pairs as f32
                    });
                    ObjectReading { acceleration_px, ..object }
                });
                SeriesEntry {
                    span: Span { frame: own.span.frame, time_s: own.span.time_s, ..mean.span },
                    sole_from: own.sole_from,
                    ..mean
                }
            }));
        }
        Self { samples }
    }

    /// As much of [`Self::over`] as it takes to have one frame's entry right.
    #[cfg(feature = "viewer")]
    pub(super) fn around(&self, frame: u64, pairs: usize) -> Self {
        let at = self.samples.partition_point(|sample| sample.span.frame < frame);
        Self {
            samples: self.samples[at.saturating_sub(pairs)..self.samples.len().min(at + pairs)]
                .into(),
        }
        .over(pairs)
    }

    /// The means of u, v and the speed, in [`Units::motion_name`].
    pub fn mean(&self, calibration: &Calibration) -> Option<[f64; 3]> {
        let (mut sums, mut count) = ([0.0; 3], 0.0);
        for [u, v] in self.motions(calibration) {
            (sums, count) = ([sums[0] + u, sums[1] + v, sums[2] + u.hypot(v)], count + 1.0);
        }
        (count > 0.0).then(|| sums.map(|sum| sum / count))
    }

    /// The highest speed, in [`Units::motion_name`].
    pub fn fastest(&self, calibration: &Calibration) -> Option<f64> {
        self.motions(calibration).map(|[u, v]| u.hypot(v)).reduce(f64::max)
    }

    /// A followed object's mean acceleration over its longest stretch, in [`Units::acceleration_name`]. The
    /// highest and the lowest values are clamped, so that a throw or a bounce does not sway the mean.
    pub fn usual_acceleration(&self, calibration: &Calibration) -> Option<[f64; 2]> {
        let of = |it: &SeriesEntry| {
            Some(it.reading.object?.acceleration(&Units::new(calibration, &it.span)).map(f64::from))
        };
        let longest = self.stretches().max_by_key(|stretch| stretch.len())?;
        let all: Vec<_> = longest.iter().filter_map(of).filter(|it| it[0].is_finite()).collect();
        (!all.is_empty()).then(|| {
            [0, 1].map(|axis| {
                let [low, high] =
                    [0.15, 0.85].map(|share| quantile(all.iter().map(|it| it[axis]), share));
                all.iter().map(|it| it[axis].clamp(low, high)).sum::<f64>() / all.len() as f64
            })
        })
    }

    /// The motions that count for the mean and the peak. An average that is not yet full is noisier than the
    /// rest, and counts only if there is no other.
    fn motions(&self, calibration: &Calibration) -> impl Iterator<Item = [f64; 2]> {
        let has_full = self.samples.iter().any(|sample| sample.is_valid() && !sample.is_partial);
        let counted = self
            .samples
            .iter()
            .filter(move |sample| sample.is_valid() && !(has_full && sample.is_partial));
        counted.map(|sample| sample.motion(calibration)).filter(|[u, _]| u.is_finite())
    }

    /// The spectrum of the shifts summed over `pairs` at a time; `None` with too few entries in a row.
    pub(super) fn spectrum(&self, calibration: &Calibration, pairs: usize) -> Option<Spectrum> {
        let sums = self
            .stretches()
            .flat_map(|stretch| stretch.windows(pairs))
            .map(|window| merge(window, 1.0));
        Spectrum::of(&sums.collect::<Vec<_>>(), calibration)
    }
}

/// The first of some entries, with the sums of their shifts and their durations over a `divisor`.
fn merge(samples: &[SeriesEntry], divisor: f32) -> SeriesEntry {
    let sum = |part: &dyn Fn(&SeriesEntry) -> f64| {
        samples.iter().map(part).sum::<f64>() / f64::from(divisor)
    };
    let SeriesEntry { span, ref reading, .. } = samples[0];
    let mean = |part: fn(&Reading) -> f32| {
        samples.iter().map(|it| part(&it.reading)).sum::<f32>() / samples.len() as f32
    };
    SeriesEntry {
        span: Span {
            dt_s: span.dt_s.map(|_| sum(&|it| it.span.dt_s.unwrap_or(0.0))),
            frames: sum(&|it| it.span.frames),
            ..span
        },
        reading: Reading {
            shift_px: [0, 1].map(|axis| sum(&|it| it.reading.shift_px[axis].into()) as f32),
            vorticity: sum(&|it| it.reading.vorticity.into()) as f32,
            divergence: sum(&|it| it.reading.divergence.into()) as f32,
            confidence: mean(|it| it.confidence),
            valid_share: mean(|it| it.valid_share),
            ..reading.clone()
        },
        ..samples[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::field::units::Span;
    use crate::analysis::probes::reading::Reading;
    use crate::analysis::series::entry::SeriesEntry;

    fn sample(frame: u64, sole_from: u64, u: f32, valid_share: f32) -> SeriesEntry {
        let reading = Reading { shift_px: [u, 0.0], valid_share, ..Reading::default() };
        SeriesEntry {
            span: Span { frame, ..Span::default() },
            reading,
            sole_from,
            is_partial: false,
        }
    }

    #[test]
    fn fields_that_are_invalid_or_not_measured_part_the_samples_and_a_lost_frame_does_not() {
        let places = [(0, 0), (1, 1), (5, 2), (7, 7), (8, 8), (9, 9), (10, 10)];
        let samples =
            places.map(|(frame, sole_from)| sample(frame, sole_from, 1.0, f32::from(frame != 9)));
        assert_eq!(
            Vec::from_iter(ProbeSeries { samples: samples.into() }.stretches().map(<[_]>::len)),
            [3, 2, 1]
        );
    }

    #[test]
    fn neither_an_invalid_reading_nor_an_unfilled_average_is_a_peak() {
        let first = SeriesEntry { is_partial: true, ..sample(0, 0, 4.0, 1.0) };
        let series = ProbeSeries {
            samples: vec![
                first,
                sample(1, 1, 3.0, 1.0),
                sample(2, 2, 9.0, 0.05),
                sample(3, 3, 2.0, 0.5),
            ],
        };
        assert_eq!(
            (series.fastest(&Calibration::default()), series.mean(&Calibration::default())),
            (Some(3.0), Some([2.5, 0.0, 2.5]))
        );
    }
}
