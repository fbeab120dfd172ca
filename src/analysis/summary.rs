//! One probe's readings, in a few figures.

use std::fmt;

use super::history::ProbeHistory;
use super::units::Units;
use crate::settings::Config;

pub(crate) struct Summary<'a> {
    pub name: &'a str,
    pub fields: usize,
    pub units: Units,
    /// Of u, v and the speed, in [`Units::motion_name`].
    pub mean: Option<[f64; 3]>,
    /// The highest speed among the readings that the view does not hide, in the same unit.
    pub fastest: Option<f64>,
    /// `None`, as the amplitude is, if none stands out.
    pub frequency: Option<f64>,
    pub frequency_name: Option<&'static str>,
    pub amplitude_px: Option<f64>,
    is_rough: bool,
}

impl<'a> Summary<'a> {
    /// Of each probe that has read anything.
    pub fn of_all(config: &'a Config, history: &'a ProbeHistory) -> impl Iterator<Item = Self> {
        let traces =
            config.probes.iter().filter_map(|probe| Some((probe, history.trace(probe.id())?)));
        traces.map(|(probe, trace)| {
            let span = trace.samples().first().map(|sample| sample.span).unwrap_or_default();
            let spectrum = trace.spectrum(&config.measure);
            let peak = spectrum.as_ref().and_then(|spectrum| spectrum.peak);
            Self {
                name: &probe.name,
                fields: trace.samples().len(),
                units: Units::new(&config.measure, &span),
                mean: trace.mean(&config.measure),
                fastest: trace.fastest(&config.measure, config.view.min_confidence),
                is_rough: peak.is_some_and(|peak| peak.is_rough(&config.flow)),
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
        if let Some(fastest) = self.fastest {
            write!(out, "peak {} {}; ", four_digits(fastest), self.units.motion_name())?;
        }
        match (self.frequency_name, self.frequency.zip(self.amplitude())) {
            (None, _) => write!(out, "too few fields for a spectrum"),
            (_, None) => write!(out, "no frequency stands out"),
            (Some(unit), Some((frequency, amplitude))) => write!(
                out,
                "main frequency {} {unit}, amplitude {} {}{}",
                four_digits(frequency),
                four_digits(amplitude),
                self.units.length_name(),
                if self.is_rough {
                    " (rough: so small a swing needs the measure preset)"
                } else {
                    ""
                }
            ),
        }
    }
}

fn four_digits(number: f64) -> String {
    let decimals = if number == 0.0 { 0.0 } else { 3.0 - number.abs().log10().floor() };
    format!("{number:.*}", decimals.clamp(0.0, 12.0) as usize)
}
