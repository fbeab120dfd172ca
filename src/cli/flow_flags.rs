//! The flags that choose the back end and the settings.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::{one_of, tell};
use crate::engine::{Backend, Engine};
use crate::error::Result;
use crate::settings::{self, Preset, Setting, Settings, Value};

#[derive(Args)]
#[command(next_help_heading = "Flow")]
pub(super) struct FlowFlags {
    /// Where the flow is computed; auto takes CUDA where it works, else the CPU
    #[arg(long, global = true, default_value = "auto", ignore_case = true)]
    #[arg(value_parser = one_of::<Backend>())]
    pub backend: Backend,
    /// Start from the settings in this file; --preset and then single flags apply on top
    #[arg(long = "settings", global = true, value_name = "FILE.toml")]
    file: Option<PathBuf>,
    /// A ready-made trade of time against error [default: balanced]
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Preset>())]
    preset: Option<Preset>,
    #[command(flatten)]
    singles: SingleFlags,
}

impl FlowFlags {
    /// The defaults, then the file, the preset and the single flags.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = match &self.file {
            Some(path) => settings::file::load(path)?,
            None => Settings::default(),
        };
        if let Some(preset) = self.preset {
            settings = settings.with_preset(preset);
        }
        for &(setting, value) in &self.singles.0 {
            setting.set(&mut settings, value)?;
        }
        Ok(settings)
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

    /// Starts the engine. Say which it is with [`announce`], once nothing more can be refused.
    pub fn engine(&self) -> Result<Engine> {
        Engine::new(self.backend, self.settings()?)
    }
}

/// Says which back end is at work and why, and passes on what the inputs warned of.
pub(super) fn announce(engine: &Engine, warnings: Vec<String>) {
    tell(format_args!("back end: {}", engine.description()));
    super::files::warn(warnings);
}

/// The settings that were given by flag. There is one flag for each row of the table.
struct SingleFlags(Vec<(&'static Setting<Settings>, Value)>);

impl Args for SingleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Settings::TABLE.iter().map(|setting| {
            let default = (setting.get)(&Settings::default());
            Arg::new(setting.name)
                .long(setting.name)
                .global(true)
                .value_name(match default {
                    Value::Whole(_) => "N",
                    Value::Real(_) => "X",
                    Value::Choice(_) => "NAME",
                    Value::Switch(_) => "BOOL",
                })
                .allow_negative_numbers(true)
                .value_parser(|text: &str| setting.parse(text))
                .help(format!("{} [{}; default: {default}]", setting.help(), setting.range))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SingleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |setting: &'static Setting<_>| Some((setting, *matches.get_one(setting.name)?));
        Ok(Self(Settings::TABLE.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
