//! A flag for the back end, for each setting, and for each thing that can be said of a source's frames.

use crate::settings::{Choice, Range, SettingKey};
use std::ffi::OsString;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::console::{tell, warn};
use crate::analysis::RunOptions;
use crate::engine::{Backend, Processor};
use crate::error::{Result, Warning};
use crate::settings::Group;
use crate::source::SourceSpec;
use crate::source::option_keys::OptionKey;

/// The flags that were given, each with its text.
pub(super) struct SettingFlags(Vec<(String, OsString)>);

impl SettingFlags {
    pub fn options(&self) -> Result<RunOptions> {
        let mut options = RunOptions::default();
        self.0.iter().try_for_each(|(name, text)| options.set(name, text)).map(|()| options)
    }
}

/// The options for measuring a source, which for a recording start from its own settings. Says so if they do.
pub(super) fn for_source(given: &RunOptions, source: &SourceSpec) -> Result<RunOptions> {
    let mut options = given.clone();
    options.load_recorded(source)?.into_iter().for_each(tell);
    Ok(options)
}

/// Says which back end is at work and why, and passes on what the inputs warned of.
pub(super) fn announce(processor: &Processor, warnings: Vec<Warning>) {
    tell(format_args!("back end: {}", processor.description()));
    warn(warnings);
}

fn flags() -> impl Iterator<Item = Arg> {
    let backend = flag("backend", "BACKEND", Backend::NAMES).help(
        "Where the flow is computed; auto takes CUDA where it works, else any GPU through wgpu, else the CPU \
         [default: auto]",
    );
    let file = flag("settings", "FILE.toml", &[])
        .value_parser(OsStringValueParser::new())
        .help("Start from the settings in this file; --preset and then single flags apply on top");
    let of_source = OptionKey::ALL.iter().map(|key| {
        flag(key.name, key.value_name, key.choices)
            .help_heading(heading(Group::Source))
            .help(key.help)
    });
    let general = [backend, file].map(|flag| flag.help_heading(heading(Group::Flow)));
    general.into_iter().chain(SettingKey::all().map(setting_flag)).chain(of_source)
}

/// A flag whose value is checked as it is parsed, so that a wrong one is a wrong call.
fn flag(name: &'static str, value_name: &'static str, choices: &'static [&'static str]) -> Arg {
    let flag = Arg::new(name).long(name).global(true).value_name(value_name);
    let check = move |text: OsString| RunOptions::default().set(name, &text).map(|()| text);
    match choices {
        [] => flag.value_parser(OsStringValueParser::new().try_map(check)),
        _ => flag
            .value_parser(PossibleValuesParser::new(choices).map(OsString::from))
            .ignore_case(true),
    }
}

fn setting_flag(key: &'static SettingKey) -> Arg {
    let flag = match key.range {
        None if key.name == "background" => flag(key.name, "min|mean|IMAGE", &[]),
        None => flag(key.name, "IMAGE", &[]),
        Some(Range::Whole { .. }) => flag(key.name, "N", &[]).allow_negative_numbers(true),
        Some(Range::Real { .. }) => flag(key.name, "X", &[]).allow_negative_numbers(true),
        Some(Range::Duration { .. }) => flag(key.name, "TIME", &[]).allow_negative_numbers(true),
        Some(Range::Interval { .. }) => flag(key.name, "LOW..HIGH", &[]),
        // The help has the names already, and this gives them to the shells' completions.
        Some(Range::Choice(names)) => flag(key.name, "NAME", names).hide_possible_values(true),
        Some(Range::Several(_)) => flag(key.name, "NAME,NAME", &[]),
        // A bare switch is on, and takes no word that follows it.
        Some(Range::Switch) => flag(key.name, "BOOL", &[])
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
    };
    let limits = key
        .range
        .zip(key.default)
        .map(|(range, default)| format!(" [{range}; default: {default}]"));
    flag.help_heading(heading(key.group)).help(format!(
        "{}{}",
        key.help,
        limits.unwrap_or_default()
    ))
}

fn heading(group: Group) -> &'static str {
    match group {
        Group::Flow => "Flow",
        Group::Tracks => "Tracks (any of these turns them on in the viewer and in bench)",
        Group::Source | Group::Orientation => "Source",
        Group::Measure => "Measuring",
        Group::View | Group::Picture => "Layers (in the viewer and in an overlay)",
    }
}

impl Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        command.args(flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |flag: Arg| {
            let name = flag.get_id().as_str();
            Some((name.to_owned(), matches.get_one::<OsString>(name)?.clone()))
        };
        Ok(Self(flags().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|more| self.0.extend(more.0))
    }
}
