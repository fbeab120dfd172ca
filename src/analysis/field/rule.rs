//! Which vectors of a field are valid or shown, and across which gauge its slopes are fitted.

use std::sync::{Arc, OnceLock};

use super::correlation::ErrorCorrelation;
use super::deformation::{GRADIENT_REACH_PX, Gauge};
use super::region::Region;
use super::units::Units;
use crate::data::Size;
use crate::data::mask::Mask;
use crate::data::uncertainty::{SHOWN_LENGTH_PER_UNCERTAINTY, uncertainty_px_of};
use crate::engine::CameraFlow;
use crate::settings::{Calibration, Compare, Config, StrainType};

/// A mean needs more than this share of its vectors to be valid, since noise alone makes a few valid.
pub(crate) const MIN_VALID_SHARE: f32 = 0.1;
/// Strain is far smaller than most gradients, and needs a wider gauge to stand above the noise.
const USUAL_STRAIN_GAUGE_PX: u32 = 40;

/// All that decides what is read from a field. No part of the rule changes a vector.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadingRule {
    pub frame_size: Size,
    /// Where the flow was computed. Elsewhere the vectors and their confidence are 0.
    pub region: Region,
    pub mask: Option<Arc<Mask>>,
    pub min_confidence: f32,
    pub calibration: Calibration,
    /// The gauge that the user has chosen, or else 0.
    pub gauge_px: u32,
    /// Whether the field is a displacement from a reference.
    pub has_strain: bool,
    pub strain_type: StrainType,
    /// The camera's motion that a displacement has lost. A strain is read with it put back, since a fit cannot
    /// tell a zoom or a tilt from a stretch.
    pub subtracted_camera: LateCamera,
    pub correlation: ErrorCorrelation,
}

/// A camera's motion that may have yet to be fitted. It is known by the time that any vector of its field has been read.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LateCamera(pub Option<Arc<OnceLock<CameraFlow>>>);

impl LateCamera {
    pub fn known(camera: Option<CameraFlow>) -> Self {
        Self(camera.map(|camera| Arc::new(camera.into())))
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&CameraFlow> {
        self.0.as_ref()?.get()
    }
}

/// What a field holds at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    /// Where the vector starts, in the image.
    pub start_px: [f32; 2],
    /// The vector in the image, and along the user's axes. Both are NaN unless the vector was measured.
    pub image_shift_px: [f32; 2],
    pub shift_px: [f32; 2],
    pub confidence: f32,
    /// Whether the vector may be used in means, fits and other results.
    pub is_valid: bool,
}

impl Sample {
    /// u and v in [`Units::motion_name`].
    #[inline]
    pub fn motion(&self, units: &Units) -> [f32; 2] {
        self.shift_px.map(|shift_px| shift_px * units.motion_per_px)
    }

    /// The motion of a valid vector. Two frames with the same timestamp give `None`.
    #[inline]
    pub fn valid_motion(&self, units: &Units) -> Option<[f32; 2]> {
        Some(self.motion(units)).filter(|[u, _]| self.is_valid && u.is_finite())
    }
}

impl ReadingRule {
    /// The rule for a field that covers whole frames of a size, with nothing excluded.
    pub fn new(config: &Config, frame_size: Size) -> Self {
        Self {
            frame_size,
            region: Region::whole(frame_size),
            mask: None,
            min_confidence: config.min_confidence(),
            calibration: config.calibration(),
            gauge_px: config.measure.gauge_px,
            has_strain: config.measure.compare == Compare::Reference,
            strain_type: config.measure.strain_type,
            subtracted_camera: LateCamera::default(),
            correlation: ErrorCorrelation::of(&config.flow),
        }
    }

    /// Whether a pixel's vector was computed, and is not excluded.
    #[inline(always)]
    pub fn is_measured(&self, [x, y]: [usize; 2]) -> bool {
        self.region.has_pixel(x, y) && !self.mask.as_ref().is_some_and(|mask| mask.excludes(x, y))
    }

    /// The columns of row `y` whose vectors are not measured. A column can come twice.
    pub fn unmeasured_columns(&self, y: usize) -> impl Iterator<Item = usize> {
        let computed =
            if self.region.rows.contains(&y) { self.region.columns.clone() } else { 0..0 };
        let excluded = self
            .mask
            .iter()
            .flat_map(move |mask| mask.span(y).filter(move |&x| mask.excludes(x, y)));
        (0..computed.start).chain(computed.end..self.frame_size.width).chain(excluded)
    }

    /// Whether a confidence is enough for a valid vector. The shaders have a twin of this.
    #[inline]
    pub fn is_confident(&self, confidence: f32) -> bool {
        confidence >= self.min_confidence
    }

