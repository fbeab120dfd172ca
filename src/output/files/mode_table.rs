//! Mode shapes as one CSV file, with a row for each frequency and place.

use std::io::{self, Write};

use super::cell::{Numbers, Position};
use crate::analysis::series::mode::{Mode, ModePlace};
use crate::analysis::series::swing::{Swing, phase_deg};

pub(crate) fn write(out: &mut dyn Write, modes: &[Mode]) -> io::Result<()> {
    write!(out, "frequency_hz,x_px,y_px,amplitude_u_px,amplitude_v_px,phase_u_deg,phase_v_deg")?;
    let own_units = modes.first().map(|mode| &mode.units).filter(|units| !units.is_of_image());
    if let Some(units) = own_units {
        let columns = ["x", "y", "amplitude_u", "amplitude_v"]
            .map(|it| units.own_column(it, units.length_name()));
        write!(out, ",{},axes_phase_u_deg,axes_phase_v_deg", columns.join(","))?;
    }
    writeln!(out)?;
    for mode in modes {
        // A column of whole numbers would not be read as one of floats.
        let frequency = format!("{:?}", mode.frequency_hz as f32);
        for place @ ModePlace { pixel: [x, y], swings_px, .. } in &mode.places {
            write!(out, "{frequency},{x},{y}{}", Numbers(&cells(*swings_px)))?;
            if let Some(units) = own_units {
                let position = Position(units.position([*x as f32, *y as f32]));
                write!(out, "{position}{}", Numbers(&cells(mode.swings(place))))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

/// The two amplitudes, and then the two phases.
fn cells(swings: Option<[Swing; 2]>) -> [f32; 4] {
    swings.map_or([f32::NAN; 4], |[u, v]| {
        [u.norm(), v.norm(), phase_deg(u), phase_deg(v)].map(|it| it as f32)
    })
}
