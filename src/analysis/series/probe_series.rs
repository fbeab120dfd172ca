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
    entries: Vec<SeriesEntry>,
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
    pub fn add(&mut self, mut entry: SeriesEntry, max: usize) {
        entry.gap_start = self
            .at(entry.span.frame)
            .map_or(entry.gap_start, |old| old.gap_start.min(entry.gap_start));
        insert_by_frame(&mut self.entries, entry, |entry| entry.span.frame, max);
    }

    pub fn entries(&self) -> &[SeriesEntry] {
        &self.entries
    }

    pub fn at(&self, frame: u64) -> Option<&SeriesEntry> {
        let found = self.entries.binary_search_by_key(&frame, |entry| entry.span.frame);
        found.ok().map(|at| &self.entries[at])
    }

    /// The runs of valid entries, with no field among them that is invalid or was not measured.
    pub fn stretches(&self) -> impl Iterator<Item = &[SeriesEntry]> {
        self.entries
            .split(|entry| !entry.is_valid())
            .flat_map(|run| run.chunk_by(SeriesEntry::leads_to))
    }

    /// The series with each reading replaced by the mean over the `pairs` around it. A stretch that is
    /// shorter has no such mean, and its readings are empty. A followed object keeps its own positions.
    pub(super) fn moving_mean(&self, pairs: usize) -> Self {
        let mut entries = Vec::with_capacity(self.entries.len());
        for run in self.entries.chunk_by(|a, b| a.is_valid() && b.is_valid() && a.leads_to(b)) {
            entries.extend(run.iter().enumerate().map(|(at, own)| {
                let Some(last_start) = run.len().checked_sub(pairs) else {
                    let reading = match own.reading.object {
                        Some(object) => Reading {
                            shift_px: [f32::NAN; 2],
                            uncertainty_px: f32::NAN,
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
                    let all = || period.iter().filter_map(|entry| entry.reading.object);
                    let acceleration_px = [0, 1].map(|axis| {
                        all().map(|it| it.acceleration_px[axis]).sum::<f32>() / pairs as f32
                    });
                    ObjectReading { acceleration_px, ..object }
                });
                SeriesEntry {
                    span: Span { frame: own.span.frame, time_s: own.span.time_s, ..mean.span },
                    gap_start: own.gap_start,
                    ..mean
                }
            }));
        }
        Self { entries }
    }

    /// The part of [`Self::moving_mean`] that it takes to have one frame's entry right.
    #[cfg(feature = "viewer")]
    pub(super) fn around(&self, frame: u64, pairs: usize) -> Self {
        let at = self.entries.partition_point(|entry| entry.span.frame < frame);
        Self {
            entries: self.entries[at.saturating_sub(pairs)..self.entries.len().min(at + pairs)]
                .into(),
        }
        .moving_mean(pairs)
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
        let has_full = self.entries.iter().any(|entry| entry.is_valid() && !entry.is_partial);
        let counted = self
            .entries
            .iter()
            .filter(move |entry| entry.is_valid() && !(has_full && entry.is_partial));
        counted.map(|entry| entry.motion(calibration)).filter(|[u, _]| u.is_finite())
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
fn merge(entries: &[SeriesEntry], divisor: f32) -> SeriesEntry {
    let sum = |part: &dyn Fn(&SeriesEntry) -> f64| {
        entries.iter().map(part).sum::<f64>() / f64::from(divisor)
    };
    let SeriesEntry { span, ref reading, .. } = entries[0];
    let mean = |part: fn(&Reading) -> f32| {
        entries.iter().map(|it| part(&it.reading)).sum::<f32>() / entries.len() as f32
    };
    SeriesEntry {
        span: Span {
            dt_s: span.dt_s.map(|_| sum(&|it| it.span.dt_s.unwrap_or(0.0))),
            frames: sum(&|it| it.span.frames),
            ..span
        },
        reading: Reading {
            shift_px: [0, 1].map(|axis| sum(&|it| it.reading.shift_px[axis].into()) as f32),
            // Successive fields may err alike, so their uncertainties add up as their shifts do.
            uncertainty_px: sum(&|it| it.reading.uncertainty_px.into()) as f32,
            vorticity: sum(&|it| it.reading.vorticity.into()) as f32,
            divergence: sum(&|it| it.reading.divergence.into()) as f32,
            confidence: mean(|it| it.confidence),
            valid_share: mean(|it| it.valid_share),
            ..reading.clone()
        },
        ..entries[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::field::units::Span;
    use crate::analysis::probes::reading::Reading;
    use crate::analysis::series::entry::SeriesEntry;

    fn entry(frame: u64, gap_start: u64, u: f32, valid_share: f32) -> SeriesEntry {
        let reading = Reading { shift_px: [u, 0.0], valid_share, ..Reading::default() };
        SeriesEntry {
            span: Span { frame, ..Span::default() },
            reading,
            gap_start,
            is_partial: false,
        }
    }

    #[test]
    fn fields_that_are_invalid_or_not_measured_part_the_samples_and_a_lost_frame_does_not() {
        let places = [(0, 0), (1, 1), (5, 2), (7, 7), (8, 8), (9, 9), (10, 10)];
        let entries =
            places.map(|(frame, gap_start)| entry(frame, gap_start, 1.0, f32::from(frame != 9)));
        assert_eq!(
            Vec::from_iter(ProbeSeries { entries: entries.into() }.stretches().map(<[_]>::len)),
            [3, 2, 1]
        );
    }

    #[test]
    fn neither_an_invalid_reading_nor_an_unfilled_average_is_a_peak() {
        let first = SeriesEntry { is_partial: true, ..entry(0, 0, 4.0, 1.0) };
        let series = ProbeSeries {
            entries: vec![
                first,
                entry(1, 1, 3.0, 1.0),
                entry(2, 2, 9.0, 0.05),
                entry(3, 3, 2.0, 0.5),
            ],
        };
        assert_eq!(
            (series.fastest(&Calibration::default()), series.mean(&Calibration::default())),
            (Some(3.0), Some([2.5, 0.0, 2.5]))
        );
    }

    #[test]
    fn a_mean_over_a_cadence_has_the_mean_uncertainty() {
        let entries = (0..).zip([0.25, 0.75, 0.25]).map(|(frame, uncertainty_px)| {
            let mut entry = entry(frame, frame, 1.0, 1.0);
            entry.reading.uncertainty_px = uncertainty_px;
            entry
        });
        let means = ProbeSeries { entries: entries.collect() }.moving_mean(2).entries;
        assert_eq!(Vec::from_iter(means.iter().map(|it| it.reading.uncertainty_px)), [0.5; 3]);
    }
}
