//! `flowvane generate`: the man pages and the shells' completions.

use std::path::PathBuf;
use std::{fs, io};

use clap::Command;
use clap_complete::Shell;

use super::console::Outcome;
use crate::error::Error;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to write into; files of the same names are replaced
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
}

pub(super) fn run(Args { output }: &Args, program: &Command) -> Outcome {
    let write = || -> io::Result<()> {
        fs::create_dir_all(output)?;
        clap_mangen::generate_to(program.clone(), output)?;
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell] {
            clap_complete::generate_to(shell, &mut commands_only(program), "flowvane", output)?;
        }
        Ok(())
    };
    Ok(write()
        .map_err(|error| Error::io(output, format!("it cannot be written: {error}"), error))?)
}

/// The program as the shells complete it: a command comes first, and the flags follow. A shell
/// cannot tell a SOURCE in the first place from the name of a command.
fn commands_only(program: &Command) -> Command {
    let commands = program.get_subcommands().cloned();
    Command::new("flowvane").version(env!("CARGO_PKG_VERSION")).subcommands(commands)
}
