//! What the viewer remembers from one start to the next, and from one source to the next.
//!
//! The settings are kept in two parts. The [`general`] part goes with the user. The [`particular`]
//! part was made on one source, would mislead on any other, and comes back only with it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::store::Store;
use super::window_prefs::WindowPrefs;
use crate::analysis::RunOptions;
use crate::error::Result;
use crate::settings::{Choice, Config, Layer, Measure, Overrides, View};
use crate::source::footprint::fingerprint;
use crate::source::images::folder::FilePattern;
use crate::source::recording::recorded_settings;
use crate::source::{self, SourceInfo, SourceOptions, SourceSpec};
use crate::viewer::ui::look::Look;
use crate::viewer::ui::start_options::StartOptions;

const SETTINGS: &str = "settings.toml";
const BY_CONTENT: &str = "sources/by-content";
const WINDOW: &str = "window.toml";
const MAX_NAME: usize = 40;

/// The remembered settings. The default has no folder, and lasts as long as the window.
#[derive(Default)]
pub(crate) struct Memory {
    store: Store,
    /// The command line's settings, which apply to the source that they came with once it is open.
    flags: Option<Overrides>,
    /// The general settings as last read or written.
    general: Config,
    prefs: WindowPrefs,
    /// The particular settings of the sources so far, by their files' names.
    sources: HashMap<String, Config>,
    binding: Option<SourceBinding>,
}

/// The source that is open.
struct SourceBinding {
    /// The names of the source's settings files, which a source that cannot be recognised again lacks.
    file_names: Vec<String>,
    /// The particular settings as last read or written.
    kept: Config,
}

impl Memory {
    /// Reads the folder. Returns the start options: the stored settings, overridden by those `given`.
    pub fn recall(
        folder: Option<PathBuf>,
        source: Option<SourceSpec>,
        given: &RunOptions,
    ) -> Result<(Self, StartOptions)> {
        let mut store = Store::default();
        store.folder = folder;
        let prefs = store.read(WINDOW, WindowPrefs::load).unwrap_or_default();
        let stored = store.read(SETTINGS, |path| Config::load(path)).unwrap_or_else(|| {
            // Layers that are named are drawn as an export draws them.
            let is_named = given.overrides.singles.has("layers");
            Config {
                view: if is_named { View::default() } else { Look::first_view() },
                ..Config::default()
            }
        });
        let last = general(stored.clone());
        // The gauge belongs to a source. Only version 1's reach puts one here, and the first source takes it.
        let measure = Measure { gauge_px: stored.measure.gauge_px, ..last.measure };
        let config = given.overrides.over(Config { measure, ..last.clone() })?;
        let mut options = &given.source;
        if let Some(SourceSpec::Path(path)) = &source
            && *options == SourceOptions::default()
            && let Some(known) =
                prefs.options_of(path).filter(|known| source::is_headerless(path, known))
        {
            options = known;
        }
        let start = StartOptions {
            options: options.under(&config),
            backend: given.backend,
            adapt_quality: prefs.adapt_quality && !given.overrides.fixes_quality(&config),
            source,
            config,
        };
        Ok((
            Self {
                store,
                flags: Some(given.overrides.clone()),
                general: last,
                prefs,
                ..Self::default()
            },
            start,
        ))
    }

