//! From a pair of frames to its field.
//!
//! ```text
//! turn > crop to the restricting rectangle > flow > less the camera's motion > mean over time
//! ```

use std::sync::Arc;

use super::average::Average;
use super::camera_motion::without_camera;
use super::corrected::CorrectedField;
use super::recipe::Recipe;
use super::region::Region;
use super::units::Span;
use crate::data::memory::check_memory;
use crate::data::{Frame, Size};
use crate::engine::{FieldHandle, Processor, check_sizes};
use crate::error::{Error, Result};
use crate::settings::{CameraMotion, Settings};

/// The flow is computed this far around a restricting rectangle, for what moves out of it.
const RECTANGLE_MARGIN_PX: usize = 32;

/// A frame as it came, turned, and cropped.
#[derive(Clone)]
pub(super) struct PreparedFrame {
    original: Frame,
    pub turned: Frame,
    pub cropped: Frame,
}

#[derive(Clone)]
pub(super) struct Solution {
    pub frames: [PreparedFrame; 2],
    /// The engine's own flow between the cropped frames.
    pub computed: FieldHandle,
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
pub(super) struct FieldSolver {
    pub recipe: Recipe,
    /// The last pair's. A frame that comes again stays the same frame, so the engine knows it.
    frames: Vec<PreparedFrame>,
    average: Average,
    /// The size of the frames that the average is for.
    size: Size,
}

impl FieldSolver {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, ..Self::default() }
    }

    pub fn restart_average(&mut self) {
        self.average = Average::default();
    }

    /// `settings` are those that the recipe was made from.
    pub fn solve(
        &mut self,
        processor: &mut Processor,
        settings: Settings,
        frames: [&Frame; 2],
        mut span: Span,
    ) -> Result<Solution> {
        check_sizes(frames[0], frames[1])?;
        let size = self.recipe.orientation.size(frames[0].layout().size);
        if size != self.size {
            *self = Self { size, ..Self::new(self.recipe) };
        }
        let region = self.region()?;
        let crop = region.with_margin(RECTANGLE_MARGIN_PX, size);
        let frames = frames.map(|frame| self.prepare(frame, &crop));
        let is_first = std::mem::replace(&mut self.frames, frames.to_vec()).is_empty();
        let computed = processor.flow(settings, frames.each_ref().map(|it| &it.cropped))?;
        let (mut field, mut camera_motion) = (computed.clone(), self.recipe.measure.camera_motion);
        if self.recipe.has_average() {
            let steadied = without_camera(&field, camera_motion, &region.within(&crop))?;
            let mean = self.average.mix(&self.recipe, &mut span, steadied);
            field = mean.inspect_err(|_| self.restart_average())?;
            camera_motion = CameraMotion::Keep;
        }
        if !self.recipe.is_plain() {
            if is_first {
                check_memory(
                    24 * region.size().pixels(),
                    format_args!("correcting a field of {}", region.size()),
                )?;
            }
            field =
                Arc::new(CorrectedField::new(field, [crop, region.clone()], size, camera_motion));
        }
        let is_partial = self.recipe.has_average()
            && self.average.count() < self.recipe.measure.average_pairs.into();
        Ok(Solution { frames, computed, field, region, span, is_partial })
    }

    fn prepare(&self, frame: &Frame, crop: &Region) -> PreparedFrame {
        let known = self.frames.iter().find(|known| known.original.is_same(frame));
        known.cloned().unwrap_or_else(|| {
            let turned = self.recipe.orientation.frame(frame);
            PreparedFrame { original: frame.clone(), cropped: crop.crop(&turned), turned }
        })
    }

    fn region(&self) -> Result<Region> {
        let (size, whole) = (self.size, Region::whole(self.size));
        let region = match self.recipe.rectangle_px {
            None => whole,
            Some(corners) => whole.between(corners).ok_or_else(|| {
                Error::Invalid(format!(
                    "the rectangle that restricts the computation is outside the frame of {size}; \
                     move it or delete it"
                ))
            })?,
        };
        Average::check(self.recipe.measure.average_pairs, region.size().pixels())?;
        Ok(region)
    }
}
