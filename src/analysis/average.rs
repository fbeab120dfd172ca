//! The mean of the last few fields, or of all.
//!
//! The sums are whole numbers, so that a mean depends on its own fields alone and not on those that
//! have left: an export that starts in the middle gives the same bytes as one that passes there.

use std::collections::VecDeque;

use super::units::Span;
use crate::error::{Error, Result};

/// A sum counts in these parts of a pixel, which leaves room for millions of the longest vectors.
const PARTS: f32 = (1 << 24) as f32;
const MAX_BYTES: usize = 4 << 30;

/// Each field is u, v and the confidence at each pixel.
#[derive(Default)]
pub(crate) struct Average {
    /// The fields that will have to leave again; none for a mean of all.
    kept: VecDeque<(Span, Vec<[f32; 3]>)>,
    sums: Vec<[i64; 3]>,
    /// Of the fields' durations, in picoseconds and in frames.
    duration_sums: [i128; 2],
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

    /// Takes a field in, unless a later one came before, and replaces it and its span by the means
    /// of the last `pairs`, or with 0 of all.
    pub fn mix(&mut self, pairs: u32, span: &mut Span, field: &mut [[f32; 3]]) {
        if self.newest_frame < Some(span.frame) {
            self.newest_frame = Some(span.frame);
            self.sums.resize(field.len(), [0; 3]);
            self.add(1, span, field);
            if pairs > 0 {
                let is_full = self.kept.len() == pairs as usize;
                let oldest = self.kept.pop_front_if(|_| is_full);
                oldest.iter().for_each(|(span, field)| self.add(-1, span, field));
                let mut copy = oldest.unwrap_or_default().1;
                field.clone_into(&mut copy);
                self.kept.push_back((*span, copy));
            }
        }
        let share = (self.count as f64).recip();
        for (mean, &sum) in field.as_flattened_mut().iter_mut().zip(self.sums.as_flattened()) {
            *mean = (sum as f64 * share) as f32 / PARTS;
        }
        let [dt_ps, frames] = self.duration_sums.map(|sum| sum as f64 * share);
        *span = Span { dt_s: span.dt_s.map(|_| dt_ps * 1e-12), frames, ..*span };
    }

    fn add(&mut self, sign: i64, span: &Span, field: &[[f32; 3]]) {
        for (sum, value) in self.sums.as_flattened_mut().iter_mut().zip(field.as_flattened()) {
            *sum = sum.wrapping_add(((value * PARTS) as i64).wrapping_mul(sign));
        }
        let durations = [span.dt_s.unwrap_or(0.0) * 1e12, span.frames];
        for (sum, duration) in self.duration_sums.iter_mut().zip(durations) {
            *sum += i128::from(sign) * duration.round() as i128;
        }
        self.count = self.count.wrapping_add_signed(sign);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_is_that_of_its_own_fields_wherever_the_run_began() {
        let mut random = fastrand::Rng::with_seed(9);
        let fields: Vec<_> = (0..40).map(|_| [(); 3].map(|()| random.f32() * 30.0 - 9.0)).collect();
        let last = |pairs, start: usize| {
            let mut average = Average::default();
            let mixed = (start..40).chain([39]).map(|frame| {
                let dt_s = Some(0.01 * frame as f64);
                let mut span = Span { frame: frame as u64, dt_s, ..Span::default() };
                let mut field = [fields[frame]];
                average.mix(pairs, &mut span, &mut field);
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
