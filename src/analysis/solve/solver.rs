//! Computes the field of a pair of oriented frames.
//!
//! ```text
//! preprocess > crop to the restricting rectangle > flow > less the camera's motion > mean over time
//! ```

use std::sync::Arc;

use super::average::Average;
use super::camera_motion::{CameraStep, fit_camera, without_camera};
use super::corrected::CorrectedField;
use super::settings::FieldSettings;
use crate::analysis::field::region::Region;
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::field::units::Span;
use crate::analysis::field::values::Field;
use crate::analysis::preprocess::alignment::ReferenceAlignment;
use crate::analysis::preprocess::mask::Mask;
use crate::analysis::preprocess::preprocessor::Preprocessor;
use crate::analysis::preprocess::{missing, warp};
#[cfg(feature = "viewer")]
use crate::data::FlowField;
use crate::data::homography::Homography;
use crate::data::memory::check_memory;
use crate::data::{Frame, Size};
use crate::engine::{FieldHandle, Processor, check_sizes};
use crate::error::{Error, Result};
use crate::settings::{CameraMotion, Config};
use crate::source::TimedFrame;

/// The flow is computed this far around a restricting rectangle, for what moves out of it.
const RECTANGLE_MARGIN_PX: usize = 32;

/// A frame as it came, and as the engine gets it: preprocessed and cropped.
#[derive(Clone)]
pub(crate) struct PreparedFrame {
    given: Frame,
    pub cropped: Frame,
    /// How far the frame has rotated against the reference, if it has been aligned with that.
    frame_from_reference: Option<Homography>,
}

/// A pair's field, with the steps that led to it.
#[derive(Clone)]
pub(crate) struct Solution {
    #[cfg_attr(
        not(feature = "viewer"),
        allow(dead_code, reason = "only the window inspects them")
    )]
    pub frames: [PreparedFrame; 2],
    /// The engine's own flow between the cropped frames.
    computed: FieldHandle,
    /// The engine's flow with any rotation put back, and the part of the frames that it covers.
    uncorrected: FieldHandle,
    crop: Region,
    camera_motion: CameraMotion,
    /// The finished field, of the frames' size, and where in them it was computed.
    field: FieldHandle,
    region: Region,
    mask: Option<Arc<Mask>>,
    /// The field's span. An average has the means of the durations.
    pub span: Span,
    /// Whether the field is an average that holds fewer pairs than it should, since no more come before it.
    pub is_partial: bool,
}

impl Solution {
    /// The time that the flow took, from the raw frame in the back end's memory. Waits for the flow.
    pub fn compute_ms(&self) -> Result<f32> {
        self.computed.compute_ms()
    }

    /// The camera's motion that has been subtracted from the flow, if any.
    pub fn camera_step(&self) -> Result<Option<CameraStep>> {
        let Self { uncorrected, crop, region, mask, .. } = self;
        let is_excluded = |pixel| crop.is_excluded(mask.as_deref(), pixel);
        let camera =
            fit_camera(uncorrected, self.camera_motion, &region.within(crop), is_excluded)?;
        Ok(camera.map(|camera| CameraStep::of(&camera, crop)))
    }

    /// The flow that matches the two frames: the engine's own, unless they were cropped or preprocessed.
    #[cfg(feature = "viewer")]
    pub fn matching_flow(&self) -> Result<FlowField<'_>> {
        let are_unchanged = self.frames.iter().all(|it| it.cropped.is_same(&it.given));
        if are_unchanged { self.computed.flow() } else { self.field.flow() }
    }
}

/// Solves one pair after another under a config, and knows nothing of where the frames come from.
pub(crate) struct FieldSolver {
    pub config: Arc<Config>,
    pub settings: Arc<FieldSettings>,
    /// The config's rule for reading, without the frames' size.
    pub rule: ReadingRule,
    pub processor: Processor,
    pub preprocessor: Preprocessor,
    pub earlier: EarlierPairs,
}

/// What the pairs so far have left for the next one.
#[derive(Default)]
pub(crate) struct EarlierPairs {
    /// The last pair's frames. A frame that comes again stays the same frame, so the engine knows it.
    frames: Vec<PreparedFrame>,
    pub average: Average,
    pub alignment: Option<ReferenceAlignment>,
    size: Size,
}

impl FieldSolver {
    pub fn new(processor: Processor, config: Config) -> Result<Self> {
        config.check()?;
        Ok(Self {
            settings: Arc::new(FieldSettings::new(&config)),
            rule: ReadingRule::new(&config, Size::default()),
            config: Arc::new(config),
            processor,
            preprocessor: Preprocessor::default(),
            earlier: EarlierPairs::default(),
        })
    }

    /// Takes other settings, and says whether they give other vectors.
    pub fn set_config(&mut self, config: Config) -> Result<bool> {
        config.check()?;
        let settings = FieldSettings::new(&config);
        let solves_otherwise = !settings.solves_as(&self.settings);
        if solves_otherwise {
            self.earlier = EarlierPairs::default();
        }
        self.rule = ReadingRule::new(&config, Size::default());
        (self.config, self.settings) = (Arc::new(config), Arc::new(settings));
        Ok(solves_otherwise)
    }

