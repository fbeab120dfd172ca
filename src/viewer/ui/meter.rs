//! Counts what reaches the screen: how much a second, how late, and how much never did.

use std::time::{Duration, Instant};

use crate::analysis::tracking::corners::PlayPosition;

/// The time that a rate is taken over. The rate stays on show as long, so that it can be read.
const WINDOW: Duration = Duration::from_secs(2);
/// The shorter window of the first rate.
const FIRST_WINDOW: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub(super) struct Meter {
    pub per_s: Option<f64>,
    /// Frames that were passed over while playing.
    pub dropped: u64,
    last: Option<PlayPosition>,
    /// The first arrival of the present window, and the arrivals since.
    window: Option<(Instant, u32)>,
}

impl Meter {
    pub fn count(&mut self, place: PlayPosition, now: Instant, playing: bool) {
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

    /// Restarts the rate, since a pause is neither a drop nor slowness.
    pub fn interrupt(&mut self) {
        *self = Self { dropped: self.dropped, ..Self::default() };
    }
}

/// The time from capture to the screen.
#[derive(Debug, Default)]
pub(super) struct Latency {
    /// The median and the largest latency over the last whole second.
    pub median_and_max_ms: Option<[f32; 2]>,
    /// The capture time of the frame that is being drawn, if that frame is new.
    pub drawn: Option<Instant>,
    since: Option<Instant>,
    recent_ms: Vec<f32>,
}

impl Latency {
    /// Records that a drawing has gone to the display.
    pub fn presented(&mut self, now: Instant) {
        let Some(captured) = self.drawn.take() else { return };
        self.recent_ms.push((now - captured).as_secs_f32() * 1e3);
        if now - *self.since.get_or_insert(now) >= Duration::from_secs(1) {
            let mut recent_ms = std::mem::take(&mut self.recent_ms);
            recent_ms.sort_by(f32::total_cmp);
            let places = [recent_ms.len() / 2, recent_ms.len() - 1];
            (self.median_and_max_ms, self.since) =
                (Some(places.map(|at| recent_ms[at])), Some(now));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latency_counts_each_capture_once_at_its_first_drawing() {
        let (mut latency, start) = (Latency::default(), Instant::now());
        let at = |ms| start + Duration::from_millis(ms);
        for (captured_ms, late_ms) in [(0, 20), (300, 250), (600, 10), (900, 30), (1200, 15)] {
            latency.drawn = Some(at(captured_ms));
            latency.presented(at(captured_ms + late_ms));
            latency.presented(at(captured_ms + 290));
        }
        assert_eq!(latency.median_and_max_ms.unwrap().map(f32::round), [20.0, 250.0]);
    }

    #[test]
    fn gaps_are_drops_but_jumps_pauses_and_repeats_are_not() {
        let (mut meter, start) = (Meter::default(), Instant::now());
        let at = |index: u64| start + Duration::from_millis(80 * index);
        for index in (0..40).chain([39]) {
            meter.count(PlayPosition { run: 0, index }, at(index), true);
        }
        assert!((meter.per_s.unwrap() - 12.5).abs() < 1e-9 && meter.dropped == 0, "{meter:?}");
        meter.count(PlayPosition { run: 0, index: 43 }, at(43), true);
        meter.count(PlayPosition { run: 1, index: 200 }, at(44), true);
        meter.interrupt();
        meter.count(PlayPosition { run: 1, index: 210 }, at(45), false);
        meter.count(PlayPosition { run: 1, index: 220 }, at(99), true);
        assert_eq!((meter.per_s, meter.dropped), (None, 3));
    }
}
