//! The command line. Results go to stdout, and messages to stderr.

mod bench;
mod completions;
mod demosaic;
mod devices;
mod export;
mod files;
mod flow_flags;
mod generate;
mod info;
mod pair;
mod probe_report;
mod record;
mod source_flags;
mod view;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};

use crate::error::Error;
use crate::settings::Choice;
use flow_flags::FlowFlags;
use source_flags::SourceFlags;

/// Live optical flow from raw Bayer sensors, webcams and recordings, on CUDA or the CPU.
///
/// Without a command, flowvane opens SOURCE in the viewer.
#[derive(Parser)]
#[command(name = "flowvane", version, max_term_width = 100, args_override_self = true)]
#[command(override_usage = "flowvane [OPTIONS] [SOURCE]\n       flowvane <COMMAND> [OPTIONS]")]
struct Call {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images, a
    /// stream's URL, - for raw frames on stdin, or demo [default: the first camera, else the demo]
    source: Option<OsString>,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flow: FlowFlags,
    #[command(flatten)]
    frames: SourceFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Compute the flow from one image to another
    Pair(pair::Args),
    /// Write a source's flow into a folder, or its tracks, its probes or a video into a file
    Export(export::Args),
    /// Store a source's own samples and their times, without loss, in a SER file
    Record(record::Args),
    /// Turn a Bayer mosaic into a colour PNG
    Demosaic(demosaic::Args),
    /// Describe a source: its size, frames, rate and format
    Info(info::Args),
    /// List the cameras with their modes, and the back ends
    Devices(devices::Args),
    /// Time the flow, and with --tracks the tracks too
    Bench(bench::Args),
    /// Write the man pages, and the completions for bash, zsh, fish and PowerShell
    Generate(generate::Args),
}

/// Why a command did not succeed.
enum Failure {
    /// The arguments contradict each other. Exit status 2.
    WrongCall(String),
    /// The job itself failed. Exit status 1.
    Failed(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

type Outcome<T = ()> = Result<T, Failure>;

/// Runs the `flowvane` program on this process's arguments.
pub fn main() -> ExitCode {
    let (status, message) = match run(Call::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Failed(error)) => (1, error.to_string()),
        Err(Failure::WrongCall(message)) => (2, message),
    };
    tell(format_args!("error: {message}"));
    ExitCode::from(status)
}

fn run(call: Call) -> Outcome {
    let flow = &call.flow;
    let options = call.frames.into_options(flow.settings()?.orientation);
    match (call.command, call.source) {
        (None, source) => view::run(source.as_deref(), flow, options),
        (Some(_), Some(source)) => Err(Failure::WrongCall(format!(
            "{} stands before the command; put it after the command's name",
            source.display()
        ))),
        (Some(Command::Pair(args)), None) => pair::run(&args, flow, &options),
        (Some(Command::Export(args)), None) => export::run(&args, flow, &options),
        (Some(Command::Record(args)), None) => record::run(&args, flow, &options),
        (Some(Command::Demosaic(args)), None) => demosaic::run(&args, flow, &options),
        (Some(Command::Info(args)), None) => info::run(&args, &options),
        (Some(Command::Devices(args)), None) => devices::run(&args),
        (Some(Command::Bench(args)), None) => bench::run(&args, flow, &options),
        (Some(Command::Generate(args)), None) => generate::run(&args, &Call::command()),
    }
}

/// Runs a command within a test, and says whether it succeeded.
#[cfg(all(test, feature = "viewer"))]
pub(crate) fn succeeds(arguments: &[&str]) -> bool {
    run(Call::parse_from(["flowvane"].iter().chain(arguments))).is_ok()
}

/// Writes a line to stderr. If that is closed there is nobody to tell, and the work goes on.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes a result to stdout. A reader that has seen enough, such as `head`, is no failure.
fn print(result: impl Display) -> Outcome {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::file("stdout", error).into())
        }
        _ => Ok(()),
    }
}

/// Parses a flag's value as one of the names of `C`.
fn one_of<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::NAMES).try_map(|name| C::from_name(&name).ok_or("unknown name"))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_two_flags_clash() {
        super::Call::command().debug_assert();
    }
}
