//! `flowvane record`: a source's own samples, with their times, as a SER file.

use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{DecimalBytes, ProgressBar};
#[cfg(unix)]
use signal_hook::{consts, flag};

use super::console::{Failure, Outcome, progress_style, tell, tell_inferences, warn};
use super::files::{Input, check_output};
use super::setting_flags::for_source;
use super::values::parse_range;
use crate::analysis::{Inferences, RunOptions};
use crate::error::{Error, Result, WarningTally, counted};
use crate::output::files::{Existing, check_unused};
use crate::output::job::read_ahead::{ReadAhead, UnopenedSource};
use crate::output::recorder::{Recorder, RecorderInput};
use crate::settings::{Compare, Config};
use crate::source::recording::settings_beside;
use crate::source::{SourceOptions, SourceSpec, TimedFrame};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A camera or any other source
    source: OsString,
    /// The file to write. The flow's settings go beside it, into OUT.ser.toml
    #[arg(short, long, value_name = "OUT.ser")]
    output: PathBuf,
    /// Only frames A to B-1; either number can be left out [default: until the source ends, or
    /// Ctrl-C]
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    frames: Option<Range<u64>>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, given: &RunOptions) -> Outcome {
    let path = &args.output;
    check_output(path, "ser", &[&args.source])?;
    let existing = if args.force { Existing::Replace } else { Existing::Keep };
    if existing == Existing::Keep {
        check_unused(path)?;
    }
    let (spec, frames) =
        (SourceSpec::parse(&args.source), args.frames.clone().unwrap_or(0..u64::MAX));
    if args.frames.is_none() && spec == SourceSpec::Demo {
        let problem = "demo has no end; say how much to record, as in --frames 0..100";
        return Err(Failure::WrongCall(problem.into()));
    }
    let (settings, options) = for_source(given, &spec)?.resolve()?;
    check_named_frames(&settings, &frames)?;
    let interrupted = catch_signals();
    let (mut input, first) = match open(&args.source, &options, frames.start, &interrupted) {
        _ if interrupted.load(Ordering::Relaxed) => {
            return Err(Error::file(
                spec.to_string(),
                "it was stopped before its first frame came",
            )
            .into());
        }
        opened => opened?,
    };
    let info = input.source.info().clone();
    // The settings count a live source's frames as they arrive, and the recorder by their indices.
    let dropped = if info.live { first.index.saturating_sub(frames.start) } else { 0 };
    let mut settings = settings.renumbered(|number| Some(number + dropped));
    let is_double = info.timing.complete(settings.measure).compare == Compare::Double;
    if is_double && first.index % 2 == 1 {
        return Err(Failure::WrongCall(format!(
            "frame {} is the second half of a double frame; start --frames at a first half",
            first.index
        )));
    }
    tell(format_args!("source: {}", settings.orientation.info(&info)));
    tell_inferences(&Inferences(info.timing.inferred.clone()));
    warn(info.metadata.calibrate(&mut settings));
    if first.time_s.is_none() {
        warn(["the source has no times, so none are stored; --fps gives it some"]);
    }
    if info.live && frames.end == u64::MAX {
        tell("recording until the source ends, or Ctrl-C");
    }

    let (recorder, recorder_input) = Recorder::start(path.clone(), existing, &info, settings, None);
    let captured = capture(&mut input, first, frames, &recorder, recorder_input, &interrupted);
    let mut repeated = WarningTally::default();
    warn(repeated.sift(input.warnings()).into_iter().chain(repeated.finish()));
    drop(input);
    let (tally, written) = recorder.finish();
    warn(tally.losses());
    if tally.stored > 0 {
        tell(format_args!(
            "wrote {} to {}, and the settings to {}",
            counted(tally.stored, "frame"),
            path.display(),
            settings_beside(path).display()
        ));
    }
    // Ctrl-C reaches a decoder too, so a read error after it is no failure.
    written.and(if interrupted.load(Ordering::Relaxed) { Ok(()) } else { captured })?;
    if tally.stored == 0 {
        let problem = match is_double {
            true => {
                "nothing was recorded, since no double frame came whole; give --frames both halves of one"
            }
            false => {
                "nothing was recorded, since the source has no frame in that range; widen --frames"
            }
        };
        return Err(Error::file(path, problem).into());
    }
    Ok(())
}

