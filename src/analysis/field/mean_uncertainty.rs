//! The uncertainty of a mean of neighbouring vectors.

use super::rule::{ReadingRule, Sample};
use crate::data::uncertainty_px_of;

/// Sums over the valid vectors of a mean.
#[derive(Clone, Copy, Default)]
pub(crate) struct MeanUncertainty {
    /// The weighted sums of the place, of u, v and the uncertainty in the image, of the same along the axes, and of 1.
    sums: [f64; 9],
}

impl MeanUncertainty {
    #[inline(always)]
    pub fn add(&mut self, rule: &ReadingRule, sample: &Sample, weight: f64) {
        let ([right, down], [u, v]) = (sample.image_shift_px, sample.shift_px);
        let (in_image_px, along_axes_px) =
            (uncertainty_px_of(sample.confidence), rule.own_uncertainty_px(sample));
        let [x, y] = sample.start_px;
        let parts = [x, y, right, down, in_image_px, u, v, along_axes_px, 1.0];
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
        let [x, y, right, down, in_image_px, u, v, along_axes_px] =
            sums.map(|sum| (sum / count) as f32);
        let errors = rule.correlation.independent_errors(sides_px, valid_share);
        let kept = rule.correlation.kept_share(errors, right.hypot(down), in_image_px);
        (count > 0.0).then(|| rule.calibration.with_misfit_px([x, y], [u, v], along_axes_px * kept))
    }
}
