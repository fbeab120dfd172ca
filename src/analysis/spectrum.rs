//! The spectrum of a probe's motion, and its main frequency.
//!
//! A Fourier transform under a Hann window finds the peak. A sine is then fitted to the samples at
//! their true times, so that neither lost frames nor the width of a bin bias frequency or amplitude.

use std::f64::consts::{PI, TAU};

use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex;
use rustfft::{Fft, FftDirection};

use super::fit::{Fit, dot, quantile};
use super::sample::Sample;
use crate::settings::{Compare, Measure};

const MIN_SAMPLES: usize = 16;
/// A gap of up to so many steps is bridged.
const MAX_GAP_STEPS: f64 = 16.0;
/// A main frequency goes through at least so many periods; less is drift.
const MIN_PERIODS: f64 = 2.0;
/// A main frequency has so many times the amplitude of the median bin. Noise seldom has.
const MIN_PROMINENCE: f64 = 5.0;
/// A vibration swings to and fro at least so often in a row, each time by this share of the most.
const MIN_SWINGS: usize = 5;
const MIN_SWING_SHARE: f64 = 0.15;
/// Fewer swings will do if a sine leaves no more than this share of the variance.
const MAX_UNEXPLAINED: f64 = 0.3;
/// The flow of a steady motion ripples as the pattern crosses the pixels: by less than this share of
/// its shift, and by less than so many pixels.
const MAX_RIPPLE: f64 = 0.01;
const NARROWINGS: usize = 24;

/// Frequencies are in hertz or, without `is_timed`, in cycles per frame.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spectrum {
    pub is_timed: bool,
    /// A frequency, and the amplitude of the motion there in its own units, up to half the rate.
    pub bins: Vec<[f64; 2]>,
    /// `None` if no frequency stands out.
    pub peak: Option<Peak>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Peak {
    pub frequency: f64,
    /// The displacement from the middle of the swing to its end, along the swing's long axis.
    pub amplitude_px: f64,
}

impl Spectrum {
    pub fn frequency_name(&self) -> &'static str {
        if self.is_timed { "Hz" } else { "1/frame" }
    }

    pub(super) fn of(samples: &[Sample], measure: &Measure) -> Option<Self> {
        let (stretch, step) = longest_stretch(samples)?;
        let signal = Signal::new(stretch, measure);
        let bins = signal.transform(step);
        let lowest = MIN_PERIODS / signal.duration;
        let floor = quantile(bins.iter().map(|&[_, amplitude]| amplitude), 0.5);
        let summits = bins.array_windows().filter(|[a, b, c]| b[1] > a[1] && b[1] >= c[1]);
        let highest = summits.map(|[_, summit, _]| *summit).max_by(|a, b| a[1].total_cmp(&b[1]));
        let peak = highest
            .filter(|&[frequency, height]| frequency >= lowest && height > MIN_PROMINENCE * floor)
            .map(|[frequency, _]| signal.peak_near(frequency, signal.duration.recip()))
            .filter(|peak| signal.swings(peak.frequency, step) && !signal.is_ripple(peak));
        Some(Self { is_timed: stretch[0].span.time_s.is_some(), bins, peak })
    }
}

/// The longest run of samples without a wide gap, and the time from one to the next where none is
/// lost.
fn longest_stretch(samples: &[Sample]) -> Option<(&[Sample], f64)> {
    let gaps = || samples.array_windows().map(|[earlier, later]| later.time() - earlier.time());
    let short = (samples.len() >= MIN_SAMPLES).then(|| quantile(gaps(), 0.1))?;
    // The mean of the short gaps, since timestamps are rounded and jitter.
    let single: Vec<_> = gaps().filter(|gap| (0.5 * short..1.5 * short).contains(gap)).collect();
    let step = single.iter().sum::<f64>() / single.len() as f64;
    let follows = |earlier: &Sample, later: &Sample| {
        (0.0..=MAX_GAP_STEPS * step).contains(&(later.time() - earlier.time()))
    };
    let stretch = samples.chunk_by(follows).max_by_key(|stretch| stretch.len())?;
    let duration = stretch[stretch.len() - 1].time() - stretch[0].time();
    (stretch.len() >= MIN_SAMPLES && duration > 4.0 * step).then_some((stretch, step))
}