/// Refuses a range that lacks a frame which the settings need.
fn check_named_frames(Config { measure, probes, .. }: &Config, frames: &Range<u64>) -> Outcome {
    let reference = u64::from(measure.reference_frame);
    let starts =
        probes.iter().filter_map(|probe| Some((&probe.name, probe.follow.as_ref()?.start_frame)));
    let problem = match starts.into_iter().find(|(_, start)| !frames.contains(start)) {
        _ if measure.compare == Compare::Reference && !frames.contains(&reference) => format!(
            "the reference, frame {reference}, is not among those to record; widen --frames, or give another --reference-frame"
        ),
        Some((name, start)) => format!(
            "the probe {name:?} is placed in frame {start}, which is not among those to record; widen --frames, or give other --settings"
        ),
        None => return Ok(()),
    };
    Err(Failure::WrongCall(problem))
}

/// Opens the source on a thread of its own, so that a stalled one cannot hold up a stop, and reads
/// frame `start`.
fn open(
    name: &OsStr,
    options: &SourceOptions,
    start: u64,
    interrupted: &Arc<AtomicBool>,
) -> Result<(Input, TimedFrame)> {
    let (spec, interrupted) = (SourceSpec::parse(name), interrupted.clone());
    let unopened = UnopenedSource::named(&spec, options.clone());
    let source =
        Box::new(ReadAhead::open(unopened, Arc::new(move || interrupted.load(Ordering::Relaxed)))?);
    let mut input = Input { spec, source };
    read_first(&mut input, start).map(|first| (input, first))
}

fn read_first(input: &mut Input, start: u64) -> Result<TimedFrame> {
    let problem = format!("it ends before frame {start}");
    if input.source.info().live {
        (0..start).try_for_each(|_| input.expect_frame(&problem).map(drop))?;
    } else {
        input.source.seek(start)?;
    }
    input.expect_frame(&problem)
}

/// Hands on the frames of a range. A file waits for the disk, and a live source does not.
fn capture(
    input: &mut Input,
    first: TimedFrame,
    frames: Range<u64>,

    recorder: &Recorder,
    recorder_input: RecorderInput,
    interrupted: &AtomicBool,
) -> Result<()> {
    let (live, mut last_index) = (input.source.info().live, first.index);

    // Stdin can be a file too.
    let can_wait = !live || input.spec == SourceSpec::Stdin && Path::new("/dev/stdin").is_file();
    let line = ProgressBar::no_length().with_style(progress_style("{pos} frames, {msg}"));
    let rest = std::iter::from_fn(|| input.source.read().transpose());
    for (_, frame) in frames.clone().zip(std::iter::once(Ok(first)).chain(rest)) {
        let frame = frame?;
        // A recording that skips a frame passes the range's end sooner.
        if !live && frame.index >= frames.end {
            break;
        }
        recorder_input.count_gap(std::mem::replace(&mut last_index, frame.index), frame.index);
        let frame = Arc::new(frame);
        let goes_on =
            if can_wait { recorder_input.push(frame) } else { recorder_input.offer(frame) };
        if !goes_on || interrupted.load(Ordering::Relaxed) {
            break;
        }
        let tally = recorder.tally();
        line.set_position(tally.stored);
        line.set_message(format!(
            "{}, {} not stored",
            DecimalBytes(tally.length_bytes),
            tally.lost()
        ));
    }
    Ok(())
}

/// A flag that the first Ctrl-C or request to terminate raises. A second one ends the program.
fn catch_signals() -> Arc<AtomicBool> {
    let raised = Arc::new(AtomicBool::new(false));
    // Where a signal cannot be caught it ends the program, which a recording survives.
    #[cfg(unix)]
    for signal in [consts::SIGINT, consts::SIGTERM] {
        flag::register_conditional_default(signal, raised.clone()).ok();
        flag::register(signal, raised.clone()).ok();
    }
    // A limit on the size of files then fails a write, as a full disk does.
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default()).ok();
    #[cfg(windows)]
    {
        let raised = raised.clone();
        crate::output::console_events::on_console_event(move || {
            !raised.swap(true, Ordering::Relaxed)
        });
    }
    raised
}
