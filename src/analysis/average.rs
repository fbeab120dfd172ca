//! The mean of the last few fields, or of all. At each pixel it is that of the valid vectors.
//!
//! The sums are whole numbers, so that a mean depends on its own fields alone and not on those that
//! have left: an export that starts in the middle gives the same bytes as one that passes there.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::reading::MIN_VALID_SHARE;
use super::recipe::Recipe;
use super::units::Span;
use crate::data::memory::check_memory;
use crate::error::{Error, Result};
use crate::settings::Compare;

/// A sum counts in these parts of a pixel, which leaves room for millions of the longest vectors.
const PARTS: f32 = (1 << 24) as f32;
/// The fewest pixels that one thread takes.
const PIXELS_PER_JOB: usize = 1 << 14;
const MAX_BYTES: usize = 4 << 30;

/// Over the fields in which one pixel was valid.
#[derive(Clone, Copy, Default)]
struct PixelSums {
    /// Of u, v and the confidence.
    values: [i64; 3],
    ticks: i64,
    count: i64,
}

/// Each field is u, v and the confidence at each pixel.
#[derive(Default)]
pub(crate) struct Average {
    /// The fields that will have to leave again; none for a mean of all.
    kept: VecDeque<(Span, Vec<[f32; 3]>)>,
    sums: Vec<PixelSums>,
    /// Of all fields' durations: in picoseconds, in frames and in ticks.
    duration_sums: [i128; 3],
    count: u64,
    newest_frame: Option<u64>,
}

impl Average {
    /// Refuses a mean over `pairs` fields of so many pixels if it would take too much memory.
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

    /// Takes a field in, unless a later one came before, and replaces it and its span by the means.
    ///
    /// A pixel that was valid too seldom has no confidence. If it never was, it keeps the field's vector.
    pub fn mix(&mut self, recipe: &Recipe, span: &mut Span, field: &mut [[f32; 3]]) -> Result<()> {
        let pairs = recipe.measure.average_pairs as usize;
        if self.sums.is_empty() {
            let bytes = field.len() * (size_of::<PixelSums>() + pairs * size_of::<[f32; 3]>());
            check_memory(bytes, "the average")?;
            self.sums.resize(field.len(), PixelSums::default());
        }
        if self.newest_frame < Some(span.frame) {
            self.newest_frame = Some(span.frame);
            self.add(1, recipe, span, field);
            if pairs > 0 {
                let is_full = self.kept.len() == pairs;
                let oldest = self.kept.pop_front_if(|_| is_full);
                oldest.iter().for_each(|(span, field)| self.add(-1, recipe, span, field));
                let mut copy = oldest.unwrap_or_default().1;
                field.par_iter().with_min_len(PIXELS_PER_JOB).copied().collect_into_vec(&mut copy);
                self.kept.push_back((*span, copy));
            }
        }
        let [dt_ps, frames, ticks] = self.duration_sums.map(|sum| sum as f64 / self.count as f64);
        let min_count = f64::from(MIN_VALID_SHARE) * self.count as f64;
        field.par_iter_mut().zip(&self.sums).with_min_len(PIXELS_PER_JOB).for_each(
            |(mean, sums)| {
                if sums.count > 0 {
                    // The pixel's own velocity, over the mean duration of all fields.
                    let [u, v] = [0, 1].map(|axis| {
                        (sums.values[axis] as f64 * (ticks / sums.ticks as f64)) as f32 / PARTS
                    });
                    let confidence = (sums.values[2] as f64 / sums.count as f64) as f32 / PARTS;
                    *mean = [u, v, confidence.max(recipe.min_confidence)];
                }
                if sums.count as f64 <= min_count {
                    mean[2] = 0.0;
                }
            },
        );
        *span = Span { dt_s: span.dt_s.map(|_| dt_ps * 1e-12), frames, ..*span };
        Ok(())
    }

    fn add(&mut self, sign: i64, recipe: &Recipe, span: &Span, field: &[[f32; 3]]) {
        // Nanoseconds or frames. A displacement takes no time.
        let ticks = match (recipe.measure.compare, span.dt_s) {
            (Compare::Reference, _) => 1.0,
            (_, dt_s) => dt_s.map_or(span.frames, |dt_s| dt_s * 1e9).round().max(1.0),
        };
        let pixels = self.sums.par_iter_mut().zip(field).with_min_len(PIXELS_PER_JOB);
        pixels.filter(|(_, it)| it[2] >= recipe.min_confidence).for_each(|(sums, vector)| {
            for (sum, value) in sums.values.iter_mut().zip(vector) {
                *sum = sum.wrapping_add(((value * PARTS) as i64).wrapping_mul(sign));
            }
            (sums.ticks, sums.count) =
                (sums.ticks.wrapping_add(sign * ticks as i64), sums.count + sign);
        });
        let durations = [span.dt_s.unwrap_or(0.0) * 1e12, span.frames, ticks];
        for (sum, duration) in self.duration_sums.iter_mut().zip(durations) {
            *sum += i128::from(sign) * duration.round() as i128;
        }
        self.count = self.count.wrapping_add_signed(sign);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Measure;

    fn over(average_pairs: u32) -> Recipe {
        Recipe { measure: Measure { average_pairs, ..Measure::default() }, ..Recipe::default() }
    }

    #[test]
    fn only_valid_vectors_enter_a_mean_each_with_its_own_duration() {
        let (mut average, recipe) =
            (Average::default(), Recipe { min_confidence: 0.25, ..over(0) });
        // All moves at 10 px/s. The second pixel is invalid in the long pair, and the third always.
        let mix = |(frame, dt_s): (u64, f64)| {
            let (mut span, u) =
                (Span { frame, dt_s: Some(dt_s), ..Span::default() }, 10.0 * dt_s as f32);
            let mut field = [
                [u, 0.0, 0.9],
                if dt_s > 0.2 { [70.0, 3.0, 0.1] } else { [u, 0.0, 0.5] },
                [7.0, 7.0, 0.2],
            ];
            average.mix(&recipe, &mut span, &mut field).unwrap();
            (field, span.dt_s.unwrap() as f32)
        };
        let ([always, mostly, never], dt_s) =
            (0..).zip([0.1, 0.4, 0.1]).map(mix).collect::<Vec<_>>()[2];
        assert!(
            [always, mostly].iter().all(|it| (it[0] / dt_s - 10.0).abs() < 1e-4 && it[1] == 0.0)
        );
        assert_eq!((mostly[2], never[2]), (0.5, 0.0));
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
                average.mix(&over(pairs), &mut span, &mut field).unwrap();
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
