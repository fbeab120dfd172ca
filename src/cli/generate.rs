//! `flowvane generate`: the man pages and the shells' completions.

use std::path::PathBuf;
use std::{fs, io};

use clap::Command;
use clap_complete::Generator;

use super::{Outcome, completions};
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
        for shell in completions::SHELLS {
            let path = output.join(shell.file_name("flowvane"));
            fs::write(path, completions::script(shell, program))?;
        }
        Ok(())
    };
    Ok(write().map_err(|error| Error::file(output, format!("it cannot be written: {error}")))?)
}
