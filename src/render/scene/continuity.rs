//! What carries over from one drawing to the next.

use std::cell::LazyCell;
use std::sync::{Arc, Weak};

use super::arrows::Arrows;
use super::deformed::Deformed;
use super::description::{LAYERS, NoArrows, Scene};
use super::placement::Placement;
use super::range::AutoRange;
use super::tracers::Tracers;
use crate::analysis::field::rule::ReadingRule;
use crate::data::FlowGrid;
use crate::render::values::overview::Overview;
use crate::render::values::shown::ShownFlow;
use crate::settings::{Choice, Layer, View};

/// Follows one source's scenes, for the automatic ranges, the arrows and the tracers. It reads no clock,
/// so the same scenes always give the same drawings.
#[derive(Default)]
pub(crate) struct Continuity {
    ranges: [AutoRange; LAYERS],
    arrows: Arrows,
    tracers: Tracers,
    deformed: Option<Deformed>,
    /// The last scene's flow.
    flow: Weak<FlowGrid>,
    /// The last scene's view and rule.
    tuning: Option<(View, ReadingRule)>,
}

impl Continuity {
    /// Fills in a scene's `Carried`, each time that the scene is drawn. While `paused`, no other fields are
    /// about to follow.
    pub fn carry(&mut self, scene: &mut Scene, paused: bool) {
        let Some(ShownFlow { grid, shared, .. }) = scene.flow.clone() else { return };

        let of_grid = LazyCell::new(|| Overview::of_grid(&grid));
        let is_new = !std::ptr::eq(self.flow.as_ptr(), Arc::as_ptr(&grid));
        let is_retuned = (self.tuning.as_ref())
            .is_none_or(|(view, rule)| (view, rule) != (&scene.view, &scene.rule));
        self.tuning = Some((scene.view, scene.rule.clone()));
        self.flow = Arc::downgrade(&grid);
        for (&layer, range) in Layer::ALL.iter().zip(&mut self.ranges) {
            if !scene.view.layers.has(layer) {
                *range = AutoRange::default();
            } else if is_new || paused && is_retuned || !range.suits(layer, scene) {
                let overview = shared.as_ref().map_or_else(|| &*of_grid, |it| &it.overview);
                range.follow(layer, overview, scene, paused);
            }
            scene.carried.ranges[layer as usize] = range.drawn_end(layer, paused);
        }
        if is_new || is_retuned {
            let mesh = shared.as_ref().and_then(|it| it.mesh.as_ref());
            self.deformed = Deformed::of(mesh.unwrap_or(&grid), &scene.rule, &scene.view);
        }
        scene.carried.deformed.clone_from(&self.deformed);
        let is_idle = self.ranges[Layer::Arrows as usize].is_idle();
        scene.carried.no_arrows = is_idle.then(|| NoArrows::why(&grid, scene)).flatten();
        scene.carried.arrows = if scene.view.layers.has(Layer::Arrows) {
            Some(self.arrows.follow(&grid, scene, is_new || is_retuned, paused))
        } else {
            self.arrows = Arrows::default();
            None
        };
        scene.carried.tracers = if scene.view.layers.has(Layer::Tracers) {
            Some(self.tracers.strokes(&grid, scene, is_new || is_retuned))
        } else {
            self.tracers = Tracers::default();
            None
        };
    }
}

/// A scene that has been carried, in another placement. It keeps its ranges, and gets the arrows that its
/// field has there.
pub(crate) fn placed_anew(mut scene: Scene, placement: Placement) -> Scene {
    scene.placement = placement;
    let flow = scene.flow.as_ref().filter(|_| scene.view.layers.has(Layer::Arrows));
    scene.carried.arrows = flow.map(|it| Arrows::default().follow(&it.grid, &scene, true, true));
    scene
}
