//! `flowvane export`: the flow of each pair of frames of a source, or what is made of it.

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;

use super::console::{Failure, Outcome, print, progress_style, tell, tell_inferences, warn};
use super::files::check_output;
use super::job_flags::JobFlags;
use super::setting_flags::for_source;
use super::values::parse_range;
use crate::analysis::RunOptions;
use crate::data::heap::keep_freed_memory;
use crate::engine::Backend;
use crate::error::Result;
use crate::output::files::{Existing, Format, has_extension};
use crate::output::job::probe_report;
use crate::output::job::{Job, JobEvent, Painter, Progress, StopCheck, UnopenedSource};
use crate::output::signal_guard::SignalGuard;
use crate::settings::Choice;
use crate::settings::setup::check_is_no_url;
use crate::source::SourceSpec;
use crate::source::footprint::fingerprint;

/// Video extensions that are not written. An output with one of them is meant as a video, not a folder.
const OTHER_VIDEOS: [&str; 6] = ["avi", "gif", "m4v", "mpg", "ogv", "wmv"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images or a
    /// pattern such as 'run/cam0_*.png', a stream's URL, - for raw frames on stdin, or demo
    source: OsString,
    /// The folder to fill: 000007.flo is the flow from frame 7 to frame 8, and frames.csv has the times. For
    /// the formats that are one table, a .csv file; for overlay one .mp4, .mov, .mkv or .webm; and for figure one
    /// .svg, .pdf or .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What to write [default: overlay for a video's name, figure for .svg and .pdf, else flo]
    #[arg(long, ignore_case = true, value_parser = described_format())]
    format: Option<Format>,
    /// Only the fields with the numbers A up to B-1; either can be left out. Tracks start anew at
    /// A, and end at B. A figure shows the last field, or the statistics or a mode of all
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    frames: Option<Range<u64>>,
    #[command(flatten)]
    options: JobFlags,
    /// Print the summary of probes or spectra as JSON
    #[arg(long)]
    json: bool,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Args {
    /// The source and the range, if the overlay is to go to stdout.
    pub fn piped_overlay(&self) -> Option<(OsString, Option<Range<u64>>)> {
        (self.format == Some(Format::Overlay)
            && self.output == Path::new("-")
            && self.options.is_empty())
        .then(|| (self.source.clone(), self.frames.clone()))
    }
}

pub(super) fn run(args: &Args, given: &RunOptions) -> Outcome {
    let spec = SourceSpec::parse(&args.source);
    let given = for_source(given, &spec)?;
    let (config, options) = given.resolve()?;
    check_is_no_url("an output", &args.output)?;
    let format = args.format.map_or_else(|| format_of(&args.output), Ok)?;
    check_call(args, format, &spec)?;
    let fingerprint = fingerprint(&spec, &options);
    keep_freed_memory();
    let source = UnopenedSource::named(&spec, options);
    let mut job = Job {
        fingerprint,
        backend: given.backend,
        config,
        settings_file: given.overrides.file.as_ref().map(|file| file.path.clone()),
        frames: args.frames.clone().unwrap_or(0..u64::MAX),
        existing: if args.force { Existing::Replace } else { Existing::Keep },
        ..Job::new(spec.clone(), format, args.output.clone())
    };
    args.options.apply(&mut job)?;
    let painter = format.is_drawn().then(|| painter(&spec, job.backend)).transpose()?;
    let has_stray_tracks =
        job.config.tracks.is_some() && format != Format::Tracks && !format.is_drawn();

    let (signal_guard, line) =
        (SignalGuard::raise(), ProgressBar::no_length().with_style(progress_style("pair {pos}")));
    let is_stopped: StopCheck = Arc::new(signal_guard.stop_check());
    let report = job.run(source, painter, &is_stopped, &mut |event| match event {
        JobEvent::Started { source, backend } => {
            tell(format_args!("source: {source}\nback end: {backend}"));
            if has_stray_tracks {
                warn(["no tracks are written; that takes --format tracks"]);
            }
        }
        JobEvent::Warned(warning) => line.suspend(|| warn([warning])),
        JobEvent::Inferred(inferences) => line.suspend(|| tell_inferences(&inferences)),
        JobEvent::Progress(progress) => show_progress(&line, progress),
    });
    line.finish_and_clear();
    let report = report?;
    tell(&report);
    if matches!(format, Format::Probes | Format::Spectra) && report.fields > 0 {
        let show = if args.json { probe_report::json } else { probe_report::text };
        print(show(&report.config, &report.history))?;
    }
    report.discharges.iter().try_for_each(print)?;
    // Ctrl-C is the normal way to end the export of a live source.
    if report.is_live && job.frames.end == u64::MAX && report.fields > 0 {
        signal_guard.absorb();
    }
    Ok(())
}

fn show_progress(line: &ProgressBar, Progress { done, expected }: Progress) {
    if let Some(expected) = expected {
        if line.length().is_none() {
            line.set_style(progress_style("pair {pos} of {len} {wide_bar} {eta} left"));
        }
        line.set_length(expected);
    }
    line.set_position(done);
}

fn described_format() -> impl TypedValueParser<Value = Format> {
    let values = Format::ALL.iter().map(|it| PossibleValue::new(it.name()).help(it.about()));
    PossibleValuesParser::new(values).try_map(|name| Format::from_name(&name).ok_or("unknown name"))
}

fn format_of(output: &Path) -> Outcome<Format> {
    match Format::suiting(output).collect::<Vec<_>>()[..] {
        [] if OTHER_VIDEOS.iter().any(|it| has_extension(output, it)) => Ok(Format::Overlay),
        [] => Ok(Format::Flo),
        [format] | [format @ Format::Npy, ..] => Ok(format),
        ref several => Err(Failure::WrongCall(format!(
            "{} does not say what to write; add --format {}",
            output.display(),
            several.iter().map(|format| format.name()).collect::<Vec<_>>().join(" or ")
        ))),
    }
}

fn check_call(args: &Args, format: Format, spec: &SourceSpec) -> Outcome {
    let is_piped = format == Format::Overlay && args.output == Path::new("-");
    args.options.check_act_on((!is_piped).then_some(format))?;
    if format.is_one_file() {
        let own = format.extensions().iter().find(|it| has_extension(&args.output, it));
        let all = format.extensions().join(" or .");
        check_output(&args.output, own.copied().unwrap_or(&all), &[&args.source])?;
    }
    let problem = if !format.is_one_file() && is_named_like_another_file(&args.output, format) {
        format!(
            "{} has an extension that is not written for {format}; choose a format that `flowvane export --help` \
             lists, or end the name with / if it is meant as a folder",
            args.output.display()
        )
    } else if args.json && !matches!(format, Format::Probes | Format::Spectra) {
        "--json is for the summary of --format probes and spectra".into()
    } else if args.frames.is_none() && (spec.camera().is_some() || *spec == SourceSpec::Demo) {
        format!("{spec} has no end; say how much to export, as in --frames 0..100")
    } else {
        return Ok(());
    };
    Err(Failure::WrongCall(problem))
}

/// Whether a folder that is yet to be made has a name such as `flow.h5`. One such as `run_0.5mm` is no file's.
fn is_named_like_another_file(folder: &Path, format: Format) -> bool {
    let extension = folder.extension().unwrap_or_default().to_string_lossy();
    extension.starts_with(|first: char| first.is_ascii_alphabetic())
        && extension.chars().all(|letter| letter.is_ascii_alphanumeric())
        && !format.suits(folder)
        && !folder.is_dir()
        && !folder.to_string_lossy().ends_with(std::path::is_separator)
}

#[cfg(feature = "viewer")]
pub(super) fn painter(spec: &SourceSpec, backend: Backend) -> Result<Box<dyn Painter>> {
    crate::output::overlay::overlay_painter(spec, backend)
}

#[cfg(not(feature = "viewer"))]
pub(super) fn painter(_: &SourceSpec, _: Backend) -> Result<Box<dyn Painter>> {
    let problem = "this flowvane was built without the `viewer` feature, which draws the layers; \
                   build it with the default features, or use --format color";
    Err(crate::error::Error::Missing(problem.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_read_back_unless_it_is_empty() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..1000 {
            let [start, end] = [(); 2].map(|()| random.u64(..) >> random.u32(1..64));
            assert_eq!(
                parse_range(&format!("{start}..{end}")).ok(),
                (start < end).then_some(start..end)
            );
            assert_eq!(parse_range(&format!("{start} ..")), Ok(start..u64::MAX));
            for wrong in ["", "-", "...", "..=", "..-"] {
                assert!(parse_range(&format!("0{wrong}{}", end / 2)).is_err(), "{wrong}");
            }
        }
    }
}
