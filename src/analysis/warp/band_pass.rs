//! A causal filter that takes the shifts from frame to frame, and gives the displacement within a band.
//!
//! It is a Chebyshev band-pass of the fourth order, made digital by the bilinear transform. It is kept as a sum of
//! two complex resonators, since those can be stepped over any time, as a lost frame asks for.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use rustfft::num_complex::{Complex32, Complex64};

/// The gain in the middle of the band and at its ends. Between them it rises by the ripple, to 1.06.
const LEAST_GAIN: f64 = 0.98;
const RIPPLE: f64 = 0.417;
/// The band is kept within these frequencies, in cycles per frame, and is at least this share of its end wide.
const LIMITS: [f64; 2] = [1e-4, 0.49];
const MIN_WIDTH_SHARE: f64 = 0.01;
/// The filter has settled once what it remembers has shrunk by a factor of e this often.
const SETTLING_TIME_CONSTANTS: f64 = 4.0;

/// What the filter remembers of one signal.
pub(super) type Resonators = [Complex32; 2];

pub(super) struct BandPass {
    poles: [Complex64; 2],
    residues: [Complex64; 2],
    /// The band's start, in cycles per frame.
    pub low: f64,
}

/// One step of the filter, over a given time.
pub(super) struct FilterStep {
    kept: Resonators,
    of_shift: Resonators,
}

impl BandPass {
    /// The filter for a band in cycles per frame.
    pub fn new(band: [f64; 2]) -> Self {
        let high = band[1].clamp(2.0 * LIMITS[0], LIMITS[1]);
        let low = band[0].clamp(LIMITS[0], (1.0 - MIN_WIDTH_SHARE) * high);
        let [start, end] = [low, high].map(|frequency| (PI * frequency).tan());
        let spread = RIPPLE.recip().asinh() / 2.0;
        let of_low_pass =
            Complex64::new(-spread.sinh(), spread.cosh()) * FRAC_1_SQRT_2 * (end - start);
        let apart = (of_low_pass.powi(2) / 4.0 - start * end).sqrt();
        let analog = [of_low_pass / 2.0 + apart, of_low_pass / 2.0 - apart];
        let gain = LEAST_GAIN * of_low_pass.norm_sqr()
            / analog.iter().map(|pole| (1.0 - pole).norm_sqr()).product::<f64>();
        let poles = analog.map(|pole| (1.0 + pole) / (1.0 - pole));
        // The shifts are differences already, which leaves the zeros -1, -1 and 1.
        let residues = [0, 1].map(|at| {
            let (delay, other) = (poles[at].inv(), poles[1 - at]);
            let others = [poles[at].conj(), other, other.conj()].map(|pole| 1.0 - pole * delay);
            gain * (1.0 - delay) * (1.0 + delay).powi(2) / others.iter().product::<Complex64>()
        });
        Self { poles, residues, low }
    }

    /// The number of frames after which the filter has all but forgotten how it began.
    pub fn settling_frames(&self) -> f64 {
        SETTLING_TIME_CONSTANTS / -self.poles[0].norm().max(self.poles[1].norm()).ln()
    }

    /// The step over some frames, during which the motion is taken to be steady.
    pub fn step(&self, frames: f64) -> FilterStep {
        let single = |value: Complex64| Complex32::new(value.re as f32, value.im as f32);
        let kept = self.poles.map(|pole| pole.powf(frames));
        let of_shift =
            [0, 1].map(|at| self.residues[at] * (kept[at] - 1.0) / (self.poles[at] - 1.0) / frames);
        FilterStep { kept: kept.map(single), of_shift: of_shift.map(single) }
    }
}

impl FilterStep {
    /// Takes a shift in, keeps a share of all that the filter then remembers, and gives the displacement.
    #[inline(always)]
    pub fn apply(&self, resonators: &mut Resonators, shift_px: f32, kept_share: f32) -> f32 {
        *resonators = [0, 1]
            .map(|at| (self.kept[at] * resonators[at] + self.of_shift[at] * shift_px) * kept_share);
        2.0 * (resonators[0].re + resonators[1].re)
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    /// The settled amplitude for a swing of 1 px on a steady drift, of which every `stride`-th frame is seen.
    fn gain(filter: &BandPass, frequency: f64, stride: usize) -> f64 {
        let position_px =
            |frame: usize| (TAU * frequency * frame as f64).sin() + 0.01 * frame as f64;
        let (step, mut resonators) = (filter.step(stride as f64), Resonators::default());
        let mut after = |frame: usize| {
            let shift_px = position_px(frame + stride) - position_px(frame);
            f64::from(step.apply(&mut resonators, shift_px as f32, 1.0))
        };
        let settled = 2 * filter.settling_frames() as usize / stride + 1;
        let all = Vec::from_iter((0..).step_by(stride).map(&mut after).take(settled + 6000));
        (all[settled..].iter().map(|px| px * px).sum::<f64>() / 3000.0).sqrt()
    }

    #[test]
    fn any_band_passes_whole_and_three_times_a_frequency_within_an_octave_does_not() {
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..200 {
            let high = 0.48 * 0.05_f64.powf(random.f64());
            let low = high / 1.1 / 12_f64.powf(random.f64());
            let (filter, within) = (BandPass::new([low, high]), low + random.f64() * (high - low));
            for frequency in [low, within, high] {
                let found = gain(&filter, frequency, 1);
                assert!((0.96..1.08).contains(&found), "{found} at {frequency} in {low}..{high}");
            }
            if high < 2.0 * low && within < 0.16 {
                assert!(gain(&filter, 3.0 * within, 1) < 0.25, "{within} in {low}..{high}");
            }
        }
    }

    #[test]
    fn lost_frames_do_not_move_the_band() {
        let filter = BandPass::new([0.02, 0.04]);
        assert!((gain(&filter, 0.03, 3) - 1.0).abs() < 0.06 && gain(&filter, 0.01, 3) < 0.15);
    }
}
