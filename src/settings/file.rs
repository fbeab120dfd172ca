//! The settings file: TOML with a `version`, an optional `preset`, and a table for each group.

use std::fs::File;
use std::io::Read;
use std::ops::Range as Span;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Choice, Preset, Range, Setting, Settings, TrackSettings, Value};
use crate::error::{Error, Result};

const VERSION: &str = "1";
const MAX_BYTES: u64 = 1 << 20;

/// What is wrong, and at which bytes of the text.
type Fault = (Span<usize>, String);

/// What a settings file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub flow: Settings,
    /// The tracks are on if the file has their table.
    pub tracks: Option<TrackSettings>,
}

impl Saved {
    /// The text of a settings file. It states every value, and so outlasts a change of defaults.
    pub fn to_toml(self) -> String {
        let tracks = self.tracks.map(|tracks| table_text("tracks", TrackSettings::TABLE, &tracks));
        let flow = table_text("flow", Settings::TABLE, &self.flow);
        format!("version = {VERSION}\n{flow}{}", tracks.unwrap_or_default())
    }
}

fn table_text<T>(name: &str, rows: &[Setting<T>], settings: &T) -> String {
    let line = |setting: &Setting<T>| match (setting.get)(settings) {
        Value::Choice(choice) => format!("{} = \"{choice}\"\n", setting.name),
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
        match (key.get_ref().as_ref(), value.get_ref()) {
            ("version" | "preset", _) => {}
            ("flow", DeValue::Table(table)) => {
                read_table(table, text, Settings::TABLE, &mut saved.flow)?;
            }
            ("tracks", DeValue::Table(table)) => {
                read_table(
                    table,
                    text,
                    TrackSettings::TABLE,
                    saved.tracks.insert(Default::default()),
                )?;
            }
            (other, _) => {
                let problem = format!(
                    "`{other}` is not known here; the file holds version, preset, and settings \
                     under the lines [flow] and [tracks]"
                );
                return Err((key.span(), problem));
            }
        }
    }
    Ok(saved)
}

fn read_table<T>(
    table: &DeTable<'_>,
    text: &str,
    rows: &[Setting<T>],
    settings: &mut T,
) -> Result<(), Fault> {
    for (key, value) in table {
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
        _ => as_written(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Demosaic;

    const FIXTURE: &str = include_str!("../../tests/fixtures/settings-v1.toml");

    #[test]
    fn version_1_reads_the_same_however_it_was_saved() {
        let flow = Settings {
            demosaic: Demosaic::Bilinear,
            smoothing_px: 2.0,
            iterations: 4,
            ..Settings::from_preset(Preset::Fast)
        };
        let tracks = TrackSettings { count: 500, check_px: 0.5, ..TrackSettings::default() };
        let expected = Saved { flow, tracks: Some(tracks) };
        let without_tracks = FIXTURE.split("[tracks]").next().unwrap();
        assert_eq!(parse(without_tracks), Ok(Saved { flow, tracks: None }));
        for text in [
            FIXTURE.to_owned(),
            format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")),
            FIXTURE.replace("2.0", "2").replace("= 4", "= 4.0").replace("\"fast\"", "'Fast'"),
        ] {
            assert_eq!(parse(&text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn any_settings_are_read_back_exactly() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..300 {
            let mut saved =
                Saved { tracks: random.bool().then(Default::default), ..Saved::default() };
            for setting in Settings::TABLE {
                let value = match setting.range {
                    Range::Whole { min, max } => Value::Whole(random.u32(min..=max)),
                    Range::Real { min, max } => Value::Real(min + random.f32() * (max - min)),
                    Range::Choice(names) => Value::Choice(random.choice(names).unwrap()),
                    Range::Switch => Value::Switch(random.bool()),
                };
                setting.set(&mut saved.flow, value).unwrap();
            }
            assert_eq!(parse(&saved.to_toml()), Ok(saved));
        }
    }

    #[test]
    fn a_fault_is_told_with_its_line() {
        for (text, expected) in [
            ("[flow]\nlevels = 3", "line 1: the file must start with `version = 1`"),
            ("\nversion = 2", "line 2: this flowvane reads version 1 of the file, not 2"),
            ("version = 1\npreset = 'quick'", "line 2: preset must be one of fast,"),
            ("version = 1\n\nlevels = 3", "line 3: `levels` is not known here"),
            ("version = 1\n[flow]\nlevles = 3", "line 3: there is no setting `levles`"),
            ("version = 1\n[flow]\n\nlevels = 99", "line 4: levels must be a whole number"),
            ("version = 1\n[tracks]\ntracks = 0", "line 3: tracks must be a whole number"),
            ("version = 1\n[flow]\nlevels = 2.5", "line 3: levels must be a whole number"),
            ("version = 1\n[flow]\nsmoothing = nan", "line 3: smoothing must be a number"),
            ("version = 1\n[flow]\nsmoothing = 1,5", "line 3: "),
        ] {
            let problem = parse(text).unwrap_err();
            assert!(problem.starts_with(expected), "{text:?} gave {problem:?}");
        }
    }

    #[test]
    fn mangled_files_give_valid_settings_or_a_line() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut text: Vec<char> = FIXTURE.chars().collect();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..text.len());
                text[at] =
                    random.choice("[]{}=.,\"'#\n 09-eé".chars().collect::<Vec<_>>()).unwrap();
            }
            match parse(&String::from_iter(text)) {
                Ok(Saved { flow, tracks }) => {
                    flow.check().and(tracks.unwrap_or_default().check()).unwrap()
                }
                Err(problem) => assert!(problem.starts_with("line "), "{problem}"),
            }
        }
    }
}
