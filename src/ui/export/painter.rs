//! The pictures of an overlay: what the window would show, at the frame's own size.

use std::sync::Arc;

use crate::analyser::Analyser;
use crate::batch::Painter;
use crate::error::Result;
use crate::measure::Units;
use crate::picture::Picture;
use crate::pipeline::{Follower, Place};
use crate::settings::{Layer, Saved};
use crate::source::{SourceSpec, TimedFrame};
use crate::ui::offscreen::{Offscreen, Still};

struct Overlay {
    offscreen: Offscreen,
    spec: SourceSpec,
    saved: Saved,
    /// Only if the tracks are drawn.
    follower: Option<Follower>,
}

/// # Errors
/// There is no graphics driver.
pub(crate) fn overlay_painter(spec: &SourceSpec, saved: &Saved) -> Result<Box<dyn Painter>> {
    let (spec, saved) = (spec.clone(), saved.clone());
    Ok(Box::new(Overlay { offscreen: Offscreen::new()?, spec, saved, follower: None }))
}

impl Painter for Overlay {
    fn paint(&mut self, analyser: &mut Analyser, shown: &TimedFrame) -> Result<Picture> {
        let Saved { flow, tracks, measure, view, levels, .. } = &self.saved;
        if self.follower.is_none() && view.layers.has(Layer::Tracks) {
            let follower = self.follower.insert(Follower::new(analyser.engine().backend())?);
            follower.set(tracks.unwrap_or_default(), flow.smoothing_px)?;
        }
        let (frame, place) = (&shown.frame, Place { run: 0, index: shown.index });
        let trails = self.follower.as_mut().map(|it| it.trails(frame, place, view.trail_frames));
        let grid = analyser.grid(Offscreen::grid_step_px(frame.layout().size, view))?;
        let span = analyser.span();
        self.offscreen.draw(Still {
            picture: Arc::new(analyser.engine().develop(frame)?),
            is_linear: self.spec.is_linear(frame.layout()),
            flow: Some(Arc::new(grid)),
            span,
            units: Units::new(measure, &span),
            trails: trails.transpose()?.map(Arc::new),
            view,
            levels,
        })
    }
}
