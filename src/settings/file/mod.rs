//! The settings file: TOML with a `version`, an optional `preset`, a table for each group of
//! settings, and one for each probe, control point and excluded polygon.

mod probes;
mod setup;
#[cfg(test)]
mod tests;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use self::text::{Fault, plain_text};
use super::config::Config;
use super::flow::{Preset, Settings};
use super::levels::Levels;
use super::measure::Measure;
use super::orientation::Orientation;
use super::table::{Choice, Range, Setting, Value};
use super::tracks::TrackSettings;
use super::view::View;
use crate::error::{Error, Result};

const VERSION: &str = "1";
const MAX_BYTES: u64 = 1 << 20;
const CONTENTS: &str = "the file holds version, preset, and settings under the lines [flow], \
                        [tracks], [orientation], [measure], [[probe]], [[control-point]], [[exclude]], \
                        [view] and [picture]";

impl Config {
    /// Reads a settings file. What it leaves out has its preset's value, or else the default.
    ///
    /// # Errors
    /// The file cannot be read, or one of its lines is wrong.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        load(path.as_ref())
    }

    /// The text of a settings file. It states every value, and so outlasts a change of defaults.
    pub(crate) fn to_toml(&self) -> String {
        let tracks = self.tracks.map(|tracks| table_text("tracks", TrackSettings::TABLE, &tracks));
        [
            format!("version = {VERSION}\n"),
            table_text("flow", Settings::TABLE, &self.flow),
            tracks.unwrap_or_default(),
            table_text("orientation", Orientation::TABLE, &self.orientation),
            table_text("measure", Measure::TABLE, &self.measure),
            setup::text(&self.setup),
            self.probes.iter().map(probes::table_text).collect(),
            table_text("view", View::TABLE, &self.view),
            table_text("picture", Levels::TABLE, &self.levels),
        ]
        .concat()
    }
}

fn table_text<T>(name: &str, rows: &[Setting<T>], settings: &T) -> String {
    let line = |setting: &Setting<T>| match (setting.get)(settings) {
        text @ (Value::Choice(_) | Value::Several { .. }) => {
            format!("{} = \"{text}\"\n", setting.name)
        }
        value => format!("{} = {value}\n", setting.name),
    };
    format!("\n[{name}]\n{}", rows.iter().map(line).collect::<String>())
}

pub(crate) fn load(path: &Path) -> Result<Config> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::file(path, error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::file(path, "this is over 1 MiB, too long for a settings file"));
    }
    let text = String::from_utf8(bytes)
        .map_err(|_| Error::file(path, "this is not UTF-8 text; save it as UTF-8"))?;
    parse(&text, path.parent().unwrap_or(path)).map_err(|problem| Error::file(path, problem))
}

/// The images that it names are looked for from `folder`.
fn parse(text: &str, folder: &Path) -> Result<Config, String> {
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
        .and_then(|document| read_document(document.get_ref(), text, folder))
        .map_err(|(span, problem)| format!("line {}: {problem}", 1 + line_at(span)))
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

fn read_document(document: &DeTable<'_>, text: &str, folder: &Path) -> Result<Config, Fault> {
    let Some(version) = document.get("version") else {
        return Err((0..0, format!("the file must start with `version = {VERSION}`")));
    };
    let stated = plain_text(version, text);
    if stated != VERSION {
        let problem = format!("this flowvane reads version {VERSION} of the file, not {stated}");
        return Err((version.span(), problem));
    }
    let mut config = Config::default();
    if let Some(preset) = document.get("preset") {
        let name = plain_text(preset, text);
        config.flow = Settings::from_preset(Preset::from_name(&name).ok_or_else(|| {
            (preset.span(), format!("preset must be {}, not {name}", Range::Choice(Preset::NAMES)))
        })?);
    }
    for (key, value) in document {
        match key.get_ref().as_ref() {
            "version" | "preset" => {}
            "flow" => read_table(value, text, Settings::TABLE, &mut config.flow)?,
            "tracks" => {
                read_table(
                    value,
                    text,
                    TrackSettings::TABLE,
                    config.tracks.get_or_insert_default(),
                )?;
            }
            "orientation" => read_table(value, text, Orientation::TABLE, &mut config.orientation)?,
            "measure" => {
                read_table_but(
                    &setup::MEASURE_KEYS,
                    value,
                    text,
                    Measure::TABLE,
                    &mut config.measure,
                )?;
                setup::read_measure(value, text, folder, &mut config.setup)?;
            }
            "control-point" => {
                config.setup.control_points = setup::read_control_points(value, text)?
            }
            "exclude" => config.setup.excluded.polygons_px = setup::read_polygons(value, text)?,
            "probe" => config.probes = probes::read(value, text)?,
            "view" => read_table(value, text, View::TABLE, &mut config.view)?,
            "picture" => read_table(value, text, Levels::TABLE, &mut config.levels)?,
            other => return Err((key.span(), format!("`{other}` is not known here; {CONTENTS}"))),
        }
    }
    Ok(config)
}

fn read_table<T>(
    table: &Spanned<DeValue<'_>>,
    text: &str,
    rows: &[Setting<T>],
    settings: &mut T,
) -> Result<(), Fault> {
    read_table_but(&[], table, text, rows, settings)
}

/// The `other_keys` are left to the caller.
fn read_table_but<T>(
    other_keys: &[&str],
    table: &Spanned<DeValue<'_>>,
    text: &str,
    rows: &[Setting<T>],
    settings: &mut T,
) -> Result<(), Fault> {
    let DeValue::Table(entries) = table.get_ref() else {
        return Err((table.span(), format!("this must be a table; {CONTENTS}")));
    };
    for (key, value) in
        entries.iter().filter(|(key, _)| !other_keys.contains(&key.get_ref().as_ref()))
    {
        let name = key.get_ref();
        let setting = rows.iter().find(|setting| setting.name == name).ok_or_else(|| {
            let names: Vec<_> =
                rows.iter().map(|setting| setting.name).chain(other_keys.iter().copied()).collect();
            (key.span(), format!("there is no setting `{name}`; there are {}", names.join(", ")))
        })?;
        (setting.parse(&plain_text(value, text)))
            .and_then(|parsed| setting.set(settings, parsed))
            .map_err(|error| (value.span(), error.to_string()))?;
    }
    Ok(())
}
