//! What the warps are to do, and how long their filters take to settle.

use super::band_pass::BandPass;
use super::stabiliser;
use crate::settings::{Compare, View};
use crate::source::UNTIMED_FRAMES_PER_S;

/// The most fields that are computed before a wanted one, for the filters to settle.
const MAX_SETTLING_FIELDS: f64 = 900.0;

/// What a warper is to do. A gain changes only the drawing, and is no part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct WarpSettings {
    pub(super) band_hz: Option<[f32; 2]>,
    pub(super) stabilises: bool,
}

impl WarpSettings {
    /// Fields of other pairs than these do not add up to a displacement, and get no warp.
    pub fn of(view: &View, compare: Compare) -> Self {
        if !matches!(compare, Compare::Previous | Compare::Reference) {
            return Self::default();
        }
        Self { band_hz: view.magnifies().then_some(view.band_hz), stabilises: view.stabilise }
    }

    pub fn is_on(self) -> bool {
        self != Self::default()
    }

    /// The number of fields after which a warp no longer depends on where the run began.
    pub fn settling_fields(self, frames_per_s: Option<f64>) -> u32 {
        let of_band = self.filter(frames_per_s).map_or(0.0, |it| it.settling_frames());
        let of_shake =
            f64::from(self.stabilises) * stabiliser::SETTLING_S * shake_rate(frames_per_s);
        of_band.max(of_shake).min(MAX_SETTLING_FIELDS).ceil() as u32
    }

    pub(super) fn filter(self, frames_per_s: Option<f64>) -> Option<BandPass> {
        let (band_hz, frames_per_s) = self.band_hz.zip(frames_per_s)?;
        Some(BandPass::new(band_hz.map(|hz| f64::from(hz) / frames_per_s)))
    }
}

/// The rate by which a shake is judged. That of a time-lapse is the rate at which it is watched.
pub(super) fn shake_rate(frames_per_s: Option<f64>) -> f64 {
    frames_per_s.unwrap_or(0.0).max(UNTIMED_FRAMES_PER_S)
}
