//! The settings file: TOML with a `version`, an optional `preset`, a table for each group of
//! settings, one for the lens, and one for each probe, control point, straight line and excluded polygon.

mod migration;
mod probes;
mod setup;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use self::migration::Version1;
use self::text::{Fault, plain_text};
use super::assignments::Assignments;
use super::config::Config;
use super::key::{Group, SettingKey};
use super::setup::check_is_no_url;
use super::table::{Choice, Value};
use crate::error::{Error, Result};

const VERSION: &str = "2";
const MAX_BYTES: u64 = 1 << 20;
const CONTENTS: &str = "the file holds version, preset, and settings under the lines [flow], \
                        [tracks], [source], [orientation], [measure], [[probe]], [[control-point]], \
                        [lens], [[straight-line]], [[exclude]], [view] and [picture]";

impl Config {
    /// Reads a settings file. What it leaves out has its preset's value, or else the default.
    ///
    /// # Errors
    /// The file cannot be read, one of its lines is wrong, or it gives a setting that would have no effect.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let file = SettingsFile::read(path.as_ref())?;
        file.check_acts(&file.config).map(|()| file.config)
    }

    /// The text of a settings file. It states every value, and so outlasts a change of defaults. Images are
    /// named from the `folder` that it will stand in, or without one by their whole paths.
    pub(crate) fn to_toml(&self, folder: Option<&Path>) -> String {
        let line = |key: &SettingKey| {
            Some(match key.get(self)? {
                text @ (Value::Choice(_) | Value::Several { .. } | Value::Interval(_)) => {
                    format!("{} = \"{text}\"\n", key.name)
                }
                value => format!("{} = {value}\n", key.name),
            })
        };
        let mut text = format!("version = {VERSION}\n");
        for &group in Group::ALL {
            let lines: String = SettingKey::in_group(group).filter_map(line).collect();
            if !lines.is_empty() {
                text += &format!("\n[{group}]\n{lines}");
            }
            if group == Group::Measure {
                text += &setup::text(&self.setup, folder);
                text.extend(self.probes.iter().map(probes::table_text));
            }
        }
        text
    }
}

/// A settings file that has been read.
#[derive(Clone, Debug)]
pub(crate) struct SettingsFile {
    pub path: PathBuf,
    text: String,
    pub(super) config: Config,
    /// The keys that the file states.
    pub(super) assignments: Assignments,
}

impl SettingsFile {
    pub fn read(path: &Path) -> Result<Self> {
        check_is_no_url("a settings file", path)?;
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::file(path, error))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Error::file(path, "this is over 1 MiB, too long for a settings file"));
        }
        let text = String::from_utf8(bytes)
            .map_err(|_| Error::file(path, "this is not UTF-8 text; save it as UTF-8"))?;
        Self::parse(&text, path)
    }

    /// Reads the text of the file at `path`, from whose folder its images are looked for.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let line_at = |span: std::ops::Range<usize>| {
            text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
        };
        DeTable::parse(text)
            .map_err(|error| {
                let span = error.span().unwrap_or_default();
                let pasted = text.lines().nth(line_at(span.clone())).and_then(pasted_sign);
                (span, format!("{}{}", error.message(), pasted.unwrap_or_default()))
            })
            .and_then(|document| read_document(document.get_ref(), text, path))
            .map_err(|(span, problem)| {
                Error::file(path, format!("line {}: {problem}", 1 + line_at(span)))
            })
    }

    /// Refuses a key that acts neither in the file nor in the settings that are made of it. A file that
    /// itself states what rules a key out may hold a value for it, since a saved file states every value.
    pub(super) fn check_acts(&self, in_force: &Config) -> Result<()> {
        let is_in_doubt = |key: &&SettingKey| {
            key.unmet_need(&self.config)
                .is_some_and(|need| need.of != "control-point" && !self.assignments.has(need.of))
        };
        let mut doubtful = self.assignments.keys().filter(is_in_doubt);
        doubtful
            .try_for_each(|key| key.check_acts(in_force))
            .map_err(|error| Error::file(&self.path, error))
    }
}

/// What to say of a sign that came from a web page or a word processor, and looks like a plain one.
fn pasted_sign(line: &str) -> Option<&'static str> {
    line.chars().find_map(|sign| match sign {
        '“' | '”' | '„' | '‘' | '’' => {
            Some("; the line has curly quotes, so type straight ones")
        }
        _ if sign.is_whitespace() && !sign.is_ascii() => {
            Some("; the line has a no-break space or the like, so type its spaces anew")
        }
        _ => None,
    })
}

