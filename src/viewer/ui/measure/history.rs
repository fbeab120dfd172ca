//! The charts that a probe's readings make.

use std::sync::Arc;

use egui::Color32;

use super::chart::{Chart, Curve};
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::series::probe_series::ProbeSeries;
use crate::analysis::series::spectrum::Spectrum;
use crate::analysis::{Reading, Span, Units};
use crate::render::annotations::digits::number;
use crate::settings::{Calibration, Probe, Shape};

const U_COLOR: Color32 = Color32::from_rgb(222, 110, 20);
const V_COLOR: Color32 = Color32::from_rgb(40, 140, 220);
const THIRD_COLOR: Color32 = Color32::from_rgb(0, 158, 115);

/// A probe's readings, in the units in force.
pub(super) struct History {
    pub series: Arc<ProbeSeries>,
    pub calibration: Calibration,
    pub now: Span,
    pub units: Units,
}

impl History {
    pub fn charts(&self, probe: &Probe, reading: &Reading, with_acceleration: bool) -> Vec<Chart> {
        let (units, motion_name) = (&self.units, self.units.motion_name());
        let fastest = self.series.fastest(&self.calibration);
        let peak = fastest.map(|speed| format!("peak {} {motion_name}", number(speed as f32, 3)));
        let (title, size) =
            if units.is_displacement() { ("Displacement", "size") } else { ("Velocity", "speed") };
        let motion = self.chart(
            title,
            motion_name,
            [(size, None), ("u", Some(U_COLOR)), ("v", Some(V_COLOR))],
            |reading, units| {
                let [u, v] = reading.motion(units).map(f64::from);
                Some([u.hypot(v), u, v])
            },
        );
        let mut charts = vec![Chart { finding: peak.unwrap_or_default(), ..motion }];
        let [x, y] = [("x", Some(U_COLOR)), ("y", Some(V_COLOR))];
        if probe.follow.is_some() {
            let position = |reading: &Reading, units: &Units| {
                Some(units.position(reading.object?.position_px))
            };
            let chart = self.chart("Position", units.length_name().into(), [x, y], position);
            charts.insert(0, Chart { may_leave_out_zero: true, ..chart });
            let acceleration = |reading: &Reading, units: &Units| {
                Some(reading.object?.acceleration(units).map(f64::from))
            };
            let chart = self.chart("Acceleration", units.acceleration_name(), [x, y], acceleration);
            let usual = self.series.usual_acceleration(&self.calibration);
            let finding = usual
                .map(|[x, y]| format!("usually {} {}", number(x.hypot(y) as f32, 3), chart.y_unit));
            let finding = finding.unwrap_or_default();
            charts.extend(
                (with_acceleration && !units.is_displacement())
                    .then_some(Chart { finding, ..chart }),
            );
        } else if units.is_displacement() {
            let parts = [
                ("exx", Some(U_COLOR)),
                ("eyy", Some(V_COLOR)),
                ("exy", Some(THIRD_COLOR)),
                ("line", None),
            ];
            let mut chart = self.chart("Strain", "%".into(), parts, |reading, _| {
                let ([exx, eyy, exy], along) =
                    (reading.strain?, reading.extension.map_or(f32::NAN, |it| it[1]));
                Some([exx, eyy, exy, along].map(|it| 100.0 * f64::from(it)))
            });
            chart.curves.truncate(3 + usize::from(matches!(probe.shape, Shape::Line(_))));
            charts.push(chart);
        }
        charts.extend(matches!(probe.shape, Shape::Line(_)).then(|| profile(reading, units)));
        charts
    }

