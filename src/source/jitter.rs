//! How exact the times are that a capture program has read from a computer's clock.

use crate::data::fit::quantile;

/// Windows counts its time in these steps, unless a program asks for finer ones.
const WINDOWS_TICK_S: f64 = 0.015_625;
/// A USB camera's frames are stamped in steps of 4 ms, and a little late.
pub(super) const USB_RESOLUTION_S: f64 = 0.0045;
/// The resolution of times that count as exact. A recording keeps them in ticks of 100 ns.
pub(super) const EXACT_RESOLUTION_S: f64 = 2e-7;
/// Fewer intervals than this do not tell jitter from a rate that varies.
const MIN_INTERVALS: usize = 8;
/// A frame is late by at most this share of the time between two. More is a rate that varies.
const MAX_LATE_SHARE: f64 = 0.3;

/// The steps in which computers' clocks count.
const TICKS_S: [f64; 3] = [0.001, 0.004, WINDOWS_TICK_S];
/// The most intervals in a pattern that a trigger repeats, and how exactly it does, as a share of their range.
const MAX_PATTERN_INTERVALS: usize = 8;
const MAX_PATTERN_ERROR: f64 = 0.05;
/// Stamps that scatter by half a period would not tell a late frame from a lost one.
const MAX_SCATTER_SHARE: f64 = 0.49;

/// How far apart the errors of two of these times can be. It is judged from how much one interval
/// differs from the next, so times that vary smoothly count as exact.
pub(super) fn jitter_s(times_s: &[f64]) -> f64 {
    let intervals_s: Vec<_> =
        times_s.array_windows().map(|[earlier, later]| later - earlier).collect();
    if intervals_s.len() < MIN_INTERVALS || is_programmed(&intervals_s) {
        return EXACT_RESOLUTION_S;
    }
    let is_on_tick = |interval_s: &f64| {
        let ticks = interval_s / WINDOWS_TICK_S;
        (ticks - ticks.round()).abs() < 0.07
    };
    let period_s = intervals_s.iter().sum::<f64>() / intervals_s.len().max(1) as f64;
    let changes_s = || intervals_s.array_windows().map(|[earlier, later]| (later - earlier).abs());
    let limit_s = match intervals_s.iter().all(is_on_tick)
        && changes_s()
            .any(|change_s| change_s > 0.8 * WINDOWS_TICK_S && change_s < 1.2 * WINDOWS_TICK_S)
    {
        true => return 1.1 * WINDOWS_TICK_S,
        false => (MAX_LATE_SHARE * period_s).clamp(USB_RESOLUTION_S, WINDOWS_TICK_S),
    };
    // A change by a whole period is a lost frame, unless frames come in bursts all the time.
    let is_large = |change_s: &f64| *change_s > 0.7 * period_s;
    let has_bursts = 4 * changes_s().filter(is_large).count() > intervals_s.len().max(16);
    let of_jitter = changes_s()
        .filter(|change_s| *change_s <= 2.0 * limit_s && (has_bursts || !is_large(change_s)));
    (1.1 * of_jitter.fold(0.0, f64::max)).clamp(EXACT_RESOLUTION_S, limit_s)
}

/// How far apart the errors of two of these times can be, if the frames are known to have come at one rate.
pub(crate) fn scatter_s(times_s: &[f64]) -> f64 {
    let intervals_s: Vec<_> =
        times_s.array_windows().map(|[earlier, later]| later - earlier).collect();
    if is_programmed(&intervals_s) {
        return 0.0;
    }
    MAX_SCATTER_SHARE * quantile(intervals_s.into_iter(), 0.5)
}

/// Whether uneven intervals repeat in a short pattern, as a trigger makes them. Jitter does not repeat, and
/// rounding gives two lengths that are one tick of a clock apart.
fn is_programmed(intervals_s: &[f64]) -> bool {
    let [shortest_s, longest_s] =
        [0.0, 1.0].map(|share| quantile(intervals_s.iter().copied(), share));
    let range_s = longest_s - shortest_s;
    let is_rounding = TICKS_S.iter().any(|tick_s| {
        let ticks = shortest_s / tick_s;
        (range_s / tick_s - 1.0).abs() < 0.15 && (ticks - ticks.round()).abs() < 0.07
    });
    let repeats = |length: usize| {
        let mut pairs = intervals_s.iter().zip(&intervals_s[length..]);
        pairs.all(|(one_s, other_s)| (one_s - other_s).abs() < MAX_PATTERN_ERROR * range_s)
    };
    !is_rounding
        && range_s > 10.0 * EXACT_RESOLUTION_S
        && (2..=MAX_PATTERN_INTERVALS.min(intervals_s.len() / 3)).any(repeats)
}
