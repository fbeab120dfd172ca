//! The named options that all commands and all calls from Python share.

use std::ffi::OsStr;
use std::path::Path;

use crate::engine::Backend;
use crate::error::{Error, Result};
use crate::settings::file::SettingsFile;
use crate::settings::{Config, Measure, Overrides, SettingKey};
use crate::source::option_keys::{OptionKey, choice};
use crate::source::recording::recorded_settings;
use crate::source::{SourceOptions, SourceSpec};

/// The back end, the settings, and the options that describe the source's frames.
#[derive(Clone, Debug)]
pub(crate) struct RunOptions {
    pub backend: Backend,
    pub overrides: Overrides,
    pub source: SourceOptions,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self {
            backend: Backend::Auto,
            overrides: Overrides::default(),
            source: SourceOptions::default(),
        }
    }
}

impl RunOptions {
    /// Takes in one flag or keyword. The file of `settings` is read at once.
    pub fn set(&mut self, name: &str, text: &OsStr) -> Result<()> {
        match (name, OptionKey::ALL.iter().find(|key| key.name == name)) {
            (_, Some(key)) => key.set(&mut self.source, &text.to_string_lossy())?,
            ("settings", _) => self.overrides.file = Some(SettingsFile::read(Path::new(text))?),
            ("backend", _) => {
                self.backend = choice(&text.to_string_lossy()).map_err(|remedy| {
                    Error::Invalid(format!("backend cannot be {}; {remedy}", text.display()))
                })?;
            }
            _ => self.overrides.singles.add(SettingKey::named(name)?, text)?,
        }
        Ok(())
    }

    /// Loads the settings file beside a recording, unless one was given. Returns a notice for the user if so.
    pub fn load_recorded(&mut self, source: &SourceSpec) -> Result<Option<String>> {
        if self.overrides.file.is_some() {
            return Ok(None);
        }
        self.overrides.file = recorded_settings(source)?;
        Ok(self
            .overrides
            .file
            .as_ref()
            .map(|file| format!("settings: {}, as they were recorded", file.path.display())))
    }

    /// The settings, and the options for opening a source under them.
    pub fn resolve(&self) -> Result<(Config, SourceOptions)> {
        let config = self.overrides.over(Config::default())?;
        let options = self.source.under(&config);
        Ok((config, options))
    }

    /// Refuses a single setting that needs more frames than one pair has.
    pub fn check_for_one_pair(&self, config: &Config) -> Result<()> {
        let Measure { average_pairs, reference_frame, .. } = config.measure;
        let idle = [("average", average_pairs != 1), ("reference-frame", reference_frame != 0)];
        match idle.iter().find(|(name, is_idle)| *is_idle && self.overrides.singles.has(name)) {
            Some((name, _)) => Err(Error::Invalid(format!(
                "{name} would have no effect on one pair of images; leave it out, or give all the frames"
            ))),
            None => Ok(()),
        }
    }
}
