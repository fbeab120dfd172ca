//! What a command or a call was given: a settings file, and single settings that go over it.

use super::assignments::Assignments;
use super::config::Config;
use super::file::SettingsFile;
use super::view::Layer;
#[cfg(feature = "viewer")]
use super::{flow::Preset, key::SettingKey, table::Choice};
use crate::error::Result;

#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub file: Option<SettingsFile>,
    pub singles: Assignments,
}

impl From<SettingsFile> for Overrides {
    fn from(file: SettingsFile) -> Self {
        Self { file: Some(file), ..Self::default() }
    }
}

impl Overrides {
    /// The file's settings, or without a file those of `base`, with the single settings applied on top.
    pub fn over(&self, base: Config) -> Result<Config> {
        let Some(file) = &self.file else { return self.singles.over(base) };
        let mut config = file.config.clone();
        // The line `[tracks]` is enough to turn their layer on.
        if config.tracks.is_some() {
            config.view.layers.set(Layer::Tracks, true);
        }
        // A pixel length that was given without its unit is in whichever unit is named now.
        let unitless = Some(config.measure.pixel_length)
            .filter(|_| !file.assignments.has("length-unit") && !self.singles.has("pixel-length"));
        let mut config = self.singles.over(config)?;
        config.measure.pixel_length = unitless.unwrap_or(config.measure.pixel_length);
        file.check_acts(&config).map(|()| config)
    }

    /// Whether the overrides choose anything in `config` that a change of preset would undo.
    #[cfg(feature = "viewer")]
    pub fn fixes_quality(&self, config: &Config) -> bool {
        let under = |preset| Config { flow: config.flow.with_preset(preset), ..config.clone() };
        let is_undone = |key: &SettingKey| {
            Preset::ALL.iter().any(|&preset| key.get(&under(preset)) != key.get(config))
        };
        self.file.is_some() || self.singles.has("preset") || self.singles.keys().any(is_undone)
    }
}
