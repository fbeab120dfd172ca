//! The flags that choose the back end and the settings.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::console::{tell, warn};
use super::values::one_of;
use crate::engine::{Backend, Processor};
use crate::error::{Error, Result, Warning};
use crate::settings::setup::found_from;
use crate::settings::{
    self, Background, Compare, Config, Measure, Orientation, Preset, Range, Setting, Settings,
    TrackSettings, Value, View,
};

#[derive(Args, Clone)]
#[command(next_help_heading = "Flow")]
pub(super) struct FlowFlags {
    /// Where the flow is computed; auto takes CUDA where it works, else any GPU through wgpu, else the CPU
    #[arg(long, global = true, default_value = "auto", ignore_case = true)]
    #[arg(value_parser = one_of::<Backend>())]
    pub backend: Backend,
    /// Start from the settings in this file; --preset and then single flags apply on top
    #[arg(long = "settings", global = true, value_name = "FILE.toml")]
    pub file: Option<PathBuf>,
    /// A ready-made trade of time against error [default: balanced]
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Preset>())]
    preset: Option<Preset>,
    #[command(flatten)]
    singles: SingleFlags<Settings>,
    #[command(flatten)]
    track_singles: SingleFlags<TrackSettings>,
    #[command(flatten)]
    measure_singles: SingleFlags<Measure>,
    /// Leave out the pixels that are not 0 in this image, which has the size of the source's frames
    #[arg(long, global = true, value_name = "IMAGE", help_heading = Measure::HEADING)]
    exclude: Option<PathBuf>,
    /// Subtract what stands still from each frame: the least of many frames, their mean, or an image of
    /// the empty scene [default: keep]
    #[arg(long, global = true, value_name = "min|mean|IMAGE", help_heading = Measure::HEADING)]
    background: Option<PathBuf>,
    #[command(flatten)]
    view_singles: SingleFlags<View>,
    #[command(flatten)]
    orientation_singles: SingleFlags<Orientation>,
    /// The file is read once, since it may be a pipe.
    #[arg(skip)]
    loaded: OnceCell<Config>,
}

impl FlowFlags {
    /// The defaults, then the file, the preset and the single flags.
    pub fn settings(&self) -> Result<Config> {
        self.settings_over(Config::default)
    }

    /// The same from another `base`, which is asked for only if there is no file. Any of the
    /// tracks' own settings turns them on.
    pub fn settings_over(&self, base: impl FnOnce() -> Config) -> Result<Config> {
        let mut config = match (&self.file, self.loaded.get()) {
            (None, _) => base(),
            (_, Some(loaded)) => loaded.clone(),
            (Some(path), None) => {
                let loaded = settings::file::load(path)?;
                self.loaded.get_or_init(|| loaded).clone()
            }
        };
        if let Some(preset) = self.preset {
            config.flow = config.flow.with_preset(preset);
        }
        self.singles.apply(&mut config.flow)?;
        if !self.track_singles.0.is_empty() {
            self.track_singles.apply(config.tracks.get_or_insert_default())?;
        }
        self.orientation_singles.apply(&mut config.orientation)?;
        // The tracks and their layer turn each other on, unless the layers are named by flag.
        if config.tracks.is_some() {
            config.view.layers.set(settings::Layer::Tracks, true);
        }
        self.view_singles.apply(&mut config.view)?;
        if config.view.layers.has(settings::Layer::Tracks) {
            config.tracks.get_or_insert_default();
        }
        // Whoever says how far back, names a reference or times the pulses means to compare so.
        for (setting, _) in &self.measure_singles.0 {
            match setting.name {
                "frames-back" => config.measure.compare = Compare::Back,
                "reference-frame" => config.measure.compare = Compare::Reference,
                "pulse-separation" => config.measure.compare = Compare::Double,
                _ => {}
            }
        }
        let unit_before = config.measure.length_unit;
        self.measure_singles.apply(&mut config.measure)?;
        if !config.setup.control_points.is_empty() {
            self.check_beside_control_points()?;
            config.setup.convert(unit_before, config.measure.length_unit);
        }
        if let Some(path) = &self.exclude {
            config.setup.excluded.image = Some(found_from(Path::new(""), path));
        }
        if let Some(word) = &self.background {
            config.setup.background = Background::from_word(word, Path::new(""));
        }
        Ok(config)
    }

