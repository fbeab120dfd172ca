//! What a stack's metadata says besides its frames and their times: its tracks, and the size of a pixel.

use std::sync::Arc;

use crate::error::{Remedy, Warning};
use crate::settings::Config;

#[derive(Clone, Debug, Default)]
pub(crate) struct Metadata {
    /// Each track in words, such as `channel 1, slice 0`. There are none if the source has only one.
    pub tracks: Arc<[String]>,
    /// The length that a pixel covers in the scene.
    pub pixel_size_m: Option<f64>,
    /// How the source's numbers become samples, unless they are unsigned and of at most 16 bits.
    pub mapping: Option<Mapping>,
}

/// The map of numbers onto 16 bits, by which a sample is (number - origin) * gain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mapping {
    pub origin: f64,
    pub gain: f64,
}

impl Metadata {
    /// The pixel size in the settings' length unit, unless they have control points or leave it out.
    pub fn pixel_length(&self, Config { measure, setup, .. }: &Config) -> Option<f32> {
        let is_wanted = measure.metadata_scale && setup.control_points.is_empty();
        self.pixel_size_m.filter(|_| is_wanted).map(|size_m| measure.length_unit.of_metres(size_m))
    }

    /// Makes the pixel size the calibration, unless the settings have one. Returns a notice if it does.
    pub fn calibrate(&self, config: &mut Config) -> Option<Warning> {
        config.measure.pixel_length =
            self.pixel_length(config).filter(|_| !config.measure.is_calibrated())?;
        self.notice()
    }

    /// The settings, calibrated by the pixel size unless they have a calibration.
    pub fn calibrated(&self, mut config: Config) -> Config {
        self.calibrate(&mut config);
        config
    }

    /// The inverse of [`Self::calibrate`].
    #[cfg(feature = "viewer")]
    pub fn uncalibrate(&self, config: &mut Config) {
        if self.pixel_length(config) == Some(config.measure.pixel_length) {
            config.measure.pixel_length = 0.0;
        }
    }

    /// The words with which the user is told that the pixel size is the calibration.
    pub fn notice(&self) -> Option<Warning> {
        let text = format!("its metadata calibrates it, with {} to a pixel", self.spoken_size()?);
        Some(Warning::new(text, Remedy::SetPixelLength))
    }

    /// The pixel size with its unit.
    pub fn spoken_size(&self) -> Option<String> {
        use crate::settings::LengthUnit::{Micrometre, Millimetre};
        let size_m = self.pixel_size_m?;
        let unit = if size_m < 1e-4 { Micrometre } else { Millimetre };
        Some(format!("{} {}", unit.of_metres(size_m), unit.symbol()))
    }
}
