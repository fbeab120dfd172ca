//! The mean profiles of the line probes as one CSV file, and their discharges as another.

use std::io::{self, Write};

use super::cell::{self, Numbers, Position};
use crate::analysis::series::mean_profile::{MeanProfile, ProfilePlace};
use crate::analysis::{Units, column};
use crate::settings::Probe;

/// Writes a row for each place of each line.
pub(crate) fn write_profiles(
    out: &mut dyn Write,
    probes: &[Probe],
    units: &Units,
    profiles: &[MeanProfile<'_>],
) -> io::Result<()> {
    let (length, motion) = (units.length_name(), units.motion_name());
    let motions = ["mean_u", "mean_v", "mean_across", "uncertainty"].map(|it| column(it, &motion));
    let (mark, distance) = (cell::mark_for(probes), column("distance", length));
    write!(out, "{mark}probe,{distance},{},valid_share,x_px,y_px", motions.join(","))?;
    if !units.is_of_image() {
        write!(out, ",{}", ["x", "y"].map(|it| units.own_column(it, length)).join(","))?;
    }
    writeln!(out)?;
    for MeanProfile { name, places, .. } in profiles {
        for place @ &ProfilePlace { image_px, motion: [u, v], .. } in places {
            let means = [place.distance, u, v, place.across, place.uncertainty].map(|it| it as f32);
            let [x, y] = image_px;
            let rest = Numbers(&[place.valid_share, x, y]).to_string();
            write!(out, "{}{}{rest}", cell::text(name), Numbers(&means))?;
            if !units.is_of_image() {
                write!(out, "{}", Position(units.position(image_px)))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

/// Writes a row for each line.
pub(crate) fn write_discharges(
    out: &mut dyn Write,
    probes: &[Probe],
    units: &Units,
    profiles: &[MeanProfile<'_>],
) -> io::Result<()> {
    let discharge = ["discharge", "uncertainty"].map(|it| column(it, &units.discharge_name()));
    writeln!(
        out,
        "{}probe,{},{},valid_share,bridged_share,fields",
        cell::mark_for(probes),
        discharge.join(","),
        column("length", units.length_name())
    )?;
    profiles.iter().try_for_each(|it| {
        let [discharge, uncertainty] = it.discharge.unwrap_or([f64::NAN; 2]);
        let numbers = [discharge, uncertainty, it.length, it.valid_share, it.bridged_share];
        let numbers = numbers.map(|number| number as f32);
        writeln!(out, "{}{},{}", cell::text(it.name), Numbers(&numbers), it.fields)
    })
}
