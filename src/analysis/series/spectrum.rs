//! The spectrum of a probe's motion, and the frequencies that stand out in it.
//!
//! A Fourier transform under a Hann window finds the highest peak. A sine is then fitted to the entries at
//! their true times, so that neither lost frames nor the width of a bin bias frequency or amplitude. The sine
//! is taken away, and the next peak is sought in what is left.

use std::f64::consts::{PI, TAU};

use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex;
use rustfft::{Fft, FftDirection};

use super::entry::SeriesEntry;
use super::swing::{Swing, interval_of, is_placed_in_time, phase_deg, swing_of, swing_terms};
use crate::analysis::field::units::Units;
use crate::data::fit::{Fit, dot, quantile};
use crate::settings::Calibration;

const MIN_SAMPLES: usize = 16;
/// The longest gap that is bridged, in steps.
const MAX_GAP_STEPS: f64 = 16.0;
/// A main frequency goes through at least this many periods; less is drift.
const MIN_PERIODS: f64 = 2.0;
/// A main frequency has this many times the amplitude of the median bin, which noise seldom reaches.
const MIN_PROMINENCE: f64 = 5.0;
/// A vibration swings to and fro at least this often in a row, each time by this share of its largest swing.
const MIN_SWINGS: usize = 5;
const MIN_SWING_SHARE: f64 = 0.15;
/// Fewer swings will do if a sine leaves no more than this share of the variance.
const MAX_UNEXPLAINED: f64 = 0.3;
/// The flow of a steady motion ripples as the pattern crosses the pixels: by less than this share of its
/// shift, and by less than this many pixels.
const MAX_RIPPLE: f64 = 0.01;
pub(super) const MAX_PEAKS: usize = 5;
/// A further peak has this share of the highest one's height, which no side lobe of the window has.
const MIN_PEAK_SHARE: f64 = 0.04;
/// A further peak is this many periods of the run from the others, and stands out among its neighbour bins.
pub(super) const MIN_PEAK_DISTANCE: f64 = 2.5;
const NEIGHBOUR_BINS: usize = 24;
const NARROWINGS: usize = 24;

/// The spectrum of a probe's motion. Frequencies are in hertz or, without `is_timed`, in cycles per frame.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spectrum {
    pub is_timed: bool,
    /// Each bin's frequency, up to half the rate, and the motion's amplitude there in its own units.
    pub bins: Vec<[f64; 2]>,
    /// For each bin, the phases of the displacement along x and along y.
    pub phases_deg: Vec<[f64; 2]>,
    /// The frequencies that stand out, the highest peak first.
    pub peaks: Vec<Peak>,
    /// The amplitude of each peak in the image's own pixels, which differ from those of an oblique plane.
    pub image_amplitudes_px: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Peak {
    pub frequency: f64,
    /// The displacement from the middle of the swing to its end, along the swing's long axis, in pixels along the
    /// axes. It is NaN for double frames unless both their rate and their pulse separation are known.
    pub amplitude_px: f64,
    /// The phases of the displacement along x and along y, which are NaN where the amplitude is.
    pub phases_deg: [f64; 2],
}

