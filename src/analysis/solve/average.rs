//! The mean of the last few fields, or of all. At each pixel, only the valid vectors count.
//!
//! An export that starts in the middle gives the same bytes as one that passes there.

use std::collections::VecDeque;

use super::mean_camera::MeanCamera;
use super::settings::FieldSettings;
use crate::analysis::field::rule::MIN_VALID_SHARE;
use crate::analysis::field::units::Span;
use crate::engine::{FieldHandle, MeanRule, RunningMean, Term};
use crate::error::{Error, Result};
use crate::settings::Compare;

const MAX_BYTES: usize = 4 << 30;

/// The duration of a field, or a sum of durations: in picoseconds, in millionths of a frame and in ticks.
type Durations = [i128; 3];

#[derive(Default)]
pub(crate) struct Average {
    pub(super) camera: MeanCamera,
    mean: Option<RunningMean>,
    /// The durations of the fields that will have to leave the mean again; none for a mean of all.
    kept: VecDeque<Durations>,
    duration_sums: Durations,
    count: u64,
    /// The number of the newest field, and the mean that ends on it.
    newest: Option<(u64, FieldHandle)>,
}

impl Average {
    /// Refuses a mean over `pairs` fields of `pixels` pixels if it would take too much memory.
    pub fn check(pairs: u32, pixels: usize) -> Result<()> {
        let max = MAX_BYTES / (pixels * size_of::<[f32; 3]>());
        if pairs as usize <= max {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "an average over {pairs} pairs of this size needs more than {} GiB; take at most \
             {max}, take 0 for all, or restrict the computation to a rectangle",
            MAX_BYTES >> 30
        )))
    }

    /// How many fields the mean holds.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Takes a field in, unless a later one came before. Gives the mean, and replaces the span's
    /// durations by their means.
    pub fn mix(
        &mut self,
        field_settings: &FieldSettings,
        span: &mut Span,
        field: FieldHandle,
    ) -> Result<FieldHandle> {
        let mean = match self.newest.take() {
            Some(newest @ (frame, _)) if frame >= span.frame => newest,
            _ => (span.frame, self.add(field_settings, span, field)?),
        };
        let [dt_ps, microframes, _] = self.mean_durations();
        *span = Span { dt_s: span.dt_s.map(|_| dt_ps * 1e-12), frames: microframes / 1e6, ..*span };
        Ok(self.newest.insert(mean).1.clone())
    }

    fn add(
        &mut self,
        field_settings: &FieldSettings,
        span: &Span,
        field: FieldHandle,
    ) -> Result<FieldHandle> {
        // A tick is a nanosecond or, without times, a thousandth of a frame. Each displacement counts as one tick.
        let ticks = match (field_settings.measure.compare, span.dt_s) {
            (Compare::Reference, _) => 1.0,
            (_, dt_s) => dt_s.map_or(span.frames * 1e3, |dt_s| dt_s * 1e9).round().max(1.0),
        };
        let max_terms =
            Some(field_settings.measure.average_pairs as usize).filter(|&pairs| pairs > 0);
        let entering = [span.dt_s.unwrap_or(0.0) * 1e12, span.frames * 1e6, ticks]
            .map(|it| it.round() as i128);
        let is_full = Some(self.kept.len()) == max_terms;
        let leaving = self.kept.pop_front_if(|_| is_full).unwrap_or_default();
        self.kept.extend(max_terms.map(|_| entering));
        self.duration_sums =
            [0, 1, 2].map(|unit| self.duration_sums[unit] + entering[unit] - leaving[unit]);
        self.count += u64::from(!is_full);
        let rule = MeanRule {
            min_confidence: field_settings.measure.min_confidence,
            mean_ticks: self.mean_durations()[2],
            min_count: (f64::from(MIN_VALID_SHARE) * self.count as f64) as u64 + 1,
        };
        let mean = self.mean.get_or_insert_with(|| RunningMean::new(max_terms));
        mean.mix(&Term { field, ticks: ticks as u64 }, rule)
    }

    fn mean_durations(&self) -> [f64; 3] {
        self.duration_sums.map(|sum| sum as f64 / self.count as f64)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::data::Size;
    use crate::data::uncertainty::{confidence_of, uncertainty_px_of};
    use crate::engine::{HostField, PixelGrid};
    use crate::settings::Measure;

    /// Replaces a row of samples by their means.
    fn mix_row(
        average: &mut Average,
        field_settings: &FieldSettings,
        span: &mut Span,
        row: &mut [[f32; 3]],
    ) {
        let (flow_px, confidence) =
            row.iter().map(|&[u, v, confidence]| ([u, v], confidence)).unzip();
        let field =
            HostField { size: Size::new(row.len(), 1), flow_px, confidence, compute_ms: 0.0 };
        let mean = average.mix(field_settings, span, Arc::new(field)).unwrap();
        row.copy_from_slice(&mean.samples(&PixelGrid::of_rows(row.len(), 0..1)).unwrap());
    }

    fn over(average_pairs: u32) -> FieldSettings {
        FieldSettings {
            measure: Measure { average_pairs, ..Measure::default() },
            ..FieldSettings::default()
        }
    }

    #[test]
    fn only_valid_vectors_enter_a_mean_each_with_its_own_duration() {
        let (mut average, field_settings) = (Average::default(), over(0));
        // All moves at 10 px/s. The second pixel is invalid in the long pair, and the third always.
        let mix = |(frame, dt_s): (u64, f64)| {
            let (mut span, u) =
                (Span { frame, dt_s: Some(dt_s), ..Span::default() }, 10.0 * dt_s as f32);
            let mut field = [
                [u, 0.0, 0.9],
                if dt_s > 0.2 { [70.0, 3.0, 0.1] } else { [u, 0.0, 0.5] },
                [7.0, 7.0, 0.2],
            ];
            mix_row(&mut average, &field_settings, &mut span, &mut field);
            (field, span.dt_s.unwrap() as f32)
        };
        let ([always, mostly, never], dt_s) =
            (0..).zip([0.1, 0.4, 0.1]).map(mix).collect::<Vec<_>>()[2];
        assert!(
            [always, mostly].iter().all(|it| (it[0] / dt_s - 10.0).abs() < 1e-4 && it[1] == 0.0)
        );
        // The mean lasts twice as long as the pairs in which the second pixel was valid.
        assert!((uncertainty_px_of(mostly[2]) / uncertainty_px_of(0.5) - 2.0).abs() < 1e-5);
        assert_eq!(never[2], 0.0);
    }

    #[test]
    fn a_sure_field_does_not_hide_an_unsure_one_in_a_mean() {
        let mut average = Average::default();
        let mix = |(frame, uncertainty_px)| {
            let mut field = [[2.0, 0.0, confidence_of(uncertainty_px)]];
            mix_row(&mut average, &over(2), &mut Span { frame, ..Span::default() }, &mut field);
            uncertainty_px_of(field[0][2])
        };
        for (found_px, wanted_px) in (0..).zip([0.9, 0.02, 0.02]).map(mix).zip([0.9, 0.46, 0.02]) {
            assert!((found_px - wanted_px).abs() < 1e-5, "{found_px}");
        }
    }

    #[test]
    fn a_mean_is_that_of_its_own_fields_wherever_the_run_began() {
        let mut random = fastrand::Rng::with_seed(9);
        let fields: Vec<_> = (0..40).map(|_| [(); 3].map(|()| random.f32() * 30.0)).collect();
        let last = |pairs, start: usize| {
            let mut average = Average::default();
            let mixed = (start..40).chain([39]).map(|frame| {
                let dt_s = Some(0.01 * frame as f64);
                let mut span = Span { frame: frame as u64, dt_s, ..Span::default() };
                let mut field = [fields[frame]];
                mix_row(&mut average, &over(pairs), &mut span, &mut field);
                (field[0], span.dt_s.unwrap())
            });
            mixed.collect::<Vec<_>>().pop().unwrap()
        };
        let (mean, dt_s) = last(5, 0);
        assert_eq!([last(5, 35), last(0, 35)], [(mean, dt_s); 2]);
        let true_u = fields[35..].iter().map(|field| field[0]).sum::<f32>() / 5.0;
        assert!((mean[0] - true_u).abs() < 1e-5 && (dt_s - 0.37).abs() < 1e-9);
        assert!(Average::check(100, 1920 * 1080).is_ok());
        assert!(Average::check(1000, 1920 * 1080).unwrap_err().to_string().contains("at most 172"));
    }
}
