//! When frames were exposed, as well as that can be known. Every span of time is decided here.
//!
//! Stamps that fit a constant rate within their own resolution get that rate, and a gap counts whole
//! periods. A rate that really varies keeps its stamps. A capture rate rescales the time. It also
//! says that the shots were even, so that stamps which scatter around a constant rate get that rate too.

use super::period::{FramePeriod, IndexedTime};
use crate::analysis::field::units::Span;
use crate::data::Stamp;
use crate::data::fit::quantile;
use crate::settings::{Compare, Measure, Timing};
use crate::source::SourceInfo;
use crate::source::interface::{SourceTiming, Stamps};
use crate::source::jitter::scatter_s;

/// The fewest stamps in a steady stretch, since fewer can fit one rate by chance.
const MIN_STEADY_STAMPS: usize = 12;
/// The share of the stamps that steady stretches must hold, or else the rate counts as varying.
const MIN_STEADY_SHARE: f64 = 0.75;
/// The number of intervals that give a first guess of a period.
const GUESSED_INTERVALS: usize = 15;
/// The user is told that stamps were evened out once that has changed a span by this share.
const MIN_NOTICED_SHARE: f64 = 0.002;

#[derive(Default)]
pub(crate) struct Clock {
    /// The source's stamps; `None` if the times only follow from a stated rate, or if there are none.
    stamps: Option<Stamps>,
    /// The stretches of constant rate, in order. If stamps come only with the frames, just the present one.
    periods: Vec<FramePeriod>,
    /// The rate that the source states, and the usual time between two frames, by the stamps.
    frames_per_s: Option<f64>,
    usual_s: Option<f64>,
    /// What the source knows, of which the steps between frames without stamps are used.
    source: SourceTiming,
    /// Whether the `periods` were fitted under a stated capture rate; `None` before they were fitted.
    is_rate_stated: Option<bool>,
    /// Whether any span has differed noticeably from what its stamps say.
    pub has_evened: bool,
}

impl Clock {
    pub fn new(info: &SourceInfo) -> Self {
        let (stamps, frames_per_s) = (info.timing.stamps.clone(), info.frames_per_s);
        let mut clock =
            Self { stamps, frames_per_s, source: info.timing.clone(), ..Self::default() };
        clock.take_periods(Vec::new());
        clock
    }

    /// Finds the stretches of constant rate among the stamps that are known at the start, unless that is done.
    fn fit_periods(&mut self, is_rate_stated: bool) {
        if self.is_rate_stated.replace(is_rate_stated) == Some(is_rate_stated) {
            return;
        }
        let Some(stamps) = self.stamps.as_ref().filter(|it| it.first_s.len() > 1) else { return };
        let mut periods = steady_stretches(stamps);
        let steady_count: usize = periods.iter().map(|period| period.stamp_count).sum();
        if is_rate_stated && steady_count < stamps.first_s.len() {
            let resolution_s = scatter_s(&stamps.first_s).max(stamps.resolution_s);
            periods = steady_stretches(&Stamps { resolution_s, ..stamps.clone() });
        }
        self.take_periods(periods);
    }

    fn take_periods(&mut self, periods: Vec<FramePeriod>) {
        let known = self.stamps.as_ref().filter(|stamps| stamps.first_s.len() > 1);
        let usual_s = (periods.first().map(FramePeriod::period_s))
            .or(known.map(|stamps| usual_interval_s(&stamps.first_s)))
            .or(self.frames_per_s.map(f64::recip));
        (self.usual_s, self.periods) = (usual_s.filter(|it| it.is_normal()), periods);
    }

    /// A pair's span, numbered by its frame's index. `measure` must be complete with what the source knows.
    pub fn span(&mut self, measure: &Measure, from: Stamp, to: Stamp) -> Span {
        let is_displacement = measure.compare == Compare::Reference;
        let named = if is_displacement { to } else { from };
        let marks = [from, to].map(|stamp| Some((stamp.index, stamp.time_s?)));
        let capture_s =
            (measure.capture_rate_hz > 0.0).then(|| as_typed(measure.capture_rate_hz).recip());
        let (mut span, frames) = (
            Span { frame: named.index, is_displacement, ..Span::default() },
            self.source.frames_at(to.index) - self.source.frames_at(from.index),
        );
        if let ([Some(from), Some(to)], true) = (marks, self.stamps.is_some()) {
            if measure.timing == Timing::Auto {
                self.fit_periods(capture_s.is_some());
                self.learn([from, to]);
            }
            let (mut dt_s, frames) = self.interval(from, to);
            self.has_evened |= measure.compare != Compare::Double
                && (dt_s - (to.1 - from.1)).abs() > MIN_NOTICED_SHARE * dt_s.abs();
            let mut time_s = self.time_s(if named.index == from.0 { from } else { to });
            if let Some((capture_s, usual_s)) = capture_s.zip(self.usual_s) {
                (time_s, dt_s) = (time_s / usual_s * capture_s, dt_s / usual_s * capture_s);
            }
            span = Span { time_s: Some(time_s), dt_s: Some(dt_s), frames, ..span };
        } else {
            let time_s = |stamp: Stamp| {
                capture_s
                    .map(|period_s| self.source.frames_at(stamp.index) * period_s)
                    .or(stamp.time_s)
            };
            let dt_s = time_s(to).zip(time_s(from)).map(|(to_s, from_s)| to_s - from_s);
            span = Span { time_s: time_s(named), dt_s, frames, ..span };
        }
        if measure.compare == Compare::Double {
            self.within_double_frame(measure, span)
        } else {
            span
        }
    }

