//! A legend's range that follows the footage, but holds still long enough to be read.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::description::{Fade, Scene};
use super::layer::Quantity;
use super::visibility::{DrawnVectors, arrow_opacity, noise_px};
use crate::data::fit::quantile;
use crate::render::annotations::digits::round_up;
use crate::render::values::cell::Number;
use crate::render::values::numbers::Numbers;
use crate::render::values::overview::{self, Overview};
use crate::settings::Layer;

/// A field with a smaller share of visible vectors does not affect the range, unless they show a small thing
/// that moves too fast to be noise.
const MIN_VISIBLE_SHARE: f32 = 0.004;
const SMALL_THING_PX: f32 = 4.0;
/// A vector whose arrow is fainter than this does not count for the range.
const MIN_ARROW_OPACITY: f32 = 0.5;
/// The most that the arrows' range changes by with one field. A jump would make all arrows twitch.
const MAX_GLIDE_FACTOR: f32 = 1.35;
/// The smallest ranges, in the field's own units. Smaller ones would show little but noise.
const MIN_MOTION_PX: f32 = 0.03;
const MIN_GRADIENT: f32 = 3e-4;
const MIN_UNCERTAINTY_PX: f32 = 1e-3;
/// The number of recent fields that the range follows. The range suits the third largest of their values, so
/// it ignores a glitch, and spans the peaks of a vibration.
const REMEMBERED_FIELDS: usize = 45;
const IGNORED_PEAKS: usize = 2;
/// A layer that shows only what moves has its values in bursts, as a hand waves and rests. Its range follows
/// more fields, and lets this share of them exceed it, so that it suits the usual motion and not the fastest.
const REMEMBERED_BURST_FIELDS: usize = 150;
const IGNORED_BURST_SHARE: f32 = 0.3;

/// The range of one layer, in its legend's units.
#[derive(Debug, Default)]
pub(super) struct AutoRange {
    end: Option<f32>,
    /// A range that glides towards `end`.
    gliding_end: Option<f32>,
    /// What the latest fields have asked for.
    asked: VecDeque<f32>,
    /// The motion's unit, the length of a pixel and the layer's number, which `end` and `asked` hold for.
    units: Option<(String, f32, Option<Number>)>,
    /// The number of fields in a row that have shown nothing.
    empty_fields: usize,
}

impl AutoRange {
    /// The range to draw with. Only the arrows' legend stays readable while its range glides.
    pub fn drawn_end(&self, layer: Layer, paused: bool) -> Option<f32> {
        if layer == Layer::Arrows && !paused { self.gliding_end } else { self.end }
    }

    /// Whether the layer has shown nothing for a good while, or never anything.
    pub fn is_idle(&self) -> bool {
        self.empty_fields >= REMEMBERED_FIELDS
    }

    /// Whether the range has seen a field in the scene's units.
    pub fn suits(&self, layer: Layer, scene: &Scene) -> bool {
        self.units == Some(units_of(layer, scene))
    }

    /// Updates the range with a field. While `paused` none follows, so a large mismatch is corrected at once.
    pub fn follow(&mut self, layer: Layer, overview: &Overview, scene: &Scene, paused: bool) {
        if !self.suits(layer, scene) {
            *self = Self { units: Some(units_of(layer, scene)), ..Self::default() };
        }
        let (kind, min) = match layer.kind(&scene.view) {
            Some(kind @ Quantity::Motion) => (kind, MIN_MOTION_PX),
            Some(kind @ (Quantity::Gradient | Quantity::Strain)) => (kind, MIN_GRADIENT),
            Some(kind @ Quantity::Uncertainty) => (kind, MIN_UNCERTAINTY_PX),
            Some(kind @ (Quantity::Statistic(_) | Quantity::Length)) => (kind, 0.0),
            Some(Quantity::Share) | None => return,
        };
        let large = large_value(layer, overview, scene);
        let asked = large.map(|large| large.max(min) * kind.factor(&scene.units));
        self.take(asked.filter(|asked| asked.is_normal()), paused, is_of_moving(layer, scene));
        self.gliding_end = match (self.end, self.gliding_end.filter(|_| !paused)) {
            (Some(end), Some(last)) => {
                Some(end.clamp(last / MAX_GLIDE_FACTOR, last * MAX_GLIDE_FACTOR))
            }
            (end, _) => end,
        };
    }

    fn take(&mut self, asked: Option<f32>, paused: bool, has_bursts: bool) {
        let Some(asked) = asked else {
            return self.empty_fields += if paused { REMEMBERED_FIELDS } else { 1 };
        };
        self.empty_fields = 0;
        self.asked
            .truncate(if has_bursts { REMEMBERED_BURST_FIELDS } else { REMEMBERED_FIELDS } - 1);
        self.asked.push_front(asked);
        let end = *self.end.get_or_insert(round_up(asked));
        let mut sorted = Vec::from(self.asked.clone());
        sorted.sort_by(|a, b| b.total_cmp(a));
        // How far the values may be from the range before it changes, as factors, while playing and while paused.
        let (ignored, [low, high], [paused_low, paused_high]) = match has_bursts {
            true => ((IGNORED_BURST_SHARE * sorted.len() as f32) as usize, [0.5, 1.5], [0.15, 2.0]),
            false => (0, [0.4, 1.15], [0.25, 1.5]),
        };
        let lasting = sorted.get(ignored.max(IGNORED_PEAKS)).copied().unwrap_or(end);
        if paused {
            if asked > paused_high * end || asked < paused_low * end {
                (self.end, self.asked) = (Some(round_up(asked)), [asked].into());
            }
        } else if lasting > high * end || lasting < low * end && sorted.len() >= REMEMBERED_FIELDS {
            self.end = Some(round_up(lasting));
        }
    }
}

