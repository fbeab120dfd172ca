//! What the viewer remembers from one start to the next, and from one source to the next.
//!
//! The settings are kept in two parts. The [`general`] part goes with the user. The [`particular`]
//! part was made on one source, would mislead on any other, and comes back only with it.

mod own;
mod store;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub(super) use own::{Own, Recent};
use store::Store;

use super::Launch;
use crate::settings::{Choice, Layer, Saved, file};
use crate::source::{self, SourceInfo, SourceOptions, SourceSpec};

const SETTINGS: &str = "settings.toml";
const WINDOW: &str = "window.toml";
const LONGEST_NAME: usize = 40;

/// Lays the command line over settings.
pub(crate) type Flags = Box<dyn Fn(Saved) -> Saved>;

/// By default it has no folder, and lasts as long as the window.
#[derive(Default)]
pub(super) struct Memory {
    store: Store,
    /// They apply to the source that they came with, once it is open.
    flags: Option<Flags>,
    /// As last read or written.
    general: Saved,
    own: Own,
    /// The particular settings of the sources so far, by their files' names.
    sources: HashMap<String, Saved>,
    bond: Option<Bond>,
}

/// The source that is open.
struct Bond {
    /// `None` for one that cannot be known again.
    file_name: Option<String>,
    /// The particular settings as last read or written.
    kept: Saved,
}

impl Memory {
    /// Reads the folder, and puts what was there under the launch's `flags`.
    pub fn recall(folder: Option<PathBuf>, flags: Flags, launch: &mut Launch) -> Self {
        let mut store = Store::default();
        store.folder = folder;
        let own = store.read(WINDOW, Own::load).unwrap_or_default();
        let last = general(store.read(SETTINGS, file::load).unwrap_or_default());
        launch.saved = flags(last.clone());
        launch.adapt_quality &= own.adapt_quality;
        let orientation = launch.options.orientation;
        if let Some(SourceSpec::Path(path)) = &launch.source
            && launch.options == (SourceOptions { orientation, ..Default::default() })
            && let Some(options) = own.options_of(path)
            && source::is_headerless(path, options)
        {
            launch.options = SourceOptions { orientation, ..options.clone() };
        }
        Self { store, flags: Some(flags), general: last, own, ..Self::default() }
    }

    pub fn own(&self) -> &Own {
        &self.own
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.store.notices)
    }

    /// Whether the particular settings have a source yet.
    pub fn is_bound(&self) -> bool {
        self.bond.is_some()
    }

    /// A source has opened. Gives the settings for it, which are those of `now` if it has none.
    pub fn bind(&mut self, spec: &SourceSpec, info: &SourceInfo, now: Saved) -> Saved {
        let file_name = file_name(spec, info);
        let known = file_name.as_ref().and_then(|name| {
            let stored = || self.store.read(name, file::load).map(particular);
            self.sources.get(name).cloned().or_else(stored)
        });
        let mut own = known.clone().unwrap_or_else(|| particular(now.clone()));
        if let Some(flags) = self.flags.take().filter(|_| known.is_some()) {
            own = particular(flags(own));
        }
        let known = known.unwrap_or_default();
        if let Some(what) = measures(&own).filter(|_| measures(&known).is_some() && own == known) {
            self.store.notices.push(format!("{} has its {what} from last time.", info.name));
        }
        // Starting with none, as under --settings, is not yet deleting them.
        let kept = if own == Saved::default() { Saved::default() } else { known };
        self.bond = Some(Bond { file_name, kept });
        join(now, own)
    }

    /// The source is closed, or is not the one that the flags came with.
    pub fn unbind(&mut self) {
        (self.bond, self.flags) = (None, None);
    }

    /// Whether anything has changed since it was last written.
    pub fn is_behind(&self, saved: &Saved, own: &Own) -> bool {
        self.own != *own
            || self.general != general(saved.clone())
            || self.bond.as_ref().is_some_and(|bond| bond.kept != particular(saved.clone()))
    }

    /// Writes what has changed.
    pub fn keep(&mut self, saved: Saved, own: Own) {
        let (general, particular) = (general(saved.clone()), particular(saved));
        if self.own != own {
            let stored = self.store.read(WINDOW, Own::load).unwrap_or_else(|| own.clone());
            self.store.write(WINDOW, Own::load, Some(own.over(&self.own, stored).to_toml()));
        }
        if self.general != general {
            self.store.write(SETTINGS, file::load, Some(general.to_toml()));
        }
        (self.own, self.general) = (own, general);
        if let Some(bond) = self.bond.as_mut().filter(|bond| bond.kept != particular) {
            if let Some(name) = &bond.file_name {
                let text = (particular != Saved::default()).then(|| particular.to_toml());
                self.store.write(name, file::load, text);
                self.sources.insert(name.clone(), particular.clone());
            }
            bond.kept = particular;
        }
    }
}

/// The settings of `general`, but for those that belong to a source.
pub(super) fn join(general: Saved, particular: Saved) -> Saved {
    let Saved { orientation, measure, probes, levels, .. } = particular;
    // A locked range is in the units of its source's calibration.
    let mut view = general.view;
    for &layer in Layer::ALL {
        view.lock_range(layer, particular.view.locked_range(layer));
    }
    Saved { orientation, measure, probes, levels, view, ..general }
}

pub(super) fn general(saved: Saved) -> Saved {
    join(saved, Saved::default())
}

fn particular(saved: Saved) -> Saved {
    join(Saved::default(), saved)
}

/// What in the settings decides the measured numbers, in words: `calibration and probes`.
pub(super) fn measures(saved: &Saved) -> Option<String> {
    let (measure, usual) = (saved.measure, crate::settings::Measure::default());
    let parts = [
        (measure.is_calibrated(), "calibration"),
        (measure.capture_rate_hz != usual.capture_rate_hz, "capture rate"),
        (measure.compare != usual.compare, "comparison"),
        (measure.average_pairs != usual.average_pairs, "average"),
        (measure.camera_motion != usual.camera_motion, "camera motion"),
        (!saved.probes.is_empty(), "probes"),
    ];
    let names: Vec<_> = parts.iter().filter(|part| part.0).map(|part| part.1).collect();
    Some(match names.split_last()? {
        (only, []) => only.to_string(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    })
}

/// Tells sources apart by place, name and frame size: a camera in another mode is another source.
fn file_name(spec: &SourceSpec, info: &SourceInfo) -> Option<String> {
    let place = match (spec, spec.camera()) {
        (_, Some(number)) => format!("camera:{number} {}", info.name).into(),
        (SourceSpec::Path(path), _) if !info.live => path.canonicalize().ok()?.into_os_string(),
        (SourceSpec::Demo | SourceSpec::Url(_), _) => std::ffi::OsString::from(spec.to_string()),
        // A pipe may carry anything.
        _ => return None,
    };
    let name = Path::new(&place).file_name().unwrap_or_default().to_string_lossy();
    // A stream's address may hold a secret.
    let name = if matches!(spec, SourceSpec::Url(_)) { "stream".into() } else { name };
    let plain = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let name: String = name.chars().take(LONGEST_NAME).map(plain).collect();
    let hash = crc32fast::hash(place.as_encoded_bytes());
    Some(format!("sources/{name}-{}-{hash:08x}.toml", info.layout.size))
}