impl Spectrum {
    pub fn frequency_name(&self) -> &'static str {
        if self.is_timed { "Hz" } else { "1/frame" }
    }

    pub(crate) fn of(samples: &[SeriesEntry], calibration: &Calibration) -> Option<Self> {
        let (stretch, step) = longest_stretch(samples)?;
        let mut signal = Signal::new(stretch, calibration, SeriesEntry::pair_shift_px);
        let swings = signal.transform(step);
        let (bins, phases_deg) = (amplitudes(&swings), signal.phases_deg(&swings));
        let (mut peaks, top) =
            (Vec::<Peak>::new(), bins.iter().map(|bin| bin[1]).fold(0.0, f64::max));
        let heights =
            |bins: &[[f64; 2]]| quantile(bins.iter().map(|&[_, amplitude]| amplitude), 0.5);
        let (floor, mut rest) = (heights(&bins), bins.clone());
        while peaks.len() < MAX_PEAKS {
            if let Some(last) = peaks.last() {
                signal.remove(last.frequency);
                rest = amplitudes(&signal.transform(step));
            }
            let is_free = |at: usize| {
                peaks.iter().all(|it| {
                    (it.frequency - bins[at][0]).abs() * signal.duration > MIN_PEAK_DISTANCE
                })
            };
            let is_summit =
                |at: usize| rest[at][1] > rest[at - 1][1] && rest[at][1] >= rest[at + 1][1];
            let summits = (1..rest.len() - 1).filter(|&at| is_summit(at) && is_free(at));
            let Some(at) = summits.max_by(|&a, &b| rest[a][1].total_cmp(&rest[b][1])) else {
                break;
            };
            let ([frequency, height], around) =
                (rest[at], at.saturating_sub(NEIGHBOUR_BINS)..rest.len().min(at + NEIGHBOUR_BINS));
            let stands_out = height > MIN_PROMINENCE * floor
                && (peaks.is_empty()
                    || height
                        > (MIN_PEAK_SHARE * top).max(MIN_PROMINENCE * heights(&rest[around])));
            let is_periodic = stands_out && frequency >= MIN_PERIODS / signal.duration;
            let peak = is_periodic.then(|| signal.peak_near(frequency, signal.duration.recip()));
            let Some(peak) =
                peak.filter(|peak| signal.swings(peak.frequency, step) && !signal.is_ripple(peak))
            else {
                break;
            };
            peaks.push(peak);
        }
        if !is_placed_in_time(&stretch[0].span) {
            for peak in &mut peaks {
                (peak.amplitude_px, peak.phases_deg) = (f64::NAN, [f64::NAN; 2]);
            }
        }
        let mut in_image = Signal::new(stretch, calibration, |it| it.reading.image_shift_px);
        let image_amplitudes_px =
            Vec::from_iter(peaks.iter().map(|&Peak { frequency, amplitude_px, .. }| {
                let (_, peak) = in_image.fit_sine(frequency);
                in_image.remove(frequency);
                if amplitude_px.is_nan() { f64::NAN } else { peak.amplitude_px }
            }));
        Some(Self {
            is_timed: stretch[0].span.time_s.is_some(),
            bins,
            phases_deg,
            peaks,
            image_amplitudes_px,
        })
    }
}

/// The long axis of the ellipse that swings along x and along y draw. Its two senses of rotation add up to that.
fn long_axis([u, v]: [Swing; 2]) -> f64 {
    (u + Complex::<f64>::I * v).norm().midpoint((u - Complex::<f64>::I * v).norm())
}

fn amplitudes(bins: &[(f64, [Swing; 2])]) -> Vec<[f64; 2]> {
    bins.iter().map(|&(frequency, swings)| [frequency, long_axis(swings)]).collect()
}

/// The longest run of entries without a wide gap, and the time from one to the next where none is lost.
fn longest_stretch(samples: &[SeriesEntry]) -> Option<(&[SeriesEntry], f64)> {
    let gaps = || samples.array_windows().map(|[earlier, later]| later.time() - earlier.time());
    let short = (samples.len() >= MIN_SAMPLES).then(|| quantile(gaps(), 0.1))?;
    // The mean of the short gaps, since timestamps are rounded and jitter.
    let single: Vec<_> = gaps().filter(|gap| (0.5 * short..1.5 * short).contains(gap)).collect();
    let step = single.iter().sum::<f64>() / single.len() as f64;
    let follows = |earlier: &SeriesEntry, later: &SeriesEntry| {
        (0.0..=MAX_GAP_STEPS * step).contains(&(later.time() - earlier.time()))
    };
    let stretch = samples.chunk_by(follows).max_by_key(|stretch| stretch.len())?;
    let duration = stretch[stretch.len() - 1].time() - stretch[0].time();
    (stretch.len() >= MIN_SAMPLES && duration > 4.0 * step).then_some((stretch, step))
}

struct Signal {
    points: Vec<Point>,
    /// The time of the first entry.
    start: f64,
    duration: f64,
    is_displacement: bool,
}

struct Point {
    /// The time since the first entry.
    time: f64,
    /// How long the shift took; `None` for a displacement, or if that is not known.
    interval: Option<f64>,
    shift_px: [f64; 2],
    motion: [f64; 2],
    motion_per_px: f64,
    /// The weight under the Hann window.
    weight: f64,
}

impl Signal {
    fn new(
        samples: &[SeriesEntry],
        calibration: &Calibration,
        shift_of: fn(&SeriesEntry) -> [f32; 2],
    ) -> Self {
        let start = samples[0].time();
        let duration = samples[samples.len() - 1].time() - start;
        let point = |sample: &SeriesEntry| {
            let shift_px = shift_of(sample).map(f64::from);
            let motion_per_px = f64::from(Units::new(calibration, &sample.span).motion_per_px);
            Point {
                time: sample.time() - start,
                interval: interval_of(&sample.span),
                shift_px,
                motion: shift_px.map(|it| it * motion_per_px),
                motion_per_px,
                weight: (PI * (sample.time() - start) / duration).sin().powi(2),
            }
        };
        let points = samples.iter().map(point).filter(|it| it.motion[0].is_finite()).collect();
        Self { points, start, duration, is_displacement: samples[0].span.is_displacement }
    }

