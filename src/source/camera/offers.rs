//! Finds the modes that can really be opened among the formats that macOS or Windows reports.

use super::description::CameraMode;
use crate::data::Size;

/// Both systems round a rate's fraction, as in 30.00003.
const RATE_TOLERANCE_HZ: f64 = 0.005;

fn is_rate(rate_hz: f64, mode: &CameraMode) -> bool {
    mode.frames_per_s.is_some_and(|wanted_hz| (rate_hz - wanted_hz).abs() < RATE_TOLERANCE_HZ)
}

fn tidy(rate_hz: f64) -> f64 {
    if (rate_hz - rate_hz.round()).abs() < RATE_TOLERANCE_HZ { rate_hz.round() } else { rate_hz }
}

/// One of AVFoundation's formats, with the highest rate of each of its ranges.
#[cfg(any(test, target_os = "macos"))]
pub(super) struct MacFormat {
    pub size: Size,
    pub rates_hz: Vec<f64>,
}

#[cfg(any(test, target_os = "macos"))]
impl MacFormat {
    /// The modes of these formats, all of which AVFoundation delivers as YUYV. nokhwa's own list is empty,
    /// and it offers lowest rates, which it then cannot set.
    pub fn modes(formats: &[Self]) -> Vec<CameraMode> {
        let modes = formats.iter().flat_map(|format| {
            let rates_hz = format.rates_hz.iter().filter(|rate_hz| rate_hz.is_normal());
            rates_hz.map(|&rate_hz| CameraMode {
                pixel_format: "YUYV".into(),
                size: format.size,
                frames_per_s: Some(tidy(rate_hz)),
            })
        });
        CameraMode::sorted(modes.collect())
    }

    /// The index of a format that has the mode, and that of the range within this same format. A rate from
    /// another format would abort the process.
    pub fn find(formats: &[Self], mode: &CameraMode) -> Option<(usize, usize)> {
        let mut fitting = formats.iter().enumerate().filter(|(_, format)| format.size == mode.size);
        fitting.find_map(|(at, format)| {
            Some((at, format.rates_hz.iter().position(|&rate_hz| is_rate(rate_hz, mode))?))
        })
    }
}

/// One of Media Foundation's native types.
#[cfg(any(test, windows))]
#[derive(Clone, Debug)]
pub(super) struct MediaType {
    /// The format's V4L2 code if flowvane reads it, and otherwise Media Foundation's own.
    pub code: String,
    pub size: Size,
    /// Three rates as fractions: the type's own, then the least and the greatest of its range.
    pub rates: [[u32; 2]; 3],
    /// Whether the type states that its luma runs from 0 to 255.
    pub is_full_range: bool,
}

#[cfg(any(test, windows))]
impl MediaType {
    /// The formats that nokhwa delivers and flowvane reads.
    const CODES: [&str; 4] = ["YUYV", "NV12", "MJPG", "GREY"];

    /// The modes that can be opened. nokhwa's own list lacks rates such as 30000/1001 and all formats after
    /// the second, and has a mode up to three times.
    pub fn modes(types: &[Self]) -> Vec<CameraMode> {
        let modes =
            types.iter().filter(|it| Self::CODES.contains(&&*it.code) && it.rate_hz().is_normal());
        let modes = modes.map(|it| CameraMode {
            pixel_format: it.code.clone(),
            size: it.size,
            frames_per_s: Some(tidy(it.rate_hz())),
        });
        CameraMode::sorted(modes.filter(|mode| Self::rate_to_ask(types, mode).is_some()).collect())
    }

    /// The whole rate to ask of nokhwa's bindings, so that they take a type with this mode.
    ///
    /// The bindings take the first type of the format and the size that has this number as its rate or as an
    /// end of its range. 0 matches every type, and is the only way to a rate that is a fraction.
    pub fn rate_to_ask(types: &[Self], mode: &CameraMode) -> Option<u32> {
        let fitting =
            || types.iter().filter(|it| it.code == mode.pixel_format && it.size == mode.size);
        let taken = |asked: u32| fitting().find(|it| asked == 0 || it.rates.contains(&[asked, 1]));
        let own = mode.frames_per_s.map(|rate_hz| rate_hz as u32);
        let others = fitting()
            .flat_map(|it| it.rates)
            .filter(|[_, seconds]| *seconds == 1)
            .map(|[frames, _]| frames);
        own.into_iter()
            .chain(others)
            .chain([0])
            .find(|&asked| taken(asked).is_some_and(|it| is_rate(it.rate_hz(), mode)))
    }

    /// Whether the type that a mode is opened with has the full range.
    pub fn has_full_range(types: &[Self], mode: &CameraMode) -> bool {
        let own = types.iter().find(|it| {
            it.code == mode.pixel_format && it.size == mode.size && is_rate(it.rate_hz(), mode)
        });
        own.is_some_and(|it| it.is_full_range)
    }

    fn rate_hz(&self) -> f64 {
        f64::from(self.rates[0][0]) / f64::from(self.rates[0][1])
    }
}