    pub fn prefs(&self) -> &WindowPrefs {
        &self.prefs
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.store.notices)
    }

    /// Whether the particular settings have a source yet.
    pub fn is_bound(&self) -> bool {
        self.binding.is_some()
    }

    /// Binds a source that has opened. Returns its settings, which are those of `now` if it has none, and
    /// whether they have the flow settings of a recording.
    pub fn bind(&mut self, spec: &SourceSpec, info: &SourceInfo, now: Config) -> (Config, bool) {
        let file_names = self.file_names(spec, info);
        let flags = self.flags.take();
        let has_file = flags.as_ref().is_some_and(|flags| flags.file.is_some());
        let recorded = if has_file { None } else { self.read_recorded(spec) };
        let remembered = file_names.iter().find_map(|name| {
            // A recording that has been made anew has nothing to do with the old one of its name.
            if recorded.as_ref().is_some_and(|(path, _)| self.store.is_older(name, path)) {
                return None;
            }
            let stored = || self.store.read(name, |path| Config::load(path)).map(particular);
            self.sources.get(name).cloned().or_else(stored)
        });
        if let Some(remembered) = &remembered {
            file_names.iter().for_each(|name| self.keep_particular(name, remembered));
        }
        let recorded = recorded.map(|(_, config)| config);
        let known = remembered.clone().or(recorded.clone().map(particular));
        let mut config = join(now.clone(), known.clone().unwrap_or(now));
        if let Some(recorded) = &recorded {
            (config.flow, config.measure.min_confidence) =
                (recorded.flow, recorded.min_confidence());
        }
        match flags.filter(|_| known.is_some()).map(|flags| flags.over(config.clone())) {
            Some(Ok(flagged)) => {
                let remembered = std::mem::replace(&mut config, flagged);
                if !has_file {
                    config.move_remembered_marks(&remembered, info.layout.size);
                }
            }
            Some(Err(error)) => {
                self.store.notices.push(format!("The flags are not used: {error}."))
            }
            None => {}
        }
        let own = particular(config.clone());
        if let Some(what) = measures(&own).filter(|_| remembered.as_ref() == Some(&own)) {
            self.store.notices.push(format!("{} has its {what} from last time.", info.name));
        }
        // Starting with no particular settings, as under --settings, does not delete the stored ones.
        let kept = if own == Config::default() { own } else { known.unwrap_or_default() };
        self.binding = Some(SourceBinding { file_names, kept });
        (config, recorded.is_some())
    }

    /// Reads the settings beside a recording, with their path. A notice says they are used, or why not.
    fn read_recorded(&mut self, spec: &SourceSpec) -> Option<(PathBuf, Config)> {
        let read = recorded_settings(spec).transpose()?.and_then(|file| {
            Ok((file.path.clone(), Overrides::from(file).over(Config::default())?))
        });
        self.store.notices.push(match &read {
            Ok((path, _)) => format!(
                "Loaded the recording's settings from {}.",
                path.file_name().unwrap_or_default().display()
            ),
            Err(error) => format!("The recording's settings are not used. {error}"),
        });
        read.ok()
    }

    /// Forgets the source and the flags, when the source is closed or is not the one that they came with.
    pub fn unbind(&mut self) {
        (self.binding, self.flags) = (None, None);
    }

    /// Whether anything has changed since it was last written.
    pub fn is_behind(&self, config: &Config, prefs: &WindowPrefs) -> bool {
        self.prefs != *prefs
            || self.general != general(config.clone())
            || self
                .binding
                .as_ref()
                .is_some_and(|binding| binding.kept != particular(config.clone()))
    }

    /// Writes what has changed.
    pub fn keep(&mut self, config: Config, prefs: WindowPrefs) {
        let (general, particular) = (general(config.clone()), particular(config));
        if self.prefs != prefs {
            let stored =
                self.store.read(WINDOW, WindowPrefs::load).unwrap_or_else(|| prefs.clone());
            self.store.write(
                WINDOW,
                WindowPrefs::load,
                Some(prefs.over(&self.prefs, stored).to_toml()),
            );
        }
        if self.general != general {
            self.store.write(SETTINGS, |path| Config::load(path), Some(general.to_toml(None)));
        }
        (self.prefs, self.general) = (prefs, general);
        if let Some(binding) = self.binding.as_mut().filter(|binding| binding.kept != particular) {
            binding.kept = particular.clone();
            binding
                .file_names
                .clone()
                .iter()
                .for_each(|name| self.keep_particular(name, &particular));
        }
    }

    /// The names of a source's settings files, of which the first that exists counts. The content finds a file that
    /// has been moved, and the place one that has been written anew. Both together tell a copy from its original.
    fn file_names(&self, spec: &SourceSpec, info: &SourceInfo) -> Vec<String> {
        let Some(by_place) = name_by_place(spec, info) else { return Vec::new() };
        let Some(content) = content_name(spec, info) else { return vec![by_place] };
        let place = Path::new(&by_place).file_stem().unwrap_or_default().display();
        let seen_here = format!("{BY_CONTENT}/{place}");
        let by_both = format!("{seen_here}/{content}");
        let by_content = format!("{BY_CONTENT}/{content}");
        // Settings that were stored by their place alone are of the file that is there now.
        match self.store.folder.as_ref().is_some_and(|folder| folder.join(seen_here).exists()) {
            true => vec![by_both, by_content, by_place],
            false => vec![by_both, by_place, by_content],
        }
    }

    /// Writes one file of a source's settings, unless it holds them already.
    fn keep_particular(&mut self, name: &str, config: &Config) {
        if self.store.read(name, |path| Config::load(path)).map(particular).as_ref() != Some(config)
        {
            let text = (*config != Config::default()).then(|| config.to_toml(None));
            self.store.write(name, |path| Config::load(path), text);
        }
        self.sources.insert(name.into(), config.clone());
    }
}

