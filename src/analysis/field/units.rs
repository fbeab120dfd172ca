//! The time that a field covers, and the real units of what is read from it.

use crate::settings::{Calibration, Choice, SpeedUnit};

/// The frames and the time that one field covers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Span {
    /// The field's number: that of its earlier frame or, against a reference, of the other frame.
    pub frame: u64,
    /// The time of the frame that numbers the field, by the capture rate if one is stated.
    pub time_s: Option<f64>,
    /// The time from the first frame of the pair to the second.
    pub dt_s: Option<f64>,
    /// The number of frame periods from the first frame of the pair to the second, lost frames included. In a
    /// clip that was converted from another rate it need not be whole.
    pub frames: f64,
    /// Whether the field is a displacement from a reference frame, rather than a velocity.
    pub(crate) is_displacement: bool,
    /// Whether the frames are the halves of a double frame, whose distance does not follow from the rate.
    pub(crate) is_double: bool,
    /// The number of pairs in the period of the cadence by which the times were corrected, or else 1.
    pub(crate) cadence_pairs: u8,
}

impl Default for Span {
    fn default() -> Self {
        Self {
            frame: 0,
            time_s: None,
            dt_s: None,
            frames: 1.0,
            is_displacement: false,
            is_double: false,
            cadence_pairs: 1,
        }
    }
}

impl Span {
    /// How much the field counts in a mean over time. Displacements all count alike.
    pub(crate) fn weight(&self) -> f64 {
        if self.is_displacement { 1.0 } else { self.dt_s.unwrap_or(self.frames).abs() }
    }
}

/// The factors from pixels to what the user reads, for one field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Units {
    /// The length of one pixel. On an oblique plane it holds in the middle of the control points.
    pub length_per_px: f32,
    /// The factor from a vector in pixels to a velocity or, against a reference, to a displacement.
    pub motion_per_px: f32,
    /// The factor from a vorticity or divergence in pixels per pixel to [`Self::gradient_name`].
    pub gradient_per_unit: f32,
    /// The unit of time, which a displacement lacks.
    per: Option<&'static str>,
    pub(crate) calibration: Calibration,
}

impl Default for Units {
    fn default() -> Self {
        Self::new(&Calibration::default(), &Span::default())
    }
}

impl Units {
    pub(crate) fn new(calibration: &Calibration, span: &Span) -> Self {
        let scale = calibration.scale();
        let (per, duration) = match scale.and(span.dt_s) {
            _ if span.is_displacement => (None, 1.0),
            Some(dt_s) => (Some("s"), dt_s),
            None => (Some("frame"), span.frames),
        };
        // Two frames with one timestamp have no velocity.
        let rate = if duration == 0.0 { f64::NAN } else { duration.abs().recip() };
        let length_per_px = scale.map_or(1.0, |scale| scale.length_per_px);
        let speed_per_length = scale
            .filter(|_| per == Some("s"))
            .and_then(|scale| Some(scale.length_unit.metres() / scale.speed_unit.metres_per_s()?))
            .unwrap_or(1.0);
        let motion_per_px = (f64::from(length_per_px) * rate * speed_per_length) as f32;
        Self {
            length_per_px,
            motion_per_px,
            gradient_per_unit: rate as f32,
            per,
            calibration: *calibration,
        }
    }

    /// The position along the axes of a place in the frame, in [`Self::length_name`]. The position is NaN
    /// beyond the horizon of an oblique plane.
    pub fn position(&self, image_px: [f32; 2]) -> [f64; 2] {
        self.calibration.place_px(image_px).map(|at_px| at_px * f64::from(self.length_per_px))
    }

    /// Converts a field's vector at a place to a motion along the axes, in [`Self::motion_name`].
    pub fn motion(&self, image_px: [f32; 2], shift_px: [f32; 2]) -> [f32; 2] {
        self.calibration.shift_px(image_px, shift_px).map(|shift_px| shift_px * self.motion_per_px)
    }

    /// Converts the uncertainty of a field's vector at a place to [`Self::motion_name`].
    pub fn uncertainty(&self, image_px: [f32; 2], shift_px: [f32; 2], uncertainty_px: f32) -> f32 {
        self.calibration.uncertainty_px(image_px, shift_px, uncertainty_px) * self.motion_per_px
    }

    /// Whether places and vectors are still in the image's own pixels.
    pub(crate) fn is_of_image(&self) -> bool {
        self.calibration == Calibration::default()
    }

