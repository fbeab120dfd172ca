//! What an export or a stream asks of the overlay, which a build without the window lacks.

use crate::analysis::{Analysis, Measurement};
use crate::data::Picture;
use crate::error::Result;

/// Draws the pictures of an overlay.
pub(crate) trait Painter {
    /// Draws the next picture, in 8 bits: the measurement's shown frame under its field.
    fn paint(&mut self, analysis: &mut Analysis, measurement: &mut Measurement) -> Result<Picture>;

    /// Draws as a window does, leaving the picture on the GPU. Returns once the drawing is done.
    fn paint_on_gpu(
        &mut self,
        analysis: &mut Analysis,
        measurement: &mut Measurement,
    ) -> Result<()>;
}
