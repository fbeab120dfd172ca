//! A camera's counts and timestamps as frame numbers and times that start at 0 and only grow.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// How many intervals tell a camera's present pace, which falls below the nominal one in the dark.
const RECENT: usize = 8;

/// What is known of a frame as it arrives.
#[derive(Clone, Copy)]
pub(crate) struct DriverStamp {
    pub sequence: Option<u32>,
    pub time: Option<Duration>,
    pub arrival: Instant,
}

#[derive(Default)]
pub(super) struct CameraClock {
    last: Option<DriverStamp>,
    index: u64,
    elapsed: Duration,
    nominal_interval: Option<Duration>,
    recent: VecDeque<Duration>,
}

impl CameraClock {
    /// Notes that a stream starts, whose counts and timestamps are unrelated to those before.
    pub fn restart(&mut self, nominal_interval: Option<Duration>) {
        self.last = self.last.map(|last| DriverStamp { sequence: None, time: None, ..last });
        self.nominal_interval = nominal_interval;
        self.recent.clear();
    }

    /// The frame's number and its time in seconds.
    pub fn place(&mut self, stamp: DriverStamp) -> (u64, f64) {
        if let Some(last) = self.last.replace(stamp) {
            let timed = stamp.time.zip(last.time).and_then(|(now, then)| now.checked_sub(then));
            let timed = timed.filter(|interval| !interval.is_zero());
            self.elapsed += timed.unwrap_or(stamp.arrival - last.arrival);
            // A driver that does not count, or counts anew, has lost nothing that we know of.
            self.index += match (stamp.sequence.zip(last.sequence), timed) {
                (Some((now, then)), _) => now.wrapping_sub(then).cast_signed().max(1) as u64,
                (None, Some(interval)) => self.frames_within(interval),
                (None, None) => 1,
            };
        }
        (self.index, self.elapsed.as_secs_f64())
    }

    /// The frame periods in an interval. Without a count, lost frames show as a multiple of the usual one.
    fn frames_within(&mut self, interval: Duration) -> u64 {
        let usual = self.recent.iter().min().copied().max(self.nominal_interval);
        self.recent.push_front(interval);
        self.recent.truncate(RECENT);
        usual.map_or(1, |usual| (interval.div_duration_f64(usual).round() as u64).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers and times of frames that arrive a second apart, and are stamped in milliseconds.
    fn places(stamps: &[(Option<u32>, u64)]) -> Vec<(u64, f64)> {
        let (mut clock, start) = (CameraClock::default(), Instant::now());
        clock.restart(Some(Duration::from_millis(250)));
        let place = |(second, &(sequence, ms)): (u64, &(_, u64))| {
            let arrival = start + Duration::from_secs(second);
            clock.place(DriverStamp { sequence, time: Some(Duration::from_millis(ms)), arrival })
        };
        (0..).zip(stamps).map(place).collect()
    }

    #[test]
    fn gaps_in_the_count_are_lost_frames_but_its_wrap_and_restart_are_not() {
        let stamps = [(u32::MAX, 1000), (0, 1250), (3, 2000), (0, 2250), (0, 3000)];
        let found = places(&stamps.map(|(sequence, ms)| (Some(sequence), ms)));
        assert_eq!(found, [(0, 0.0), (1, 0.25), (4, 1.0), (5, 1.25), (6, 2.0)]);
    }

    #[test]
    fn without_a_count_a_long_interval_is_a_loss_but_a_slow_pace_is_not() {
        let indices = |times: &[u64]| -> Vec<_> {
            let stamps: Vec<_> = times.iter().map(|&ms| (None, ms)).collect();
            places(&stamps).into_iter().map(|(index, _)| index).collect()
        };
        assert_eq!(indices(&[0, 240, 510, 1250, 1300, 1750]), [0, 1, 2, 5, 6, 8]);
        assert_eq!(indices(&[0, 500, 1000, 1500, 2500]), [0, 2, 3, 4, 6]);
    }

    #[test]
    fn arrivals_stand_in_for_a_clock_that_stops_or_goes_back() {
        let found = places(&[(None, 9000), (None, 9000), (None, 100), (None, 350)]);
        assert_eq!(found, [(0, 0.0), (1, 1.0), (2, 2.0), (3, 2.25)]);
    }

    #[test]
    fn numbers_and_times_grow_whatever_the_driver_says() {
        let mut random = fastrand::Rng::with_seed(8);
        let stamps: Vec<_> =
            (0..5000).map(|_| (random.bool().then(|| random.u32(..)), random.u64(..900))).collect();
        assert!(places(&stamps).is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1));
    }
}
