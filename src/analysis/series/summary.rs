//! One probe's readings, in a few figures.

use std::fmt;

use super::history::ProbeHistory;
use super::spectrum::Spectrum;
use crate::analysis::field::units::Units;
use crate::settings::Config;

pub(crate) struct Summary<'a> {
    pub name: &'a str,
    pub fields: usize,
    /// The share of the probe's vectors in all fields that were valid.
    pub valid_share: f64,
    /// The number of pairs in the period of the commonest cadence that has corrected times, or else 1.
    pub cadence_pairs: u8,
    pub units: Units,
    /// The means of u, v and the speed, in [`Units::motion_name`].
    pub mean: Option<[f64; 3]>,
    /// The highest speed, in [`Units::motion_name`].
    pub fastest: Option<f64>,
    /// The spectrum; `None` while there are too few readings in a row.
    pub spectrum: Option<Spectrum>,
    /// The figures of the followed object, if the probe has one.
    pub object: Option<ObjectSummary>,
    /// The strains exx, eyy and exy against a reference, and a line's own, each with the number of the last field
    /// that has it.
    pub last_strain: Option<(u64, [f32; 3])>,
    pub last_line_strain: Option<(u64, f32)>,
    /// The number of the last field, whether or not it has a reading.
    last_field: u64,
    /// Whether a followed object was seen in both frames of a pair, with no motion of the camera to subtract.
    lacks_camera: bool,
}

pub(crate) struct ObjectSummary {
    /// The first and the last frame of each stretch in which the object was followed.
    pub stretches: Vec<[u64; 2]>,
    /// The usual acceleration in the longest stretch, in [`Units::acceleration_name`].
    pub acceleration: Option<[f64; 2]>,
}

impl<'a> Summary<'a> {
    /// The summary of each probe that has read anything.
    pub fn of_all(config: &'a Config, history: &'a ProbeHistory) -> impl Iterator<Item = Self> {
        let all_series =
            config.probes.iter().filter_map(|probe| Some((probe, history.series(probe.id())?)));
        let calibration = config.calibration();
        all_series.map(move |(probe, series)| {
            let span = series.entries().first().map(|entry| entry.span).unwrap_or_default();
            let spectrum = history.spectrum(probe.id(), &calibration);
            let shares = series.entries().iter().map(|it| f64::from(it.reading.valid_share));
            let latest_first = || series.entries().iter().rev().filter(|it| it.is_valid());
            Self {
                name: &probe.name,
                fields: series.entries().len(),
                units: Units::new(&calibration, &span),
                valid_share: shares.sum::<f64>() / series.entries().len() as f64,
                cadence_pairs: series.cadence_pairs(),
                mean: series.mean(&calibration),
                fastest: series.fastest(&calibration),
                spectrum,
                object: probe.follow.as_ref().map(|_| ObjectSummary {
                    stretches: series
                        .stretches()
                        .map(|it| [it[0].span.frame, it[it.len() - 1].span.frame])
                        .collect(),
                    acceleration: series.usual_acceleration(&calibration),
                }),
                last_strain: latest_first()
                    .find_map(|it| Some((it.span.frame, it.reading.strain?))),
                last_line_strain: latest_first()
                    .find_map(|it| Some((it.span.frame, it.reading.extension?[1]))),
                lacks_camera: series
                    .entries()
                    .iter()
                    .filter_map(|it| it.reading.object)
                    .any(|it| it.later_px.is_some() && it.pair_shift_px[0].is_nan()),
                last_field: series.entries().last().map_or(0, |it| it.span.frame),
            }
        })
    }

    /// Each frequency that stands out, with the amplitude of its displacement in the image's pixels and in
    /// [`Units::length_name`], and the phases along x and y in degrees.
    pub fn peaks(&self) -> impl Iterator<Item = [f64; 5]> {
        let peaks =
            self.spectrum.iter().flat_map(|it| it.peaks.iter().zip(&it.image_amplitudes_px));
        peaks.map(|(it, &image_px)| {
            let amplitude = it.amplitude_px * f64::from(self.units.length_per_px);
            [it.frequency, image_px, amplitude, it.phases_deg[0], it.phases_deg[1]]
        })
    }

