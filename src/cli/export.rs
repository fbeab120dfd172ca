//! `flowvane export`: the flow of each pair of frames of a source, or its tracks.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::path::PathBuf;

use super::files::{Input, check_output, warn};
use super::flow_flags::announce;
use super::{Failure, FlowFlags, Outcome, one_of, tell};
use crate::engine::Engine;
use crate::error::Result;
use crate::export::{Existing, FlowFormat, Sequence, TrackTable};
use crate::settings::choices;
use crate::source::{SourceOptions, SourceSpec, TimedFrame};

choices! {
    enum Format {
        Flo = "flo",
        Tracks = "tracks",
    }
}

#[derive(clap::Args)]
pub(super) struct Args {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images, a
    /// stream's URL, - for raw frames on stdin, or demo
    source: OsString,
    /// The folder to fill: 000007.flo is the flow from frame 7 to frame 8, and frames.csv has the
    /// times. For tracks, one .csv file
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What to write
    #[arg(long, default_value = "flo", ignore_case = true)]
    #[arg(value_parser = one_of::<Format>())]
    format: Format,
    /// Only the pairs that start at frame A up to B-1; either number can be left out. Tracks
    /// start anew at A, and end at B
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    frames: Option<Range<u64>>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, flags: &FlowFlags, options: &SourceOptions) -> Outcome {
    if args.format == Format::Tracks {
        check_output(&args.output, "csv", &[&args.source])?;
    }
    // The engine comes first, so that a camera's frames do not go stale while it starts.
    let (mut engine, tracking) = (flags.engine()?, flags.settings()?.tracks);
    if args.format == Format::Tracks {
        engine.set_tracking(Some(tracking.unwrap_or_default()))?;
    }
    let mut input = Input::open(&args.source, options)?;
    let live = input.source.info().live;
    if args.frames.is_none() && (input.spec.camera().is_some() || input.spec == SourceSpec::Demo) {
        return Err(Failure::WrongCall(format!(
            "{} has no end; say how much to export, as in --frames 0..100",
            input.spec
        )));
    }
    let frames = args.frames.clone().unwrap_or(0..u64::MAX);
    let first_pair = read_first_pair(&mut input, frames.start)?;
    let existing = if args.force { Existing::Replace } else { Existing::Keep };
    let mut sink = match args.format {
        Format::Flo => {
            Sink::Fields(Sequence::create(&args.output, FlowFormat::Flo, &frames, existing)?, None)
        }
        Format::Tracks => Sink::Tracks(TrackTable::create(&args.output, existing)?),
    };
    tell(format_args!("source: {}", input.source.info()));
    announce(&engine, input.warnings());
    if tracking.is_some() && args.format != Format::Tracks {
        warn(vec!["no tracks are written; that takes --format tracks".into()]);
    }

    let mut progress = Progress::new(&input, &frames);
    let exported = export(&mut input, &mut engine, &mut sink, first_pair, frames, &mut progress);
    let (pairs, lost_frames) = (progress.pairs, progress.lost_frames);
    drop(progress);
    warn(input.warnings());
    let (written, drop_hint) = match sink {
        Sink::Fields(sequence, unwritten) => {
            let write = |(index, times_s)| sequence.write(index, times_s, engine.flow()?);
            let last = unwritten.map_or(Ok(()), write);
            warn(engine.take_warnings());
            exported.and(last).and(sequence.finish())?;
            (format!("{pairs} field{}", if pairs == 1 { "" } else { "s" }), "dt_s shows where")
        }
        Sink::Tracks(table) => {
            exported.and_then(|()| table.finish())?;
            (format!("the tracks of {} frames", pairs + 1), "the rest are numbered without gaps")
        }
    };
    if live && lost_frames > 0 {
        warn(vec![format!("frames were dropped: {lost_frames}; {drop_hint}")]);
    }
    tell(format_args!("wrote {written} to {}", args.output.display()));
    Ok(())
}