    /// The span within a double frame. A stated rate is that of whole double frames, and gives no `dt_s`.
    fn within_double_frame(&self, measure: &Measure, span: Span) -> Span {
        let is_by_rate = self.stamps.is_none() || measure.capture_rate_hz > 0.0;
        let own_s = span.dt_s.filter(|_| !is_by_rate && self.periods.is_empty());
        let stated_s =
            (measure.pulse_separation_s > 0.0).then(|| as_typed(measure.pulse_separation_s));
        let time_s = span.time_s.map(|time_s| if is_by_rate { time_s / 2.0 } else { time_s });
        Span { time_s, dt_s: stated_s.or(own_s), frames: 1.0, is_double: true, ..span }
    }

    /// Learns from stamps that were not known before.
    fn learn(&mut self, marks: [IndexedTime; 2]) {
        let Some(stamps) = self.stamps.as_ref().filter(|stamps| stamps.first_s.is_empty()) else {
            return;
        };
        for mark in marks {
            let present = self.periods.last_mut();
            let guess_s = present
                .as_ref()
                .map(|period| period.period_s())
                .or(self.usual_s)
                .unwrap_or(f64::NAN);
            if !present.is_some_and(|period| mark.0 <= period.last.0 || period.extend(mark)) {
                self.periods = vec![FramePeriod::new(stamps, mark, guess_s)];
            }
        }
    }

    /// The frame period that a frame belongs to, or that came last before it.
    fn period_at(&self, mark: IndexedTime) -> Option<&FramePeriod> {
        let begun = self.periods.partition_point(|period| period.first.0 <= mark.0);
        self.periods.get(begun.saturating_sub(1)).filter(|period| period.period_s().is_normal())
    }

    fn time_s(&self, mark: IndexedTime) -> f64 {
        let on_period = |period: &FramePeriod| {
            Some(period.first.1 + period.count_between(period.first, mark)? * period.period_s())
        };
        self.period_at(mark)
            .filter(|period| period.first.0 <= mark.0)
            .and_then(on_period)
            .unwrap_or(mark.1)
    }

    /// The interval from one frame to another, in seconds and in frames; negative if `to` is earlier.
    fn interval(&self, from: IndexedTime, to: IndexedTime) -> (f64, f64) {
        let (sign, [earlier, later]) =
            if to.0 < from.0 { (-1.0, [to, from]) } else { (1.0, [from, to]) };
        let whole = |period: &FramePeriod| {
            period.count_between(earlier, later).map(|count| (count * period.period_s(), count))
        };
        let within =
            [earlier, later].into_iter().find_map(|mark| self.period_at(mark).and_then(whole));
        let (dt_s, frames) = within.unwrap_or_else(|| {
            let (dt_s, frames) =
                (self.time_s(later) - self.time_s(earlier), (later.0 - earlier.0) as f64);
            let usual = self.usual_s.map_or(frames, |usual_s| dt_s / usual_s);
            (
                dt_s,
                if (usual - usual.round()).abs() < 0.1 {
                    usual.round().max(frames)
                } else {
                    frames
                },
            )
        });
        (sign * dt_s, sign * frames)
    }
}

/// The stretches of constant rate among the known stamps. There are none if the rate varies.
fn steady_stretches(stamps: &Stamps) -> Vec<FramePeriod> {
    let (times_s, mut periods) = (&stamps.first_s, Vec::<FramePeriod>::new());
    for (index, &time_s) in times_s.iter().enumerate() {
        let mark = (index as u64, time_s);
        if !periods.last_mut().is_some_and(|period| period.extend(mark)) {
            let ahead = &times_s[index..times_s.len().min(index + GUESSED_INTERVALS + 1)];
            let mean_s = (ahead[ahead.len() - 1] - time_s) / (ahead.len() - 1) as f64;
            let guess_s =
                if mean_s < 2.5 * stamps.resolution_s { mean_s } else { usual_interval_s(ahead) };
            periods.push(FramePeriod::new(stamps, mark, guess_s));
        }
    }
    periods.retain(|period| period.stamp_count >= MIN_STEADY_STAMPS.min(times_s.len()));
    let steady_count: usize = periods.iter().map(|period| period.stamp_count).sum();
    if (steady_count as f64) < MIN_STEADY_SHARE * times_s.len() as f64 {
        Vec::new()
    } else {
        periods
    }
}

