//! The settings of one call.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::analysis::RunOptions;
use crate::data::{Frame, Layout};
use crate::error::{Error, Result};
use crate::settings::file::SettingsFile;
use crate::settings::file::tables::Tables;
use crate::settings::setup::HeldImage;
use crate::settings::{Background, Config, Group, SettingKey};
use crate::source::images::array::Array;
use crate::source::metadata::Mapping;
use crate::source::{SourceOptions, SourceSpec};

/// The keywords of one call, as they were given. Their names have dashes, as those of the flags.
#[derive(Clone, Debug, Default)]
pub struct Given {
    /// Names with their values as they are typed on the command line.
    pub texts: Vec<(String, OsString)>,
    /// The names of tables of a settings file, such as `probe` or `probes`, with their content as JSON.
    pub tables: Vec<(String, String)>,
    /// The image of the excluded areas.
    pub exclude: Option<Array>,
    /// The image of the empty scene, on the scale of the source's numbers.
    pub background: Option<Array>,
    /// The least and the greatest number in arrays that must be mapped onto 16 bits.
    pub value_range: Option<[f64; 2]>,
}

/// The keywords of one call, and the settings and source options that they resolve to.
#[derive(Debug)]
pub struct Keywords {
    pub(super) given: RunOptions,
    pub(super) config: Config,
    pub(super) options: SourceOptions,
    /// The array of the background, which enters the settings once the source's frames are known.
    pub(super) background: Option<Array>,
    pub(super) value_range: Option<[f64; 2]>,
}

impl Keywords {
    /// Parses the keywords for arrays.
    pub fn parse(given: Given) -> Result<Self> {
        Self::resolve(given, None, false).map(|(keywords, _)| keywords)
    }

    /// Parses the keywords for measuring a source, and gives the text of all its settings, which no later change
    /// to a settings file alters, the images that those name, and any notice for the user.
    pub fn settle(
        given: Given,
        source: Option<&OsStr>,
    ) -> Result<(String, Vec<PathBuf>, Option<String>)> {
        let given = Given { exclude: None, background: None, ..given };
        let (Self { config, .. }, notice) =
            Self::resolve(given, source.map(SourceSpec::parse).as_ref(), false)?;
        Ok((config.to_toml(None), config.setup.images().cloned().collect(), notice))
    }

    /// The keywords for the same call in another process or at another time: `settings` is the text from
    /// [`Self::settle`], and takes the place of all settings among the keywords.
    pub fn restore(mut given: Given, settings: &str) -> Result<Self> {
        given.texts.retain(|(name, _)| name != "settings" && SettingKey::named(name).is_err());
        let mut options = gather(&given.texts, false)?;
        options.overrides.file = Some(SettingsFile::parse(settings, Path::new(""))?);
        Self::of(options, given)
    }

    /// A recording's own settings are the starting point, and the second value is then a notice of that for
    /// the user. The settings of the tracks are refused unless the call `follows_corners`.
    pub(super) fn resolve(
        given: Given,
        source: Option<&SourceSpec>,
        follows_corners: bool,
    ) -> Result<(Self, Option<String>)> {
        let (mut options, tables) = (gather(&given.texts, follows_corners)?, tables(&given)?);
        let notice = source.map(|source| options.load_recorded(source)).transpose()?.flatten();
        options.overrides.file = tables.merged_into(options.overrides.file.take())?;
        let mut keywords = Self::of(options, given)?;
        if let Some(file) = &keywords.given.overrides.file {
            tables.keep_lengths(file, &mut keywords.config);
        }
        Ok((keywords, notice))
    }

    /// Refuses what describes the layout of a file.
    pub(super) fn check_for_arrays(&self) -> Result<()> {
        let SourceOptions { bayer, bits, shift, frames_per_s, .. } = self.given.source;
        let usable = SourceOptions { bayer, bits, shift, frames_per_s, ..SourceOptions::default() };
        if self.given.source != usable || self.given.overrides.singles.has("track") {
            return Err(Error::Invalid(
                "an array has its own layout; leave out size, packing, stride, byte_order, pixel_format and track".into(),
            ));
        }
        Ok(())
    }

    pub(super) fn check_for_named_source(&self) -> Result<()> {
        let problem = "value_range would have no effect, since it is for arrays; leave it out";
        self.value_range.map_or(Ok(()), |_| Err(Error::Invalid(problem.into())))
    }

    /// Puts any array of a background into the settings, for frames that have a `layout` and a `mapping`.
    pub(super) fn fit_background(
        &mut self,
        layout: &Layout,
        mapping: Option<Mapping>,
    ) -> Result<()> {
        if let Some(array) = &self.background {
            let name = hold(&mut self.config, "background", array.to_background(layout, mapping)?);
            self.config.setup.background = Background::Image(name);
        }
        Ok(())
    }

    fn of(options: RunOptions, given: Given) -> Result<Self> {
        let Given { exclude, background, value_range, .. } = given;
        let (mut config, mut source) = options.resolve()?;
        if let Some(array) = exclude {
            let frame = array.to_frame(&SourceOptions::default())?;
            config.setup.excluded.image = Some(hold(&mut config, "exclude", frame));
        }
        // The range of the frames' numbers must hold those of their background.
        let ranges = value_range.into_iter().chain(background.as_ref().and_then(Array::range));
        source.shared_range = ranges.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        Ok(Self { given: options, config, options: source, background, value_range })
    }
}

/// Keeps an image in the settings under its keyword. No file has that name, since theirs are absolute.
fn hold(config: &mut Config, keyword: &str, frame: Frame) -> PathBuf {
    let name = PathBuf::from(keyword);
    config.setup.held_images.retain(|held| held.name != name);
    config.setup.held_images.push(HeldImage { name: name.clone(), frame });
    name
}

fn gather(texts: &[(String, OsString)], follows_corners: bool) -> Result<RunOptions> {
    let mut options = RunOptions::default();
    for (name, text) in texts {
        options.set(name, text).map_err(|error| match Tables::named(name) {
            Some(table) if SettingKey::named(name).is_err() => Error::Invalid(format!(
                "{} takes a dict or a list of dicts, with the keys that `{table}` has in a settings file",
                name.replace('-', "_")
            )),
            _ => error,
        })?;
    }
    for key in options.overrides.singles.keys() {
        match key.group {
            Group::View => return Err(idle(key.name, DRAWS)),
            Group::Tracks if !follows_corners => {
                return Err(idle(key.name, "only a table of tracks follows corners"));
            }
            _ => {}
        }
    }
    Ok(options)
}

const DRAWS: &str = "only the program draws layers";

fn idle(name: &str, reason: &str) -> Error {
    Error::Invalid(format!("{name} would have no effect, since {reason}; leave it out"))
}

fn tables(given: &Given) -> Result<Tables> {
    let mut tables = Tables::default();
    for (word, json) in &given.tables {
        match Tables::named(word) {
            Some("view" | "picture") => return Err(idle(word, DRAWS)),
            Some(name) => tables.add(name, json)?,
            None => {
                return Err(Error::Invalid(format!(
                    "{} takes no dict or list of dicts; those are for the tables of a settings file, such as probes, \
                     control_points and exclude",
                    word.replace('-', "_")
                )));
            }
        }
    }
    Ok(tables)
}
