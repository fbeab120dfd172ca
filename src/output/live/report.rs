//! The JSON report of each field.

use serde_json::{Value, json};

use crate::analysis::{Analysis, MIN_VALID_SHARE, Measurement, Reading, Units};
use crate::data::Size;
use crate::error::Result;
use crate::settings::Probe;

pub(crate) const MAX_GRID_SIDE: usize = 64;
/// The approximate number of vectors sampled along each side, for the mean motion and for a grid.
const SAMPLED_SIDE: usize = 64;

/// The optional parts of a report. The camera's motion is reported whenever it is subtracted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    /// The columns and rows of the grid of mean motions.
    pub grid: Option<Size>,
    pub has_tracks: bool,
}

/// Builds the report of the analysis' last field. `dropped` counts the fields that were lost so far.
pub(crate) fn report(
    analysis: &mut Analysis,
    measurement: &Measurement,
    extras: Extras,
    dropped: u64,
) -> Result<Value> {
    let Measurement { span, units, .. } = measurement;
    let whole = cells(measurement, Size::new(1, 1))?[0];
    let [u, v] = whole.mean();
    let mut report = json!({
        "frame": span.frame,
        "time_s": span.time_s,
        "u": number(u),
        "v": number(v),
        "speed": number(u.hypot(v)),
        "probes": Vec::from_iter(measurement.config.probes.iter().map(|it| probe(it, measurement))),
        "activity": number(whole.speeds / whole.count),
        "valid_share": number(whole.valid_count / whole.count),
        "unit": units.motion_name(),
        "dropped": dropped,
    });
    if let Some(camera) = analysis.solution()?.camera_step()? {
        let [u, v] = units.motion(camera.place_px, camera.shift_px);
        let turn_rad = if units.calibration.mirrors() { -camera.turn_rad } else { camera.turn_rad };
        let [turn, zoom] =
            [turn_rad.to_degrees(), camera.growth].map(|it| number(it * units.gradient_per_unit));
        report["camera"] =
            json!({ "u": number(u), "v": number(v), "turn_deg": turn, "zoom": zoom });
    }
    if let Some(size) = extras.grid {
        let cells = cells(measurement, size)?;
        let rows = |axis: usize| {
            Vec::from_iter(
                cells
                    .chunks(size.width)
                    .map(|row| Vec::from_iter(row.iter().map(|it| number(it.mean()[axis])))),
            )
        };
        report["grid"] = json!({ "u": rows(0), "v": rows(1) });
    }
    if extras.has_tracks {
        let tracks = analysis.tracks(measurement)?;
        report["tracks"] = tracks
            .iter()
            .map(|it| json!([it.id, number(it.position_px[0]), number(it.position_px[1])]))
            .collect();
    }
    Ok(report)
}

/// Converts an `f32` to JSON without adding digits. A value that is not finite becomes null.
fn number(value: f32) -> Value {
    value.to_string().parse::<f64>().map_or(Value::Null, Value::from)
}

fn probe(probe: &Probe, measurement: &Measurement) -> Value {
    let (units, reading) = (&measurement.units, measurement.reading(probe.id()));
    let pair = |of: &dyn Fn(&Reading, &Units) -> Option<[f32; 2]>| {
        reading.and_then(|it| of(it, units)).unwrap_or([f32::NAN; 2])
    };
    let [u, v] = pair(&|reading, units| Some(reading.motion(units)));
    let place_px = if probe.follow.is_some() {
        pair(&|reading, _| Some(reading.object?.position_px))
    } else {
        probe.shape.middle_px()
    };
    let [x, y] = units
        .position(place_px)
        .map(|at| if at.abs() < 1e4 { number(at as f32) } else { at.into() });
    let mut told = json!({
        "name": probe.name, "u": number(u), "v": number(v), "speed": number(u.hypot(v)), "x": x, "y": y,
        "valid_share": number(measurement.readings.get(probe.id()).map_or(0.0, |it| it.valid_share)),
    });
    if probe.follow.is_some() {
        let acceleration = pair(&|reading, units| Some(reading.object?.acceleration(units)));
        ["ax", "ay"].into_iter().zip(acceleration).for_each(|(key, part)| told[key] = number(part));
    } else if units.is_displacement() {
        let strain = reading.and_then(|it| it.strain).unwrap_or([f32::NAN; 3]);
        ["exx", "eyy", "exy"]
            .into_iter()
            .zip(strain)
            .for_each(|(key, part)| told[key] = number(part));
        told["line_strain"] = number(pair(&|reading, _| reading.extension)[1]);
    }
    told
}

/// Sums over the vectors in one part of the frame, in the user's units.
#[derive(Clone, Copy, Default)]
struct Cell {
    count: f32,
    valid_count: f32,
    motions: [f32; 2],
    speeds: f32,
}

impl Cell {
    fn mean(self) -> [f32; 2] {
        self.motions.map(|sum| {
            if self.valid_count > MIN_VALID_SHARE * self.count {
                sum / self.valid_count
            } else {
                f32::NAN
            }
        })
    }
}

/// Sums the vectors in each cell, row by row, over the part of the frame that was computed.
fn cells(Measurement { field, units, .. }: &Measurement, size: Size) -> Result<Vec<Cell>> {
    let per_cell = [size.width, size.height].map(|cells| SAMPLED_SIDE.div_ceil(cells).max(4));
    let grid =
        field.rule.region.spread(Size::new(size.width * per_cell[0], size.height * per_cell[1]));
    let (width, mut cells) = (grid.columns.len(), vec![Cell::default(); size.pixels()]);
    for (at, sample) in field.samples(&grid)?.enumerate() {
        let cell = &mut cells[at / width / per_cell[1] * size.width + at % width / per_cell[0]];
        cell.count += 1.0;
        if let Some([u, v]) = sample.valid_motion(units) {
            cell.valid_count += 1.0;
            (cell.motions, cell.speeds) =
                ([cell.motions[0] + u, cell.motions[1] + v], cell.speeds + u.hypot(v));
        }
    }
    Ok(cells)
}
