//! The motion along each line probe as one CSV file, with a row for each valid place in each field.

use std::io::{self, Write};

use super::cell::{self, Numbers};
use crate::analysis::{Measurement, column};

pub(crate) fn write_header(
    out: &mut dyn Write,
    Measurement { units, config, .. }: &Measurement,
) -> io::Result<()> {
    let motions = ["u", "v", "speed"].map(|it| column(it, &units.motion_name())).join(",");
    let (mark, distance) =
        (cell::mark_for(&config.probes), column("distance", units.length_name()));
    writeln!(out, "{mark}frame,time_s,probe,{distance},{motions}")
}

/// Formats the rows of one field, whose probes have been read.
pub(crate) fn rows(Measurement { span, units, config, readings, .. }: &Measurement) -> String {
    let mut rows = String::new();
    for (probe, reading) in
        config.probes.iter().filter_map(|probe| Some((probe, readings.get(probe.id())?)))
    {
        let start =
            format!("{},{},{}", span.frame, cell::seconds(span.time_s), cell::text(&probe.name));
        for &[distance_px, u_px, v_px] in &reading.profile {
            let [u, v] = [u_px, v_px].map(|shift_px| shift_px * units.motion_per_px);
            rows += &format!(
                "{start}{}\n",
                Numbers(&[distance_px * units.length_per_px, u, v, u.hypot(v)])
            );
        }
    }
    rows
}
