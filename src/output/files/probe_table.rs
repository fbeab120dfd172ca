//! The probes' readings as one CSV file, with a row for each probe in each field.

use std::io::{self, Write};

use super::cell::{self, Numbers};
use crate::analysis::sample::Sample;
use crate::analysis::{ProbeHistory, Units, column};
use crate::settings::{Config, Probe};

/// Writes all that the probes have read. With a cadence, each reading is the mean over its period.
pub(crate) fn write(
    out: &mut dyn Write,
    config: &Config,
    history: &ProbeHistory,
) -> io::Result<()> {
    let (Config { probes, measure, .. }, cadence_pairs) = (config, history.cadence_pairs());
    let traces: Vec<_> =
        probes.iter().filter_map(|probe| Some((&probe.name, history.trace(probe.id())?))).collect();
    let steady: Vec<_> = traces.iter().map(|(_, trace)| trace.over(cadence_pairs)).collect();
    for (at, first) in
        traces.first().map_or(&[][..], |(_, trace)| trace.samples()).iter().enumerate()
    {
        if at == 0 {
            write_header(out, probes, &Units::new(measure, &first.span))?;
        }
        for ((name, own), steady) in traces.iter().zip(&steady) {
            let Some((own, sample)) = own.at(first.span.frame).zip(steady.at(first.span.frame))
            else {
                continue;
            };
            let units = Units::new(measure, &sample.span);
            write_row(out, name, (sample, &units), own.reading.valid_share, cadence_pairs)?;
        }
    }
    Ok(())
}

fn write_header(out: &mut dyn Write, probes: &[Probe], units: &Units) -> io::Result<()> {
    // Without this mark Excel takes the file to be in the system's old code page.
    let mark = if probes.iter().all(|probe| probe.name.is_ascii()) { "" } else { "\u{feff}" };
    let motions = ["u", "v", "speed"].map(|it| column(it, &units.motion_name())).join(",");
    let gradients = ["vorticity", "divergence"].map(|it| column(it, &units.gradient_name()));
    writeln!(
        out,
        "{mark}frame,time_s,probe,{motions},{},confidence,valid_share,cadence_pairs",
        gradients.join(",")
    )
}

fn write_row(
    out: &mut dyn Write,
    name: &str,
    (sample, units): (&Sample, &Units),
    valid_share: f32,
    cadence_pairs: usize,
) -> io::Result<()> {
    let Sample { span, reading, .. } = sample;
    let ([u, v], [vorticity, divergence]) = (reading.motion(units), reading.gradients(units));
    let numbers = [u, v, u.hypot(v), vorticity, divergence, reading.confidence];
    let cells =
        if sample.is_valid() { Numbers(&numbers).to_string() } else { ",".repeat(numbers.len()) };
    let (time, name) = (cell::seconds(span.time_s), cell::text(name));
    writeln!(out, "{},{time},{name}{cells},{valid_share},{cadence_pairs}", span.frame)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{Reading, Span};
    use crate::settings::Measure;

    #[test]
    fn the_table_is_written_as_its_fixture() {
        let span = Span { frame: 7, time_s: Some(0.875), dt_s: Some(0.125), frames: 1.0 };
        let units = Units::new(&Measure { pixel_length: 0.5, ..Measure::default() }, &span);
        let reading = Reading {
            shift_px: [0.75, -1.0],
            vorticity: 0.0625,
            divergence: -0.25,
            confidence: 0.75,
            valid_share: 1.0,
            ..Reading::default()
        };
        let mut table = Vec::new();
        write_header(&mut table, &[], &units).unwrap();
        for (name, valid_share) in [("tip", 1.0), ("007", 0.0625)] {
            let sample = Sample {
                span,
                reading: Reading { valid_share, ..reading.clone() },
                ..Sample::default()
            };
            write_row(&mut table, name, (&sample, &units), valid_share, 1).unwrap();
        }
        assert_eq!(str::from_utf8(&table), Ok(include_str!("../../../tests/fixtures/probes.csv")));
    }
}