struct Signal {
    points: Vec<Point>,
    duration: f64,
}

struct Point {
    /// Since the first sample.
    time: f64,
    /// How long the shift took; `None` for a displacement.
    interval: Option<f64>,
    shift_px: [f64; 2],
    motion: [f64; 2],
    /// The window's.
    weight: f64,
}

impl Signal {
    fn new(samples: &[Sample], measure: &Measure) -> Self {
        let start = samples[0].time();
        let duration = samples[samples.len() - 1].time() - start;
        let point = |sample: &Sample| Point {
            time: sample.time() - start,
            interval: (measure.compare != Compare::Reference)
                .then(|| sample.span.time_s.and(sample.span.dt_s).unwrap_or(sample.span.frames)),
            shift_px: sample.reading.shift_px.map(f64::from),
            motion: sample.motion(measure),
            weight: (PI * (sample.time() - start) / duration).sin().powi(2),
        };
        let points = samples.iter().map(point).filter(|it| it.motion[0].is_finite()).collect();
        Self { points, duration }
    }

    /// The amplitudes of the motion less its trend, with each sample at its nearest step.
    fn transform(&self, step: f64) -> Vec<[f64; 2]> {
        let length = (2 * (self.duration / step) as usize + 4).next_power_of_two();
        let trend_terms = |point: &Point| [1.0, point.time / self.duration];
        let trends = [0, 1].map(|axis| {
            let mut fit = Fit::new();
            self.points.iter().for_each(|it| fit.add(trend_terms(it), it.motion[axis], it.weight));
            fit.solve()
        });
        // u is the real part and v the imaginary one, so that one transform serves both.
        let mut values = vec![Complex::<f64>::default(); length];
        for point in &self.points {
            let [u, v] =
                [0, 1].map(|axis| point.motion[axis] - dot(trend_terms(point), trends[axis]));
            values[(point.time / step).round() as usize] += Complex::new(u, v) * point.weight;
        }
        Radix4::new(length, FftDirection::Forward).process(&mut values);
        let weights: f64 = self.points.iter().map(|point| point.weight).sum();
        let bin = |at: usize| {
            // The two senses of rotation add up to the long axis of the swing.
            let amplitude = (values[at].norm() + values[(length - at) % length].norm()) / weights;
            [at as f64 / (length as f64 * step), amplitude]
        };
        (0..=length / 2).map(bin).collect()
    }

    fn is_ripple(&self, peak: &Peak) -> bool {
        let mean = |part: &dyn Fn(&Point) -> f64| {
            self.points.iter().map(part).sum::<f64>() / self.points.len() as f64
        };
        let steady_px = mean(&|it| it.shift_px[0]).hypot(mean(&|it| it.shift_px[1]));
        let swing_px = 2.0
            * peak.amplitude_px
            * (PI * peak.frequency * mean(&|it| it.interval.unwrap_or(0.0))).sin().abs();
        self.points.iter().all(|point| point.interval.is_some())
            && swing_px < MAX_RIPPLE * steady_px.min(1.0)
    }

