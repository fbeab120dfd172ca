//! The motion along each line probe as one CSV file, with a row for each valid place in each field.

use std::io::{self, Write};

use super::cell::{self, Numbers};
use crate::analysis::{Measurement, column};
use crate::settings::Probe;

#[derive(Default)]
pub(crate) struct ProfileTable {
    has_header: bool,
}

impl ProfileTable {
    pub fn write(
        &mut self,
        out: &mut dyn Write,
        probes: &[Probe],
        measurement: &Measurement,
    ) -> io::Result<()> {
        let Measurement { span, units, readings, .. } = measurement;
        if !std::mem::replace(&mut self.has_header, true) {
            let motions = ["u", "v", "speed"].map(|it| column(it, &units.motion_name())).join(",");
            let (mark, distance) =
                (cell::mark_for(probes), column("distance", units.length_name()));
            writeln!(out, "{mark}frame,time_s,probe,{distance},{motions}")?;
        }
        for (probe, reading) in
            probes.iter().filter_map(|probe| Some((probe, readings.get(probe.id())?)))
        {
            let start = format!(
                "{},{},{}",
                span.frame,
                cell::seconds(span.time_s),
                cell::text(&probe.name)
            );
            for &[distance_px, u_px, v_px] in &reading.profile {
                let [u, v] = [u_px, v_px].map(|shift_px| shift_px * units.motion_per_px);
                writeln!(
                    out,
                    "{start}{}",
                    Numbers(&[distance_px * units.length_per_px, u, v, u.hypot(v)])
                )?;
            }
        }
        Ok(())
    }
}
