//! The pictures of an overlay: what the window would show, at the frame's own size.

use std::sync::Arc;

use super::job::Painter;
use super::offscreen::{Offscreen, OverlayFrame};
use crate::analysis::{Analysis, Measurement};
use crate::data::Picture;
use crate::error::Result;
use crate::settings::{Config, Layer};
use crate::source::{SourceSpec, TimedFrame};

struct Overlay {
    offscreen: Offscreen,
    spec: SourceSpec,
}

/// # Errors
/// There is no graphics driver.
pub(crate) fn overlay_painter(spec: &SourceSpec) -> Result<Box<dyn Painter>> {
    Ok(Box::new(Overlay { offscreen: Offscreen::new()?, spec: spec.clone() }))
}

impl Painter for Overlay {
    fn paint(&mut self, analysis: &mut Analysis, measurement: &Measurement) -> Result<Picture> {
        let Config { flow, view, levels, .. } = *analysis.config();
        let shown @ TimedFrame { frame, .. } = measurement.shown_frame();
        let trails =
            view.layers.has(Layer::Tracks).then(|| analysis.trails(shown, view.trail_frames));
        let grid = measurement.field.grid(Offscreen::grid_step_px(frame.layout().size, &view))?;
        self.offscreen.draw(OverlayFrame {
            picture: Arc::new(analysis.processor().develop(frame, flow.demosaic)?),
            is_linear: self.spec.is_linear(frame.layout()),
            flow: Some(Arc::new(grid)),
            span: measurement.span,
            units: measurement.units,
            trails: trails.transpose()?.map(|(strokes, _)| Arc::new(strokes)),
            view: &view,
            levels: &levels,
        })
    }
}
