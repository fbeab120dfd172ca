//! The probes' spectra as one CSV file, with a row for each frequency of each probe.

use std::io::{self, Write};

use super::cell::{self, Numbers};
use crate::analysis::{ProbeHistory, Summary, column};
use crate::error::{Error, Result};
use crate::settings::Config;

/// Refuses readings that give no spectrum at all.
pub(crate) fn check(config: &Config, history: &ProbeHistory) -> Result<()> {
    let problem = "no probe has the 16 valid readings in a row that a spectrum needs; take more frames, or add texture or light";
    Summary::of_all(config, history)
        .find_map(|it| it.spectrum)
        .map(drop)
        .ok_or(Error::Invalid(problem.into()))
}

/// Writes the spectra. The row nearest to a peak also has the peak's frequency, displacement amplitude and phases.
pub(crate) fn write(
    out: &mut dyn Write,
    config: &Config,
    history: &ProbeHistory,
) -> io::Result<()> {
    let mut has_header = false;
    for summary @ Summary { name, units, spectrum, .. } in
        &Vec::from_iter(Summary::of_all(config, history))
    {
        let Some(spectrum) = spectrum else { continue };
        if !std::mem::replace(&mut has_header, true) {
            let rate = spectrum.frequency_name().to_lowercase();
            let columns = [
                ("frequency", &*rate),
                ("amplitude", &units.motion_name()),
                ("peak_frequency", &rate),
                ("peak_amplitude", units.length_name()),
            ];
            writeln!(
                out,
                "{}probe,{},phase_u_deg,phase_v_deg,peak_phase_u_deg,peak_phase_v_deg",
                cell::mark_for(&config.probes),
                columns.map(|(it, unit)| column(it, unit)).join(",")
            )?;
        }
        for (at, &[frequency, amplitude]) in spectrum.bins.iter().enumerate() {
            let is_here = |frequency: f64| (frequency / spectrum.bins[1][0]).round() as usize == at;
            let peak = summary.peaks().find(|peak| is_here(peak[0]));
            let [peak_frequency, _, peak_amplitude, peak_u_deg, peak_v_deg] =
                peak.unwrap_or([f64::NAN; 5]);
            let [u_deg, v_deg] = spectrum.phases_deg[at];
            let numbers = [
                frequency,
                amplitude,
                peak_frequency,
                peak_amplitude,
                u_deg,
                v_deg,
                peak_u_deg,
                peak_v_deg,
            ]
            .map(|it| it as f32);
            writeln!(out, "{}{}", cell::text(name), Numbers(&numbers))?;
        }
    }
    Ok(())
}
