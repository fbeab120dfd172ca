//! A probe's motion over time under a Hann window: its Fourier transform, and the sines that fit it.

use std::f64::consts::{PI, TAU};

use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex;
use rustfft::{Fft, FftDirection};

use super::entry::SeriesEntry;
use super::swing::{Swing, interval_of, phase_deg, swing_of, swing_terms};
use crate::analysis::field::units::Units;
use crate::data::fit::{Fit, dot, quantile};
use crate::settings::Calibration;

/// A vibration swings to and fro at least this often in a row, each time by this share of its largest swing.
const MIN_SWINGS: usize = 5;
const MIN_SWING_SHARE: f64 = 0.15;
/// Fewer swings will do if a sine leaves no more than this share of the variance.
const MAX_UNEXPLAINED: f64 = 0.3;
/// The flow of a steady motion ripples as the pattern crosses the pixels: by less than this share of its
/// shift, and by less than this many pixels.
const MAX_RIPPLE: f64 = 0.01;
const NARROWINGS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Peak {
    pub frequency: f64,
    /// The displacement from the middle of the swing to its end, along the swing's long axis, in pixels along the
    /// axes. It is NaN for double frames unless both their rate and their pulse separation are known.
    pub amplitude_px: f64,
    /// The phases of the displacement along x and along y, which are NaN where the amplitude is.
    pub phases_deg: [f64; 2],
}

/// The long axis of the ellipse that swings along x and along y draw. Its two senses of rotation add up to that.
pub(super) fn long_axis([u, v]: [Swing; 2]) -> f64 {
    (u + Complex::<f64>::I * v).norm().midpoint((u - Complex::<f64>::I * v).norm())
}

pub(super) struct Signal {
    points: Vec<Point>,
    /// The time of the first entry.
    start: f64,
    pub duration: f64,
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
    pub fn new(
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
    pub fn transform(&self, step: f64) -> Vec<(f64, [Swing; 2])> {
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
    pub fn phases_deg(&self, bins: &[(f64, [Swing; 2])]) -> Vec<[f64; 2]> {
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

    pub fn is_ripple(&self, peak: &Peak) -> bool {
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
    pub fn swings(&self, frequency: f64, step: f64) -> bool {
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
    pub fn peak_near(&self, frequency: f64, reach: f64) -> Peak {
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
    pub fn remove(&mut self, frequency: f64) {
        let (unknowns, rows) = self.fit(frequency);
        for (point, terms) in self.points.iter_mut().zip(rows) {
            for (axis, [of_sin, of_cos, ..]) in unknowns.into_iter().enumerate() {
                point.shift_px[axis] -= of_sin * terms[0] + of_cos * terms[1];
                point.motion[axis] = point.shift_px[axis] * point.motion_per_px;
            }
        }
    }

    /// The squared error of the fit at a frequency, with the fitted swing.
    pub fn fit_sine(&self, frequency: f64) -> (f64, Peak) {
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
