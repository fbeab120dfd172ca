//! A value with its uncertainty, in no more digits than that warrants.

use crate::analysis::{Reading, Units};
use crate::render::annotations::digits::number;

/// The length of a reading's motion with its uncertainty, without their unit.
pub(super) fn speed_text(reading: &Reading, units: &Units) -> String {
    let [u, v] = reading.motion(units);
    plus_minus(u.hypot(v), reading.uncertainty(units))
}

/// The uncertainty gets two digits if it starts with 1 or 2, and otherwise one. The value ends at the same
/// decimal place.
pub(crate) fn plus_minus(value: f32, uncertainty: f32) -> String {
    if !value.is_finite() || !uncertainty.is_normal() {
        return number(value, 3);
    }
    let last_place = (f64::from(uncertainty) / 2.95).log10().floor();
    let (step, decimals) = (10_f64.powf(last_place), (-last_place).max(0.0) as usize);
    let [value, uncertainty] =
        [value, uncertainty].map(|it| (f64::from(it) / step).round() * step + 0.0);
    format!("{value:.decimals$} ± {uncertainty:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_ends_where_its_uncertainty_does() {
        for (value, uncertainty, text) in [
            (12.3456, 0.0123, "12.346 ± 0.012"),
            (12.3456, 0.047, "12.35 ± 0.05"),
            (2.0, 0.097, "2.00 ± 0.10"),
            (1234.5, 56.0, "1230 ± 60"),
            (0.001, 0.4, "0.0 ± 0.4"),
            (12.3456, f32::INFINITY, "12.3"),
            (12.3456, 0.0, "12.3"),
        ] {
            assert_eq!(plus_minus(value, uncertainty), text);
        }
    }
}