    /// Whether the motion goes to and fro at a frequency. One thing that passes has a spectrum too, but
    /// rises and falls only once.
    fn swings(&self, frequency: f64, step: f64) -> bool {
        // A half of so short a period holds too few samples, and no single event peaks there.
        if frequency * step > 1.0 / 6.0 {
            return true;
        }
        let fits = [0, 1].map(|axis| {
            let mut fit = Fit::new();
            for Point { time, motion, weight, .. } in &self.points {
                let (sin, cos) = (TAU * frequency * time).sin_cos();
                fit.add([sin, cos, 1.0, time / self.duration], motion[axis], *weight);
            }
            fit.solve()
        });
        let axis = usize::from(fits[1][0].hypot(fits[1][1]) > fits[0][0].hypot(fits[0][1]));
        let [of_sin, of_cos, level, slope] = fits[axis];
        // The sine is above its middle in each even half.
        let half = |point: &Point| {
            (2.0 * frequency * point.time + of_cos.atan2(of_sin) / PI).floor() as i64
        };
        let mean = |points: &[Point]| {
            points.iter().map(|it| it.motion[axis] - slope * it.time / self.duration).sum::<f64>()
                / points.len() as f64
        };
        let halves: Vec<_> = self
            .points
            .chunk_by(|a, b| half(a) == half(b))
            .map(|points| (half(&points[0]), mean(points)))
            .collect();
        let neighbours = halves.array_windows().filter(|[a, b]| (b.0 - a.0) % 2 == 1);
        let swings: Vec<_> =
            neighbours.map(|[a, b]| if a.0 % 2 == 0 { a.1 - b.1 } else { b.1 - a.1 }).collect();
        let most = swings.iter().copied().fold(0.0, f64::max);
        let rest = |share: f64| {
            let sine = |time: f64| {
                of_sin * (TAU * frequency * time).sin() + of_cos * (TAU * frequency * time).cos()
            };
            let rest = |it: &Point| {
                it.motion[axis] - level - slope * it.time / self.duration - share * sine(it.time)
            };
            self.points.iter().map(|point| rest(point).powi(2)).sum::<f64>()
        };
        swings.split(|&swing| swing <= MIN_SWING_SHARE * most).any(|run| run.len() >= MIN_SWINGS)
            || rest(1.0) < MAX_UNEXPLAINED * rest(0.0)
    }

    /// The best sine within `reach` of a frequency, by golden-section search.
    fn peak_near(&self, frequency: f64, reach: f64) -> Peak {
        const GOLDEN: f64 = 0.618_033_988_749_895;
        let (mut far, mut other_end) = (frequency - reach, frequency + reach);
        let mut best = self.fit_sine(far + GOLDEN * (other_end - far));
        for _ in 0..NARROWINGS {
            let tried = self.fit_sine(other_end + GOLDEN * (far - other_end));
            if tried.0 < best.0 {
                (other_end, best) = (best.1.frequency, tried);
            } else {
                (far, other_end) = (other_end, tried.1.frequency);
            }
        }
        best.1
    }

