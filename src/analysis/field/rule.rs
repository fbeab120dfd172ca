//! How numbers are read from a field. None of it changes a vector.

use std::sync::Arc;

use super::deformation::Gauge;
use crate::analysis::preprocess::mask::Mask;
use crate::data::Size;
use crate::data::homography::Homography;
use crate::settings::{Calibration, Compare, GRADIENT_REACH_PX};

/// Strain is far smaller than most gradients, and needs a wider gauge to stand above the noise.
const USUAL_STRAIN_GAUGE_PX: u32 = 40;

#[derive(Clone, Debug, Default)]
pub(crate) struct ReadingRule {
    pub frame_size: Size,
    pub min_confidence: f32,
    pub mask: Option<Arc<Mask>>,
    pub axes_from_image: Homography,
    /// With 0, the user has chosen none.
    pub gauge_px: u32,
    /// Whether the field is a displacement from a reference.
    pub has_strain: bool,
}

impl ReadingRule {
    pub fn new(
        frame_size: Size,
        calibration: &Calibration,
        min_confidence: f32,
        mask: Option<Arc<Mask>>,
    ) -> Self {
        let Calibration { measure, axes_from_image } = *calibration;
        let has_strain = measure.compare == Compare::Reference;
        Self {
            frame_size,
            min_confidence,
            mask,
            axes_from_image,
            gauge_px: measure.gauge_px,
            has_strain,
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
        self.gauge_px == 0 && self.mask.is_none() && self.axes_from_image.is_rigid()
    }

    pub fn gradient_gauge(&self) -> Gauge {
        Gauge::across(if self.gauge_px == 0 { 2 * GRADIENT_REACH_PX } else { self.gauge_px })
    }

    pub fn strain_gauge(&self) -> Gauge {
        Gauge::across(if self.gauge_px == 0 { USUAL_STRAIN_GAUGE_PX } else { self.gauge_px })
    }
}
