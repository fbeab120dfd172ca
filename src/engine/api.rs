//! The library's engine: frames are pushed one by one, and the last result is lent out.

use std::fmt;

use super::executor::Computed;
#[cfg(test)]
use super::executor::Timing;
use super::handle::FieldHandle;
use super::processor::{Backend, Processor, check_sizes};
use super::schedule::Work;
#[cfg(test)]
use crate::data::Picture;
use crate::data::{FlowField, Frame, Track, uncertainty_px_of};
use crate::error::{Error, Result};
use crate::settings::{Settings, TrackSettings};

/// Computes the flow from each frame that it is given to the next.
///
/// The flow of a pair depends only on its two frames, the settings and the back end.
pub struct Engine {
    pub(super) processor: Processor,
    pub(super) work: Work,
    /// The last frame pushed, unless it has been forgotten, and what was computed for it.
    last: Option<Frame>,
    pub(super) computed: Computed,
}

impl Engine {
    /// Starts an engine on a back end.
    ///
    /// # Errors
    /// A setting is out of range, or the GPU back end that was asked for does not work here.
    pub fn new(backend: Backend, settings: Settings) -> Result<Self> {
        settings.check()?;
        let (processor, work) = (Processor::new(backend)?, Work::flow(settings));
        Ok(Self { processor, work, last: None, computed: Computed::default() })
    }

    /// The back end at work, which is never [`Backend::Auto`].
    pub fn backend(&self) -> Backend {
        self.processor.backend()
    }

    /// The back end and its hardware in words, with the reason if the GPUs were passed over.
    pub fn description(&self) -> String {
        self.processor.description()
    }

    /// Changes the settings. If they differ from the old ones, the last frame is forgotten.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn set_settings(&mut self, settings: Settings) -> Result<()> {
        settings.check()?;
        if settings != self.work.settings {
            self.work.settings = settings;
            self.reset();
        }
        Ok(())
    }

    /// Turns the tracks on, or with `None` off. They are off at first. If that changes anything, the last
    /// frame is forgotten.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn set_tracking(&mut self, tracking: Option<TrackSettings>) -> Result<()> {
        tracking.iter().try_for_each(TrackSettings::check)?;
        if tracking != self.work.tracking {
            self.work.tracking = tracking;
            self.reset();
        }
        Ok(())
    }

    /// Forgets the last frame, so that the next one starts a new sequence, of any size.
    pub fn reset(&mut self) {
        (self.last, self.computed) = (None, Computed::default());
    }

    /// Takes the next frame and computes the flow to it from the last one. Says whether there was
    /// a last one, and so whether there is now a flow to read.
    ///
    /// # Errors
    /// The frame's size differs from the last one's, or the GPU fails.
    pub fn push(&mut self, frame: &Frame) -> Result<bool> {
        self.last.iter().try_for_each(|last| check_sizes(last, frame))?;
        // The old field is dropped first, so that its memory serves again.
        let (last, tracks) = (self.last.take(), std::mem::take(&mut self.computed).tracks);
        self.computed =
            self.processor.run(self.work, last.as_ref().map(|last| (last, &tracks)), frame)?;
        self.last = Some(frame.clone());
        Ok(last.is_some())
    }

    /// The flow from `earlier` to `later`, whatever was pushed before.
    ///
    /// # Errors
    /// The frames differ in size, or the GPU fails.
    pub fn pair(&mut self, earlier: &Frame, later: &Frame) -> Result<FlowField<'_>> {
        self.reset();
        self.push(earlier)?;
        self.push(later)?;
        self.flow()
    }

    /// The flow between the last two frames.
    ///
    /// # Errors
    /// Fewer than two frames were pushed, or the GPU fails.
    pub fn flow(&mut self) -> Result<FlowField<'_>> {
        self.field()?.flow()
    }

    /// The confidence of each vector of [`Self::flow`], from 0 to 1, row by row.
    ///
    /// # Errors
    /// Fewer than two frames were pushed, or the GPU fails.
    pub fn confidence(&mut self) -> Result<&[f32]> {
        self.field()?.confidence()
    }

    /// The distance in pixels within which the true vector lies two times in three, for each vector of
    /// [`Self::flow`], row by row.
    ///
    /// # Errors
    /// Fewer than two frames were pushed, or the GPU fails.
    pub fn uncertainty_px(&mut self) -> Result<Vec<f32>> {
        Ok(self.confidence()?.iter().copied().map(uncertainty_px_of).collect())
    }

    /// The points that are followed, where they are in the last frame, in order of identity. There
    /// are none before the first frame of a sequence.
    ///
    /// # Errors
    /// The tracks were not turned on by [`Self::set_tracking`], or the GPU fails.
    pub fn tracks(&mut self) -> Result<&[Track]> {
        if self.work.tracking.is_none() {
            return Err(Error::Invalid("the tracks are off; set_tracking turns them on".into()));
        }
        Ok(&self.computed.tracks.tracks)
    }

    fn field(&self) -> Result<&FieldHandle> {
        let missing = || Error::Invalid("there is no flow until two frames are pushed".into());
        self.computed.field.as_ref().ok_or_else(missing)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Engine")
            .field("backend", &self.backend())
            .field("settings", &self.work.settings)
            .field("tracking", &self.work.tracking)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
impl Engine {
    pub(crate) fn picture(&mut self, frame: &Frame) -> Result<Picture> {
        self.processor.picture(frame, self.work.settings.demosaic)
    }

    /// Times the stages from the last frame to itself.
    pub(super) fn time_stages(&mut self) -> Result<Vec<Timing>> {
        let last = self.last.as_ref().expect("a frame was pushed");
        self.processor.time_stages(self.work, (last, &self.computed.tracks), last)
    }
}