/// Whether a layer shows a motion, and leaves out what stands still.
fn is_of_moving(layer: Layer, scene: &Scene) -> bool {
    layer == Layer::Arrows
        || scene.fade(layer) == Fade::WithMotion
            && layer.kind(&scene.view) == Some(Quantity::Motion)
}

fn units_of(layer: Layer, scene: &Scene) -> (String, f32, Option<Number>) {
    (
        Quantity::Motion.unit(&scene.units),
        scene.units.length_per_px,
        layer.style_in(&scene.view).number(),
    )
}

/// A high quantile of the magnitudes that a layer shows; `None` if the layer shows too few.
fn large_value(layer: Layer, Overview(cells): &Overview, scene: &Scene) -> Option<f32> {
    let (view, numbers) = (&scene.view, Numbers::of(layer, scene.flow.as_ref()?, scene)?);
    let number = layer.style_in(view).number().unwrap_or(Number::Speed);
    let fades = scene.fade(layer) == Fade::WithMotion;
    let (rule, drawn) = (&scene.rule, DrawnVectors::of(layer, &scene.rule));
    let size = |&(sample @ [u, v, own], [value, confidence]): &([f32; 3], [f32; 2])| {
        let is_prominent = match layer {
            Layer::Arrows => arrow_opacity(scene, sample) >= MIN_ARROW_OPACITY,
            _ => !fades || u.hypot(v) > noise_px(own),
        };
        (is_prominent && drawn.have(rule, [u, v, confidence])).then_some(value.abs())
    };
    let (sizes, count): (Vec<_>, _) = if numbers.is_plain() {
        let size_of =
            |&(sample, gradients): &(_, _)| size(&(sample, number.of(sample, || gradients)));
        (cells.iter().filter_map(size_of).collect(), cells.len())
    } else {
        let cells = overview::cells_of(numbers.grid);
        let size_of = |&cell: &[usize; 2]| size(&(numbers.sample(cell), numbers.at(cell)));
        (
            cells.par_iter().with_min_len(numbers.cells_per_job()).filter_map(size_of).collect(),
            cells.len(),
        )
    };
    let is_sparse = sizes.len() as f32 <= MIN_VISIBLE_SHARE * count as f32;
    // Arrows and fading layers leave out what stands still. The others need a higher quantile to see past it,
    // except the uncertainty, whose largest values would leave no colours for the usual ones.
    let is_of_moving = is_of_moving(layer, scene);
    let share = if is_of_moving || layer == Layer::Uncertainty { 0.95 } else { 0.99 };
    let large = quantile(sizes.into_iter(), share);
    (!is_sparse || is_of_moving && large >= SMALL_THING_PX).then_some(large)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_lasting_changes_and_ignores_brief_ones() {
        let mut auto = AutoRange::default();
        let mut after = |asked: Option<f32>, fields: usize| {
            (0..fields).for_each(|_| auto.take(asked, false, false));
            auto.end.unwrap()
        };
        assert_eq!(after(Some(3.5), 1), 4.0);
        assert_eq!(after(Some(50.0), 2), 4.0, "a spike");
        assert_eq!(after(Some(4.2), 100), 4.0, "a small change");
        assert_eq!(after(None, 100), 4.0, "nothing to see");
        assert_eq!(after(Some(17.0), 5), 20.0);
        assert_eq!(after(Some(1.8), 20), 20.0, "a lull");
        assert_eq!(after(Some(1.8), 30), 2.0);
    }

    #[test]
    fn it_holds_still_at_the_usual_speed_of_a_hand_that_waves_in_bursts() {
        let (mut auto, mut ends) = (AutoRange::default(), Vec::new());
        for field in 0..900 {
            let peak = if field % 200 < 30 { 40.0 } else { 9.0 };
            auto.take(Some(1.0 + peak * (0.3 * field as f32).sin().abs()), false, true);
            ends.extend(auto.end.filter(|_| field >= 150));
        }
        ends.dedup();
        assert!(matches!(ends[..], [end] if end <= 15.0), "{ends:?}");
    }

    #[test]
    fn it_settles_on_the_peaks_of_a_vibration() {
        let mut auto = AutoRange::default();
        for field in 0..300 {
            auto.take(Some((0.19 * (0.73 * field as f32).sin().abs()).max(0.03)), false, false);
            assert!(field < 15 || auto.end == Some(0.2), "{field}: {:?}", auto.end);
        }
    }
}