    /// Builds a chart of `values` over time.
    fn chart<const N: usize>(
        &self,
        title: &'static str,
        y_unit: String,
        curves: [(&'static str, Option<Color32>); N],
        values: impl Fn(&Reading, &Units) -> Option<[f64; N]>,
    ) -> Chart {
        let row = |it: &SeriesEntry| {
            (
                it.time(),
                values(&it.reading, &Units::new(&self.calibration, &it.span))
                    .unwrap_or([f64::NAN; N]),
            )
        };
        let stretches = Vec::from_iter(
            self.series.stretches().map(|stretch| Vec::from_iter(stretch.iter().map(row))),
        );
        Chart {
            title,
            x: if self.now.time_s.is_some() { ("time", "s") } else { ("time", "frames") },
            y_unit,
            curves: split(curves, &stretches),
            now: Some(self.now.time_s.unwrap_or(self.now.frame as f64)),
            ..Chart::default()
        }
    }
}

/// Splits stretches of rows into one curve for each column of values.
fn split<const N: usize>(
    curves: [(&'static str, Option<Color32>); N],
    stretches: &[Vec<(f64, [f64; N])>],
) -> Vec<Curve> {
    let points = |at: usize| {
        stretches
            .iter()
            .map(|rows| rows.iter().map(|(x, values)| [*x, values[at]]).collect())
            .collect()
    };
    curves
        .into_iter()
        .enumerate()
        .map(|(at, (name, color))| Curve { name, color, stretches: points(at) })
        .collect()
}

fn profile(reading: &Reading, units: &Units) -> Chart {
    let row = |&[distance_px, u, v]: &[f32; 3]| {
        let [u, v] = [u, v].map(|shift_px| f64::from(shift_px * units.motion_per_px));
        (f64::from(distance_px * units.length_per_px), [u.hypot(v), u, v])
    };
    // On an oblique plane the steps grow along the line, so a gap is one that is much longer than the last.
    let mut stretches: Vec<Vec<_>> = Vec::new();
    for (at, place) in reading.profile.iter().enumerate() {
        let step_px =
            |to: usize| Some(reading.profile.get(to)?[0] - reading.profile[to.checked_sub(1)?][0]);
        let usual_px = [at.wrapping_sub(1), at + 1]
            .into_iter()
            .filter_map(step_px)
            .fold(f32::INFINITY, f32::min);
        match stretches
            .last_mut()
            .filter(|_| step_px(at).is_some_and(|own_px| own_px < 1.5 * usual_px))
        {
            Some(stretch) => stretch.push(row(place)),
            None => stretches.push(vec![row(place)]),
        }
    }
    let size = if units.is_displacement() { "size" } else { "speed" };
    Chart {
        title: "Along the line",
        finding: "from the named end".into(),
        x: ("distance", units.length_name()),
        y_unit: units.motion_name(),
        curves: split([(size, None), ("u", Some(U_COLOR)), ("v", Some(V_COLOR))], &stretches),
        ..Chart::default()
    }
}

pub(super) fn frequencies(spectrum: Option<Spectrum>, units: &Units) -> Chart {
    let unit = spectrum.as_ref().map_or("Hz", Spectrum::frequency_name);
    let finding = match spectrum.as_ref().map(|spectrum| &spectrum.peaks[..]) {
        None => "play on for more readings".into(),
        Some([]) => "no frequency stands out".into(),
        Some(peaks) => {
            let named = peaks.iter().map(|peak| {
                let amplitude = number(peak.amplitude_px as f32 * units.length_per_px, 3);
                let frequency = format!("{} {unit}", number(peak.frequency as f32, 3));
                match peak.amplitude_px.is_nan() {
                    true => frequency,
                    false => format!("{frequency}, ±{amplitude} {}", units.length_name()),
                }
            });
            Vec::from_iter(named).join("; ")
        }
    };
    let curve = Curve {
        name: "amplitude",
        color: Some(V_COLOR),
        stretches: Vec::from_iter(spectrum.map(|it| it.bins)),
    };
    Chart {
        title: "Spectrum",
        finding,
        x: ("frequency", unit),
        y_unit: units.motion_name(),
        curves: vec![curve],
        ..Chart::default()
    }
}
