//! How exact the times are that a capture program has read from a computer's clock.

/// Windows counts its time in these steps, unless a program asks for finer ones.
const WINDOWS_TICK_S: f64 = 0.015_625;
/// A USB camera's frames are stamped in steps of 4 ms, and a little late.
pub(super) const USB_RESOLUTION_S: f64 = 0.0045;
/// SER counts in ticks of 100 ns.
const SER_RESOLUTION_S: f64 = 2e-7;
/// Fewer intervals than this do not tell jitter from a rate that varies.
const MIN_INTERVALS: usize = 8;
/// A frame is late by at most this share of the time between two. More is a rate that varies.
const MAX_LATE_SHARE: f64 = 0.3;

/// How far apart the errors of two of these times can be. It is judged from how much one interval
/// differs from the next, so times that vary smoothly count as exact.
pub(super) fn jitter_s(times_s: &[f64]) -> f64 {
    let intervals_s: Vec<_> =
        times_s.array_windows().map(|[earlier, later]| later - earlier).collect();
    if intervals_s.len() < MIN_INTERVALS {
        return SER_RESOLUTION_S;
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
    (1.1 * of_jitter.fold(0.0, f64::max)).clamp(SER_RESOLUTION_S, limit_s)
}