    /// Fits a position that swings and drifts, and gives the squared error with the swing.
    fn fit_sine(&self, frequency: f64) -> (f64, Peak) {
        let terms = |point: &Point| {
            let (sin, cos) = (TAU * frequency * point.time).sin_cos();
            let progress = point.time / self.duration;
            match point.interval {
                None => [sin, cos, 1.0, progress],
                Some(interval) => {
                    let (later_sin, later_cos) =
                        (TAU * frequency * (point.time + interval)).sin_cos();
                    let drift = interval * frequency;
                    [later_sin - sin, later_cos - cos, drift, drift * progress]
                }
            }
        };
        let rows: Vec<_> = self.points.iter().map(|point| (terms(point), point)).collect();
        let mut error = 0.0;
        let [[u_sin, u_cos, ..], [v_sin, v_cos, ..]] = [0, 1].map(|axis| {
            let mut fit = Fit::new();
            rows.iter().for_each(|(terms, it)| fit.add(*terms, it.shift_px[axis], it.weight));
            let unknowns = fit.solve();
            for (terms, point) in &rows {
                error += point.weight * (point.shift_px[axis] - dot(*terms, unknowns)).powi(2);
            }
            unknowns
        });
        let one_sense = (u_cos + v_sin).hypot(v_cos - u_sin);
        let other_sense = (u_cos - v_sin).hypot(v_cos + u_sin);
        (error, Peak { frequency, amplitude_px: one_sense.midpoint(other_sense) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::reading::Reading;
    use crate::analysis::units::Span;

    /// What a probe reads at 60 frames/s, with jitter, of a point that is at `position_px`.
    fn samples(
        measure: &Measure,
        random: &mut fastrand::Rng,
        kept_share: f64,
        mut position_px: impl FnMut(f64) -> [f64; 2],
    ) -> Vec<Sample> {
        let frames: Vec<_> = (0..300)
            .map(|index| {
                let time_s = (f64::from(index) + 0.1 * random.f64()) / 60.0;
                (time_s, position_px(time_s))
            })
            .collect();
        let sample = |later: usize| {
            let earlier = measure.lag_frames().map_or(0, |lag| later - lag as usize);
            let ((from, was), (to, is)) = (frames[earlier], frames[later]);
            let shift_px = [0, 1].map(|axis| (is[axis] - was[axis]) as f32);
            let named = if measure.compare == Compare::Reference { to } else { from };
            let span = Span {
                time_s: Some(named),
                dt_s: Some(to - from),
                frames: (later - earlier) as f64,
                frame: later as u64,
            };
            Sample {
                span,
                reading: Reading { shift_px, ..Reading::default() },
                ..Sample::default()
            }
        };
        (2..300).filter(|_| random.f64() < kept_share).map(sample).collect()
    }

    #[test]
    fn any_swing_is_found_through_drift_jitter_and_lost_pairs_in_every_mode() {
        let mut random = fastrand::Rng::with_seed(10);
        for compare in [Compare::Previous, Compare::Back, Compare::Reference].repeat(15) {
            let measure = Measure { compare, frames_back: 2, ..Measure::default() };
            let [frequency, angle, roundness, kept_share] =
                [(1.0, 24.0), (0.0, TAU), (0.0, 1.0), (0.6, 1.2)]
                    .map(|(low, high)| low + random.f64() * (high - low));
            let samples = samples(&measure, &mut random, kept_share, |time_s| {
                let (long, short) = (TAU * frequency * time_s + 1.0).sin_cos();
                let swing = Complex::new(long, roundness * short) * Complex::cis(angle) * 0.2;
                [swing.re + 3.0 * time_s, swing.im]
            });
            let peak = Spectrum::of(&samples, &measure).unwrap().peak.unwrap();
            assert!((peak.frequency - frequency).abs() < 1e-3, "{compare}: {peak:?} {frequency}");
            assert!((peak.amplitude_px - 0.2).abs() < 1e-3, "{compare}: {peak:?}");
        }
    }

    #[test]
    fn things_that_pass_are_no_vibration_and_a_swing_that_dies_away_is_one() {
        let (measure, mut random) = (Measure::default(), fastrand::Rng::with_seed(13));
        let mut peak = |position_px: &dyn Fn(f64) -> f64| {
            Spectrum::of(
                &samples(&measure, &mut random, 1.0, |time_s| [0.0, position_px(time_s)]),
                &measure,
            )
            .unwrap()
            .peak
        };
        let pass =
            |time_s: f64, at_s: f64, length_s: f64| 300.0 * (time_s - at_s).clamp(0.0, length_s);
        for (at_s, length_s) in [(0.5, 0.3), (1.0, 0.8), (2.0, 0.4), (3.5, 1.0), (4.0, 0.2)] {
            assert_eq!(peak(&|time_s| pass(time_s, at_s, length_s)), None);
        }
        assert_eq!(peak(&|time_s| pass(time_s, 1.5, 0.4) + pass(time_s, 2.8, 0.4)), None);
        let struck = peak(&|time_s| (-0.8 * time_s).exp() * (TAU * 3.0 * time_s).sin()).unwrap();
        assert!((struck.frequency - 3.0).abs() < 0.03, "{struck:?}");
    }

    #[test]
    fn noise_rest_and_a_few_samples_name_no_frequency() {
        let measure = Measure { compare: Compare::Reference, ..Measure::default() };
        let (mut random, mut noise) = (fastrand::Rng::with_seed(11), fastrand::Rng::with_seed(12));
        for size_px in [0.0, 1.0].repeat(10) {
            let samples = samples(&measure, &mut random, 1.0, |_| [size_px * noise.f64(), 0.0]);
            assert_eq!(Spectrum::of(&samples, &measure).unwrap().peak, None);
            assert_eq!(Spectrum::of(&samples[..MIN_SAMPLES - 1], &measure), None);
            assert_eq!(Spectrum::of(&vec![samples[0].clone(); 40], &measure), None);
        }
    }
}