    /// Starts the flow, and does not wait for a GPU. The preprocessor must be ready for these frames.
    pub fn solve(&mut self, frames: [&TimedFrame; 2], mut span: Span) -> Result<Solution> {
        check_sizes(&frames[0].frame, &frames[1].frame)?;
        let (size, settings) = (frames[0].frame.layout().size, self.settings.clone());
        if size != self.earlier.size {
            self.earlier = EarlierPairs { size, ..EarlierPairs::default() };
        }
        let region = self.region(size)?;
        let crop = region.with_margin(RECTANGLE_MARGIN_PX, size);
        let first = self.prepare(frames[0], None, &crop)?;
        // A mean of displacements is for a scene that hardly moves.
        let may_rotate = span.is_displacement && !settings.has_average();
        let second = self.prepare(frames[1], may_rotate.then_some(&first.given), &crop)?;
        let frames = [first, second];
        let is_first = std::mem::replace(&mut self.earlier.frames, frames.to_vec()).is_empty();

        let computed =
            self.processor.flow(self.config.flow, frames.each_ref().map(|it| &it.cropped))?;
        let uncorrected = match &frames[1].frame_from_reference {
            Some(rotation) => Arc::new(warp::field(&computed, rotation, &crop, size)?),
            None => computed.clone(),
        };
        let (given, excluded) = (frames.each_ref().map(|it| &it.given), self.preprocessor.mask());
        let with_missing = missing::pair_mask(
            given,
            (&uncorrected, &crop),
            &settings.flow,
            excluded.map(|it| &**it),
        )?
        .map(Arc::new);
        let mask = with_missing.as_ref().or(excluded).cloned();
        let (mut field, camera_motion) = (uncorrected.clone(), settings.measure.camera_motion);
        let average = &mut self.earlier.average;
        if settings.has_average() {
            let is_excluded = |pixel| crop.is_excluded(mask.as_deref(), pixel);
            let less_camera =
                without_camera(&field, camera_motion, &region.within(&crop), is_excluded)?;
            let term = match &with_missing {
                Some(mask) => missing::without_excluded(&less_camera, &crop, mask)?,
                None => less_camera,
            };
            let mean = average.mix(&settings, &mut span, term);
            field = mean.inspect_err(|_| *average = Average::default())?;
        }
        if !settings.is_plain() || mask.is_some() {
            if is_first {
                check_memory(
                    24 * region.size().pixels(),
                    format_args!("correcting a field of {}", region.size()),
                )?;
            }
            let left_in = if settings.has_average() { CameraMotion::Keep } else { camera_motion };
            let regions = [crop.clone(), region.clone()];
            field = Arc::new(CorrectedField::new(field, regions, size, mask.clone(), left_in));
        }
        let is_partial =
            settings.has_average() && average.count() < settings.measure.average_pairs.into();
        Ok(Solution {
            frames,
            computed,
            uncorrected,
            crop,
            camera_motion,
            field,
            region,
            mask,
            span,
            is_partial,
        })
    }

    /// A solution's field, to be read under the settings in force.
    pub fn field(&self, Solution { field, region, mask, .. }: &Solution) -> Field {
        let (frame_size, region, mask) = (field.size(), region.clone(), mask.clone());
        Field { stored: field.clone(), rule: ReadingRule { frame_size, region, mask, ..self.rule } }
    }

    /// Preprocesses and crops a frame. If it has rotated much against a `reference`, it is aligned with that.
    fn prepare(
        &mut self,
        timed: &TimedFrame,
        reference: Option<&Frame>,
        crop: &Region,
    ) -> Result<PreparedFrame> {
        let (given, EarlierPairs { frames, alignment, .. }) =
            (timed.frame.clone(), &mut self.earlier);
        if let Some(known) = frames.iter().find(|known| known.given.is_same(&given)) {
            return Ok(known.clone());
        }
        let frame_from_reference = reference.and_then(|reference| {
            alignment.take_if(|alignment| !alignment.reference.is_same(reference));
            alignment.get_or_insert_with(|| ReferenceAlignment::new(reference)).rotation_of(&given)
        });
        let cropped = crop.crop(&self.preprocessor.apply(
            &given,
            timed.index,
            frame_from_reference.as_ref(),
        )?);
        Ok(PreparedFrame { given, cropped, frame_from_reference })
    }

    /// The region in which the flow is computed, in frames of a size.
    pub fn region(&self, size: Size) -> Result<Region> {
        let whole = Region::whole(size);
        let region = match self.settings.rectangle_px {
            None => whole,
            Some(corners) => whole.between(corners).ok_or_else(|| {
                Error::Invalid(format!(
                    "the rectangle that restricts the computation is outside the frame of {size}; \
                     move it or delete it"
                ))
            })?,
        };
        Average::check(self.settings.measure.average_pairs, region.size().pixels())?;
        Ok(region)
    }
}