/// The mean of the intervals in which no frame was lost.
fn usual_interval_s(times_s: &[f64]) -> f64 {
    let intervals_s = || times_s.array_windows().map(|[earlier, later]| later - earlier);
    let short_s = quantile(intervals_s(), 0.25);
    let single_s: Vec<_> =
        intervals_s().filter(|&interval_s| interval_s <= 1.6 * short_s).collect();
    single_s.iter().sum::<f64>() / single_s.len() as f64
}

/// The decimal number that a setting was given as, without the rounding error of `f32`.
fn as_typed(setting: f32) -> f64 {
    setting.to_string().parse().unwrap_or(setting.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Channels, Layout, Size};

    /// Each pair's span, for frames with these stamps.
    fn spans(timing: SourceTiming, times_s: &[f64], measure: &Measure) -> Vec<Span> {
        let layout = Layout::new(Size::new(1, 1), Channels::Grey, 8);
        let (name, format) = Default::default();
        let mut clock = Clock::new(&SourceInfo {
            name,
            format,
            layout,
            frame_count: None,
            frames_per_s: None,
            live: false,
            metadata: Default::default(),
            timing,
        });
        let stamp = |index: usize| Stamp { index: index as u64, time_s: Some(times_s[index]) };
        (1..times_s.len())
            .map(|later| clock.span(measure, stamp(later - 1), stamp(later)))
            .collect()
    }

    #[track_caller]
    fn check(spans: &[Span], true_s: &[f64], tolerance: f64) {
        for (span, [from_s, to_s]) in spans.iter().zip(true_s.array_windows()) {
            assert!(
                (span.dt_s.unwrap() / (to_s - from_s) - 1.0).abs() < tolerance,
                "{span:?} is not {}",
                to_s - from_s
            );
        }
    }

    fn rounded(times_s: &[f64], tick_s: f64) -> Vec<f64> {
        times_s.iter().map(|time_s| (time_s / tick_s).round() * tick_s).collect()
    }

    #[test]
    fn rounded_stamps_get_their_rate_and_a_gap_whole_periods() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let rate_hz = 10.0 + 290.0 * random.f64();
            let kept = (0..400).filter(|&index| index == 0 || random.u8(..20) > 0);
            let true_s: Vec<_> = kept.map(|index| f64::from(index) / rate_hz).collect();
            let (stamps_s, stated_hz) = (rounded(&true_s, 0.001), random.bool().then_some(rate_hz));
            let timing = SourceTiming::stamped(0.001, &stamps_s[..120], stated_hz);
            check(
                &spans(timing, &stamps_s, &Measure::default()),
                &true_s,
                if stated_hz.is_some() { 1e-9 } else { 0.002 },
            );
        }
    }

    #[test]
    fn stamps_that_are_coarser_than_the_frames_still_give_the_rate() {
        for (rate_hz, tick_s) in [
            (600.0, 0.001),
            (2500.0, 0.001),
            (30.0, 0.015_625),
            (60.0, 0.015_625),
            (200.0, 0.015_625),
            (30.0, 0.004),
            (400.0, 0.004),
        ] {
            let true_s: Vec<_> = (0..600).map(|index| f64::from(index) / rate_hz).collect();
            let stamps_s = rounded(&true_s, tick_s);
            check(
                &spans(SourceTiming::clocked(&stamps_s), &stamps_s, &Measure::default()),
                &true_s,
                0.005,
            );
        }
    }

    #[test]
    fn a_stated_rate_is_taken_though_most_stamps_are_one_tick_apart() {
        let true_s: Vec<_> = (0..400).map(|index| f64::from(index) / 900.0).collect();
        let stamps_s = rounded(&true_s, 0.001);
        check(
            &spans(
                SourceTiming::stamped(0.001, &stamps_s[..120], Some(900.0)),
                &stamps_s,
                &Measure::default(),
            ),
            &true_s,
            1e-9,
        );
    }

    #[test]
    fn a_computers_clock_is_steadied_through_jitter_and_losses() {
        let mut random = fastrand::Rng::with_seed(2);
        for (rate_hz, jitter_s) in [(30.0, 0.006), (100.0, 0.002), (500.0, 0.0001)].repeat(20) {
            let true_s: Vec<_> = (0..200)
                .filter(|index| index % 70 != 50)
                .map(|index| f64::from(index) / rate_hz)
                .collect();
            let stamps_s: Vec<_> =
                true_s.iter().map(|time_s| time_s + jitter_s * random.f64()).collect();
            check(
                &spans(SourceTiming::clocked(&stamps_s), &stamps_s, &Measure::default()),
                &true_s,
                0.002,
            );
        }
    }

    #[test]
    fn a_camera_that_slows_down_is_steady_at_each_rate_live_and_in_its_recording() {
        let true_s: Vec<_> = (0..300)
            .map(|index| f64::from(index.min(100)) / 30.0 + f64::from(index.max(100) - 100) / 19.0)
            .collect();
        let stamps_s = rounded(&true_s, 0.004);
        let live =
            spans(SourceTiming::stamped(0.0045, &[], Some(30.0)), &stamps_s, &Measure::default());
        let replayed = spans(SourceTiming::clocked(&stamps_s), &stamps_s, &Measure::default());
        for (spans, settled) in [(live, 115), (replayed, 101)] {
            check(&spans[..99], &true_s, 0.005);
            check(&spans[settled..], &true_s[settled..], 0.005);
        }
    }

    #[test]
    fn a_rate_that_varies_keeps_its_stamps() {
        let mut random = fastrand::Rng::with_seed(3);
        let sum = |intervals_s: Vec<f64>| {
            intervals_s
                .into_iter()
                .scan(0.0, |sum, it| Some(std::mem::replace(sum, *sum + it)))
                .collect::<Vec<_>>()
        };
        let slowing = sum((0..100).map(|index| 0.02 + 0.0003 * f64::from(index)).collect());
        let erratic = sum((0..100).map(|_| 0.02 + 0.03 * random.f64()).collect());
        for true_s in [slowing, erratic] {
            check(
                &spans(SourceTiming::clocked(&true_s), &true_s, &Measure::default()),
                &true_s,
                1e-9,
            );
        }
    }

    #[test]
    fn intervals_that_take_turns_are_no_jitter() {
        for turns_ms in [&[1.0, 3.0][..], &[10.0, 14.0], &[30.0, 33.0, 37.0], &[0.2, 0.2, 1.7]] {
            let sum = |count| turns_ms.iter().cycle().take(count).sum::<f64>() / 1000.0;
            let true_s: Vec<_> = (0..40).map(sum).collect();
            let measure = Measure::default();
            check(&spans(SourceTiming::clocked(&true_s), &true_s, &measure), &true_s, 1e-9);
        }
    }

    #[test]
    fn late_stamps_are_kept_unless_a_rate_is_stated() {
        let mut random = fastrand::Rng::with_seed(4);
        for (count, late_s) in [(20, 0.004), (60, 0.01), (400, 0.013)].repeat(30) {
            let shots = (0..count).filter(|index| index % 40 != 15);
            let true_s: Vec<_> = shots.map(|index| f64::from(index) / 30.0).collect();
            let stamps_s: Vec<_> = true_s.iter().map(|it| it + late_s * random.f64()).collect();
            let known_s = &stamps_s[..stamps_s.len().min(120)];
            let spans =
                |measure| spans(SourceTiming::stamped(1e-5, known_s, None), &stamps_s, &measure);
            check(&spans(Measure::default()), &stamps_s, 1e-9);
            let stated = Measure { capture_rate_hz: 30.0, ..Measure::default() };
            check(&spans(stated), &true_s, 1e-9);
        }
    }

    #[test]
    fn stamps_alone_are_not_evened_out() {
        let stamps_s = rounded(&Vec::from_iter((0..40).map(|it| f64::from(it) / 240.0)), 0.001);
        let measure = Measure { timing: Timing::Stamps, ..Measure::default() };
        let timing = SourceTiming::stamped(0.001, &stamps_s, Some(240.0));
        check(&spans(timing, &stamps_s, &measure), &stamps_s, 1e-9);
    }

    #[test]
    fn a_capture_rate_rescales_the_time_and_keeps_a_gap() {
        let stamps_s = rounded(&[0.0, 1.0, 2.0, 4.0, 5.0].map(|frame| frame / 30.0), 0.001);
        let measure = Measure { capture_rate_hz: 240.0, ..Measure::default() };
        let spans = spans(SourceTiming::stamped(0.001, &stamps_s, Some(30.0)), &stamps_s, &measure);
        check(&spans, &[0.0, 1.0, 2.0, 4.0, 5.0].map(|frame| frame / 240.0), 1e-9);
        assert!(spans[2].frames == 2.0 && (spans[3].time_s.unwrap() - 4.0 / 240.0).abs() < 1e-12);
    }
}
