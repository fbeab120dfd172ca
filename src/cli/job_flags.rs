//! A flag of `export` for each option that belongs to some formats.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::console::{Failure, Outcome};
use crate::output::files::Format;
use crate::output::job::{Job, JobKey};

/// The flags that were given, each with its text.
pub(super) struct JobFlags(Vec<(&'static JobKey, String)>);

impl JobFlags {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Refuses a flag that does not act on a format. With `None`, the output is no file, and none acts.
    pub fn check_act_on(&self, format: Option<Format>) -> Outcome {
        match self.0.iter().find(|(key, _)| !format.is_some_and(key.acts_on)) {
            Some((JobKey { name, purpose, .. }, _)) => {
                Err(Failure::WrongCall(format!("--{name} is for {purpose}")))
            }
            None => Ok(()),
        }
    }

    pub fn apply(&self, job: &mut Job) -> Outcome {
        self.0.iter().try_for_each(|(key, text)| (key.store)(job, text).map_err(Failure::WrongCall))
    }
}

impl Args for JobFlags {
    fn augment_args(command: Command) -> Command {
        command.args(JobKey::ALL.iter().map(|key| {
            let checked = |text: &str| key.check(text).map(|()| text.to_owned());
            let flag = Arg::new(key.name).long(key.name).value_name(key.value_name);
            flag.help(key.help).allow_negative_numbers(true).value_parser(checked)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for JobFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |key: &'static JobKey| Some((key, matches.get_one::<String>(key.name)?.clone()));
        Ok(Self(JobKey::ALL.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|more| self.0.extend(more.0))
    }
}
