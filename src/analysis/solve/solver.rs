//! Computes the field of a pair of oriented frames.
//!
//! ```text
//! preprocess > crop to the restricting rectangle > flow > composed with a key frame's > less the camera's motion > mean over time
//! ```

use std::collections::VecDeque;
use std::sync::Arc;

use super::average::Average;
use super::calibration_notices::CalibrationNotices;
use super::camera_motion::CameraFit;
use super::camera_path::CameraPath;
use super::corrected::CorrectedField;
use super::prepared::{Matched, PreparedFrame};
use super::renewal::{Displacement, Renewals};
use super::settings::FieldSettings;
use crate::analysis::field::region::Region;
use crate::analysis::field::rule::{LateCamera, ReadingRule};
use crate::analysis::field::units::Span;
use crate::analysis::field::values::Field;
use crate::analysis::preprocess::alignment::ReferenceAlignment;
use crate::analysis::preprocess::missing;
use crate::analysis::preprocess::preprocessor::Preprocessor;
#[cfg(feature = "viewer")]
use crate::data::FlowField;
use crate::data::mask::Mask;
use crate::data::memory::check_memory;
use crate::data::{Frame, Size};
use crate::engine::{CameraFlow, Correction, FieldHandle, Processor, check_sizes, corrected};
use crate::error::{Error, Result, Warning};
use crate::settings::Config;
use crate::source::TimedFrame;

/// The flow is computed this far around a restricting rectangle, for what moves out of it.
const RECTANGLE_MARGIN_PX: usize = 32;
/// The most flows that are kept for their fields, once a followed object has needed their camera's motion.
const MAX_FLOWS_AHEAD: usize = 6;

/// The flow of a pair, before anything is subtracted from it.
#[derive(Clone)]
pub(crate) struct PairFlow {
    /// The pair's own frames, and those that were matched. The first of these is a key frame if `is_composed`.
    given: [Frame; 2],
    pub frames: [PreparedFrame; 2],
    #[cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "only the inspector asks"))]
    is_composed: bool,
    /// The engine's own flow between the cropped frames.
    computed: FieldHandle,
    /// The engine's flow with any rotation put back and composed with a key frame's, and the part of the frames that it covers.
    uncorrected: FieldHandle,
    crop: Region,
    /// The part of the frames that the field is wanted for.
    region: Region,
    /// The excluded areas, with the vectors that missing pixels disturb if `has_missing`.
    mask: Option<Arc<Mask>>,
    has_missing: bool,
    pub camera: Option<Arc<CameraFit>>,
}

impl PairFlow {
    /// The camera's motion for a followed object, from which its own motion must not be subtracted.
    pub fn camera_motion_of_scene(&self) -> Result<Option<CameraFlow>> {
        self.camera.as_ref().map_or(Ok(None), |camera| camera.motion_of_scene())
    }

    /// A field that covers the crop, as one of the whole frames.
    fn corrected(&self, cropped: FieldHandle, camera: Option<Arc<CameraFit>>) -> FieldHandle {
        let (regions, size) =
            ([self.crop.clone(), self.region.clone()], self.frames[0].given.layout().size);
        Arc::new(CorrectedField::new(cropped, regions, size, self.mask.clone(), camera))
    }
}

/// A finished field, of the frames' size.
#[derive(Clone)]
pub(crate) struct SolvedField {
    stored: FieldHandle,
    /// The camera's motion that a displacement has lost.
    subtracted_camera: LateCamera,
}

/// A pair's field, with the steps that led to it.
#[derive(Clone)]
pub(crate) struct Solution {
    pub flow: PairFlow,
    pub field: SolvedField,
    /// The span and the field of this pair alone, if `field` is an average.
    pub unaveraged: Option<(Span, SolvedField)>,
    /// The field's span. An average has the means of the durations.
    pub span: Span,
    /// Whether the field is an average that holds fewer pairs than it should, since no more come before it.
    pub is_partial: bool,
}

impl Solution {
    /// The time that the flow took, from the raw frame in the back end's memory. Waits for the flow.
    pub fn compute_ms(&self) -> Result<f32> {
        self.flow.computed.compute_ms()
    }

