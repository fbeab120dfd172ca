//! A swing to and fro at one frequency, and what a field sees of it.
//!
//! A swing is a complex amplitude c, and stands for the displacement |c| cos(2π f t + arg c), where t is the
//! source's own time. So the phases of all probes and all modes of a source can be compared.

use std::f64::consts::TAU;

use rustfft::num_complex::Complex;

use crate::analysis::field::units::Span;
use crate::error::{Error, Remedy, Result};

pub(crate) type Swing = Complex<f64>;

/// Whether it is known which part of the time up to the next field a pair covers.
pub(super) fn is_placed_in_time(span: &Span) -> bool {
    !span.is_double || span.time_s.and(span.dt_s).is_some()
}

/// How long a field's shift took, in seconds or else in frames; `None` for a displacement, or if that is not known.
pub(super) fn interval_of(span: &Span) -> Option<f64> {
    (!span.is_displacement && is_placed_in_time(span))
        .then(|| span.time_s.and(span.dt_s).unwrap_or(span.frames))
}

/// What a sine and a cosine of the position add to a field at a time, whose shift took `interval`.
pub(super) fn swing_terms(time: f64, interval: Option<f64>, frequency: f64) -> [f64; 2] {
    let (sin, cos) = (TAU * frequency * time).sin_cos();
    let Some(interval) = interval else { return [sin, cos] };
    let (later_sin, later_cos) = (TAU * frequency * (time + interval)).sin_cos();
    [later_sin - sin, later_cos - cos]
}

/// The swing that has these factors of [`swing_terms`], whose times were counted from `start`.
pub(super) fn swing_of([of_sin, of_cos]: [f64; 2], frequency: f64, start: f64) -> Swing {
    Complex::new(of_cos, -of_sin) * Complex::cis(-TAU * frequency * start)
}

/// A swing's phase, from -180 to 180 degrees.
pub(crate) fn phase_deg(swing: Swing) -> f64 {
    swing.arg().to_degrees()
}

/// Refuses a frequency that frames at a rate cannot show. `what` names the frequency.
pub(crate) fn check_frequency(
    what: &str,
    frequency_hz: f64,
    frames_per_s: Option<f64>,
) -> Result<()> {
    let Some(frames_per_s) = frames_per_s else {
        return Err(Error::options(
            format!("{what} is in hertz, and the source has no times; state its capture rate"),
            Remedy::GiveCaptureRate,
        ));
    };
    // A rate of 29.97 frames/s may be asked for 15 Hz.
    if frequency_hz <= 0.501 * frames_per_s {
        return Ok(());
    }
    let [frequency, rate, limit] = [frequency_hz, frames_per_s, frames_per_s / 2.0]
        .map(|value| format!("{value:.3e}").parse().unwrap_or(value));
    Err(Error::Invalid(format!(
        "{what} is {frequency} Hz, but {rate} frames/s show no more than {limit} Hz; stay below that, or \
         film at a higher rate"
    )))
}
