//! A line or a parabola through readings over time, and what its slope or its curvature says.

use super::plus_minus::plus_minus;
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::{Span, Units};
use crate::data::fit::{Fit, dot};
use crate::settings::Calibration;

/// The most that neighbouring residuals are taken to have in common, as a correlation.
const MAX_CORRELATION: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Degree {
    Line = 1,
    Parabola = 2,
}

/// A polynomial in time that has been fitted to one coordinate.
struct Polynomial {
    /// The fitted value at each time.
    values: Vec<f64>,
    /// The slope of a line or the second derivative of a parabola, with its standard error.
    derivative: [f64; 2],
}

impl Polynomial {
    /// Fits by least squares. `None` without a reading to spare, from which to tell the scatter.
    fn through(times: &[f64], values: &[f64], degree: Degree) -> Option<Self> {
        let (degree, count) = (degree as usize, times.len());
        let spare = count.checked_sub(degree + 1).filter(|&spare| spare > 0)?;
        let (first, duration) = (times[0], times[count - 1] - times[0]);
        let terms = |time: f64, degree: usize| {
            let place = 2.0 * (time - first) / duration - 1.0;
            [0, 1, 2].map(|power| if power <= degree { place.powi(power as i32) } else { 0.0 })
        };
        let solve = |values: &[f64], degree: usize| {
            let mut fit = Fit::new();
            times
                .iter()
                .zip(values)
                .for_each(|(&time, &value)| fit.add(terms(time, degree), value, 1.0));
            let unknowns = fit.solve();
            let residual =
                |(&time, value): (&f64, &f64)| value - dot(terms(time, degree), unknowns);
            (unknowns, Vec::from_iter(times.iter().zip(values).map(residual)))
        };
        let squares = |residuals: &[f64]| residuals.iter().map(|it| it * it).sum::<f64>();
        let (unknowns, residuals) = solve(values, degree);
        // The highest term is known by what the lower ones cannot imitate of it.
        let highest = Vec::from_iter(times.iter().map(|&time| terms(time, degree)[degree]));
        let variance = squares(&residuals) / spare as f64 / squares(&solve(&highest, degree - 1).1);
        // Residuals that run in waves count as fewer independent ones.
        let common = residuals.array_windows().map(|[a, b]| a * b).sum::<f64>();
        let correlation =
            (common / squares(&residuals).max(f64::MIN_POSITIVE)).clamp(0.0, MAX_CORRELATION);
        let error = (variance * (1.0 + correlation) / (1.0 - correlation)).sqrt();
        let scale = degree as f64 * (2.0 / duration).powi(degree as i32);
        let derivative = [unknowns[degree], error].map(|it| it * scale);
        let values =
            values.iter().zip(residuals).map(|(value, residual)| value - residual).collect();
        derivative.iter().all(|it| it.is_finite()).then_some(Self { values, derivative })
    }
}

/// What a fit along both axes has found.
pub(super) struct Trend {
    pub quantity: &'static str,
    pub unit: String,
    /// The quantity along x and along y, each with its standard error.
    parts: [[f64; 2]; 2],
    /// The fitted curves along x and along y.
    pub curves: [Vec<[f64; 2]>; 2],
    /// The first and the last frame that entered the fit.
    pub frames: [u64; 2],
}

impl Trend {
    /// Fits the positions of a thing that is `followed`, and otherwise the motion.
    pub fn of<'a>(
        entries: impl Iterator<Item = &'a SeriesEntry>,
        calibration: &Calibration,
        is_followed: bool,
        degree: Degree,
    ) -> Option<Self> {
        let value = |entry: &SeriesEntry| match is_followed {
            true => Some(
                Units::new(calibration, &entry.span).position(entry.reading.object?.position_px),
            ),
            false => Some(entry.motion(calibration)),
        };
        let readings = entries.filter(|it| it.is_valid()).filter_map(|it| Some((it, value(it)?)));
        let (entries, values): (Vec<_>, Vec<_>) =
            readings.filter(|(_, [x, y])| (x + y).is_finite()).unzip();
        let times = Vec::from_iter(entries.iter().map(|entry| entry.time()));
        let [x, y] = [0, 1].map(|axis| {
            Polynomial::through(&times, &Vec::from_iter(values.iter().map(|it| it[axis])), degree)
        });
        let (fits, span) = ([x?, y?], entries[0].span);
        let (quantity, unit, factor) =
            meaning(&span, &Units::new(calibration, &span), is_followed, degree);
        Some(Self {
            quantity,
            unit,
            parts: fits.each_ref().map(|fit| fit.derivative.map(|it| it * factor)),
            curves: fits.map(|fit| {
                times.iter().zip(fit.values).map(|(&time, value)| [time, value]).collect()
            }),
            frames: [span.frame, entries[entries.len() - 1].span.frame],
        })
    }

    /// The quantity's size, with its uncertainty and its unit.
    pub fn answer(&self) -> String {
        let [[x, x_error], [y, y_error]] = self.parts;
        let (sin, cos) = y.atan2(x).sin_cos();
        let error = (cos * x_error).hypot(sin * y_error);
        format!("{} {}", plus_minus(x.hypot(y) as f32, error as f32), self.unit)
    }

    pub fn along_axes(&self) -> String {
        let [x, y] = self.parts.map(|[value, error]| plus_minus(value as f32, error as f32));
        format!("x {x},  y {y}")
    }
}