    /// The flow that matches the two frames: the engine's own, unless they were cropped or preprocessed.
    #[cfg(feature = "viewer")]
    pub fn matching_flow(&self) -> Result<FlowField<'_>> {
        let are_unchanged = self.flow.frames.iter().all(|it| it.cropped.is_same(&it.given));
        if are_unchanged && !self.flow.is_composed {
            self.flow.computed.flow()
        } else {
            self.field.stored.flow()
        }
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
    notices: CalibrationNotices,
}

/// What the pairs so far have left for the next one.
#[derive(Default)]
pub(crate) struct EarlierPairs {
    /// The last pair's frames. A frame that comes again stays the same frame, so the engine knows it.
    frames: Vec<PreparedFrame>,
    /// The flows that were computed ahead of their fields, oldest first.
    flows_ahead: VecDeque<PairFlow>,
    pub camera_path: CameraPath,
    pub average: Average,
    /// The alignments with the key frame and with the first reference. The one that was used last comes last.
    alignments: Vec<ReferenceAlignment>,
    pub renewals: Renewals,
    /// The frame after the one that is solved next, if its match with a reference is to start ahead.
    pub coming: Option<TimedFrame>,
    size: Size,
}

impl EarlierPairs {
    /// Gives the work that starts the search for a coming frame's rotation, if the last frame has needed one.
    pub fn rotation_search(&mut self) -> Option<impl FnMut(&Frame)> {
        let (key, prepared) = (self.renewals.key_frame(), &self.frames);
        let is_in_force =
            |it: &&mut ReferenceAlignment| key.is_none_or(|key| key.is_same(&it.reference));
        let alignment =
            self.alignments.iter_mut().rfind(is_in_force).filter(|it| it.is_searching)?;
        Some(|frame: &Frame| {
            if !prepared.iter().any(|it| it.given.is_same(frame)) {
                alignment.search_ahead(frame);
            }
        })
    }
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
            notices: CalibrationNotices::default(),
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

