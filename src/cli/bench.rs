//! `flowvane bench`: the time that each new frame of a stream takes.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::json;

use super::export::painter;
use super::files::{Input, check_output, read_pair, warn};
use super::flow_flags::announce;
use super::{FlowFlags, Outcome, print};
use crate::analyser::Analyser;
use crate::batch::Painter;
use crate::engine::Engine;
use crate::error::Result;
use crate::export::{Existing, save, write_flo};
use crate::frame::Frame;
use crate::measure::Span;
use crate::settings::Saved;
use crate::size::Size;
use crate::source::{SourceOptions, SourceSpec, TimedFrame};
use crate::track::followed;

const DEMO_SIZE: Size = Size::new(1920, 1080);
/// Long enough for a processor's or a GPU's clock to rise.
const WARM_UP: Duration = Duration::from_millis(200);
const MAX_STAGE_PASSES: u32 = 9;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The earlier image [default: two frames of the demo, at 1920x1080 or --size]
    #[arg(requires = "b")]
    a: Option<OsString>,
    /// The later image
    b: Option<OsString>,
    /// How many frames to time
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Save the last timed flow from A to B
    #[arg(short, long, value_name = "LAST.flo")]
    output: Option<PathBuf>,
    /// Also time the drawing of the chosen layers, off screen
    #[arg(long)]
    draw: bool,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, flags: &FlowFlags, options: &SourceOptions) -> Outcome {
    let inputs: Vec<_> = args.a.iter().chain(&args.b).map(OsString::as_os_str).collect();
    if let Some(path) = &args.output {
        check_output(path, "flo", &inputs)?;
    }
    let saved = flags.settings()?;
    let painter = args.draw.then(|| painter(&SourceSpec::Demo, &saved)).transpose()?;
    let mut warnings = Vec::new();
    let frames = match inputs[..] {
        [a, b] => read_pair([a, b], options, &mut warnings)?,
        _ => demo_pair(options)?,
    };
    let size = frames[0].layout().size;

    let (mut engine, tracking) = (flags.engine()?, saved.tracks);
    engine.set_tracking(tracking)?;
    announce(&engine, warnings);
    let [compute_ms, total_ms] = time_stream(&mut engine, &frames, args.count)?;
    if let Some(path) = &args.output {
        let flow = engine.flow()?;
        save(path, Existing::Replace, |out| write_flo(out, flow))?;
    }
    let stream_ms = time_overlapped(&mut engine, &frames, args.count)?;
    let stages_ms = time_stages(&mut engine, &frames, args.count.min(MAX_STAGE_PASSES))?;
    let tracks = tracking.map(|_| count_tracks(&mut engine, &frames)).transpose()?;

    warn(engine.take_warnings());
    let backend = engine.backend().to_string();
    let draw = |mut painter: Box<dyn Painter>| {
        time_drawing(engine, &mut *painter, frames, &saved, args.count)
    };
    let draw_ms = painter.map(draw).transpose()?;
    if args.json {
        let stages_ms: serde_json::Map<_, _> =
            stages_ms.into_iter().map(|(stage, ms)| (stage.to_owned(), ms.into())).collect();
        let mut report = json!({
            "backend": backend, "compute_ms": compute_ms, "total_ms": total_ms,
            "stream_ms": stream_ms, "stages_ms": stages_ms,
        });
        if let Some([points, followed]) = tracks {
            report["tracks"] = json!({ "points": points, "followed": followed });
        }
        draw_ms.into_iter().for_each(|ms| report["draw_ms"] = ms.into());
        return print(report);
    }
    let mut lines = vec![format!("{size} on {backend}, medians of {} frames", args.count)];
    let line = |name: &str, ms: f64| format!("{name:<16}{ms:>10.3} ms");
    lines.extend([line("stream", stream_ms), line("total", total_ms), line("compute", compute_ms)]);
    lines.extend(stages_ms.into_iter().map(|(stage, ms)| line(&format!("  {stage}"), ms)));
    lines.extend(draw_ms.map(|ms| line("draw", ms)));
    lines
        .extend(tracks.map(|[points, followed]| format!("{followed} of {points} points followed")));
    print(lines.join("\n"))
}

fn demo_pair(options: &SourceOptions) -> Result<[Frame; 2]> {
    let options = SourceOptions { size: options.size.or(Some(DEMO_SIZE)), ..options.clone() };
    let mut demo = Input::open("demo".as_ref(), &options)?;
    let mut next = || demo.expect_frame("it has ended").map(|timed| timed.frame);
    Ok([next()?, next()?])
}

