//! The uncertainty of a mean of neighbouring vectors.

use super::rule::{ReadingRule, Sample};
use crate::data::uncertainty_px_of;

/// Sums over the valid vectors of a mean.
#[derive(Clone, Copy, Default)]
pub(crate) struct MeanUncertainty {
    /// The weighted sums of u, v and the uncertainty in the image, of the uncertainty along the axes, and of 1.
    sums: [f64; 5],
}

impl MeanUncertainty {
    #[inline(always)]
    pub fn add(&mut self, rule: &ReadingRule, sample: &Sample, weight: f64) {
        let [u, v] = sample.image_shift_px;
        let parts = [u, v, uncertainty_px_of(sample.confidence), rule.uncertainty_px(sample), 1.0];
        self.sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += weight * f64::from(part));
    }

    #[inline]
    pub fn merge(&mut self, other: &Self) {
        self.sums.iter_mut().zip(other.sums).for_each(|(sum, part)| *sum += part);
    }

    /// The mean's uncertainty in pixels along the axes, if its vectors are the valid share of a rectangle with
    /// these sides in the image. The result is `None` without vectors.
    pub fn uncertainty_px(
        &self,
        rule: &ReadingRule,
        sides_px: [f32; 2],
        valid_share: f32,
    ) -> Option<f32> {
        let [sums @ .., count] = self.sums;
        let [u, v, in_image_px, along_axes_px] = sums.map(|sum| (sum / count) as f32);
        let errors = rule.correlation.independent_errors(sides_px, valid_share);
        (count > 0.0)
            .then(|| along_axes_px * rule.correlation.kept_share(errors, u.hypot(v), in_image_px))
    }
}