    /// Each bin's frequency, and the swings of u and v less their trends, with each point at its nearest step.
    fn transform(&self, step: f64) -> Vec<(f64, [Swing; 2])> {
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
            let (own, mirrored) = (values[at], values[(length - at) % length].conj());
            let swings = [own + mirrored, (mirrored - own) * Complex::<f64>::I];
            (at as f64 / (length as f64 * step), swings.map(|swing| swing / weights))
        };
        (0..=length / 2).map(bin).collect()
    }

    /// The phases of the displacements that give the swings of [`Self::transform`].
    fn phases_deg(&self, bins: &[(f64, [Swing; 2])]) -> Vec<[f64; 2]> {
        let intervals = self.points.iter().filter_map(|point| point.interval);
        let interval = Some(quantile(intervals, 0.5)).filter(|&interval| interval > 0.0);
        let phases = |&(frequency, swings): &(f64, [Swing; 2])| {
            let turn = |time: f64| Complex::cis(TAU * frequency * time);
            let of_shift = match interval {
                Some(interval) => turn(interval) - 1.0,
                None => Complex::from(if self.is_displacement { 1.0 } else { f64::NAN }),
            };
            swings.map(|swing| phase_deg(swing / (of_shift * turn(self.start))))
        };
        bins.iter().map(phases).collect()
    }

    fn is_ripple(&self, peak: &Peak) -> bool {
        let mean = |part: &dyn Fn(&Point) -> f64| {
            self.points.iter().map(part).sum::<f64>() / self.points.len() as f64
        };
        let steady_px = mean(&|it| it.shift_px[0]).hypot(mean(&|it| it.shift_px[1]));
        // Without intervals, the amplitude is that of the shifts themselves.
        let of_interval = |interval: f64| 2.0 * (PI * peak.frequency * interval).sin().abs();
        let swing_px = peak.amplitude_px * mean(&|it| it.interval.map_or(1.0, of_interval));
        !self.is_displacement && swing_px < MAX_RIPPLE * steady_px.min(1.0)
    }

    /// Whether the motion goes to and fro at a frequency. One thing that passes has a spectrum too, but
    /// rises and falls only once.
    fn swings(&self, frequency: f64, step: f64) -> bool {
        // Half of so short a period holds too few points, and no single event peaks there.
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

    /// The terms at a point for a position that swings and drifts: a sine, a cosine, and two terms of drift.
    fn terms(&self, point: &Point, frequency: f64) -> [f64; 4] {
        let [sin, cos] = swing_terms(point.time, point.interval, frequency);
        let drift = point.interval.map_or(1.0, |interval| interval * frequency);
        [sin, cos, drift, drift * point.time / self.duration]
    }

    /// The fitted coefficients of [`Self::terms`] along each axis, with the terms of each point.
    fn fit(&self, frequency: f64) -> ([[f64; 4]; 2], Vec<[f64; 4]>) {
        let rows: Vec<_> = self.points.iter().map(|point| self.terms(point, frequency)).collect();
        let unknowns = [0, 1].map(|axis| {
            let mut fit = Fit::new();
            rows.iter()
                .zip(&self.points)
                .for_each(|(terms, it)| fit.add(*terms, it.shift_px[axis], it.weight));
            fit.solve()
        });
        (unknowns, rows)
    }

    /// Takes the swing at a frequency away.
    fn remove(&mut self, frequency: f64) {
        let (unknowns, rows) = self.fit(frequency);
        for (point, terms) in self.points.iter_mut().zip(rows) {
            for (axis, [of_sin, of_cos, ..]) in unknowns.into_iter().enumerate() {
                point.shift_px[axis] -= of_sin * terms[0] + of_cos * terms[1];
                point.motion[axis] = point.shift_px[axis] * point.motion_per_px;
            }
        }
    }

    /// The squared error of the fit at a frequency, with the fitted swing.
    fn fit_sine(&self, frequency: f64) -> (f64, Peak) {
        let (unknowns, rows) = self.fit(frequency);
        let misfit = |(terms, point): (&[f64; 4], &Point)| {
            point.weight
                * (0..2)
                    .map(|axis| (point.shift_px[axis] - dot(*terms, unknowns[axis])).powi(2))
                    .sum::<f64>()
        };
        let error = rows.iter().zip(&self.points).map(misfit).sum();
        let swings = unknowns.map(|[sin, cos, ..]| swing_of([sin, cos], frequency, self.start));
        (
            error,
            Peak { frequency, amplitude_px: long_axis(swings), phases_deg: swings.map(phase_deg) },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::field::units::Span;
    use crate::analysis::probes::reading::Reading;
    use crate::settings::{Compare, Measure};

    /// What a probe reads at 60 frames/s, with jitter, of a point that is at `position_px`.
    fn samples(
        measure: &Measure,
        random: &mut fastrand::Rng,
        kept_share: f64,
        mut position_px: impl FnMut(f64) -> [f64; 2],
    ) -> Vec<SeriesEntry> {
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
                is_displacement: measure.compare == Compare::Reference,
                time_s: Some(named),
                dt_s: Some(to - from),
                frames: (later - earlier) as f64,
                frame: later as u64,
                ..Span::default()
            };
            SeriesEntry {
                span,
                reading: Reading { shift_px, ..Reading::default() },
                ..SeriesEntry::default()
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
            let peak = Spectrum::of(&samples, &measure.into())
                .unwrap()
                .peaks
                .try_into()
                .map(|[only]: [Peak; 1]| only)
                .unwrap();
            assert!((peak.frequency - frequency).abs() < 1e-3, "{compare}: {peak:?} {frequency}");
            assert!((peak.amplitude_px - 0.2).abs() < 1e-3, "{compare}: {peak:?}");
        }
    }

    #[test]
    fn several_swings_are_each_named_with_their_own_amplitude() {
        let mut random = fastrand::Rng::with_seed(14);
        let swings = [(4.0, 0.5), (9.3, 0.15), (21.0, 0.04)];
        for compare in [Compare::Previous, Compare::Reference] {
            let measure = Measure { compare, ..Measure::default() };
            let samples = samples(&measure, &mut random, 1.0, |time_s| {
                [swings.iter().map(|(hz, px)| px * (TAU * hz * time_s).sin()).sum(), 0.0]
            });
            let peaks = Spectrum::of(&samples, &measure.into()).unwrap().peaks;
            assert_eq!(peaks.len(), 3, "{peaks:?}");
            for (hz, px) in swings {
                let fits = |it: &Peak| {
                    (it.frequency - hz).abs() < 0.01 && (it.amplitude_px / px - 1.0).abs() < 0.02
                };
                assert!(peaks.iter().any(fits), "{hz}: {peaks:?}");
            }
        }
    }

    #[test]
    fn the_phase_is_that_of_the_displacement_at_time_zero_in_every_mode() {
        let mut random = fastrand::Rng::with_seed(15);
        for compare in [Compare::Previous, Compare::Back, Compare::Reference] {
            let measure = Measure { compare, frames_back: 2, ..Measure::default() };
            // The frequency is that of a bin.
            let (frequency, phases_deg) = (60.0 / 16.0, [40.0, -110.0_f64]);
            let samples = samples(&measure, &mut random, 1.0, |time_s| {
                phases_deg.map(|deg| 0.3 * (TAU * frequency * time_s + deg.to_radians()).cos())
            });
            let spectrum = Spectrum::of(&samples, &measure.into()).unwrap();
            let bin = (frequency / spectrum.bins[1][0]).round() as usize;
            for found_deg in [spectrum.peaks[0].phases_deg, spectrum.phases_deg[bin]] {
                let is_right = |axis: usize| (found_deg[axis] - phases_deg[axis]).abs() < 3.0;
                assert!(is_right(0) && is_right(1), "{compare}: {found_deg:?}");
            }
        }
    }

    #[test]
    fn things_that_pass_are_no_vibration_and_a_swing_that_dies_away_is_one() {
        let (measure, mut random) = (Measure::default(), fastrand::Rng::with_seed(13));
        let mut peak = |position_px: &dyn Fn(f64) -> f64| {
            Spectrum::of(
                &samples(&measure, &mut random, 1.0, |time_s| [0.0, position_px(time_s)]),
                &measure.into(),
            )
            .unwrap()
            .peaks
            .first()
            .copied()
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
            assert_eq!(Spectrum::of(&samples, &measure.into()).unwrap().peaks, []);
            assert_eq!(Spectrum::of(&samples[..MIN_SAMPLES - 1], &measure.into()), None);
            assert_eq!(Spectrum::of(&vec![samples[0].clone(); 40], &measure.into()), None);
        }
    }
}
