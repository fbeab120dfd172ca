//! A full speed that follows the footage, but holds still long enough for its legend to be read.

use super::tone::quantile;
use crate::flow::FlowGrid;
use crate::settings::View;

/// At most about so many vectors of a field are looked at.
const SAMPLES: usize = 4000;
/// Fewer moving vectors than this share of all say nothing of the footage.
const LEAST_MOVING_SHARE: f32 = 0.004;
const LEAST_SPEED_PX: f32 = 0.01;
/// So many fields in a row must ask for more, or for much less, before the speed changes.
const FIELDS_TO_RISE: usize = 4;
const FIELDS_TO_FALL: usize = 45;

#[derive(Debug, Default)]
pub(crate) struct AutoSpeed {
    speed_px: Option<f32>,
    /// The speeds that the latest fields asked for, all on one side of the present one.
    asked_px: Vec<f32>,
}

impl AutoSpeed {
    /// The full speed: the user's, or else the footage's.
    pub fn full_speed_px(&self, view: &View) -> f32 {
        match view.full_speed_px {
            0.0 => self.speed_px.unwrap_or(1.0),
            chosen => chosen.max(LEAST_SPEED_PX),
        }
    }

    /// Takes in a field. While `paused` no others follow, so a large mismatch is mended at once.
    pub fn follow(&mut self, grid: &FlowGrid, view: &View, paused: bool) {
        let Some(asked_px) = fast_speed_px(grid, view) else { return };
        let speed_px = *self.speed_px.get_or_insert(round_up(asked_px));
        let rising = asked_px > 1.15 * speed_px;
        let falling = asked_px < 0.4 * speed_px;
        self.asked_px.retain(|&earlier| if earlier > speed_px { rising } else { falling });
        if !rising && !falling {
            return;
        }
        self.asked_px.push(asked_px);
        if paused {
            self.asked_px.clear();
            self.speed_px = Some(round_up(asked_px));
        } else if self.asked_px.len() >= if rising { FIELDS_TO_RISE } else { FIELDS_TO_FALL } {
            self.speed_px = Some(round_up(quantile(self.asked_px.drain(..), 0.5)));
        }
    }
}

/// The speed of the faster among the vectors that are trusted and move, if there are enough.
fn fast_speed_px(grid: &FlowGrid, view: &View) -> Option<f32> {
    let samples = grid.samples.iter().step_by((grid.samples.len() / SAMPLES) | 1);
    let least_moving = LEAST_MOVING_SHARE * samples.len() as f32;
    let moving: Vec<_> = samples
        .filter(|&&sample| view.shows_arrow(sample))
        .map(|[u, v, _]| u.hypot(*v))
        .filter(|&speed_px| speed_px > LEAST_SPEED_PX)
        .collect();
    (moving.len() as f32 > least_moving).then(|| quantile(moving.into_iter(), 0.95))
}

/// The next number that reads well in a legend.
pub(crate) fn round_up(value: f32) -> f32 {
    let decade = 10f32.powf(value.log10().floor());
    let steps = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0];
    decade * steps.into_iter().find(|step| step * decade >= value).unwrap_or(10.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Size;

    #[test]
    fn it_follows_lasting_changes_and_ignores_brief_ones() {
        let (mut auto, view) = (AutoSpeed::default(), View::default());
        let mut after = |speed_px: f32, confidence: f32, fields: usize| {
            let samples = vec![[0.0, speed_px, confidence]; 100];
            let grid = FlowGrid { frame_size: Size::new(10, 10), step_px: 1, samples };
            (0..fields).for_each(|_| auto.follow(&grid, &view, false));
            auto.full_speed_px(&view)
        };
        assert_eq!(after(3.5, 1.0, 1), 4.0);
        assert_eq!(after(50.0, 1.0, 2), 4.0, "a spike");
        assert_eq!(after(4.2, 1.0, 100), 4.0, "a small change");
        assert_eq!(after(50.0, 0.1, 100), 4.0, "vectors that are hidden");
        assert_eq!(after(0.0, 1.0, 100), 4.0, "stillness");
        assert_eq!(after(17.0, 1.0, 5), 20.0);
        assert_eq!(after(1.8, 1.0, 20), 20.0, "a lull");
        assert_eq!(after(1.8, 1.0, 30), 2.0);
    }
}
