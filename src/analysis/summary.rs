//! One probe's readings, in a few figures.

use std::fmt;

use super::history::ProbeHistory;
use super::units::Units;
use crate::settings::Config;

pub(crate) struct Summary<'a> {
    pub name: &'a str,
    pub fields: usize,
    /// The share of all its vectors in all fields that were valid.
    pub valid_share: f64,
    /// The speeds are taken over so many pairs, for the source's cadence. It is 1 without one.
    pub cadence_pairs: usize,
    pub units: Units,
    /// Of u, v and the speed, in [`Units::motion_name`].
    pub mean: Option<[f64; 3]>,
    /// The highest speed, in the same unit.
    pub fastest: Option<f64>,
    /// `None`, as the amplitude is, if none stands out.
    pub frequency: Option<f64>,
    pub frequency_name: Option<&'static str>,
    pub amplitude_px: Option<f64>,
}

impl<'a> Summary<'a> {
    /// Of each probe that has read anything.
    pub fn of_all(config: &'a Config, history: &'a ProbeHistory) -> impl Iterator<Item = Self> {
        let traces =
            config.probes.iter().filter_map(|probe| Some((probe, history.trace(probe.id())?)));
        let cadence_pairs = history.cadence_pairs();
        traces.map(move |(probe, trace)| {
            let span = trace.samples().first().map(|sample| sample.span).unwrap_or_default();
            let spectrum = trace.spectrum(&config.measure, cadence_pairs);
            let (steady, shares) = (
                trace.over(cadence_pairs),
                trace.samples().iter().map(|it| f64::from(it.reading.valid_share)),
            );
            let peak = spectrum.as_ref().and_then(|spectrum| spectrum.peak);
            Self {
                name: &probe.name,
                fields: trace.samples().len(),
                units: Units::new(&config.measure, &span),
                valid_share: shares.sum::<f64>() / trace.samples().len() as f64,
                cadence_pairs,
                mean: steady.mean(&config.measure),
                fastest: steady.fastest(&config.measure),
                frequency: peak.map(|peak| peak.frequency),
                frequency_name: spectrum.map(|spectrum| spectrum.frequency_name()),
                amplitude_px: peak.map(|peak| peak.amplitude_px),
            }
        })
    }

    /// Of the displacement, in [`Units::length_name`].
    pub fn amplitude(&self) -> Option<f64> {
        self.amplitude_px.map(|amplitude_px| amplitude_px * f64::from(self.units.length_per_px))
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", self.name)?;
        if let Some([u, v, speed]) = self.mean.map(|mean| mean.map(four_digits)) {
            let size = if self.units.is_displacement() { "distance" } else { "speed" };
            write!(out, "mean u {u}, v {v}, {size} {speed} {}; ", self.units.motion_name())?;
        }
        let Some(fastest) = self.fastest else {
            return write!(
                out,
                "no reading, since too few vectors are valid ({:.0}%); add texture or light",
                100.0 * self.valid_share
            );
        };
        write!(out, "peak {} {}", four_digits(fastest), self.units.motion_name())?;
        if self.cadence_pairs > 1 {
            write!(
                out,
                " (over {} pairs, since the clip was converted from another frame rate)",
                self.cadence_pairs
            )?;
        }
        write!(out, "; {:.0}% valid; ", 100.0 * self.valid_share)?;
        match (self.frequency_name, self.frequency.zip(self.amplitude())) {
            (None, _) => write!(out, "too few fields for a spectrum"),
            (_, None) => write!(out, "no frequency stands out"),
            (Some(unit), Some((frequency, amplitude))) => write!(
                out,
                "main frequency {} {unit}, amplitude {} {}",
                four_digits(frequency),
                four_digits(amplitude),
                self.units.length_name(),
            ),
        }
    }
}

fn four_digits(number: f64) -> String {
    let decimals = if number == 0.0 { 0.0 } else { 3.0 - number.abs().log10().floor() };
    format!("{number:.*}", decimals.clamp(0.0, 12.0) as usize)
}
