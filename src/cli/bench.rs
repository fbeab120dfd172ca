//! `flowvane bench`: the time that each new frame of a stream takes.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::json;

use super::console::{Outcome, print, tell_inferences, warn};
use super::export::painter;
use super::files::{Input, check_output, read_pair};
use super::setting_flags::announce;
use crate::analysis::{Analysis, RunOptions};
use crate::data::track::followed;
use crate::data::{Frame, Size};
use crate::engine::{Computed, Processor, Work};
use crate::error::Result;
use crate::output::files::overwrite::check_own_or_absent;
use crate::output::files::{Existing, save, write_flo};
use crate::output::job::Painter;
use crate::settings::{Compare, Config, Measure, Orientation};
use crate::source::in_memory::InMemory;
use crate::source::{Source, SourceOptions, SourceSpec, TimedFrame};

const DEMO_SIZE: Size = Size::new(1920, 1080);
/// The warm-up is long enough for a processor's or a GPU's clock to rise.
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

pub(super) fn run(args: &Args, given: &RunOptions) -> Outcome {
    let inputs: Vec<_> = args.a.iter().chain(&args.b).map(OsString::as_os_str).collect();
    if let Some(path) = &args.output {
        check_output(path, "flo", &inputs)?;
        check_own_or_absent(path)?;
    }
    let (config, options) = &given.resolve()?;
    let painter = args.draw.then(|| painter(&SourceSpec::Demo, given.backend)).transpose()?;
    let mut warnings = Vec::new();
    let frames = match inputs[..] {
        [a, b] => read_pair([a, b], options, &mut warnings)?.0,
        _ => demo_pair(options)?,
    };
    let frames = frames.map(|frame| config.orientation.frame(&frame));
    let size = frames[0].layout().size;

    let work = Work { tracking: config.tracks, ..Work::flow(config.flow) };
    let mut stream = FrameLoop {
        processor: Processor::new(given.backend)?,
        work,
        last: None,
        computed: Computed::default(),
    };
    announce(&stream.processor, warnings);
    let [compute_ms, total_ms] = time_stream(&mut stream, &frames, args.count)?;
    if let Some((path, field)) = args.output.as_ref().zip(stream.computed.field.as_ref()) {
        let flow = field.flow()?;
        save(path, Existing::Replace, |out| write_flo(out, flow))?;
    }
    let stages_ms = time_stages(&mut stream, &frames, args.count.min(MAX_STAGE_PASSES))?;
    let tracks = config.tracks.map(|_| count_tracks(&mut stream, &frames)).transpose()?;

    drop(stream.computed);
    let plain = Config { flow: config.flow, ..Config::default() };
    let mut analysis =
        Analysis::of_source(alternating(frames), "the pair".into(), stream.processor, plain)?;
    let stream_ms = time_overlapped(&mut analysis, args.count)?;
    let draw = |mut painter: Box<dyn Painter>| {
        time_drawing(&mut analysis, &mut *painter, config, args.count)
    };
    let drawing_ms = painter.map(draw).transpose()?;
    warn(analysis.warnings());
    tell_inferences(&analysis.take_inferences().unwrap_or_default());
    let backend = analysis.backend().to_string();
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
        if let Some([draw_ms, screen_ms]) = drawing_ms {
            (report["draw_ms"], report["screen_ms"]) = (draw_ms.into(), screen_ms.into());
        }
        return print(report);
    }
    let mut lines = vec![format!("{size} on {backend}, medians of {} frames", args.count)];
    let line = |name: &str, ms: f64| format!("{name:<16}{ms:>10.3} ms");
    lines.extend([line("stream", stream_ms), line("total", total_ms), line("compute", compute_ms)]);
    lines.extend(stages_ms.into_iter().map(|(stage, ms)| line(&format!("  {stage}"), ms)));
    lines.extend(
        drawing_ms
            .iter()
            .flat_map(|&[draw_ms, screen_ms]| [line("draw", draw_ms), line("screen", screen_ms)]),
    );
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

/// Frames that go through a back end one by one, with the tracks if they are on.
struct FrameLoop {
    processor: Processor,
    work: Work,
    last: Option<Frame>,
    computed: Computed,
}

impl FrameLoop {
    /// Computes the next frame, and brings its flow to the host.
    fn push(&mut self, frame: &Frame) -> Result<()> {
        let (last, tracks) =
            (self.last.replace(frame.clone()), std::mem::take(&mut self.computed).tracks);
        self.computed =
            self.processor.run(self.work, last.as_ref().map(|last| (last, &tracks)), frame)?;
        self.computed.field.iter().try_for_each(|field| field.flow().map(drop))
    }
}

/// A recording of A and B in turn, without an end. Each frame is new to the back end.
fn alternating(frames: [Frame; 2]) -> Box<dyn Source> {
    InMemory::boxed(*frames[0].layout(), move |index| {
        Some(TimedFrame { frame: frames[(index % 2) as usize].renewed(), index, time_s: None })
    })
}

