//! The settings file: TOML with a `version`, an optional `preset`, a table for each group of
//! settings, and one for each probe.

mod probes;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::ops::Range as Span;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{
    Choice, Levels, Measure, Orientation, Preset, Probe, Range, Setting, Settings, TrackSettings,
    Value, View,
};
use crate::error::{Error, Result};

const VERSION: &str = "1";
const MAX_BYTES: u64 = 1 << 20;
const CONTENTS: &str = "the file holds version, preset, and settings under the lines [flow], \
                        [tracks], [orientation], [measure], [[probe]], [view] and [picture]";

/// What is wrong, and at which bytes of the text.
type Fault = (Span<usize>, String);

/// What a settings file holds: all that the user has tuned.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub flow: Settings,
    /// The tracks are on if the file has their table.
    pub tracks: Option<TrackSettings>,
    pub orientation: Orientation,
    pub measure: Measure,
    pub probes: Vec<Probe>,
    pub view: View,
    pub levels: Levels,
}

impl Saved {
    /// The text of a settings file. It states every value, and so outlasts a change of defaults.
    pub fn to_toml(&self) -> String {
        let tracks = self.tracks.map(|tracks| table_text("tracks", TrackSettings::TABLE, &tracks));
        [
            format!("version = {VERSION}\n"),
            table_text("flow", Settings::TABLE, &self.flow),
            tracks.unwrap_or_default(),
            table_text("orientation", Orientation::TABLE, &self.orientation),
            table_text("measure", Measure::TABLE, &self.measure),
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

/// Reads a settings file. What it leaves out has its preset's value, or else the default.
pub(crate) fn load(path: &Path) -> Result<Saved> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::file(path, error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::file(path, "this is over 1 MiB, too long for a settings file"));
    }
    let text = String::from_utf8(bytes)
        .map_err(|_| Error::file(path, "this is not UTF-8 text; save it as UTF-8"))?;
    parse(&text).map_err(|problem| Error::file(path, problem))
}

fn parse(text: &str) -> Result<Saved, String> {
    DeTable::parse(text)
        .map_err(|error| (error.span().unwrap_or_default(), error.message().to_owned()))
        .and_then(|document| read_document(document.get_ref(), text))
        .map_err(|(span, problem)| {
            let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            format!("line {line}: {problem}")
        })
}

fn read_document(document: &DeTable<'_>, text: &str) -> Result<Saved, Fault> {
    let Some(version) = document.get("version") else {
        return Err((0..0, format!("the file must start with `version = {VERSION}`")));
    };
    let stated = plain_text(version, text);
    if stated != VERSION {
        let problem = format!("this flowvane reads version {VERSION} of the file, not {stated}");
        return Err((version.span(), problem));
    }
    let mut saved = Saved::default();
    if let Some(preset) = document.get("preset") {
        let name = plain_text(preset, text);
        saved.flow = Settings::from_preset(Preset::from_name(&name).ok_or_else(|| {
            (preset.span(), format!("preset must be {}, not {name}", Range::Choice(Preset::NAMES)))
        })?);
    }
    for (key, value) in document {
        match key.get_ref().as_ref() {
            "version" | "preset" => {}
            "flow" => read_table(value, text, Settings::TABLE, &mut saved.flow)?,
            "tracks" => {
                read_table(
                    value,
                    text,
                    TrackSettings::TABLE,
                    saved.tracks.get_or_insert_default(),
                )?;
            }
            "orientation" => read_table(value, text, Orientation::TABLE, &mut saved.orientation)?,
            "measure" => read_table(value, text, Measure::TABLE, &mut saved.measure)?,
            "probe" => saved.probes = probes::read(value, text)?,
            "view" => read_table(value, text, View::TABLE, &mut saved.view)?,
            "picture" => read_table(value, text, Levels::TABLE, &mut saved.levels)?,
            other => return Err((key.span(), format!("`{other}` is not known here; {CONTENTS}"))),
        }
    }
    Ok(saved)
}

fn read_table<T>(
    table: &Spanned<DeValue<'_>>,
    text: &str,
    rows: &[Setting<T>],
    settings: &mut T,
) -> Result<(), Fault> {
    let DeValue::Table(entries) = table.get_ref() else {
        return Err((table.span(), format!("this must be a table; {CONTENTS}")));
    };
    for (key, value) in entries {
        let name = key.get_ref();
        let setting = rows.iter().find(|setting| setting.name == name).ok_or_else(|| {
            let names: Vec<_> = rows.iter().map(|setting| setting.name).collect();
            (key.span(), format!("there is no setting `{name}`; there are {}", names.join(", ")))
        })?;
        (setting.parse(&plain_text(value, text)))
            .and_then(|parsed| setting.set(settings, parsed))
            .map_err(|error| (value.span(), error.to_string()))?;
    }
    Ok(())
}

/// A value as it would be typed after its flag.
fn plain_text(value: &Spanned<DeValue<'_>>, text: &str) -> String {
    let as_written = || text[value.span()].lines().next().unwrap_or_default().to_owned();
    match value.get_ref() {
        DeValue::String(string) => string.to_string(),
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_or_else(|_| as_written(), |whole| whole.to_string()),
        DeValue::Float(real) => {
            real.as_str().parse::<f64>().map_or_else(|_| as_written(), |real| real.to_string())
        }
        DeValue::Array(words) if words.iter().all(|word| word.get_ref().is_str()) => {
            Vec::from_iter(words.iter().map(|word| plain_text(word, text))).join(",")
        }
        _ => as_written(),
    }
}