    /// Whether numbers in these units are comparable with numbers in `other`.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (self.per, self.calibration) == (other.per, other.calibration)
    }

    /// The header of a column that stands beside one in the image's own pixels.
    pub(crate) fn own_column(&self, quantity: &str, unit: &str) -> String {
        column(
            &format!("{}{quantity}", if self.calibration.scale().is_none() { "axes_" } else { "" }),
            unit,
        )
    }

    /// The unit of length, such as `mm`, or `px` without a calibration.
    pub fn length_name(&self) -> &'static str {
        self.calibration.scale().map_or("px", |scale| scale.length_unit.symbol())
    }

    /// The unit of motion, such as `mm/s`, or `px/frame` without a calibration.
    pub fn motion_name(&self) -> String {
        match (self.per, self.calibration.scale()) {
            (None, _) => self.length_name().into(),
            (Some("s"), Some(scale)) if scale.speed_unit != SpeedUnit::PerSecond => {
                scale.speed_unit.name().into()
            }
            (Some(per), _) => format!("{}/{per}", self.length_name()),
        }
    }

    /// The unit of acceleration, such as `m/s²`, or `px/frame²` without a calibration.
    pub fn acceleration_name(&self) -> String {
        format!("{}/{}²", self.length_name(), self.per.unwrap_or("frame"))
    }

    /// The square of [`Self::motion_name`], such as `mm²/s²`.
    pub(crate) fn stress_name(&self) -> String {
        format!("{}²", self.motion_name().replace('/', "²/"))
    }

    /// The unit of a motion's integral across a line, such as `m²/s`, or `mm²` for a displacement.
    pub(crate) fn discharge_name(&self) -> String {
        format!("{}²{}", self.length_name(), self.gradient_name().trim_start_matches('1'))
    }

    /// The unit of gradients, such as `1/s`; empty for a displacement, whose gradients have no unit.
    pub fn gradient_name(&self) -> String {
        self.per.map(|per| format!("1/{per}")).unwrap_or_default()
    }

    /// Whether the motion is a displacement from a reference frame, rather than a velocity.
    pub fn is_displacement(&self) -> bool {
        self.per.is_none()
    }
}

/// The header of a table's column, in plain ASCII: `u` in `mm/s` is `u_mm_per_s`.
pub(crate) fn column(quantity: &str, unit: &str) -> String {
    let unit = unit.replace("1/", "per_").replace('/', "_per_").replace('µ', "u").replace('²', "2");
    if unit.is_empty() { quantity.into() } else { format!("{quantity}_{unit}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Compare, LengthUnit, Measure};

    #[test]
    fn a_shift_of_six_pixels_reads_right_in_every_unit() {
        let plain = Measure::default();
        let calibrated = Measure { pixel_length: 0.5, ..plain };

        let reference = Measure { compare: Compare::Reference, ..calibrated };
        for (measure, is_timed, motion, gradient) in [
            (plain, true, (3.0, "u_px_per_frame"), (0.5, "curl_per_frame")),
            (calibrated, false, (1.5, "u_mm_per_frame"), (0.5, "curl_per_frame")),
            (calibrated, true, (12.0, "u_mm_per_s"), (4.0, "curl_per_s")),
            (
                Measure {
                    length_unit: LengthUnit::Metre,
                    speed_unit: SpeedUnit::KilometresPerHour,
                    ..calibrated
                },
                true,
                (43.2, "u_km_per_h"),
                (4.0, "curl_per_s"),
            ),
            (
                Measure {
                    length_unit: LengthUnit::Foot,
                    speed_unit: SpeedUnit::MilesPerHour,
                    ..calibrated
                },
                true,
                (8.181818, "u_mph"),
                (4.0, "curl_per_s"),
            ),
            (reference, true, (3.0, "u_mm"), (1.0, "curl")),
        ] {
            let span = Span {
                dt_s: is_timed.then_some(0.25),
                frames: 2.0,
                is_displacement: measure.compare == Compare::Reference,
                ..Span::default()
            };
            let units = Units::new(&measure.into(), &span);
            let rounding = if measure.speed_unit == SpeedUnit::PerSecond { 0.0 } else { 1e-5 };
            assert!((6.0 * units.motion_per_px - motion.0).abs() <= rounding, "{motion:?}");
            assert_eq!(column("u", &units.motion_name()), motion.1);
            assert_eq!(
                (units.gradient_per_unit, &*column("curl", &units.gradient_name())),
                gradient
            );
        }
    }
}
