//! Turns a video's timestamps into times that start at 0 and always run forward.

/// The step across a break, until the video has shown one of its own.
const FIRST_INTERVAL_S: f64 = 0.04;

pub(super) struct VideoClock {
    /// The unit of the timestamps, or `None` where ffmpeg has made them up.
    tick_s: Option<f64>,
    frames_per_s: Option<f64>,
    /// A timestamp and its time, from which later ones are measured.
    anchor: Option<(i64, f64)>,
    last_s: Option<f64>,
    interval_s: f64,
}

/// A frame's time, and whether it had to be estimated.
#[derive(Debug, PartialEq)]
pub(super) struct ClockReading {
    pub time_s: Option<f64>,
    pub is_estimate: bool,
}

impl VideoClock {
    pub fn new(tick_s: Option<f64>, frames_per_s: Option<f64>) -> Self {
        let interval_s = frames_per_s.map_or(FIRST_INTERVAL_S, f64::recip);
        Self { tick_s, frames_per_s, anchor: None, last_s: None, interval_s }
    }

    /// The time of a frame; every frame must be given in turn. Where timestamps start anew, as in recordings
    /// that were joined, the time goes on by the last interval.
    pub fn read(&mut self, index: u64, stamp: Option<i64>) -> ClockReading {
        let Some(tick_s) = self.tick_s else {
            let time_s = self.frames_per_s.map(|rate| index as f64 / rate);
            return ClockReading { time_s, is_estimate: false };
        };
        let stated_s = (stamp.zip(self.anchor))
            .map(|(stamp, (from, from_s))| from_s + stamp.saturating_sub(from) as f64 * tick_s);
        let (time_s, is_estimate) = match (self.last_s, stated_s) {
            (None, _) => (0.0, false),
            (Some(last_s), Some(time_s)) if time_s > last_s => {
                self.interval_s = time_s - last_s;
                (time_s, false)
            }
            // A repeated timestamp must not push the frames after it from their places.
            (Some(last_s), Some(time_s)) if last_s - time_s < self.interval_s => {
                self.last_s = Some(last_s.midpoint(time_s + self.interval_s));
                return ClockReading { time_s: self.last_s, is_estimate: true };
            }
            (Some(last_s), _) => (last_s + self.interval_s, true),
        };
        if is_estimate || self.anchor.is_none() {
            self.anchor = stamp.map(|stamp| (stamp, time_s)).or(self.anchor);
        }
        self.last_s = Some(time_s);
        ClockReading { time_s: self.last_s, is_estimate }
    }
}

impl ClockReading {
    pub fn fault(&self, index: u64) -> Option<String> {
        self.is_estimate.then(|| {
            format!("the timestamps do not run forward at frame {index}; its time is an estimate")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times_s(stamps: &[Option<i64>]) -> Vec<f64> {
        let mut clock = VideoClock::new(Some(0.25), Some(1.0));
        (0..).zip(stamps).map(|(index, &stamp)| clock.read(index, stamp).time_s.unwrap()).collect()
    }

    #[test]
    fn a_restart_is_bridged_and_a_repeat_moves_nothing_else() {
        assert_eq!(times_s(&[40, 44, 48, 0, 4].map(Some)), [0.0, 1.0, 2.0, 3.0, 4.0]);
        assert_eq!(times_s(&[0, 4, 4, 12].map(Some)), [0.0, 1.0, 1.5, 3.0]);
    }

    #[test]
    fn any_timestamps_give_times_that_run_forward_and_sound_ones_are_kept() {
        let mut random = fastrand::Rng::with_seed(13);
        for _ in 0..2000 {
            let mut stamps: Vec<_> =
                (0..12).map(|_| Some(random.i64(-20..20)).filter(|_| random.u8(..9) > 0)).collect();
            assert!(times_s(&stamps).is_sorted_by(|a, b| a < b), "{stamps:?}");
            stamps.retain(Option::is_some);
            stamps.sort();
            stamps.dedup();
            let exact = stamps.iter().map(|it| (it.unwrap() - stamps[0].unwrap()) as f64 / 4.0);
            assert_eq!(times_s(&stamps), exact.collect::<Vec<_>>());
        }
    }
}
