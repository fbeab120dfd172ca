//! Counts what reaches the screen: how much a second, and how much never did.

use std::time::{Duration, Instant};

use crate::pipeline::Place;

/// A rate is taken over this long, and stands as long, so that it can be read.
const WINDOW: Duration = Duration::from_secs(2);
/// The first rate comes sooner.
const FIRST_WINDOW: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub(super) struct Meter {
    pub per_s: Option<f64>,
    /// Frames that were passed over while playing.
    pub dropped: u64,
    last: Option<Place>,
    /// The first arrival of the present window, and the arrivals since.
    window: Option<(Instant, u32)>,
}

impl Meter {
    pub fn count(&mut self, place: Place, now: Instant, playing: bool) {
        if !playing || self.last == Some(place) {
            return;
        }
        if let Some(last) = self.last.replace(place).filter(|last| last.run == place.run) {
            self.dropped += place.index.saturating_sub(last.index + 1);
        }
        let (start, arrivals) = self.window.map_or((now, 0), |(start, count)| (start, count + 1));
        self.window = Some((start, arrivals));
        if now - start >= if self.per_s.is_some() { WINDOW } else { FIRST_WINDOW } {
            self.per_s = Some(f64::from(arrivals) / (now - start).as_secs_f64());
            self.window = Some((now, 0));
        }
    }

    /// A pause is neither a drop nor slowness.
    pub fn interrupt(&mut self) {
        *self = Self { dropped: self.dropped, ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_are_drops_but_jumps_pauses_and_repeats_are_not() {
        let (mut meter, start) = (Meter::default(), Instant::now());
        let at = |index: u64| start + Duration::from_millis(80 * index);
        for index in (0..40).chain([39]) {
            meter.count(Place { run: 0, index }, at(index), true);
        }
        assert!((meter.per_s.unwrap() - 12.5).abs() < 1e-9 && meter.dropped == 0, "{meter:?}");
        meter.count(Place { run: 0, index: 43 }, at(43), true);
        meter.count(Place { run: 1, index: 200 }, at(44), true);
        meter.interrupt();
        meter.count(Place { run: 1, index: 210 }, at(45), false);
        meter.count(Place { run: 1, index: 220 }, at(99), true);
        assert_eq!((meter.per_s, meter.dropped), (None, 3));
    }
}
