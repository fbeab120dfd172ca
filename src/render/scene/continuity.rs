//! What carries over from one drawing to the next.

use std::cell::LazyCell;
use std::sync::{Arc, Weak};

use super::description::{LAYERS, NoArrows, Scene};
use super::range::AutoRange;
use super::tracers::Tracers;
use crate::data::FlowGrid;
use crate::render::values::overview::Overview;
use crate::render::values::shown::ShownFlow;
use crate::settings::{Choice, Layer, View};

/// Follows one source's scenes, for the automatic ranges and the tracers. It reads no clock, so
/// the same scenes always give the same drawings.
#[derive(Default)]
pub(crate) struct Continuity {
    ranges: [AutoRange; LAYERS],
    tracers: Tracers,
    /// The last scene's flow.
    flow: Weak<FlowGrid>,
    /// The last scene's view and least confidence.
    tuning: (View, f32),
}

impl Continuity {
    /// Fills in a scene's `Carried`, each time that the scene is drawn. While `paused`, no other fields are
    /// about to follow.
    pub fn carry(&mut self, scene: &mut Scene, paused: bool) {
        let Some(ShownFlow { grid, shared, .. }) = scene.flow.clone() else { return };

        let of_grid = LazyCell::new(|| Overview::of_grid(&grid));
        let is_new = !std::ptr::eq(self.flow.as_ptr(), Arc::as_ptr(&grid));
        let tuning = (scene.view, scene.rule.min_confidence);
        let is_retuned = std::mem::replace(&mut self.tuning, tuning) != tuning;
        self.flow = Arc::downgrade(&grid);
        for (&layer, range) in Layer::ALL.iter().zip(&mut self.ranges) {
            if !scene.view.layers.has(layer) {
                *range = AutoRange::default();
            } else if is_new || paused && is_retuned || !range.suits(layer, scene) {
                let overview = shared.as_ref().map_or_else(|| &*of_grid, |it| &it.overview);
                range.follow(layer, overview, scene, paused);
            }
            scene.carried.ranges[layer as usize] = range.end();
        }
        let is_idle = self.ranges[Layer::Arrows as usize].is_idle();
        scene.carried.no_arrows = is_idle.then(|| NoArrows::why(&grid, scene)).flatten();
        scene.carried.tracers = if scene.view.layers.has(Layer::Tracers) {
            Some(self.tracers.strokes(&grid, scene, is_new || is_retuned))
        } else {
            self.tracers = Tracers::default();
            None
        };
    }
}
