//! The statistics of a run as one CSV file, with a row for each place of a grid.

use std::io::{self, Write};

use super::cell::{Numbers, Position};
use crate::analysis::series::statistics::{Moments, PlaceStatistics, Statistics};

pub(crate) fn write(out: &mut dyn Write, statistics: &Statistics) -> io::Result<()> {
    let units = &statistics.units;
    let (length, motion, stress) =
        (units.length_name(), &*units.motion_name(), &*units.stress_name());
    let own = [("x", length), ("y", length), ("mean_u", motion), ("mean_v", motion)].into_iter();
    let own = own
        .chain(["uu", "vv", "uv"].map(|it| (it, stress)))
        .chain(["rms_u", "rms_v"].map(|it| (it, motion)));
    let own: String = own
        .filter(|_| !units.is_of_image())
        .map(|(it, unit)| format!(",{}", units.own_column(it, unit)))
        .collect();
    writeln!(
        out,
        "x_px,y_px,count,mean_u_px,mean_v_px,uu_px2,vv_px2,uv_px2{own},rms_u_px,rms_v_px"
    )?;
    let cells = |it: &Moments| format!("{}{}", Numbers(&it.mean), Numbers(&it.stresses));
    statistics.places().try_for_each(|PlaceStatistics { pixel: [x, y], count, in_px, in_units }| {
        write!(out, "{x},{y},{count}{}", cells(&in_px))?;
        if !units.is_of_image() {
            let position = Position(units.position([x as f32, y as f32]));
            write!(out, "{position}{}{}", cells(&in_units), Numbers(&in_units.rms()))?;
        }
        writeln!(out, "{}", Numbers(&in_px.rms()))
    })
}
