//! `flowvane generate`: the man pages and the shells' completions.

use std::path::PathBuf;
use std::{fs, io};

use clap::Command;
use clap_complete::Shell;

use super::Outcome;
use crate::error::Error;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to write into; files of the same names are replaced
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
}

pub(super) fn run(Args { output }: &Args, mut program: Command) -> Outcome {
    let mut write = || -> io::Result<()> {
        fs::create_dir_all(output)?;
        clap_mangen::generate_to(program.clone(), output)?;
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell] {
            clap_complete::generate_to(shell, &mut program, "flowvane", output)?;
        }
        Ok(())
    };
    Ok(write().map_err(|error| Error::file(output, format!("it cannot be written: {error}")))?)
}
