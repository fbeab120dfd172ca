//! The time that a field covers, and the real units of what is read from it.

use crate::settings::{Compare, LengthUnit, Measure};

/// What one field covers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Span {
    /// The field's number: that of its earlier frame or, against a reference, of the other frame.
    pub frame: u64,
    /// That frame's time, by the capture rate if one is stated.
    pub time_s: Option<f64>,
    /// From the first frame of the pair to the second.
    pub dt_s: Option<f64>,
    /// The same in frames, lost ones included.
    pub frames: f64,
}

impl Default for Span {
    fn default() -> Self {
        Self { frame: 0, time_s: None, dt_s: None, frames: 1.0 }
    }
}

/// The factors from pixels to what the user reads, for one field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Units {
    /// For a position or a length.
    pub length_per_px: f32,
    /// For a vector: to a velocity or, against a reference, to a displacement.
    pub motion_per_px: f32,
    /// For vorticity and divergence, which are in pixels per pixel.
    pub gradient_per_unit: f32,
    /// `None` until calibrated.
    length: Option<LengthUnit>,
    /// `None` for a displacement.
    per: Option<&'static str>,
}

impl Default for Units {
    fn default() -> Self {
        Self::new(&Measure::default(), &Span::default())
    }
}

impl Units {
    pub(crate) fn new(measure: &Measure, span: &Span) -> Self {
        let length = measure.is_calibrated().then_some(measure.length_unit);
        let (per, duration) = match (measure.compare, length.and(span.dt_s)) {
            (Compare::Reference, _) => (None, 1.0),
            (_, Some(dt_s)) => (Some("s"), dt_s),
            (_, None) => (Some("frame"), span.frames),
        };
        // Two frames with one timestamp have no velocity.
        let rate = if duration == 0.0 { f64::NAN } else { duration.abs().recip() };
        let length_per_px = length.map_or(1.0, |_| measure.pixel_length);
        let motion_per_px = (f64::from(length_per_px) * rate) as f32;
        Self { length_per_px, motion_per_px, gradient_per_unit: rate as f32, length, per }
    }

    /// Such as `mm`, or `px` without a calibration.
    pub fn length_name(&self) -> &'static str {
        self.length.map_or("px", LengthUnit::symbol)
    }

    /// Such as `mm/s`, or `px/frame` without a calibration.
    pub fn motion_name(&self) -> String {
        let length = self.length_name();
        self.per.map_or(length.into(), |per| format!("{length}/{per}"))
    }

    /// Such as `1/s`. It is empty for the gradients of a displacement, which are plain numbers.
    pub fn gradient_name(&self) -> String {
        self.per.map(|per| format!("1/{per}")).unwrap_or_default()
    }

    /// Whether the motion is a displacement from a reference frame, and no velocity.
    pub fn is_displacement(&self) -> bool {
        self.per.is_none()
    }
}

/// The header of a table's column, in plain ASCII: `u` in `mm/s` is `u_mm_per_s`.
pub(crate) fn column(quantity: &str, unit: &str) -> String {
    let unit = unit.replace("1/", "per_").replace('/', "_per_").replace('µ', "u");
    if unit.is_empty() { quantity.into() } else { format!("{quantity}_{unit}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shift_of_six_pixels_reads_right_in_every_unit() {
        let plain = Measure::default();
        let calibrated = Measure { pixel_length: 0.5, ..plain };

        let reference = Measure { compare: Compare::Reference, ..calibrated };
        for (measure, is_timed, motion, gradient) in [
            (plain, true, (3.0, "u_px_per_frame"), (0.5, "curl_per_frame")),
            (calibrated, false, (1.5, "u_mm_per_frame"), (0.5, "curl_per_frame")),
            (calibrated, true, (12.0, "u_mm_per_s"), (4.0, "curl_per_s")),
            (reference, true, (3.0, "u_mm"), (1.0, "curl")),
        ] {
            let span = Span { dt_s: is_timed.then_some(0.25), frames: 2.0, ..Span::default() };
            let units = Units::new(&measure, &span);
            assert_eq!((6.0 * units.motion_per_px, &*column("u", &units.motion_name())), motion);
            assert_eq!(
                (units.gradient_per_unit, &*column("curl", &units.gradient_name())),
                gradient
            );
        }
    }
}
