//! The spectrum of a probe's motion, and the frequencies that stand out in it.
//!
//! A Fourier transform under a Hann window finds the highest peak. A sine is then fitted to the entries at
//! their true times, so that neither lost frames nor the width of a bin bias frequency or amplitude. The sine
//! is taken away, and the next peak is sought in what is left.

use super::entry::SeriesEntry;
use super::signal::{Peak, Signal, long_axis};
use super::swing::{Swing, is_placed_in_time};
use crate::data::fit::quantile;
use crate::settings::Calibration;

const MIN_SAMPLES: usize = 16;
/// The longest gap that is bridged, in steps.
const MAX_GAP_STEPS: f64 = 16.0;
/// A main frequency goes through at least this many periods; less is drift.
const MIN_PERIODS: f64 = 2.0;
/// A main frequency has this many times the amplitude of the median bin, which noise seldom reaches.
const MIN_PROMINENCE: f64 = 5.0;
pub(super) const MAX_PEAKS: usize = 5;
/// A further peak has this share of the highest one's height, which no side lobe of the window has.
const MIN_PEAK_SHARE: f64 = 0.04;
/// A further peak is this many periods of the run from the others, and stands out among its neighbour bins.
pub(super) const MIN_PEAK_DISTANCE: f64 = 2.5;
const NEIGHBOUR_BINS: usize = 24;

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

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use rustfft::num_complex::Complex;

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
