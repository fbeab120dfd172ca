//! A stretch of frames whose stamps fit one constant rate, within the stamps' own resolution.

use crate::source::interface::Stamps;

/// A new stamp is checked against this many of the first stamps, and as many of the last.
const ANCHORS: usize = 24;

/// A frame's index, and the time that its source gives it.
pub(super) type IndexedTime = (u64, f64);

#[derive(Clone, Debug)]
pub(super) struct FramePeriod {
    pub first: IndexedTime,
    pub last: IndexedTime,
    pub stamp_count: usize,
    resolution_s: f64,
    /// The periods that are taken if they fit, the likeliest first.
    preferred_s: Vec<f64>,
    /// A first guess of the period, for counting the periods in a gap until there are enough stamps.
    guess_s: f64,
    /// The least and the greatest period that fit all stamps so far.
    bounds_s: [f64; 2],
    /// Some of the stamps, each with the periods since the first.
    anchors: Vec<(f64, f64)>,
}

impl FramePeriod {
    pub fn new(stamps: &Stamps, first: IndexedTime, guess_s: f64) -> Self {
        Self {
            first,
            last: first,
            stamp_count: 1,
            // The slack is for the rounding of the sums.
            resolution_s: stamps.resolution_s * (1.0 + 1e-6),
            preferred_s: stamps.stated_rates_hz.iter().map(|rate_hz| rate_hz.recip()).collect(),
            guess_s,
            bounds_s: [0.0, f64::INFINITY],
            anchors: vec![(0.0, first.1)],
        }
    }

    /// The period that the source states, if the stamps agree with it.
    pub fn stated_period_s(&self) -> Option<f64> {
        let [low, high] = self.bounds_s;
        self.preferred_s.iter().copied().find(|period_s| (low..=high).contains(period_s))
    }

    pub fn period_s(&self) -> f64 {
        let [low, high] = self.bounds_s;
        self.stated_period_s().unwrap_or(if high.is_finite() {
            low.max(0.0).midpoint(high)
        } else {
            self.guess_s
        })
    }

    /// Takes in the next stamp, and says whether it fits.
    pub fn extend(&mut self, next: IndexedTime) -> bool {
        let period_s = if self.stamp_count < 4 { self.guess_s } else { self.period_s() };
        let (so_far, frames) =
            (self.anchors[self.anchors.len() - 1].0, (next.0 - self.last.0) as f64);
        // With few stamps the period is rough, and so is the count.
        let counted = self.count(period_s, 2.0 * self.resolution_s, self.last, next);
        let periods = so_far + counted.unwrap_or(frames);
        let mut bounds_s = self.bounds_s;
        for (at, time_s) in &self.anchors {
            let bound = |error_s: f64| (next.1 - time_s + error_s) / (periods - at);
            bounds_s = [
                bounds_s[0].max(bound(-self.resolution_s)),
                bounds_s[1].min(bound(self.resolution_s)),
            ];
        }
        if bounds_s[0] > bounds_s[1] {
            return false;
        }
        if self.anchors.len() == 2 * ANCHORS {
            self.anchors.remove(ANCHORS);
        }
        self.anchors.push((periods, next.1));
        (self.bounds_s, self.last, self.stamp_count) = (bounds_s, next, self.stamp_count + 1);
        true
    }

    /// The whole periods from one frame to a later one, if their stamps fit any number.
    pub fn count_between(&self, from: IndexedTime, to: IndexedTime) -> Option<f64> {
        // The error of the period itself adds up over a long interval.
        let is_known = from.0 >= self.first.0 && to.0 <= self.last.0;
        let slack_s = if is_known { 2.0 * self.resolution_s } else { 1.05 * self.resolution_s };
        self.count(self.period_s(), slack_s, from, to)
    }

    fn count(
        &self,
        period_s: f64,
        slack_s: f64,
        from: IndexedTime,
        to: IndexedTime,
    ) -> Option<f64> {
        let (frames, interval_s) = (to.0.abs_diff(from.0) as f64, (to.1 - from.1).abs());
        let nearest = (interval_s / period_s).round().max(frames);
        // Stamps that are too coarse to show a lost frame are taken to have none.
        let counts =
            if 2.0 * self.resolution_s < period_s { [nearest, frames] } else { [frames, nearest] };
        let limit_s = |count: f64| {
            if count == nearest { slack_s } else { slack_s.min(1.3 * self.resolution_s) }
        };
        counts.into_iter().find(|&count| (interval_s - count * period_s).abs() <= limit_s(count))
    }
}