/// Feeds A and B in turn, ending on B, and returns the medians of compute time and total time.
fn time_stream(stream: &mut FrameLoop, frames: &[Frame; 2], count: u32) -> Result<[f64; 2]> {
    let started = Instant::now();
    for round in 0.. {
        // The second round is the first in which both orders of the frames have been run.
        if round >= 2 && started.elapsed() >= WARM_UP {
            break;
        }
        frames.iter().try_for_each(|frame| stream.push(frame))?;
    }
    if count % 2 == 1 {
        stream.push(&frames[0])?;
    }
    let (mut compute_ms, mut total_ms) = (Vec::new(), Vec::new());
    for left in (0..count).rev() {
        let started = Instant::now();
        stream.push(&frames[usize::from(left % 2 == 0)])?;
        total_ms.push(started.elapsed().as_secs_f64() * 1e3);
        compute_ms.push(stream.computed.compute_ms()?.into());
    }
    Ok([compute_ms, total_ms].map(median_ms))
}

/// The median time from one flow in host memory to the next, when they are read as `export` reads
/// them: each after the next one has been started.
fn time_overlapped(analysis: &mut Analysis, count: u32) -> Result<f64> {
    let mut unread = None;
    median_of_runs(count, || {
        let started = Instant::now();
        let field = analysis.read()?.expect("the frames have no end").field;
        field.prefetch_flow()?;
        unread.replace(field).iter().try_for_each(|field| field.flow().map(drop))?;
        Ok(started)
    })
}

/// Each stage's median time. Timing slows the whole, so it has passes of its own, from B to A and back.
fn time_stages(
    stream: &mut FrameLoop,
    [a, b]: &[Frame; 2],
    passes: u32,
) -> Result<Vec<(&'static str, f64)>> {
    let pass = |[earlier, later]: [&Frame; 2]| {
        let tracks = stream.computed.tracks.clone();
        stream.push(later)?;
        stream.processor.time_stages(stream.work, (earlier, &tracks), later)
    };
    let passes: Vec<_> = [[b, a], [a, b]]
        .into_iter()
        .cycle()
        .take(2 * passes as usize)
        .map(pass)
        .collect::<Result<_>>()?;
    let median_of = |stage| {
        let timings = passes.iter().flatten().filter(|timing| timing.stage == stage);
        median_ms(timings.map(|timing| timing.ms.into()).collect())
    };
    Ok(passes[0].iter().map(|timing| (timing.stage, median_of(timing.stage))).collect())
}

/// Two median times: from a frame's flow in the back end's memory to its drawing in host memory, and from a
/// raw frame in host memory to its drawing on the GPU.
fn time_drawing(
    analysis: &mut Analysis,
    painter: &mut dyn Painter,
    config: &Config,
    count: u32,
) -> Result<[f64; 2]> {
    let measure = Measure { compare: Compare::Previous, ..config.measure };
    analysis.set_config(Config {
        measure,
        orientation: Orientation::default(),
        track: None,
        ..config.without_readings()
    })?;
    analysis.warp_pictures();
    analysis.seek(0);
    let draw_ms = median_of_runs(count, || {
        let mut measurement = analysis.read()?.expect("the frames have no end");
        // Asking for the compute time waits for the flow.
        analysis.solution()?.compute_ms()?;
        let started = Instant::now();
        painter.paint(analysis, &mut measurement).map(|_| started)
    })?;
    let screen_ms = median_of_runs(count, || {
        let started = Instant::now();
        let mut measurement = analysis.read()?.expect("the frames have no end");
        painter.paint_on_gpu(analysis, &mut measurement).map(|()| started)
    })?;
    Ok([draw_ms, screen_ms])
}

/// The median time of `count` runs, in milliseconds. `run` returns the instant when its timed part began.
fn median_of_runs(count: u32, mut run: impl FnMut() -> Result<Instant>) -> Result<f64> {
    /// The first runs pay for allocations and for the first kernel launches, and are not timed.
    const UNTIMED: usize = 4;
    let time_ms = |_| run().map(|started| started.elapsed().as_secs_f64() * 1e3);
    let mut times_ms: Vec<_> = (0..count as usize + UNTIMED).map(time_ms).collect::<Result<_>>()?;
    Ok(median_ms(times_ms.split_off(UNTIMED)))
}

/// How many points there are in A, and how many of them are followed to B.
fn count_tracks(stream: &mut FrameLoop, [a, b]: &[Frame; 2]) -> Result<[usize; 2]> {
    stream.push(a)?;
    let points = stream.computed.tracks.tracks.clone();
    stream.push(b)?;
    Ok([points.len(), followed(&points, &stream.computed.tracks.tracks).count()])
}

/// The median, rounded to a tenth of a microsecond.
fn median_ms(mut times_ms: Vec<f64>) -> f64 {
    times_ms.sort_by(f64::total_cmp);
    let middle = times_ms[(times_ms.len() - 1) / 2].midpoint(times_ms[times_ms.len() / 2]);
    (middle * 1e4).round() / 1e4
}