    fn check_beside_control_points(&self) -> Result<()> {
        let overruled = ["pixel-length", "origin-x", "origin-y", "axis-angle", "y-up"];
        let given =
            self.measure_singles.0.iter().find(|(setting, _)| overruled.contains(&setting.name));
        given.map_or(Ok(()), |(setting, _)| Err(Error::Invalid(format!(
            "the control points in the settings decide the scale and the axes; leave out --{}, or delete them",
            setting.name
        ))))
    }

    /// Whether the user has chosen anything that a change of preset would undo.
    #[cfg(feature = "viewer")]
    pub fn fixes_quality(&self, settings: Settings) -> bool {
        let is_undone = |&(setting, value): &(&Setting<Settings>, Value)| {
            let mut presets = <Preset as settings::Choice>::ALL.iter();
            presets.any(|&preset| (setting.get)(&settings.with_preset(preset)) != value)
        };
        self.file.is_some() || self.preset.is_some() || self.singles.0.iter().any(is_undone)
    }

    /// Starts the back end. Say which it is with [`announce`], once nothing more can be refused.
    pub fn processor(&self) -> Result<Processor> {
        Processor::new(self.backend)
    }
}

/// Says which back end is at work and why, and passes on what the inputs warned of.
pub(super) fn announce(processor: &Processor, warnings: Vec<Warning>) {
    tell(format_args!("back end: {}", processor.description()));
    warn(warnings);
}

/// Settings whose flags stand together under a heading.
trait FlagGroup: Default + 'static {
    const HEADING: &'static str;
    const ROWS: &'static [Setting<Self>];
}

impl FlagGroup for Settings {
    const HEADING: &'static str = "Flow";
    const ROWS: &'static [Setting<Self>] = Self::TABLE;
}

impl FlagGroup for TrackSettings {
    const HEADING: &'static str = "Tracks (any of these turns them on in the viewer and in bench)";
    const ROWS: &'static [Setting<Self>] = Self::TABLE;
}

impl FlagGroup for Measure {
    const HEADING: &'static str = "Measuring";
    const ROWS: &'static [Setting<Self>] = Self::TABLE;
}

impl FlagGroup for View {
    const HEADING: &'static str = "Layers (in the viewer and in an overlay)";
    const ROWS: &'static [Setting<Self>] = Self::TABLE;
}

impl FlagGroup for Orientation {
    const HEADING: &'static str = "Source";
    const ROWS: &'static [Setting<Self>] = Self::TABLE;
}

/// The settings that were given by flag. There is one flag for each row of the table.
#[derive(Clone)]
struct SingleFlags<T: FlagGroup>(Vec<(&'static Setting<T>, Value)>);

impl<T: FlagGroup> SingleFlags<T> {
    fn apply(&self, settings: &mut T) -> Result<()> {
        self.0.iter().try_for_each(|&(setting, value)| setting.set(settings, value))
    }
}

impl<T: FlagGroup> Args for SingleFlags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::ROWS.iter().map(|setting| {
            let default = (setting.get)(&T::default());
            let flag = Arg::new(setting.name)
                .long(setting.name)
                .global(true)
                .help_heading(T::HEADING)
                .value_name(match default {
                    Value::Whole(_) => "N",
                    Value::Real(_) if matches!(setting.range, Range::Duration { .. }) => "TIME",
                    Value::Real(_) => "X",
                    Value::Choice(_) => "NAME",
                    Value::Several { .. } => "NAME,NAME",
                    Value::Switch(_) => "BOOL",
                })
                .allow_negative_numbers(true)
                .value_parser(|text: &str| setting.parse(text))
                .help(format!("{} [{}; default: {default}]", setting.help(), setting.range));
            match setting.range {
                // A bare switch is on, and takes no word that follows it.
                Range::Switch => {
                    flag.num_args(0..=1).require_equals(true).default_missing_value("true")
                }
                // The help has the names already, and this gives them to the shells' completions.
                Range::Choice(names) => flag
                    .value_parser(PossibleValuesParser::new(names).try_map(|it| setting.parse(&it)))
                    .ignore_case(true)
                    .hide_possible_values(true),
                _ => flag,
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: FlagGroup> FromArgMatches for SingleFlags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |setting: &'static Setting<_>| Some((setting, *matches.get_one(setting.name)?));
        Ok(Self(T::ROWS.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
