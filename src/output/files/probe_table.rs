//! The probes' readings as one CSV file, with a row for each probe in each field.

use std::io::{self, Write};

use super::cell::{self, Numbers, Position};
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::{ProbeHistory, Reading, Units, column};
use crate::settings::{Config, Probe, Shape};

/// Writes all that the probes have read.
pub(crate) fn write(
    out: &mut dyn Write,
    config: &Config,
    history: &ProbeHistory,
) -> io::Result<()> {
    let (probes, calibration) = (&config.probes[..], &config.calibration());
    let all_series: Vec<_> =
        probes.iter().filter_map(|probe| Some((probe, history.series(probe.id())?))).collect();
    for (at, first) in
        all_series.first().map_or(&[][..], |(_, series)| series.entries()).iter().enumerate()
    {
        if at == 0 {
            write_header(out, probes, &Units::new(calibration, &first.span))?;
        }
        for (probe, series) in &all_series {
            let Some(entry) = series.at(first.span.frame) else { continue };
            write_row(out, (probe, probes), (entry, &Units::new(calibration, &entry.span)))?;
        }
    }
    Ok(())
}

/// Whether the table has the columns for an acceleration, a strain, and a line's extension.
fn extra_columns(probes: &[Probe], units: &Units) -> [bool; 3] {
    let (has_object, has_line) = (
        probes.iter().any(|it| it.follow.is_some()),
        probes.iter().any(|it| matches!(it.shape, Shape::Line(_))),
    );
    [
        has_object && !units.is_displacement(),
        units.is_displacement(),
        has_line && units.is_displacement(),
    ]
}

fn write_header(out: &mut dyn Write, probes: &[Probe], units: &Units) -> io::Result<()> {
    let named = |names: &[&str], unit: &str| {
        String::from_iter(names.iter().map(|it| format!(",{}", column(it, unit))))
    };
    let (motions, gradients) = (
        named(&["u", "v", "speed"], &units.motion_name()),
        named(&["vorticity", "divergence"], &units.gradient_name()),
    );
    write!(
        out,
        "{}frame,time_s,probe{motions}{gradients},confidence,valid_share,cadence_pairs,x_px,y_px",
        cell::mark_for(probes)
    )?;
    if !units.is_of_image() {
        ["x", "y"]
            .into_iter()
            .try_for_each(|it| write!(out, ",{}", units.own_column(it, units.length_name())))?;
    }
    let extras = [
        named(&["ax", "ay"], &units.acceleration_name()),
        named(&["exx", "eyy", "exy"], ""),
        named(&["extension"], units.length_name()) + ",line_strain",
    ];
    writeln!(
        out,
        "{}{}",
        String::from_iter(
            extras.into_iter().zip(extra_columns(probes, units)).filter(|it| it.1).map(|it| it.0)
        ),
        named(&["uncertainty"], &units.motion_name())
    )
}

fn write_row(
    out: &mut dyn Write,
    (probe, all): (&Probe, &[Probe]),
    (entry, units): (&SeriesEntry, &Units),
) -> io::Result<()> {
    const NONE: f32 = f32::NAN;
    let empty = Reading {
        shift_px: [NONE; 2],
        uncertainty_px: NONE,
        vorticity: NONE,
        divergence: NONE,
        confidence: NONE,
        ..Reading::default()
    };
    let (span, reading) = (&entry.span, if entry.is_valid() { &entry.reading } else { &empty });
    let ([u, v], [vorticity, divergence]) = (reading.motion(units), reading.gradients(units));
    let numbers =
        [u, v, u.hypot(v), vorticity, divergence, reading.confidence, entry.reading.valid_share];
    let place_px = match probe.follow {
        Some(_) => reading.object.map_or([NONE; 2], |object| object.position_px),
        None => probe.shape.middle_px(),
    };
    let (time, name) = (cell::seconds(span.time_s), cell::text(&probe.name));
    write!(
        out,
        "{},{time},{name}{},{}{}",
        span.frame,
        Numbers(&numbers),
        span.cadence_pairs,
        Numbers(&place_px)
    )?;
    if !units.is_of_image() {
        write!(out, "{}", Position(units.position(place_px)))?;
    }
    let extras: [&[f32]; 3] = [
        &reading.object.map_or([NONE; 2], |object| object.acceleration(units)),
        &reading.strain.unwrap_or([NONE; 3]),
        &reading.extension.map_or([NONE; 2], |[by_px, share]| [by_px * units.length_per_px, share]),
    ];
    let mut shown = extras.into_iter().zip(extra_columns(all, units)).filter(|it| it.1);
    shown.try_for_each(|(numbers, _)| write!(out, "{}", Numbers(numbers)))?;
    writeln!(out, "{}", Numbers(&[reading.uncertainty(units)]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Span;
    use crate::settings::Measure;

    #[test]
    fn the_table_is_written_as_its_fixture() {
        let span = Span { frame: 7, time_s: Some(0.875), dt_s: Some(0.125), ..Span::default() };
        let units = Units::new(&Measure { pixel_length: 0.5, ..Measure::default() }.into(), &span);
        let reading = Reading {
            shift_px: [0.75, -1.0],
            uncertainty_px: 0.0625,
            vorticity: 0.0625,
            divergence: -0.25,
            confidence: 0.75,
            valid_share: 1.0,
            ..Reading::default()
        };
        let mut table = Vec::new();
        write_header(&mut table, &[], &units).unwrap();
        for (name, valid_share) in [("tip", 1.0), ("007", 0.0625)] {
            let entry = SeriesEntry {
                span,
                reading: Reading { valid_share, ..reading.clone() },
                ..SeriesEntry::default()
            };
            write_row(
                &mut table,
                (&Probe::new(name, Shape::Point([40.0, 30.5])), &[]),
                (&entry, &units),
            )
            .unwrap();
        }
        assert_eq!(str::from_utf8(&table), Ok(include_str!("../../../tests/fixtures/probes.csv")));
    }
}