    /// What has yet to be said of the calibration, and of a GPU that has failed.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        let mut warnings = self.notices.take(&self.config.setup);
        warnings.extend(self.processor.take_warning());
        warnings
    }

    /// Starts the flow, and does not wait for a GPU. The preprocessor must be ready for these frames.
    pub fn solve(&mut self, frames: [&TimedFrame; 2], mut span: Span) -> Result<Solution> {
        let (flow, settings) = (self.flow(frames)?, self.settings.clone());
        let subtracted_camera = flow
            .camera
            .as_ref()
            .filter(|_| span.is_displacement)
            .map(|it| it.late_motion())
            .unwrap_or_default();
        let stored = match settings.is_plain() && flow.mask.is_none() {
            true => flow.uncorrected.clone(),
            false => flow.corrected(flow.uncorrected.clone(), flow.camera.clone()),
        };
        let field = SolvedField { stored, subtracted_camera: subtracted_camera.clone() };
        if !settings.has_average() {
            return Ok(Solution { flow, field, unaveraged: None, span, is_partial: false });
        }
        let less_camera =
            flow.camera.as_ref().map_or(Ok(&flow.uncorrected), |it| it.less_camera())?;
        let term = match flow.mask.as_ref().filter(|_| flow.has_missing) {
            Some(mask) => missing::without_excluded(less_camera, &flow.crop, mask)?,
            None => less_camera.clone(),
        };
        let (average, pairs) = (&mut self.earlier.average, settings.measure.average_pairs);
        let unaveraged = Some((span, field));
        let mean = average.mix(&settings, &mut span, term);
        let field = SolvedField {
            stored: flow.corrected(mean.inspect_err(|_| *average = Average::default())?, None),
            subtracted_camera: LateCamera::known(average.camera.mix(
                span.frame,
                subtracted_camera.get().copied(),
                pairs,
            )),
        };
        Ok(Solution { flow, field, unaveraged, span, is_partial: average.count() < pairs.into() })
    }

    /// The camera's motion from one frame to another. Their flow is kept for a while, since their field may come.
    pub fn camera_between(&mut self, frames: [&TimedFrame; 2]) -> Result<Option<CameraFlow>> {
        let flow = self.flow(frames)?;
        self.keep_ahead(flow).camera_motion_of_scene()
    }

    /// Judges a frame between a reference and a wanted frame, which may make it the key frame.
    pub fn judge(&mut self, frames: [&TimedFrame; 2]) -> Result<()> {
        self.new_flow(frames).map(drop)
    }

    /// Matches a frame with the first reference, and keeps that flow for its field if it is intact.
    pub fn try_first_reference(&mut self, frames: [&TimedFrame; 2]) -> Result<()> {
        let flow = self.new_flow(frames)?;
        if self.earlier.renewals.has_judged(frames[1].index) {
            self.keep_ahead(flow);
        }
        Ok(())
    }

    fn keep_ahead(&mut self, flow: PairFlow) -> &PairFlow {
        if self.earlier.flows_ahead.len() == MAX_FLOWS_AHEAD {
            self.earlier.flows_ahead.pop_front();
        }
        self.earlier.flows_ahead.push_back_mut(flow)
    }

    /// Forgets the earlier pairs unless they have frames of this size.
    pub fn expect_size(&mut self, size: Size) {
        if size != self.earlier.size {
            self.earlier = EarlierPairs { size, ..EarlierPairs::default() };
        }
    }

    fn flow(&mut self, frames: [&TimedFrame; 2]) -> Result<PairFlow> {
        let is_of_frames =
            |flow: &PairFlow| (0..2).all(|side| flow.given[side].is_same(&frames[side].frame));
        let ahead = &mut self.earlier.flows_ahead;
        let known = ahead.iter().position(is_of_frames).and_then(|at| ahead.remove(at));
        known.map_or_else(|| self.new_flow(frames), Ok)
    }

    fn new_flow(&mut self, frames: [&TimedFrame; 2]) -> Result<PairFlow> {
        check_sizes(&frames[0].frame, &frames[1].frame)?;
        let (size, settings) = (frames[0].frame.layout().size, self.settings.clone());
        self.expect_size(size);
        let [crop, region] = self.crop_and_region(size)?;
        let (is_first, in_frames) =
            (self.earlier.frames.is_empty(), self.preprocessor.mask().cloned());
        let mut found = if self.rule.has_strain {
            let is_measured = |[x, y]: [usize; 2]| {
                in_frames
                    .as_ref()
                    .is_none_or(|it| !it.excludes(crop.columns.start + x, crop.rows.start + y))
            };
            let mut renewals = std::mem::take(&mut self.earlier.renewals);
            let coming = self.earlier.coming.take().filter(|it| it.frame.layout().size == size);
            let found = renewals.displacement(frames, coming.as_ref(), is_measured, &mut |it| {
                self.match_frames(it, &crop)
            });
            self.earlier.renewals = renewals;
            found?
        } else {
            Displacement::direct(self.match_frames(frames, &crop)?)
        };
        let (given, excluded) =
            (frames.map(|it| &it.frame), found.excluded.as_ref().or(in_frames.as_ref()));
        let with_missing = missing::pair_mask(
            given,
            (&found.field, &crop),
            &settings.flow,
            excluded.map(|it| &**it),
        )?;
        let has_missing = with_missing.is_some();
        let mask = with_missing.map(Arc::new).or_else(|| excluded.cloned());
        self.earlier.renewals.renew(
            (frames[1], &crop),
            &mut found,
            [mask.as_ref(), in_frames.as_ref()],
        )?;
        let Displacement { matched: (frames, computed), field: uncorrected, is_composed, .. } =
            found;
        if is_first && (!settings.is_plain() || mask.is_some()) {
            check_memory(
                24 * region.size().pixels(),
                format_args!("correcting a field of {}", region.size()),
            )?;
        }
        let rule = ReadingRule {
            frame_size: size,
            region: crop.clone(),
            mask: mask.clone(),
            ..self.rule.clone()
        };
        let rectangle = settings.rectangle_px.map(|_| &region);
        let camera = CameraFit::new(&uncorrected, settings.measure.camera_motion, rule, rectangle)
            .map(Arc::new);
        let given = given.map(Frame::clone);
        Ok(PairFlow {
            given,
            frames,
            is_composed,
            computed,
            uncorrected,
            crop,
            region,
            mask,
            has_missing,
            camera,
        })
    }

    /// Starts the flow between two frames within `crop`, and gives it with any rotation put back.
    fn match_frames(
        &mut self,
        frames: [&TimedFrame; 2],
        crop: &Region,
    ) -> Result<(Matched, FieldHandle)> {
        let first = self.prepare(frames[0], None, crop);
        // A mean of displacements is for a scene that hardly moves.
        let may_rotate = self.rule.has_strain && !self.settings.has_average();
        let second = self.prepare(frames[1], may_rotate.then_some(&first.given), crop);
        let (frame_size, frames) = (first.given.layout().size, [first, second]);
        self.earlier.frames = frames.to_vec();

        let computed =
            self.processor.flow(self.config.flow, frames.each_ref().map(|it| &it.cropped))?;
        let field = match frames[1].frame_from_reference {
            Some(frame_from_reference) => {
                let origin_px = [crop.columns.start, crop.rows.start];
                corrected(
                    &computed,
                    Correction::AddRotation { frame_from_reference, origin_px, frame_size },
                )?
            }
            None => computed.clone(),
        };
        Ok(((frames, computed), field))
    }

    /// One of a solution's fields, to be read under the settings in force.
    pub fn field(&self, Solution { flow, .. }: &Solution, field: &SolvedField) -> Field {
        let rule = ReadingRule {
            frame_size: field.stored.size(),
            region: flow.region.clone(),
            mask: flow.mask.clone(),
            subtracted_camera: field.subtracted_camera.clone(),
            ..self.rule
        };
        Field { stored: field.stored.clone(), rule }
    }

    /// Preprocesses and crops a frame. If it has rotated much against a `reference`, it is aligned with that.
    fn prepare(
        &mut self,
        timed: &TimedFrame,
        reference: Option<&Frame>,
        crop: &Region,
    ) -> PreparedFrame {
        let (given, EarlierPairs { frames, alignments, .. }) =
            (timed.frame.clone(), &mut self.earlier);
        let suits = |known: &&PreparedFrame| match reference.filter(|it| !it.is_same(&given)) {
            Some(reference) => known.reference.as_ref().is_some_and(|own| own.is_same(reference)),
            None => known.frame_from_reference.is_none(),
        };
        if let Some(known) = frames.iter().filter(suits).find(|known| known.given.is_same(&given)) {
            return known.clone();
        }
        let frame_from_reference = reference.and_then(|reference| {
            let known = alignments.iter().position(|it| it.reference.is_same(reference));
            let alignment = known
                .map_or_else(|| ReferenceAlignment::new(reference), |at| alignments.remove(at));
            alignments.drain(..alignments.len().saturating_sub(1));
            alignments.push_mut(alignment).rotation_of(&given)
        });
        let cropped = self.preprocessor.apply(&given, timed.index, frame_from_reference, crop);
        PreparedFrame { given, cropped, frame_from_reference, reference: reference.cloned() }
    }

    /// For frames of a size: the part that the flow is computed in, and the region within it that has a field.
    pub fn crop_and_region(&self, size: Size) -> Result<[Region; 2]> {
        let whole = Region::whole(size);
        let region = match self.settings.rectangle_px {
            None => whole.clone(),
            Some(corners) => whole.between(corners).ok_or_else(|| {
                Error::Invalid(format!(
                    "the rectangle that restricts the computation is outside the frame of {size}; \
                     move it or delete it"
                ))
            })?,
        };
        let crop = match self.settings.rectangle_px {
            Some(_) if self.settings.subtracts_camera() => {
                CameraFit::check_room(&region, size).map(|()| whole)?
            }
            _ => region.with_margin(RECTANGLE_MARGIN_PX, size),
        };
        Average::check(self.settings.measure.average_pairs, crop.size().pixels())?;
        Ok([crop, region])
    }
}