    /// Whether a last strain is of an earlier field than the last; `None` without a strain.
    pub fn has_ended_early(&self) -> Option<bool> {
        let frames = [self.last_strain.map(|it| it.0), self.last_line_strain.map(|it| it.0)];
        frames.into_iter().flatten().min().map(|frame| frame < self.last_field)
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
            if self.lacks_camera {
                return write!(
                    out,
                    "no motion, since too little of the scene shows the camera's; add texture around the thing, or keep the camera's motion"
                );
            }
            if self.object.is_some() {
                return write!(
                    out,
                    "lost in all these frames; place it on something that stands out, or draw a rectangle around it"
                );
            }
            return write!(
                out,
                "no reading, since too few vectors are valid ({:.0}%); add texture or light",
                100.0 * self.valid_share
            );
        };
        write!(out, "peak {} {}", four_digits(fastest), self.units.motion_name())?;
        if let Some(object) = &self.object {
            self.write_object(out, object)?;
        } else {
            write!(out, "; {:.0}% valid; ", 100.0 * self.valid_share)?;
        }
        self.write_strain(out)?;
        let Some(spectrum) = &self.spectrum else {
            return write!(out, "too few fields for a spectrum");
        };
        if spectrum.peaks.is_empty() {
            return write!(out, "no frequency stands out");
        }
        let (unit, length) = (spectrum.frequency_name(), self.units.length_name());
        self.peaks().enumerate().try_for_each(|(at, peak)| {
            let ([frequency, _, amplitude, ..], lead) =
                (peak.map(four_digits), if at == 0 { "main frequency" } else { "; also" });
            write!(out, "{lead} {frequency} {unit}")?;
            if peak[2].is_nan() { Ok(()) } else { write!(out, ", amplitude {amplitude} {length}") }
        })
    }
}

impl Summary<'_> {
    fn write_strain(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(has_ended_early) = self.has_ended_early() else { return Ok(()) };
        let of_area = self.last_strain.map(|(frame, strain)| {
            let [exx, eyy, exy] = strain.map(|it| four_digits(it.into()));
            format!("exx {exx}, eyy {eyy}, exy {exy} in frame {frame}")
        });
        let of_line = (self.last_line_strain).map(|(frame, strain)| {
            format!("along the line {} in frame {frame}", four_digits(strain.into()))
        });
        write!(
            out,
            "last strain {}",
            Vec::from_iter(of_area.into_iter().chain(of_line)).join(", ")
        )?;
        if has_ended_early {
            write!(
                out,
                " (the readings ended early: the fields go on to frame {}, with too few valid vectors)",
                self.last_field
            )?;
        }
        write!(out, "; ")
    }

    fn write_object(&self, out: &mut fmt::Formatter<'_>, object: &ObjectSummary) -> fmt::Result {
        const MAX_NAMED: usize = 4;
        if let Some([x, y]) = object.acceleration.map(|it| it.map(four_digits)) {
            write!(out, "; acceleration x {x}, y {y} {}", self.units.acceleration_name())?;
        }
        let named = object
            .stretches
            .iter()
            .take(MAX_NAMED)
            .map(|[first, last]| format!("{first} to {last}"));
        let more = if object.stretches.len() > MAX_NAMED { " and more" } else { "" };
        let lost = if self.valid_share < 1.0 { ", and lost in the rest" } else { "" };
        write!(out, "; followed in frames {}{more}{lost}; ", Vec::from_iter(named).join(", "))
    }
}

pub(super) fn four_digits(number: f64) -> String {
    let decimals = if number == 0.0 { 0.0 } else { 3.0 - number.abs().log10().floor() };
    format!("{number:.*}", decimals.clamp(0.0, 12.0) as usize)
}
