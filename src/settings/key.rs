//! Every setting of a [`Config`] by its name, for flags, files, Python's keywords and controls.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use super::config::Config;
use super::flow::{Preset, Settings};
use super::levels::Levels;
use super::measure::Measure;
use super::orientation::Orientation;
use super::setup::{Background, check_is_no_url, found_from};
use super::table::{Choice, Range, Setting, SettingType, Value, choices};
use super::tracks::TrackSettings;
use super::view::View;
use crate::error::{Error, Result};

choices! {
    /// A group of settings, which is one table of a settings file.
    pub(crate) enum Group {
        Flow = "flow",
        Tracks = "tracks",
        Source = "source",
        Orientation = "orientation",
        Measure = "measure",
        View = "view",
        Picture = "picture",
    }
}

type Getter = dyn Fn(&Config) -> Option<Value> + Send + Sync;
type Setter = dyn Fn(&mut Config, &OsStr, &Path) -> Result<()> + Send + Sync;

/// One setting that has a name and takes a text.
pub(crate) struct SettingKey {
    pub group: Group,
    /// The flag without its dashes, and the key in a file.
    pub name: &'static str,
    #[cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "only the window has controls"))]
    pub label: &'static str,
    pub help: &'static str,
    /// The values that the setting accepts, or `None` if it names an image.
    pub range: Option<Range>,
    pub default: Option<Value>,
    get: Box<Getter>,
    set: Box<Setter>,
}

const PRESET: Setting<Config> = Setting {
    name: "preset",
    label: "Preset",
    doc: "A ready-made trade of time against error.",
    range: Range::Choice(Preset::NAMES),
    get: |_| Value::Choice(Preset::NAMES[Preset::Balanced as usize]),
    put: |config, value| {
        Preset::from_value(value).map(|it| config.flow = config.flow.with_preset(it))
    },
};

const TRACK: Setting<Config> = Setting {
    name: "track",
    label: "Track",
    doc: "Which of a file's video tracks, or of a stack's channels, slices and positions, to read, counting from 0.",
    range: Range::Whole { min: 0, max: 1_000_000 },
    get: |config| Value::Whole(config.track.unwrap_or(0)),
    put: |config, value| u32::from_value(value).map(|track| config.track = Some(track)),
};

static KEYS: LazyLock<Vec<SettingKey>> = LazyLock::new(|| {
    let exclude = SettingKey::of_image(
        "exclude",
        "Leaves out the pixels that are not 0 in this image, which has the size of the source's frames.",
        |config, name, folder| {
            config.setup.excluded.image = (name != "").then(|| found_from(folder, name));
        },
    );
    let background = SettingKey::of_image(
        "background",
        "Subtracts what stands still from each frame: min is the least of many frames, mean is their mean, \
         and any other word names an image of the empty scene. The default is keep.",
        |config, word, folder| config.setup.background = Background::from_word(word, folder),
    );
    let keys = [
        SettingKey::of_rows(Group::Flow, &[PRESET], |_| None, |it| it),
        SettingKey::of_rows(Group::Flow, Settings::TABLE, |it| Some(&it.flow), |it| &mut it.flow),
        SettingKey::of_rows(
            Group::Tracks,
            TrackSettings::TABLE,
            |it| it.tracks.as_ref(),
            |it| it.tracks.get_or_insert_default(),
        ),
        SettingKey::of_rows(Group::Source, &[TRACK], |it| it.track.map(|_| it), |it| it),
        SettingKey::of_rows(
            Group::Orientation,
            Orientation::TABLE,
            |it| Some(&it.orientation),
            |it| &mut it.orientation,
        ),
        SettingKey::of_rows(
            Group::Measure,
            Measure::TABLE,
            |it| Some(&it.measure),
            |it| &mut it.measure,
        ),
        vec![exclude, background],
        SettingKey::of_rows(Group::View, View::TABLE, |it| Some(&it.view), |it| &mut it.view),
        SettingKey::of_rows(
            Group::Picture,
            Levels::TABLE,
            |it| Some(&it.levels),
            |it| &mut it.levels,
        ),
    ];
    keys.into_iter().flatten().collect()
});

impl SettingKey {
    pub fn in_group(group: Group) -> impl Iterator<Item = &'static Self> {
        KEYS.iter().filter(move |key| key.group == group)
    }

    /// The keys that can be set by name alone. The picture's levels cannot, since only the window shows them.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KEYS.iter().filter(|key| key.group != Group::Picture)
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        Self::all().find(|key| key.name == name).ok_or_else(|| {
            let start: String = name.chars().take(3).collect();
            let alike =
                Vec::from_iter(Self::all().map(|key| key.name).filter(|it| it.contains(&start)));
            let advice = match alike.is_empty() {
                true => "the manual lists them".into(),
                false => format!("with a name like it there are {}", alike.join(", ")),
            };
            Error::Invalid(format!("there is no setting `{name}`; {advice}"))
        })
    }

    /// The value that a config states. A preset, an image, and a setting that is left open have none.
    pub fn get(&self, config: &Config) -> Option<Value> {
        (self.get)(config)
    }

    /// Refuses a text that is no value of this setting.
    pub fn check(&self, text: &OsStr) -> Result<()> {
        self.store(&mut Config::default(), text, Path::new(""))
    }

    /// Stores a value, and nothing that follows from it. An image is looked for from `folder`.
    pub(super) fn store(&self, config: &mut Config, text: &OsStr, folder: &Path) -> Result<()> {
        (self.set)(config, text, folder)
    }

    fn of_rows<T: Default + 'static>(
        group: Group,
        rows: &'static [Setting<T>],
        part: fn(&Config) -> Option<&T>,
        part_mut: fn(&mut Config) -> &mut T,
    ) -> Vec<Self> {
        let key = |row: &'static Setting<T>| Self {
            group,
            name: row.name,
            label: row.label,
            help: row.help(),
            range: Some(row.range),
            default: Some((row.get)(&T::default())),
            get: Box::new(move |config| part(config).map(row.get)),
            set: Box::new(move |config, text, _| {
                let value = row.parse(&text.to_string_lossy())?;
                row.set(part_mut(config), value)
            }),
        };
        rows.iter().map(key).collect()
    }

    fn of_image(
        name: &'static str,
        help: &'static str,
        set: fn(&mut Config, &Path, &Path),
    ) -> Self {
        Self {
            group: Group::Measure,
            name,
            label: name,
            help,
            range: None,
            default: None,
            get: Box::new(|_| None),
            set: Box::new(move |config, text, folder| {
                check_is_no_url(name, text.as_ref())?;
                set(config, text.as_ref(), folder);
                Ok(())
            }),
        }
    }
}

impl fmt::Debug for SettingKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
