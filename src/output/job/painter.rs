//! What an export or a stream asks of the overlay, which a build without the window lacks.

use std::path::Path;

use crate::analysis::series::mode::Mode;
use crate::analysis::series::statistics::Statistics;
use crate::analysis::{Analysis, Measurement};
use crate::data::Picture;
use crate::error::Result;
use crate::settings::View;

/// What a figure is of.
#[cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "only a painter reads it"))]
pub(crate) enum Subject<'a> {
    Field,
    Statistics(&'a Statistics),
    Mode(&'a Mode),
}

/// Draws the pictures of an overlay, or a figure.
pub(crate) trait Painter {
    /// Draws the next picture, in 8 bits: the measurement's shown frame under its field.
    fn paint(&mut self, analysis: &mut Analysis, measurement: &mut Measurement) -> Result<Picture>;

    /// Draws as a window does, leaving the picture on the GPU. Returns once the drawing is done.
    fn paint_on_gpu(
        &mut self,
        analysis: &mut Analysis,
        measurement: &mut Measurement,
    ) -> Result<()>;

    /// The file of a figure over the measurement's shown frame, of the kind that its `path` asks for.
    fn figure(
        &mut self,
        analysis: &mut Analysis,
        measurement: &mut Measurement,
        view: &View,
        subject: &Subject<'_>,
        path: &Path,
    ) -> Result<Vec<u8>>;
}