/// Feeds A and B in turn, ending on B, and returns the medians of compute time and total time.
fn time_stream(engine: &mut Engine, frames: &[Frame; 2], count: u32) -> Result<[f64; 2]> {
    let started = Instant::now();
    for round in 0.. {
        // The second round is the first in which both orders of the frames have been run.
        if round >= 2 && started.elapsed() >= WARM_UP {
            break;
        }
        for frame in frames {
            if engine.push(frame)? {
                engine.flow()?;
            }
        }
    }
    if count % 2 == 1 {
        engine.push(&frames[0])?;
    }
    let (mut compute_ms, mut total_ms) = (Vec::new(), Vec::new());
    for left in (0..count).rev() {
        let started = Instant::now();
        engine.push(&frames[usize::from(left % 2 == 0)])?;
        engine.flow()?;
        total_ms.push(started.elapsed().as_secs_f64() * 1e3);
        compute_ms.push(engine.compute_ms()?.into());
    }
    Ok([compute_ms, total_ms].map(median_ms))
}

/// The median time from one flow in host memory to the next, when frames go in as `export` feeds
/// them: each before the last one's flow is read. It starts and ends on B.
fn time_overlapped(engine: &mut Engine, frames: &[Frame; 2], count: u32) -> Result<f64> {
    let mut times_ms = Vec::new();
    for frame in frames.iter().cycle().take(count.next_multiple_of(2) as usize + 2) {
        let started = Instant::now();
        engine.hold_flow()?;
        engine.push(frame)?;
        engine.held_flow()?;
        times_ms.push(started.elapsed().as_secs_f64() * 1e3);
    }
    Ok(median_ms(times_ms.split_off(2)))
}

/// Timing each stage slows the whole, so it has passes of its own, each from B to A and back.
fn time_stages(
    engine: &mut Engine,
    frames: &[Frame; 2],
    passes: u32,
) -> Result<Vec<(&'static str, f64)>> {
    let pass = |frame| engine.push(frame).and_then(|_| engine.time_stages());
    let passes: Vec<_> =
        frames.iter().cycle().take(2 * passes as usize).map(pass).collect::<Result<_>>()?;
    let median_of = |stage| {
        let timings = passes.iter().flatten().filter(|timing| timing.stage == stage);
        median_ms(timings.map(|timing| timing.ms.into()).collect())
    };
    Ok(passes[0].iter().map(|timing| (timing.stage, median_of(timing.stage))).collect())
}

/// The median time from a frame's flow in the back end's memory to its drawing in host memory.
fn time_drawing(
    mut engine: Engine,
    painter: &mut dyn Painter,
    frames: [Frame; 2],
    saved: &Saved,
    count: u32,
) -> Result<f64> {
    engine.set_tracking(None)?;
    let mut analyser = Analyser::new(engine);
    analyser.set(saved.flow, &saved.measure, &saved.probes)?;
    let mut times_ms = Vec::new();
    for index in 0..u64::from(count) + 2 {
        let [from, to] = [index, index + 1].map(|index| &frames[(index % 2) as usize]);
        analyser.feed(from, to, Span { frame: index, ..Span::default() })?;
        // This waits for the flow.
        analyser.engine().compute_ms()?;
        let started = Instant::now();
        painter.paint(&mut analyser, &TimedFrame { frame: from.clone(), index, time_s: None })?;
        times_ms.push(started.elapsed().as_secs_f64() * 1e3);
    }
    Ok(median_ms(times_ms.split_off(2)))
}

/// How many points there are in A, and how many of them are followed to B.
fn count_tracks(engine: &mut Engine, [a, b]: &[Frame; 2]) -> Result<[usize; 2]> {
    engine.push_without_flow(a)?;
    let points = engine.tracks()?.to_vec();
    engine.push_without_flow(b)?;
    Ok([points.len(), followed(&points, engine.tracks()?).count()])
}

/// To a tenth of a microsecond.
fn median_ms(mut times_ms: Vec<f64>) -> f64 {
    times_ms.sort_by(f64::total_cmp);
    let middle = times_ms[(times_ms.len() - 1) / 2].midpoint(times_ms[times_ms.len() / 2]);
    (middle * 1e4).round() / 1e4
}
