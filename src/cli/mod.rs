//! The command line.

mod bench;

mod bug_report;
mod console;
mod demosaic;
mod devices;
mod export;
mod files;

mod generate;
mod gpu_report;
mod help;
mod info;
mod job_flags;
mod live_flags;
mod logging;
mod pair;
mod record;
mod setting_flags;
mod stream;
mod values;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::console::{Failure, Outcome, tell};

use self::live_flags::LiveFlags;
use self::setting_flags::SettingFlags;
use crate::source::SourceSpec;
use crate::source::url::Url;

/// Live optical flow from raw Bayer sensors, webcams and recordings, on any GPU or the CPU.
///
/// Without a command, flowvane opens SOURCE in the viewer.
#[derive(Parser)]
#[command(name = "flowvane", version, max_term_width = 100, args_override_self = true)]
#[command(override_usage = "flowvane [OPTIONS] [SOURCE]\n       flowvane <COMMAND> [OPTIONS]")]
struct CommandLine {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images or a pattern
    /// such as 'run/cam0_*.png', a stream's URL, - for raw frames on stdin, or demo [default: the first
    /// camera, else the demo]
    source: Option<OsString>,
    #[command(subcommand)]
    command: Option<CommandArgs>,
    /// Log what flowvane, wgpu and ffmpeg do to stderr, for a bug report; RUST_LOG chooses more finely
    #[arg(short, long, global = true)]
    verbose: bool,
    #[command(flatten)]
    settings: SettingFlags,
    #[command(flatten)]
    live: LiveFlags,
}

#[derive(Subcommand)]
enum CommandArgs {
    /// Show a source and its motion in a window; this is what `flowvane SOURCE` does
    View(view::Args),
    /// Compute the flow from one image to another
    Pair(pair::Args),
    /// Write a source's flow into a folder, or its tracks, its probes or a video into a file
    Export(export::Args),
    /// Print each field's motion at once as a line of JSON, send it as OSC, or pipe the overlay
    Stream(stream::Args),
    /// Store a source's own samples and their times, without loss, in a SER file
    Record(record::Args),
    /// Turn a Bayer mosaic into a colour PNG
    Demosaic(demosaic::Args),
    /// Describe a source: its size, frames, rate and format
    Info(info::Args),
    /// List the cameras with their modes, and the back ends; with --verbose, all that a bug report needs
    Devices(devices::Args),
    /// Time the flow, and with --tracks the tracks too
    Bench(bench::Args),
    /// Write the man pages, and the completions for bash, zsh, fish and PowerShell
    Generate(generate::Args),
}

fn program() -> clap::Command {
    help::fitted(CommandLine::command())
}

/// Runs the `flowvane` program on this process's arguments.
pub fn main() -> ExitCode {
    let call = program().try_get_matches().and_then(|it| CommandLine::from_arg_matches(&it));
    let (status, message) = match call.map(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(Failure::Failed(error))) => (1, format!("error: {}", error.with_flags())),
        Ok(Err(Failure::WrongCall(message))) => (2, format!("error: {message}")),
        Err(refusal) if refusal.use_stderr() => (2, refusal.to_string().trim_end().into()),
        Err(help) => help.exit(),
    };
    // A message may quote an address that was given in the wrong place.
    tell(std::env::args_os().fold(message, |message, argument| {
        Url::conceal_argument(message, &argument.to_string_lossy())
    }));
    ExitCode::from(status)
}

fn run(call: CommandLine) -> Outcome {
    logging::start(call.verbose);
    let given = &call.settings.options()?;
    let (live, is_viewer) = (&call.live, matches!(call.command, None | Some(CommandArgs::View(_))));
    let is_stream = matches!(call.command, Some(CommandArgs::Stream(_)));
    if !is_viewer && (live.fullscreen || !is_stream && (live.osc.is_some() || live.grid.is_some()))
    {
        return Err(Failure::WrongCall("--osc and --grid are for the viewer and for stream, and --fullscreen is for the viewer".into()));
    }
    match (call.command, call.source) {
        (None, source) => view::run(source.as_deref(), given, live),
        (Some(_), Some(source)) => Err(Failure::WrongCall(format!(
            "{} stands before the command; put it after the command's name",
            SourceSpec::parse(&source)
        ))),
        (Some(CommandArgs::View(args)), None) => view::run(args.source.as_deref(), given, live),
        (Some(CommandArgs::Pair(args)), None) => pair::run(&args, given),
        (Some(CommandArgs::Export(args)), None) => match args.piped_overlay() {
            Some((source, frames)) => stream::run(
                &stream::Args { source, frames, overlay: true, realtime: false },
                given,
                live,
            ),
            None => export::run(&args, given),
        },
        (Some(CommandArgs::Stream(args)), None) => stream::run(&args, given, live),
        (Some(CommandArgs::Record(args)), None) => record::run(&args, given),
        (Some(CommandArgs::Demosaic(args)), None) => demosaic::run(&args, given),
        (Some(CommandArgs::Info(args)), None) => info::run(&args, given),
        (Some(CommandArgs::Devices(args)), None) => devices::run(&args, call.verbose),
        (Some(CommandArgs::Bench(args)), None) => bench::run(&args, given),
        (Some(CommandArgs::Generate(args)), None) => generate::run(&args, &program()),
    }
}

/// Runs a command within a test, and says whether it succeeded.
#[cfg(all(test, feature = "viewer"))]
pub(crate) fn succeeds(arguments: &[&str]) -> bool {
    run(CommandLine::parse_from(["flowvane"].iter().chain(arguments))).is_ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_flags_clash() {
        super::program().debug_assert();
    }
}
