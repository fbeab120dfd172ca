//! What becomes of the results.

use crate::analysis::run::batch::TrackedPair;
use crate::analysis::{Analysis, Measurement, PendingField};
use crate::data::Picture;
use crate::error::Result;

/// Draws the pictures of an overlay.
pub(crate) trait Painter {
    /// The next picture, in 8 bits: the measurement's shown frame under its field.
    fn paint(&mut self, analysis: &mut Analysis, measurement: &Measurement) -> Result<Picture>;

    /// The same as a window does it: the picture stays on the GPU. It returns once that is done.
    fn paint_on_gpu(&mut self, analysis: &mut Analysis, measurement: &Measurement) -> Result<()>;
}

/// What an analysis has given for one pair.
pub(super) enum PairResult {
    Started(Box<PendingField>),
    Tracked(TrackedPair),
}

pub(super) trait Sink {
    fn take(&mut self, analysis: &mut Analysis, result: PairResult) -> Result<()>;

    /// Completes the files.
    fn finish(self: Box<Self>, analysis: &mut Analysis) -> Result<()>;
}
