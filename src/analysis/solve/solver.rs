//! From a pair of frames to its field.
//!
//! ```text
//! turn > retouch > crop to the restricting rectangle > flow > less the camera's motion > mean over time
//! ```

use std::sync::Arc;

use super::average::Average;
use super::camera_motion::without_camera;
use super::corrected::CorrectedField;
use super::settings::FieldSettings;
use crate::analysis::field::region::Region;
use crate::analysis::field::units::Span;
use crate::analysis::preprocess::alignment::ReferenceAlignment;
use crate::analysis::preprocess::preprocessor::Preprocessor;
use crate::analysis::preprocess::warp;
use crate::data::homography::Homography;
use crate::data::memory::check_memory;
use crate::data::{Frame, Size};
use crate::engine::{FieldHandle, Processor, check_sizes};
use crate::error::{Error, Result};
use crate::settings::{CameraMotion, Compare, Settings};
use crate::source::TimedFrame;

/// The flow is computed this far around a restricting rectangle, for what moves out of it.
const RECTANGLE_MARGIN_PX: usize = 32;

/// A frame as it came, turned, and as the engine gets it: retouched and cropped.
#[derive(Clone)]
pub(crate) struct PreparedFrame {
    pub oriented: Frame,
    pub cropped: Frame,
    /// How far it has turned against the reference, if it has been turned back.
    frame_from_reference: Option<Homography>,
}

#[derive(Clone)]
pub(crate) struct Solution {
    pub frames: [PreparedFrame; 2],
    /// The engine's own flow between the cropped frames.
    pub computed: FieldHandle,
    /// That with any turn put back, and the part of the frames that it covers.
    pub uncorrected: FieldHandle,
    pub crop: Region,
    /// The finished field, of the turned frames' size, and where in them it was computed.
    pub field: FieldHandle,
    pub region: Region,
    /// Of an average, the durations are the means.
    pub span: Span,
    /// It is an average that holds fewer pairs than it should, since there are no more before it.
    pub is_partial: bool,
}

/// It serves one recipe.
#[derive(Default)]
pub(crate) struct FieldSolver {
    pub field_settings: FieldSettings,
    /// The last pair's. A frame that comes again stays the same frame, so the engine knows it.
    frames: Vec<PreparedFrame>,
    average: Average,
    pub alignment: Option<ReferenceAlignment>,
    /// The size of the frames that the average is for.
    size: Size,
}

impl FieldSolver {
    pub fn new(field_settings: FieldSettings) -> Self {
        Self { field_settings, ..Self::default() }
    }

    pub fn restart_average(&mut self) {
        self.average = Average::default();
    }

    /// `settings` are those that the recipe was made from.
    pub fn solve(
        &mut self,
        processor: &mut Processor,
        preprocessor: &mut Preprocessor,
        settings: Settings,
        frames: [&TimedFrame; 2],
        mut span: Span,
    ) -> Result<Solution> {
        check_sizes(&frames[0].frame, &frames[1].frame)?;
        let size = frames[0].frame.layout().size;
        if size != self.size {
            *self = Self { size, ..Self::new(self.field_settings.clone()) };
        }
        let region = self.region(size)?;
        let crop = region.with_margin(RECTANGLE_MARGIN_PX, size);
        let first = self.prepare(preprocessor, frames[0], None, &crop)?;
        // A mean of displacements is for a scene that hardly moves.
        let may_rotate = self.field_settings.measure.compare == Compare::Reference
            && !self.field_settings.has_average();
        let second =
            self.prepare(preprocessor, frames[1], may_rotate.then_some(&first.oriented), &crop)?;
        let (frames, mask) = ([first, second], preprocessor.mask().cloned());
        let is_first = std::mem::replace(&mut self.frames, frames.to_vec()).is_empty();
        let computed = processor.flow(settings, frames.each_ref().map(|it| &it.cropped))?;
        let (mut field, mut camera_motion) =
            (computed.clone(), self.field_settings.measure.camera_motion);
        if let Some(rotation) = &frames[1].frame_from_reference {
            field = Arc::new(warp::field(&field, rotation, &crop, size)?);
        }
        let uncorrected = field.clone();
        if self.field_settings.has_average() {
            let is_excluded = |pixel| crop.is_excluded(mask.as_deref(), pixel);
            let less_camera =
                without_camera(&field, camera_motion, &region.within(&crop), is_excluded)?;
            let mean = self.average.mix(&self.field_settings, &mut span, less_camera);
            field = mean.inspect_err(|_| self.restart_average())?;
            camera_motion = CameraMotion::Keep;
        }
        if !self.field_settings.is_plain() {
            if is_first {
                check_memory(
                    24 * region.size().pixels(),
                    format_args!("correcting a field of {}", region.size()),
                )?;
            }
            field = Arc::new(CorrectedField::new(
                field,
                [crop.clone(), region.clone()],
                size,
                mask,
                camera_motion,
            ));
        }
        let is_partial = self.field_settings.has_average()
            && self.average.count() < self.field_settings.measure.average_pairs.into();
        Ok(Solution { frames, computed, uncorrected, crop, field, region, span, is_partial })
    }

    /// With a `reference`, a frame that has turned much against it is turned back.
    fn prepare(
        &mut self,
        preprocessor: &mut Preprocessor,
        timed: &TimedFrame,
        reference: Option<&Frame>,
        crop: &Region,
    ) -> Result<PreparedFrame> {
        if let Some(known) = self.frames.iter().find(|known| known.oriented.is_same(&timed.frame)) {
            return Ok(known.clone());
        }
        let oriented = timed.frame.clone();
        let frame_from_reference = reference.and_then(|reference| {
            self.alignment.take_if(|alignment| !alignment.reference.is_same(reference));
            self.alignment
                .get_or_insert_with(|| ReferenceAlignment::new(reference))
                .rotation_of(&oriented)
        });
        let cropped = crop.crop(&preprocessor.apply(
            &oriented,
            timed.index,
            frame_from_reference.as_ref(),
        )?);
        Ok(PreparedFrame { oriented, cropped, frame_from_reference })
    }

    /// Where the flow is computed, in turned frames of a size.
    pub fn region(&self, size: Size) -> Result<Region> {
        let whole = Region::whole(size);
        let region = match self.field_settings.rectangle_px {
            None => whole,
            Some(corners) => whole.between(corners).ok_or_else(|| {
                Error::Invalid(format!(
                    "the rectangle that restricts the computation is outside the frame of {size}; \
                     move it or delete it"
                ))
            })?,
        };
        Average::check(self.field_settings.measure.average_pairs, region.size().pixels())?;
        Ok(region)
    }
}
