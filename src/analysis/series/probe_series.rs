//! One probe's readings over time.

use super::entry::SeriesEntry;
use super::spectrum::Spectrum;
use crate::analysis::field::units::Units;
use crate::data::fit::quantile;
use crate::settings::Calibration;

/// One probe's entries, in order of frame and each frame once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ProbeSeries {
    entries: Vec<SeriesEntry>,
}

impl ProbeSeries {
    /// Adds an entry, in place of an earlier one of the same frame. Keeps at most `max`: first those that lead
    /// up to the new one, then later ones while there is room.
    pub fn add(&mut self, entry: SeriesEntry, max: usize) {
        let at = self.entries.partition_point(|other| other.span.frame < entry.span.frame);
        match self.entries.get_mut(at).filter(|old| old.span.frame == entry.span.frame) {
            Some(old) => {
                *old = SeriesEntry { gap_start: old.gap_start.min(entry.gap_start), ..entry }
            }
            None => self.entries.insert(at, entry),
        }
        self.entries.drain(..(at + 1).saturating_sub(max));
        self.entries.truncate(max);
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

    /// The means of u, v and the speed over time, in [`Units::motion_name`].
    pub fn mean(&self, calibration: &Calibration) -> Option<[f64; 3]> {
        let (mut sums, mut weights) = ([0.0; 3], 0.0);
        for ([u, v], weight) in self.motions(calibration) {
            let parts = [u, v, u.hypot(v)];
            (sums, weights) = ([0, 1, 2].map(|at| sums[at] + weight * parts[at]), weights + weight);
        }
        (weights > 0.0).then(|| sums.map(|sum| sum / weights))
    }

    /// The number of pairs in the period of the commonest cadence that has corrected times, or else 1.
    pub fn cadence_pairs(&self) -> u8 {
        let mut periods: Vec<_> =
            self.entries.iter().map(|it| it.span.cadence_pairs).filter(|&it| it > 1).collect();
        periods.sort_unstable();
        periods.chunk_by(u8::eq).max_by_key(|alike| alike.len()).map_or(1, |alike| alike[0])
    }

    /// The highest speed, in [`Units::motion_name`].
    pub fn fastest(&self, calibration: &Calibration) -> Option<f64> {
        self.motions(calibration).map(|([u, v], _)| u.hypot(v)).reduce(f64::max)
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

    /// The motions that count for the mean and the peak, each with its weight. An average that is not yet full is
    /// noisier than the rest, and counts only if there is no other.
    fn motions(&self, calibration: &Calibration) -> impl Iterator<Item = ([f64; 2], f64)> {
        let has_full = self.entries.iter().any(|entry| entry.is_valid() && !entry.is_partial);
        let counted = self
            .entries
            .iter()
            .filter(move |entry| entry.is_valid() && !(has_full && entry.is_partial));
        counted
            .map(|entry| (entry.motion(calibration), entry.span.weight()))
            .filter(|([u, _], _)| u.is_finite())
    }

    /// The spectrum; `None` with too few entries in a row.
    pub(super) fn spectrum(&self, calibration: &Calibration) -> Option<Spectrum> {
        Spectrum::of(&Vec::from_iter(self.stretches().flatten().cloned()), calibration)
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
    fn a_long_pair_counts_for_its_time_in_a_mean() {
        let mut long = entry(1, 1, 4.0, 1.0);
        long.span.frames = 4.0;
        let series = ProbeSeries { entries: vec![entry(0, 0, 6.0, 1.0), long] };
        assert_eq!(series.mean(&Calibration::default()), Some([2.0, 0.0, 2.0]));
    }
}