    /// Whether a measured vector with this u, v and confidence is shown: it is confident, or so much longer than
    /// its uncertainty that its direction is sure. Numbers take only valid vectors.
    #[inline]
    pub fn is_shown(&self, [u, v, confidence]: [f32; 3]) -> bool {
        let least_length_px = SHOWN_LENGTH_PER_UNCERTAINTY * uncertainty_px_of(confidence);
        self.is_confident(confidence) || u * u + v * v > least_length_px * least_length_px
    }

    /// The sample at a pixel, from the u, v and confidence that the field has there.
    #[inline(always)]
    pub fn sample(&self, pixel @ [x, y]: [usize; 2], stored: [f32; 3]) -> Sample {
        self.sample_at([x as u32 as f32, y as u32 as f32], stored, self.is_measured(pixel))
    }

    /// The one place that decides validity: a vector is valid if it was measured, has enough confidence, and
    /// lies before the horizon of an oblique plane and within the reach of a lens's model.
    #[inline(always)]
    pub(super) fn sample_at(
        &self,
        start_px: [f32; 2],
        [u, v, confidence]: [f32; 3],
        is_measured: bool,
    ) -> Sample {
        let image_shift_px = if is_measured { [u, v] } else { [f32::NAN; 2] };
        let shift_px = self.calibration.shift_px(start_px, image_shift_px);
        let is_valid = shift_px[0].is_finite() && self.is_confident(confidence);
        Sample { start_px, image_shift_px, shift_px, confidence, is_valid }
    }

    /// The sample of a shift that has its middle where a valid sample starts, with that one's confidence.
    #[inline(always)]
    pub fn sample_through(&self, own: &Sample, [u, v]: [f32; 2]) -> Sample {
        let start_px = [own.start_px[0] - 0.5 * u, own.start_px[1] - 0.5 * v];
        Some(self.sample_at(start_px, [u, v, own.confidence], true))
            .filter(|it| it.is_valid)
            .unwrap_or(*own)
    }

    /// A displacement in the image, with any motion of the camera put back.
    #[inline(always)]
    pub fn filmed_shift_px(&self, start_px: [f32; 2], [u, v]: [f32; 2]) -> [f32; 2] {
        let of_camera = |camera: &CameraFlow| camera.shift_at_px(start_px);
        let [camera_u, camera_v] = self.subtracted_camera.get().map_or([0.0; 2], of_camera);
        [u + camera_u, v + camera_v]
    }

    /// Whether vectors with at least this confidence are read at the middles of their shifts. A displacement
    /// belongs to its place in the reference, and a vector that was not measured has no confidence.
    #[inline]
    pub fn reads_at_middle(&self, confidence: f32) -> bool {
        !self.has_strain && confidence > 0.0 && self.is_confident(confidence)
    }

    /// A sample's uncertainty, in pixels along the axes. It is NaN where the sample's shift is.
    #[inline(always)]
    pub fn uncertainty_px(&self, sample: &Sample) -> f32 {
        if sample.shift_px[0].is_nan() {
            return f32::NAN;
        }
        self.calibration.with_misfit_px(
            sample.start_px,
            sample.shift_px,
            self.own_uncertainty_px(sample),
        )
    }

    /// A sample's uncertainty in pixels along the axes, without that of the calibration.
    #[inline(always)]
    pub(super) fn own_uncertainty_px(&self, sample: &Sample) -> f32 {
        let Sample { start_px, image_shift_px, confidence, .. } = *sample;
        self.calibration.mapped_uncertainty_px(
            start_px,
            image_shift_px,
            uncertainty_px_of(confidence),
        )
    }

    /// Whether vorticity and divergence follow from the nine vectors in some columns and rows, with no fit.
    #[inline(always)]
    pub fn has_plain_gradients(&self, [columns, rows]: [[usize; 3]; 2]) -> bool {
        let is_clear =
            |mask: &Arc<Mask>| rows.iter().all(|&y| columns.iter().all(|&x| !mask.excludes(x, y)));
        !self.fits_all_gradients() && self.mask.as_ref().is_none_or(is_clear)
    }

    #[inline]
    pub fn fits_all_gradients(&self) -> bool {
        self.gauge_px > 0 || !self.calibration.keeps_lengths()
    }

    pub fn gradient_gauge(&self) -> Gauge {
        Gauge::across(if self.gauge_px == 0 { 2 * GRADIENT_REACH_PX } else { self.gauge_px })
    }

    pub fn strain_gauge(&self) -> Gauge {
        Gauge::across(if self.gauge_px == 0 { USUAL_STRAIN_GAUGE_PX } else { self.gauge_px })
    }
}
