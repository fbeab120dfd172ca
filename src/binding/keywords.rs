//! The settings of one call.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::analysis::RunOptions;
use crate::error::{Error, Result};
use crate::settings::file::SettingsFile;
use crate::settings::{Config, Group, SettingKey};
use crate::source::{SourceOptions, SourceSpec};

/// The keywords of one call, and the settings and source options that they resolve to.
#[derive(Debug)]
pub struct Keywords {
    pub(super) given: RunOptions,
    pub(super) config: Config,
    pub(super) options: SourceOptions,
}

impl Keywords {
    /// Parses keywords, each with the name of a flag and its value as it is typed on the command line.
    pub fn parse(keywords: &[(String, OsString)]) -> Result<Self> {
        Self::of(Self::gather(keywords)?)
    }

    /// Parses keywords for measuring a source. A recording's own settings are the starting point, and the
    /// second value is then a notice of that for the user.
    pub fn for_source(
        source: &OsStr,
        keywords: &[(String, OsString)],
    ) -> Result<(Self, Option<String>)> {
        let mut given = Self::gather(keywords)?;
        let notice = given.load_recorded(&SourceSpec::parse(source))?;
        Ok((Self::of(given)?, notice))
    }

    /// The keywords for the same call in another process or at another time: `settings` is the text of
    /// [`Self::settings_text`], and takes the place of all settings among the keywords.
    pub fn restore(keywords: &[(String, OsString)], settings: &str) -> Result<Self> {
        let others = keywords
            .iter()
            .filter(|(name, _)| name != "settings" && SettingKey::named(name).is_err());
        let mut given = Self::gather(&Vec::from_iter(others.cloned()))?;
        given.overrides.file = Some(SettingsFile::parse(settings, Path::new(""))?);
        Self::of(given)
    }

    /// All settings as TOML text, which no later change to a settings file alters.
    pub fn settings_text(&self) -> String {
        self.config.to_toml(None)
    }

    /// The images that the settings name.
    pub fn images(&self) -> Vec<PathBuf> {
        self.config.setup.images().cloned().collect()
    }

    fn gather(keywords: &[(String, OsString)]) -> Result<RunOptions> {
        let mut given = RunOptions::default();
        keywords.iter().try_for_each(|(name, text)| given.set(name, text))?;
        let idle = given
            .overrides
            .singles
            .keys()
            .find(|key| matches!(key.group, Group::View | Group::Tracks));
        match idle {
            Some(key) => Err(Error::Invalid(format!(
                "{} would have no effect, since only the program draws layers and follows corners; leave it out",
                key.name
            ))),
            None => Ok(given),
        }
    }

    fn of(given: RunOptions) -> Result<Self> {
        let (config, options) = given.resolve()?;
        Ok(Self { given, config, options })
    }
}