/// What a fit's derivative is, its unit, and the factor from the plot's units to that.
fn meaning(
    span: &Span,
    units: &Units,
    is_followed: bool,
    degree: Degree,
) -> (&'static str, String, f64) {
    let (length, motion) = (units.length_name(), units.motion_name());
    let time = if span.time_s.is_some() { "s" } else { "frame" };
    // The lengths per unit of time that one unit of speed amounts to, as for km/h or px/frame.
    let duration = span.dt_s.unwrap_or(span.frames);
    let per_speed = f64::from(units.length_per_px / units.motion_per_px) / duration;
    let has_one_clock = span.time_s.is_some() == span.dt_s.is_some();
    let is_of_lengths = is_followed || units.is_displacement();
    match (is_of_lengths, degree) {
        (true, Degree::Line) if has_one_clock && !units.is_displacement() => {
            ("Speed", motion, per_speed.recip())
        }
        (true, Degree::Line) => ("Speed", format!("{length}/{time}"), 1.0),
        (true, Degree::Parabola) => ("Acceleration", format!("{length}/{time}²"), 1.0),
        (false, Degree::Line) if has_one_clock => {
            ("Acceleration", format!("{length}/{time}²"), per_speed)
        }
        (false, Degree::Line) => ("Acceleration", format!("{motion} per {time}"), 1.0),
        (false, Degree::Parabola) if has_one_clock => {
            ("Jerk", format!("{length}/{time}³"), per_speed)
        }
        (false, Degree::Parabola) => ("Jerk", format!("{motion} per {time}²"), 1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Reading;
    use crate::analysis::probes::reading::ObjectReading;
    use crate::settings::{LengthUnit, Measure, SpeedUnit};

    #[test]
    fn the_truth_lies_within_the_stated_error_about_two_times_in_three() {
        let mut random = fastrand::Rng::with_seed(4);
        for (degree, carried) in
            [(Degree::Line, 0.0), (Degree::Parabola, 0.0), (Degree::Parabola, 0.6)]
        {
            let times = Vec::from_iter((0..60).map(|at| 1e4 + f64::from(at).powf(1.2) / 30.0));
            let hits = (0..400).filter(|_| {
                let mut noise = 0.0;
                let values = Vec::from_iter(times.iter().map(|time| {
                    noise = carried * noise + random.f64() - 0.5;
                    5e5 + 9.81 * (time - 1e4).powi(degree as i32) / f64::from(degree as u8) + noise
                }));
                let [value, error] =
                    Polynomial::through(&times, &values, degree).unwrap().derivative;
                (value - 9.81).abs() < error
            });
            let count = hits.count();
            assert!((225..310).contains(&count), "{degree:?}, {carried}: {count}");
        }
        assert!(Polynomial::through(&[0.0, 1.0, 2.0], &[0.0; 3], Degree::Parabola).is_none());
        assert!(Polynomial::through(&[1.0; 5], &[0.0; 5], Degree::Line).is_none());
    }

    #[test]
    fn a_fall_gives_its_acceleration_and_its_mean_speed_in_the_units_in_force() {
        // At 1 cm for each pixel, the thing falls at 10 m/s² for one second.
        let entries = Vec::from_iter((0..=10u8).map(|frame| {
            let time_s = f32::from(frame) / 10.0;
            let position_px = [7.0, 500.0 * time_s * time_s];
            let object = ObjectReading {
                position_px,
                acceleration_px: [0.0; 2],
                later_px: None,
                pair_shift_px: [0.0; 2],
            };
            SeriesEntry {
                span: Span {
                    frame: frame.into(),
                    time_s: Some(time_s.into()),
                    dt_s: Some(0.1),
                    ..Span::default()
                },
                reading: Reading {
                    shift_px: [0.0, 100.0 * time_s],
                    valid_share: 1.0,
                    object: Some(object),
                    ..Reading::default()
                },
                ..SeriesEntry::default()
            }
        }));
        let (length_unit, speed_unit) = (LengthUnit::Metre, SpeedUnit::KilometresPerHour);
        let metric = Measure { pixel_length: 0.01, length_unit, speed_unit, ..Measure::default() };
        for (measure, is_followed, degree, size, unit) in [
            (metric, true, Degree::Parabola, 10.0, "m/s²"),
            (metric, true, Degree::Line, 18.0, "km/h"),
            (metric, false, Degree::Line, 10.0, "m/s²"),
            (Measure::default(), true, Degree::Line, 50.0, "px/frame"),
            (Measure::default(), false, Degree::Line, 1000.0, "px/s²"),
        ] {
            let trend = Trend::of(entries.iter(), &measure.into(), is_followed, degree).unwrap();
            assert!((trend.parts[1][0] / size - 1.0).abs() < 1e-4, "{:?} {unit}", trend.parts);
            assert_eq!(trend.unit, unit);
        }
    }
}