fn read_first_pair(input: &mut Input, start: u64) -> Result<[TimedFrame; 2]> {
    let problem = match start {
        0 => "it has fewer than the two frames that flow needs".into(),
        _ => format!("it ends before the pair that starts at frame {start}"),
    };
    if input.source.info().live {
        (0..start).try_for_each(|_| input.expect_frame(&problem).map(drop))?;
    } else {
        input.source.seek(start)?;
    }
    Ok([input.expect_frame(&problem)?, input.expect_frame(&problem)?])
}

/// Where the results go.
enum Sink {
    /// With the frame number and the times of the pair whose flow is not written yet.
    Fields(Sequence, Option<(u64, [Option<f64>; 2])>),
    Tracks(TrackTable),
}

impl Sink {
    /// Works on frame `index`, and writes what that gives. The first frame has no `earlier`.
    fn take(
        &mut self,
        engine: &mut Engine,
        index: u64,
        earlier: Option<(u64, &TimedFrame)>,
        later: &TimedFrame,
    ) -> Result<()> {
        match self {
            // One pair behind, so that a GPU works on the next while this one is fetched and written.
            Self::Fields(sequence, unwritten) => {
                let held = unwritten.take();
                held.iter().try_for_each(|_| engine.hold_flow())?;
                let pushed = engine.push(&later.frame);
                if let Some((index, times_s)) = held {
                    sequence.write(index, times_s, engine.held_flow()?)?;
                }
                pushed?;
                *unwritten = earlier.map(|(from, earlier)| (from, [earlier.time_s, later.time_s]));
                Ok(())
            }
            Self::Tracks(table) => {
                engine.push_without_flow(&later.frame)?;
                table.write(index, engine.tracks()?)
            }
        }
    }
}

/// A live source's frames are numbered as they arrive, so its drops leave no holes in the folder.
/// A recording's keep their numbers where one is skipped, so that ranges still add up.
fn export(
    input: &mut Input,
    engine: &mut Engine,
    sink: &mut Sink,
    [mut earlier, second]: [TimedFrame; 2],
    frames: Range<u64>,
    progress: &mut Progress,
) -> Result<()> {
    let live = input.source.info().live;
    let mut from = if live { frames.start } else { earlier.index };
    sink.take(engine, from, None, &earlier)?;
    let mut second = Some(second);
    while from < frames.end {
        let next = second.take().map(Ok).or_else(|| input.source.read().transpose());
        let Some(later) = next.transpose()? else { break };
        let to = if live { from + 1 } else { later.index };
        sink.take(engine, to, Some((from, &earlier)), &later)?;
        warn(input.warnings());
        warn(engine.take_warnings());
        progress.count_pair(later.index.saturating_sub(earlier.index).saturating_sub(1));
        (from, earlier) = (to, later);
    }
    Ok(())
}

/// Counts the work, on a line of the terminal if there is one.
struct Progress {
    pairs: u64,
    lost_frames: u64,
    expected_pairs: Option<u64>,
    shown: String,
}

impl Progress {
    fn new(input: &Input, frames: &Range<u64>) -> Self {
        let last_frame = input.source.info().frame_count.map_or(u64::MAX, |n| n.saturating_sub(1));
        let end = Some(frames.end.min(last_frame)).filter(|&end| end < u64::MAX);
        let expected_pairs = end.map(|end| end.saturating_sub(frames.start));
        Self { pairs: 0, lost_frames: 0, expected_pairs, shown: String::new() }
    }

    fn count_pair(&mut self, lost_frames: u64) {
        self.pairs += 1;
        self.lost_frames += lost_frames;
        if io::stderr().is_terminal() {
            let of_all = self.expected_pairs.map(|all| format!(" of {all}")).unwrap_or_default();
            self.shown = format!("pair {}{of_all}", self.pairs);
            let _ = write!(io::stderr(), "\r{}", self.shown);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if !self.shown.is_empty() {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown.len()));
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
