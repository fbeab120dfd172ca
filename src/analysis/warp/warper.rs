//! Follows a run's fields, and makes the warp of each frame's picture.

use std::sync::Arc;

use super::filters::{Filters, Warp};
use super::settings::WarpSettings;
use crate::analysis::field::units::Span;
use crate::analysis::field::values::Field;
use crate::analysis::series::swing::check_frequency;
use crate::analysis::solve::camera_motion::CameraFit;
use crate::data::task::Offloaded;
use crate::error::Result;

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

    /// Forgets all fields, though the next one is not the first that the filters would need.
    #[cfg(feature = "viewer")]
    pub fn unsettle(&mut self, frames_per_s: Option<f64>) {
        self.restart();
        self.unsettled_fields = self.settings.settling_fields(frames_per_s);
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