/// Joins the user's settings from `general` with the source's settings from `particular`.
pub(crate) fn join(general: Config, particular: Config) -> Config {
    let Config { track, orientation, measure, setup, probes, levels, .. } = particular;
    // A locked range is in the units of its source's calibration.
    let mut view = general.view;
    for &layer in Layer::ALL {
        view.lock_range(layer, particular.view.locked_range(layer));
    }
    let measure = Measure { min_confidence: general.min_confidence(), ..measure };
    Config { track, orientation, measure, setup, probes, levels, view, ..general }
}

pub(crate) fn general(config: Config) -> Config {
    join(config, Config::default())
}

fn particular(config: Config) -> Config {
    join(Config::default(), config)
}

/// What in the settings decides the measured numbers, in words: `calibration and probes`.
pub(crate) fn measures(config: &Config) -> Option<String> {
    let (measure, usual) = (config.measure, crate::settings::Measure::default());

    let parts = [
        (
            config.calibration() != Default::default()
                || !config.setup.straight_lines_px.is_empty(),
            "calibration",
        ),
        (!config.setup.excluded.is_empty(), "excluded areas"),
        (config.setup.background != Default::default(), "background"),
        (measure.capture_rate_hz != usual.capture_rate_hz, "capture rate"),
        (measure.timing != usual.timing, "timing"),
        (measure.compare != usual.compare || measure.pulse_separation_s > 0.0, "comparison"),
        (measure.average_pairs != usual.average_pairs, "average"),
        (measure.camera_motion != usual.camera_motion, "camera motion"),
        (!config.probes.is_empty(), "probes"),
    ];
    let names: Vec<_> = parts.iter().filter(|part| part.0).map(|part| part.1).collect();
    Some(match names.split_last()? {
        (only, []) => only.to_string(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    })
}

/// Names the settings file of a file or a folder by its frame size and a checksum of its content.
fn content_name(spec: &SourceSpec, info: &SourceInfo) -> Option<String> {
    let is_stored = matches!(spec, SourceSpec::Path(_)) && !info.live;
    let checksum = is_stored.then(|| fingerprint(spec, &SourceOptions::default()))??;
    Some(format!("{}-{checksum:08x}.toml", info.layout.size))
}

/// Names a source's file by its place, name and frame size: a camera in another mode is another source.
fn name_by_place(spec: &SourceSpec, info: &SourceInfo) -> Option<String> {
    let place = match (spec, spec.camera()) {
        (_, Some(number)) => format!("camera:{number} {}", info.name).into(),
        (SourceSpec::Path(path), _) if !info.live => match FilePattern::parse(path) {
            Some(pattern) => {
                pattern.folder.canonicalize().ok()?.join(path.file_name()?).into_os_string()
            }
            None => path.canonicalize().ok()?.into_os_string(),
        },
        (SourceSpec::Demo, _) => std::ffi::OsString::from(spec.to_string()),
        (SourceSpec::Url(url), _) => {
            return Some(format!(
                "sources/stream-{}-{:08x}.toml",
                info.layout.size,
                url.checksum()
            ));
        }
        // A pipe may carry anything.
        _ => return None,
    };
    let name = Path::new(&place).file_name().unwrap_or_default().to_string_lossy();
    let plain = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let name: String = name.chars().take(MAX_NAME).map(plain).collect();
    let hash = crc32fast::hash(place.as_encoded_bytes());
    Some(format!("sources/{name}-{}-{hash:08x}.toml", info.layout.size))
}
