//! The probes' readings as one CSV file, with a row for each probe in each field.

use std::io::{self, Write};

use super::cell::{self, Numbers};
use crate::analysis::{Reading, Span, Units, column};
use crate::settings::Probe;

pub(crate) fn write_header(out: &mut dyn Write, probes: &[Probe], units: &Units) -> io::Result<()> {
    // Without this mark Excel takes the file to be in the system's old code page.
    let mark = if probes.iter().all(|probe| probe.name.is_ascii()) { "" } else { "\u{feff}" };
    let motions = ["u", "v", "speed"].map(|it| column(it, &units.motion_name())).join(",");
    let gradients = ["vorticity", "divergence"].map(|it| column(it, &units.gradient_name()));
    writeln!(out, "{mark}frame,time_s,probe,{motions},{},confidence", gradients.join(","))
}

pub(crate) fn write_row(
    out: &mut dyn Write,
    (span, units): (&Span, &Units),
    name: &str,
    reading: &Reading,
) -> io::Result<()> {
    let [u, v] = reading.motion(units);
    let [vorticity, divergence] = reading.gradients(units);
    let numbers = [u, v, u.hypot(v), vorticity, divergence, reading.confidence];
    let (time, name) = (cell::seconds(span.time_s), cell::text(name));
    writeln!(out, "{},{time},{name}{}", span.frame, Numbers(&numbers))
}

#[cfg(test)]
mod tests {
    use super::*;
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
            ..Reading::default()
        };
        let mut table = Vec::new();
        write_header(&mut table, &[], &units).unwrap();
        for name in ["tip", "007"] {
            write_row(&mut table, (&span, &units), name, &reading).unwrap();
        }
        assert_eq!(str::from_utf8(&table), Ok(include_str!("../../../tests/fixtures/probes.csv")));
    }
}