fn read_document(document: &DeTable<'_>, text: &str, path: &Path) -> Result<SettingsFile, Fault> {
    let Some(version) = document.get("version") else {
        return Err((0..0, format!("the file must start with `version = {VERSION}`")));
    };
    let version_1 = match &*plain_text(version, text) {
        "1" => Some(Version1::default()),
        VERSION => None,
        stated => {
            let problem =
                format!("this flowvane reads the file up to version {VERSION}, not {stated}");
            return Err((version.span(), problem));
        }
    };
    let mut reader =
        Reader { text, version_1, config: Config::default(), assignments: Assignments::default() };
    let mut control_points = Vec::new();
    for (key, value) in document {
        match key.get_ref().as_ref() {
            "version" => {}
            "preset" => reader.read_key(Group::Flow, key, value)?,
            "control-point" => control_points = setup::read_control_points(value, text)?,
            "lens" => reader.config.setup.lens = Some(setup::read_lens(value, text)?),
            "straight-line" => {
                reader.config.setup.straight_lines_px = setup::read_straight_lines(value, text)?
            }
            "exclude" => {
                reader.config.setup.excluded.polygons_px = setup::read_polygons(value, text)?
            }
            "probe" => reader.config.probes = probes::read(value, text)?,
            name => match Group::from_name(name) {
                Some(group) => reader.read_table(group, value)?,
                None => {
                    return Err((key.span(), format!("`{name}` is not known here; {CONTENTS}")));
                }
            },
        }
    }
    let Reader { version_1, mut config, assignments, .. } = reader;
    assignments
        .apply(&mut config, path.parent().unwrap_or(path))
        .map_err(|error| (0..0, error.to_string()))?;
    // The control points are in the file's own unit, and so come after it.
    config.setup.control_points = control_points;
    if let Some(problem) = config.setup.problem() {
        let marks = document.get("control-point").or(document.get("straight-line"));
        return Err((marks.map_or(0..0, Spanned::span), problem));
    }
    version_1.into_iter().for_each(|old| old.migrate(&mut config));
    Ok(SettingsFile { path: path.into(), text: text.into(), config, assignments })
}

/// Gathers the keys of a file's tables.
struct Reader<'a> {
    text: &'a str,
    version_1: Option<Version1>,
    /// What the file holds besides keys.
    config: Config,
    assignments: Assignments,
}

impl Reader<'_> {
    fn read_table(&mut self, group: Group, table: &Spanned<DeValue<'_>>) -> Result<(), Fault> {
        let DeValue::Table(entries) = table.get_ref() else {
            return Err((table.span(), format!("this must be a table; {CONTENTS}")));
        };
        if group == Group::Tracks {
            self.config.tracks.get_or_insert_default();
        }
        entries.iter().try_for_each(|(key, value)| self.read_key(group, key, value))
    }

    fn read_key(
        &mut self,
        group: Group,
        key: &Spanned<Cow<'_, str>>,
        value: &Spanned<DeValue<'_>>,
    ) -> Result<(), Fault> {
        let (name, typed) = (&**key.get_ref(), plain_text(value, self.text));
        let at_value = |error: Error| (value.span(), error.to_string());
        if let Some(old) = &mut self.version_1
            && old.read(group, name, &typed, &mut self.assignments).map_err(at_value)?
        {
            return Ok(());
        }
        match (SettingKey::in_group(group).find(|key| key.name == name), SettingKey::named(name)) {
            (Some(found), _) if found.range.is_none() && !value.get_ref().is_str() => {
                Err((value.span(), format!("{name} takes a name in quotes")))
            }
            (Some(found), _) => self.assignments.add(found, typed).map_err(at_value),
            _ if (group, name) == (Group::Measure, "ruler") => setup::read_ruler(value, self.text)
                .map(|ends_px| self.config.setup.ruler_px = Some(ends_px)),
            (None, Ok(other)) => {
                Err((key.span(), format!("`{name}` belongs under the line [{}]", other.group)))
            }
            (None, Err(_)) => {
                let names =
                    Vec::from_iter(SettingKey::in_group(group).map(|key| key.name)).join(", ");
                Err((key.span(), format!("there is no setting `{name}`; there are {names}")))
            }
        }
    }
}
