//! Follows a run's fields, and makes the warp of each frame's picture.

use std::sync::Arc;

use super::band_pass::BandPass;
use super::filters::Filters;
use super::shift_grid::ShiftGrid;
use super::stabiliser;
use crate::analysis::field::units::Span;
use crate::analysis::field::values::Field;
use crate::analysis::series::swing::check_frequency;
use crate::analysis::solve::camera_motion::CameraFit;
use crate::data::task::Offloaded;
use crate::engine::CameraFlow;
use crate::error::Result;
use crate::settings::{Compare, View};
use crate::source::UNTIMED_FRAMES_PER_S;

/// The most fields that are computed before a wanted one, for the filters to settle.
const MAX_SETTLING_FIELDS: f64 = 900.0;

/// How one frame's picture is bent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Warp {
    /// The displacements that a drawing adds to the picture's own, times its gain less one.
    pub displacements: Arc<ShiftGrid>,
    /// The camera's shake, which a drawing takes away.
    pub shake: CameraFlow,
}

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

#[derive(Default)]
pub(crate) struct Warper {
    settings: WarpSettings,
    /// The filters work on a field while the caller prepares the rest of its drawing.
    filters: Offloaded<Filters>,
    /// The number of the last field that the filters have got.
    last_number: Option<u64>,
    /// The number of fields that the filters still need, since the settings have changed.
    pub unsettled_fields: u32,
}

impl Warper {
    pub fn settings(&self) -> WarpSettings {
        self.settings
    }

    /// Takes other settings, and goes on from where it is. So a slider does not hold up the playback.
    pub fn set(&mut self, settings: WarpSettings, frames_per_s: Option<f64>) {
        if std::mem::replace(&mut self.settings, settings) == settings {
            return;
        }
        if !settings.is_on() {
            self.restart();
        }
        self.unsettled_fields = settings.settling_fields(frames_per_s);
    }

    /// Forgets all fields.
    pub fn restart(&mut self) {
        *self = Self { settings: self.settings, ..Self::default() };
    }

    /// Waits for the warps of the frames that the last field's motion leads from and to.
    pub fn warps(&mut self) -> Result<Option<[Warp; 2]>> {
        Ok(self.filters.get()?.warps.clone())
    }

    /// Starts to take a field in, unless a later one came before. `subtracted` is the camera's motion that it has lost.
    pub fn take_in(
        &mut self,
        (field, span): (Field, Span),
        subtracted: Option<Arc<CameraFit>>,
        frames_per_s: Option<f64>,
    ) -> Result<()> {
        let settings = self.settings;
        if let Some([_, high_hz]) = settings.band_hz {
            check_frequency("the band's end", high_hz.into(), frames_per_s)?;
        }
        if self.last_number.is_some_and(|last| last >= span.frame) {
            return Ok(());
        }
        self.last_number = Some(span.frame);
        self.unsettled_fields = self.unsettled_fields.saturating_sub(1);
        self.filters.start(move |filters| {
            filters.set(settings);
            filters.take_in((&field, span), subtracted.as_deref(), frames_per_s)
        })
    }
}
