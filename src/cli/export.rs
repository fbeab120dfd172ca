//! `flowvane export`: the flow of each pair of frames of a source, or what is made of it.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::files::{Input, check_output, warn};
use super::{Failure, FlowFlags, Outcome, print, probe_report, tell};
use crate::batch::{self, Feed, Job, News, Painter};
use crate::error::Result;
use crate::export::{Existing, Format, Shield, has_extension};
use crate::settings::{Choice, Saved};
use crate::source::{SourceOptions, SourceSpec};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// Whoever names one of these means a video, and not a folder.
const OTHER_VIDEOS: [&str; 6] = ["avi", "gif", "m4v", "mpg", "ogv", "wmv"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images, a
    /// stream's URL, - for raw frames on stdin, or demo
    source: OsString,
    /// The folder to fill: 000007.flo is the flow from frame 7 to frame 8, and frames.csv has the
    /// times. For tracks and probes one .csv file, and for overlay one .mp4, .mov, .mkv or .webm
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What to write [default: overlay for a video's name, else flo]
    #[arg(long, ignore_case = true, value_parser = described_format())]
    format: Option<Format>,
    /// Only the fields with the numbers A up to B-1; either can be left out. Tracks start anew at
    /// A, and end at B
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    frames: Option<Range<u64>>,
    /// Pixels between the vectors of csv [default: 8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    step: Option<u16>,
    /// Print the summary of probes as JSON
    #[arg(long)]
    json: bool,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, flags: &FlowFlags, options: &SourceOptions) -> Outcome {
    let (spec, saved) = (SourceSpec::parse(&args.source), flags.settings()?);
    let format = args.format.map_or_else(|| format_of(&args.output), Ok)?;
    check_call(args, format, &spec)?;
    let (name, options) = (args.source.clone(), options.clone());
    let open = Box::new(move || Ok(Input::open(&name, &options)?.source));
    let job = Job {
        backend: flags.backend,
        saved,
        settings_file: flags.file.clone(),
        format,
        output: args.output.clone(),
        frames: args.frames.clone().unwrap_or(0..u64::MAX),
        step_px: args.step.map_or(batch::USUAL_STEP_PX, usize::from),
        existing: if args.force { Existing::Replace } else { Existing::Keep },
    };
    let painter = (format == Format::Overlay).then(|| painter(&spec, &job.saved)).transpose()?;
    let has_stray_tracks =
        job.saved.tracks.is_some() && !matches!(format, Format::Tracks | Format::Overlay);

    let (shield, mut line) = (Shield::raise(), Line::default());
    let feed = Feed { name: spec.to_string(), open };
    let report = job.run(feed, painter, &|| shield.is_hit(), &mut |news| match news {
        News::Started { source, backend } => {
            tell(format_args!("source: {source}\nback end: {backend}"));
            if has_stray_tracks {
                warn(vec!["no tracks are written; that takes --format tracks".into()]);
            }
        }
        News::Warned(warning) => {
            line.clear();
            warn(vec![warning]);
        }
        News::Progress(progress) => line.show(&progress),
    });
    line.clear();
    let report = report?;
    tell(&report);
    if !report.traces.is_empty() {
        let show = if args.json { probe_report::json } else { probe_report::text };
        print(show(&job.saved, &report.traces))?;
    }
    // Ctrl-C is the proper end of what has no other.
    if report.is_live && job.frames.end == u64::MAX && report.fields > 0 {
        shield.absorb();
    }
    Ok(())
}

fn described_format() -> impl TypedValueParser<Value = Format> {
    let values = Format::ALL.iter().map(|it| PossibleValue::new(it.name()).help(it.about()));
    PossibleValuesParser::new(values).try_map(|name| Format::from_name(&name).ok_or("unknown name"))
}

fn format_of(output: &Path) -> Outcome<Format> {
    match Format::suiting(output).collect::<Vec<_>>()[..] {
        [] if OTHER_VIDEOS.iter().any(|it| has_extension(output, it)) => Ok(Format::Overlay),
        [] => Ok(Format::Flo),
        [format] | [format @ Format::Npy, _] => Ok(format),
        ref several => Err(Failure::WrongCall(format!(
            "{} does not say what to write; add --format {}",
            output.display(),
            several.iter().map(|format| format.name()).collect::<Vec<_>>().join(" or ")
        ))),
    }
}

fn check_call(args: &Args, format: Format, spec: &SourceSpec) -> Outcome {
    if format.is_one_file() {
        let own = format.extensions().iter().find(|it| has_extension(&args.output, it));
        let all = format.extensions().join(" or .");
        check_output(&args.output, own.copied().unwrap_or(&all), &[&args.source])?;
    }
    let problem = if args.step.is_some() && format != Format::Csv {
        "--step is for --format csv; the other fields hold every pixel".into()
    } else if args.json && format != Format::Probes {
        "--json is for the summary of --format probes".into()
    } else if args.frames.is_none() && (spec.camera().is_some() || *spec == SourceSpec::Demo) {
        format!("{spec} has no end; say how much to export, as in --frames 0..100")
    } else {
        return Ok(());
    };
    Err(Failure::WrongCall(problem))
}

#[cfg(feature = "viewer")]
pub(super) fn painter(spec: &SourceSpec, saved: &Saved) -> Result<Box<dyn Painter>> {
    // Mesa's choice of a device looks for a desktop, and prints an error where there is no session.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: the program has started no other thread yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    crate::ui::overlay_painter(spec, saved)
}

#[cfg(not(feature = "viewer"))]
pub(super) fn painter(_: &SourceSpec, _: &Saved) -> Result<Box<dyn Painter>> {
    let problem = "this flowvane was built without the `viewer` feature, which draws the layers; \
                   build it with the default features, or use --format color";
    Err(crate::error::Error::Missing(problem.into()))
}

/// The progress, on a line of the terminal if there is one.
#[derive(Default)]
struct Line {
    shown_at: Option<Instant>,
    width: usize,
}

impl Line {
    fn show(&mut self, progress: &batch::Progress) {
        let is_due = self.shown_at.is_none_or(|then| then.elapsed() > PROGRESS_INTERVAL);
        if is_due && io::stderr().is_terminal() {
            let text = format!("{:1$}", progress.to_string(), self.width);
            let _ = write!(io::stderr(), "\r{text}");
            (self.shown_at, self.width) = (Some(Instant::now()), text.len());
        }
    }

    fn clear(&mut self) {
        if let width @ 1.. = std::mem::take(&mut self.width) {
            // The terminal's own ^C may stand after the line.
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(width + 2));
        }
    }
}

pub(super) fn parse_range(text: &str) -> Result<Range<u64>, &'static str> {
    let bound = |digits: &str, open| match digits.trim() {
        "" => Some(open),
        digits => digits.parse().ok(),
    };
    (text.split_once(".."))
        .and_then(|(start, end)| Some(bound(start, 0)?..bound(end, u64::MAX)?))
        .filter(|range| !range.is_empty())
        .ok_or("give a first frame and a later one, as in 10..20")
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
