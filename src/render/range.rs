//! A legend's range that follows the footage, but holds still long enough to be read.

use std::collections::VecDeque;

use super::cell::Number;
use super::layer::{Quantity, Style};
use super::overview::Overview;
use super::scene::Scene;
use crate::analysis::fit::quantile;
use crate::settings::{Layer, View};

/// Fewer visible vectors than this share of all say nothing of the footage.
const MIN_VISIBLE_SHARE: f32 = 0.004;
/// Below these, in the field's own units, a range would show little but noise.
const MIN_MOTION_PX: f32 = 0.03;
const MIN_GRADIENT: f32 = 3e-4;
/// The range suits the third largest of what so many fields have asked for. So it ignores a glitch,
/// and spans the peaks of a vibration.
const REMEMBERED_FIELDS: usize = 45;
const IGNORED_PEAKS: usize = 2;

/// The range of one layer, in its legend's units.
#[derive(Debug, Default)]
pub(super) struct AutoRange {
    end: Option<f32>,
    /// What the latest fields have asked for.
    asked: VecDeque<f32>,
    /// The units of all these: their name, and the length of a pixel.
    units: Option<(String, f32)>,
    /// So many fields in a row have shown nothing.
    empty_fields: usize,
}

impl AutoRange {
    pub fn end(&self) -> Option<f32> {
        self.end
    }

    /// Whether the layer has shown nothing for a good while, or never anything.
    pub fn is_idle(&self) -> bool {
        self.empty_fields >= REMEMBERED_FIELDS
    }

    /// Whether it has seen a field in the scene's units.
    pub fn suits(&self, scene: &Scene) -> bool {
        self.units == Some(units_of(scene))
    }

    /// Takes in a field. While `paused` no others follow, so a large mismatch is corrected at once.
    pub fn follow(&mut self, layer: Layer, overview: &Overview, scene: &Scene, paused: bool) {
        if !self.suits(scene) {
            *self = Self { units: Some(units_of(scene)), ..Self::default() };
        }
        let (kind, min) = match layer.kind() {
            Some(Quantity::Motion) => (Quantity::Motion, MIN_MOTION_PX),
            Some(Quantity::Gradient) => (Quantity::Gradient, MIN_GRADIENT),
            Some(Quantity::Share) | None => return,
        };
        let large = large_value(layer, overview, &scene.view);
        let asked = large.map(|large| large.max(min) * kind.factor(&scene.units));
        self.take(asked.filter(|asked| asked.is_normal()), paused);
    }

    fn take(&mut self, asked: Option<f32>, paused: bool) {
        let Some(asked) = asked else {
            return self.empty_fields += if paused { REMEMBERED_FIELDS } else { 1 };
        };
        self.empty_fields = 0;
        self.asked.truncate(REMEMBERED_FIELDS - 1);
        self.asked.push_front(asked);
        let end = *self.end.get_or_insert(round_up(asked));
        let mut sorted = Vec::from(self.asked.clone());
        sorted.sort_by(|a, b| b.total_cmp(a));
        let lasting = sorted.get(IGNORED_PEAKS).copied().unwrap_or(end);
        if paused {
            if asked > 1.5 * end || asked < 0.25 * end {
                (self.end, self.asked) = (Some(round_up(asked)), [asked].into());
            }
        } else if lasting > 1.15 * end || lasting < 0.4 * end && sorted.len() == REMEMBERED_FIELDS {
            self.end = Some(round_up(lasting));
        }
    }
}

fn units_of(scene: &Scene) -> (String, f32) {
    (Quantity::Motion.unit(&scene.units), scene.units.length_per_px)
}

/// The size of the larger among the numbers that a layer shows, if it shows enough.
fn large_value(layer: Layer, Overview(cells): &Overview, view: &View) -> Option<f32> {
    let style = layer.info().style;
    let size = |&(sample, gradients): &_| {
        let [value, confidence] = match style {
            Style::Scalar(scalar) => scalar.number.of(sample, || gradients),
            Style::Arrows if !view.shows_arrow(sample) => return None,
            _ => Number::Speed.of(sample, || gradients),
        };
        (confidence >= view.min_confidence).then_some(value.abs())
    };
    let sizes: Vec<_> = cells.iter().filter_map(size).collect();
    // Arrows leave out what stands still, which the other layers must see past.
    let share = if layer == Layer::Arrows { 0.95 } else { 0.99 };
    (sizes.len() as f32 > MIN_VISIBLE_SHARE * cells.len() as f32)
        .then(|| quantile(sizes.into_iter(), share))
}

/// The next number that reads well in a legend.
pub(crate) fn round_up(value: f32) -> f32 {
    let decade = 10f64.powf(f64::from(value).log10().floor());
    let rounded = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0].map(|step| (step * decade) as f32);
    rounded.into_iter().find(|&rounded| rounded >= value).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_lasting_changes_and_ignores_brief_ones() {
        let mut auto = AutoRange::default();
        let mut after = |asked: Option<f32>, fields: usize| {
            (0..fields).for_each(|_| auto.take(asked, false));
            auto.end().unwrap()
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
    fn it_settles_on_the_peaks_of_a_vibration() {
        let mut auto = AutoRange::default();
        for field in 0..300 {
            auto.take(Some((0.19 * (0.73 * field as f32).sin().abs()).max(0.03)), false);
            assert!(field < 15 || auto.end() == Some(0.2), "{field}: {:?}", auto.end());
        }
    }
}
