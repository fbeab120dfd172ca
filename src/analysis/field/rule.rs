//! How numbers are read from a field. None of it changes a vector.

use std::sync::Arc;

use super::deformation::Gauge;
use crate::analysis::preprocess::mask::Mask;
use crate::data::Size;
use crate::data::homography::Homography;
use crate::settings::{Calibration, Compare, Config, GRADIENT_REACH_PX};

/// Strain is far smaller than most gradients, and needs a wider gauge to stand above the noise.
const USUAL_STRAIN_GAUGE_PX: u32 = 40;

#[derive(Clone, Debug, Default)]
pub(crate) struct ReadingRule {
    pub frame_size: Size,
    pub min_confidence: f32,
    pub mask: Option<Arc<Mask>>,
    pub calibration: Calibration,
    /// With 0, the user has chosen none.
    pub gauge_px: u32,
    /// Whether the field is a displacement from a reference.
    pub has_strain: bool,
}

impl ReadingRule {
    pub fn new(config: &Config, frame_size: Size, mask: Option<Arc<Mask>>) -> Self {
        Self {
            frame_size,
            min_confidence: config.min_confidence(),
            mask,
            calibration: config.calibration(),
            gauge_px: config.measure.gauge_px,
            has_strain: config.measure.compare == Compare::Reference,
        }
    }

    #[inline]
    pub fn excludes(&self, x: usize, y: usize) -> bool {
        self.mask.as_ref().is_some_and(|mask| mask.excludes(x, y))
    }

    /// Whether the vector at a pixel that was computed is valid.
    #[inline]
    pub fn is_valid(&self, [x, y]: [usize; 2], confidence: f32) -> bool {
        confidence >= self.min_confidence && !self.excludes(x, y)
    }

    /// Whether vorticity and divergence follow from nine vectors, with no fit.
    #[inline]
    pub fn has_plain_gradients(&self) -> bool {
        self.gauge_px == 0 && self.mask.is_none() && self.calibration.keeps_lengths()
    }

    pub fn gradient_gauge(&self) -> Gauge {
        Gauge::across(if self.gauge_px == 0 { 2 * GRADIENT_REACH_PX } else { self.gauge_px })
    }

    pub fn strain_gauge(&self) -> Gauge {
        Gauge::across(if self.gauge_px == 0 { USUAL_STRAIN_GAUGE_PX } else { self.gauge_px })
    }
}
