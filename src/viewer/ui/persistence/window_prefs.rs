//! The window's own preferences, which are no part of a settings file: `window.toml`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::appearance::{Appearance, SCALES_PERCENT, Tab, Theme};
use crate::data::Size;
use crate::error::{Error, Result};
use crate::settings::Choice;
use crate::source::SourceOptions;

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 1 << 20;
const MAX_RECENT: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WindowPrefs {
    pub appearance: Appearance,
    pub adapt_quality: bool,
    /// The window's last size in points while not maximised, and whether it was maximised at the end.
    pub size_pt: Option<[u32; 2]>,
    pub is_maximized: bool,
    /// Where recordings go, if the user has chosen.
    pub recordings: Option<PathBuf>,
    /// The recent files, the newest first.
    pub recent: Vec<Recent>,
}

/// A file that has opened, and what the user said of its frames.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recent {
    pub path: PathBuf,
    pub options: SourceOptions,
    /// The first and the last frame of the file's loop range.
    pub range: Option<[u64; 2]>,
}

impl Default for WindowPrefs {
    fn default() -> Self {
        Self {
            appearance: Appearance::default(),
            adapt_quality: true,
            size_pt: None,
            is_maximized: false,
            recordings: None,
            recent: Vec::new(),
        }
    }
}

impl WindowPrefs {
    pub fn add_recent(&mut self, recent: Recent) {
        self.recent.retain(|other| other.path != recent.path);
        self.recent.insert(0, recent);
        self.recent.truncate(MAX_RECENT);
    }

    /// Merges these preferences over the `stored` ones. Another viewer may have added recent files there, so
    /// that list gets only this viewer's change since `before`: a file opened, or the list cleared.
    pub fn over(&self, before: &Self, stored: Self) -> Self {
        let mut merged = Self { recent: stored.recent, ..self.clone() };
        match self.recent.first() {
            _ if self.recent == before.recent => {}
            Some(newest) => merged.add_recent(newest.clone()),
            None => merged.recent.clear(),
        }
        merged
    }

    /// How a recent file was read.
    pub fn options_of(&self, path: &Path) -> Option<&SourceOptions> {
        let path = std::path::absolute(path).ok()?;
        self.recent.iter().find(|recent| recent.path == path).map(|recent| &recent.options)
    }

    pub fn load(path: &Path) -> Result<Self> {
        let text = File::open(path).and_then(|file| io::read_to_string(file.take(MAX_BYTES)));
        let text = text.map_err(|error| Error::file(path, error))?;
        Self::parse(&text).map_err(|problem| Error::file(path, problem))
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let with_line = |error: toml::de::Error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            format!(
                "line {}: {}",
                1 + before.filter(|&byte| byte == b'\n').count(),
                error.message()
            )
        };
        let Version { version } = toml::from_str(text).map_err(with_line)?;
        if version != VERSION {
            return Err(format!(
                "this flowvane reads version {VERSION} of the file, not {version}"
            ));
        }
        let file: Document = toml::from_str(text).map_err(with_line)?;
        let scale_percent = file.scale.clamp(*SCALES_PERCENT.start(), *SCALES_PERCENT.end());
        Ok(Self {
            appearance: Appearance {
                theme: file.theme.0,
                scale_percent,
                has_panel: file.panel,
                tab: file.tab.0,
            },
            adapt_quality: file.auto_quality,
            size_pt: file.size,
            is_maximized: file.maximized,
            recordings: file.recordings,
            recent: file.recent.into_iter().take(MAX_RECENT).map(Entry::into_recent).collect(),
        })
    }

    /// Writes the preferences as TOML, which holds only Unicode, so other paths are left out.
    pub fn to_toml(&self) -> String {
        let recent = self.recent.iter().filter(|recent| recent.path.to_str().is_some());
        let document = Document {
            version: VERSION,
            theme: Named(self.appearance.theme),
            scale: self.appearance.scale_percent,
            panel: self.appearance.has_panel,
            tab: Named(self.appearance.tab),
            auto_quality: self.adapt_quality,
            size: self.size_pt,
            maximized: self.is_maximized,
            recordings: self.recordings.clone().filter(|folder| folder.to_str().is_some()),
            recent: recent.map(Entry::of).collect(),
        };
        toml::to_string(&document).expect("the document holds only what TOML can")
    }
}

