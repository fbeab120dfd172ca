//! The JSON report of each field.

use serde_json::{Value, json};

use crate::analysis::field::mean_uncertainty::MeanUncertainty;
use crate::analysis::{Analysis, Field, MIN_VALID_SHARE, Measurement, Reading, Units};
use crate::data::{Size, Track};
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

impl Extras {
    /// Follows the tracks into a field's frame, if they are wanted. The fields must come in their order.
    pub fn tracks(
        self,
        analysis: &mut Analysis,
        measurement: &Measurement,
    ) -> Result<Option<Vec<Track>>> {
        self.has_tracks.then(|| analysis.tracks(measurement)).transpose()
    }
}

/// Builds the report of a field whose probes are read, on any thread. `dropped` counts the fields that were lost so far.
pub(crate) fn report(
    measurement: &Measurement,
    grid: Option<Size>,
    tracks: Option<Vec<Track>>,
    dropped: u64,
) -> Result<Value> {
    let Measurement { span, units, field, .. } = measurement;
    let whole = cells(field, units, Size::new(1, 1))?[0];
    let ([u, v], valid_share) = (whole.valid.mean(whole.count), whole.valid.count / whole.count);
    let Size { width, height } = field.rule.region.size();
    let uncertainty_px = whole
        .uncertainty
        .uncertainty_px(&field.rule, [width as f32, height as f32], valid_share)
        .filter(|_| u.is_finite());
    let mut report = json!({
        "frame": span.frame,
        "time_s": span.time_s,
        "u": number(u),
        "v": number(v),
        "speed": number(u.hypot(v)),
        "probes": Vec::from_iter(measurement.config.probes.iter().map(|it| probe(it, measurement))),
        "activity": number(whole.shown.speeds / whole.count),
        "valid_share": number(valid_share),
        "unit": units.motion_name(),
        "dropped": dropped,
        "uncertainty": number(uncertainty_px.unwrap_or(f32::NAN) * units.motion_per_px),
    });
    if let Some(camera) = measurement.camera_step()? {
        let [u, v] = units.motion(camera.place_px, camera.shift_px);
        let turn_rad = if units.calibration.mirrors() { -camera.turn_rad } else { camera.turn_rad };
        let [turn, zoom] =
            [turn_rad.to_degrees(), camera.growth].map(|it| number(it * units.gradient_per_unit));
        report["camera"] =
            json!({ "u": number(u), "v": number(v), "turn_deg": turn, "zoom": zoom });
    }
    if let Some(size) = grid {
        let cells = cells(field, units, size)?;
        let rows = |axis: usize| {
            Vec::from_iter(cells.chunks(size.width).map(|row| {
                Vec::from_iter(row.iter().map(|it| number(it.shown.mean(it.count)[axis])))
            }))
        };
        report["grid"] = json!({ "u": rows(0), "v": rows(1) });
    }
    if let Some(tracks) = tracks {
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
        "uncertainty": number(reading.map_or(f32::NAN, |it| it.uncertainty(units))),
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

/// Sums over some vectors, in the user's units.
#[derive(Clone, Copy, Default)]
struct Sums {
    count: f32,
    motions: [f32; 2],
    speeds: f32,
}

impl Sums {
    fn add(&mut self, [u, v]: [f32; 2]) {
        self.count += 1.0;
        self.motions = [self.motions[0] + u, self.motions[1] + v];
        self.speeds += u.hypot(v);
    }

    /// The mean motion, which is NaN if these are too few of `all` vectors.
    fn mean(self, all: f32) -> [f32; 2] {
        let is_enough = self.count > MIN_VALID_SHARE * all;
        self.motions.map(|sum| if is_enough { sum / self.count } else { f32::NAN })
    }
}

/// Sums over the vectors in one part of the frame.
#[derive(Clone, Copy, Default)]
struct Cell {
    count: f32,
    valid: Sums,
    /// The uncertainty of the valid vectors' mean.
    uncertainty: MeanUncertainty,
    shown: Sums,
}

/// Sums the vectors in each cell, row by row, over the part of the frame that was computed.
fn cells(field: &Field, units: &Units, size: Size) -> Result<Vec<Cell>> {
    let per_cell = [size.width, size.height].map(|cells| SAMPLED_SIDE.div_ceil(cells).max(4));
    let grid =
        field.rule.region.spread(Size::new(size.width * per_cell[0], size.height * per_cell[1]));
    let (width, mut cells) = (grid.columns.len(), vec![Cell::default(); size.pixels()]);
    for (at, sample) in field.motions(&grid)?.enumerate() {
        let cell = &mut cells[at / width / per_cell[1] * size.width + at % width / per_cell[0]];
        cell.count += 1.0;
        if let Some(motion) = sample.valid_motion(units) {
            cell.valid.add(motion);
            cell.uncertainty.add(&field.rule, &sample, 1.0);
        }
        // The motion is NaN where nothing was measured.
        let (motion, [u, v]) = (sample.motion(units), sample.image_shift_px);
        if motion[0].is_finite() && field.rule.is_shown([u, v, sample.confidence]) {
            cell.shown.add(motion);
        }
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::analysis::field::rule::ReadingRule;
    use crate::data::mask::Mask;
    use crate::data::uncertainty::confidence_of;
    use crate::engine::HostField;
    use crate::settings::Config;

    #[test]
    fn a_cell_shows_vectors_whose_direction_is_sure_and_counts_only_the_valid() {
        // u and its uncertainty in four columns, of which the last is excluded.
        let (size, columns) =
            (Size::new(4, 1), [[0.25, 0.5], [20.0, 5.0], [7.0, 5.0], [20.0, 0.5]]);
        let (flow_px, confidence) =
            columns.into_iter().map(|[u, within_px]| ([u, 0.0], confidence_of(within_px))).unzip();
        let mask = Mask::new(size, &[vec![[2.5, -1.0], [9.0, -1.0], [2.5, 9.0]]], None);
        let field = Field {
            stored: Arc::new(HostField { size, flow_px, confidence, compute_ms: 0.0 }),
            rule: ReadingRule {
                mask: Some(Arc::new(mask)),
                ..ReadingRule::new(&Config::default(), size)
            },
        };
        let cells = cells(&field, &Units::default(), size).unwrap();
        let u = |sums: Sums, all| Some(sums.mean(all)[0]).filter(|u| u.is_finite());
        let shown = Vec::from_iter(cells.iter().map(|it| u(it.shown, it.count)));
        let valid = Vec::from_iter(cells.iter().map(|it| u(it.valid, it.count)));
        assert_eq!(shown, [Some(0.25), Some(20.0), None, None]);
        assert_eq!(valid, [Some(0.25), None, None, None]);
    }
}