#[derive(Deserialize)]
struct Version {
    version: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Document {
    version: i64,
    theme: Named<Theme>,
    scale: u32,
    panel: bool,
    tab: Named<Tab>,
    auto_quality: bool,
    size: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    maximized: bool,
    recordings: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    recent: Vec<Entry>,
}

/// A recent file, with the source flags of the same names.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    path: PathBuf,
    size: Option<[u32; 2]>,
    bayer: Option<Named<crate::data::layout::BayerPattern>>,
    bits: Option<u8>,
    packing: Option<Named<crate::data::layout::Packing>>,
    stride: Option<u32>,
    shift: Option<u8>,
    byte_order: Option<Named<crate::source::byte_order::ByteOrder>>,
    fps: Option<f64>,
    track: Option<u32>,
    range: Option<[u32; 2]>,
}

impl Entry {
    fn of(Recent { path, options, range }: &Recent) -> Self {
        let whole = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        Self {
            path: path.clone(),
            size: options.size.map(|size| [size.width, size.height].map(whole)),
            bayer: options.bayer.map(Named),
            bits: options.bits,
            packing: options.packing.map(Named),
            stride: options.stride_bytes.map(whole),
            shift: options.shift,
            byte_order: options.byte_order.map(Named),
            fps: options.frames_per_s,
            track: options.track.map(whole),
            range: range.map(|range| range.map(|frame| whole(frame as usize))),
        }
    }

    fn into_recent(self) -> Recent {
        let options = SourceOptions {
            size: self.size.map(|[width, height]| Size::new(width as usize, height as usize)),
            bayer: self.bayer.map(|it| it.0),
            bits: self.bits,
            packing: self.packing.map(|it| it.0),
            stride_bytes: self.stride.map(|bytes| bytes as usize),
            shift: self.shift,
            byte_order: self.byte_order.map(|it| it.0),
            frames_per_s: self.fps.filter(|rate| (1e-6..=1e9).contains(rate)),
            track: self.track.map(|track| track as usize),
            ..Default::default()
        };
        Recent { path: self.path, options, range: self.range.map(|range| range.map(u64::from)) }
    }
}

/// A choice, stored by its name.
struct Named<C>(C);

impl<C: Choice> Serialize for Named<C> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.0.name())
    }
}

impl<'de, C: Choice> Deserialize<'de> for Named<C> {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let name = String::deserialize(input)?;
        let choice = C::from_name(&name).map(Named);
        choice.ok_or_else(|| serde::de::Error::unknown_variant(&name, C::NAMES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{BayerPattern, Packing};
    use crate::viewer::ui::persistence::appearance::Theme;

    const FIXTURE: &str = include_str!("../../../../tests/fixtures/window-v1.toml");

    #[test]
    fn version_1_is_read_and_written() {
        let own = WindowPrefs::parse(FIXTURE).unwrap();
        assert_eq!((own.appearance.theme, own.appearance.scale_percent), (Theme::Light, 120));
        let SourceOptions { size, bayer, packing, .. } = own.recent[0].options;
        assert_eq!(size, Some(Size::new(1920, 1080)));
        assert_eq!((bayer, packing), (Some(BayerPattern::Bggr), Some(Packing::Mipi)));
        assert_eq!(own.to_toml(), FIXTURE.replace("\r\n", "\n"));
        assert_eq!(
            WindowPrefs::parse(&format!("\u{feff}{}", own.to_toml().replace('\n', "\r\n"))),
            Ok(own)
        );
    }

    #[test]
    fn a_mangled_file_is_refused_or_can_be_written_again() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..1000 {
            let mut text: Vec<char> = FIXTURE.chars().collect();
            let at = random.usize(..text.len());
            text[at] = random.choice(['[', '=', '"', '#', '\n', '0', '9', '-', 'é']).unwrap();
            match WindowPrefs::parse(&String::from_iter(text)) {
                Ok(own) => assert_eq!(WindowPrefs::parse(&own.to_toml()), Ok(own)),
                Err(problem) => {
                    assert!(problem.starts_with("line ") || problem.contains("version"))
                }
            }
        }
    }
}
