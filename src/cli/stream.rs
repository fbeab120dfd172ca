//! `flowvane stream`: each field's motion for another program, as soon as it is known.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::ops::Range;
use std::sync::Arc;

use super::console::{Failure, Outcome, tell, tell_inferences, warn};
use super::export::painter;
use super::live_flags::LiveFlags;
use super::setting_flags::for_source;
use super::values::parse_range;
use crate::analysis::RunOptions;
use crate::data::heap::keep_freed_memory;
use crate::output::job::{JobEvent, StopCheck, UnopenedSource};
use crate::output::live::LiveJob;
use crate::output::signal_guard::SignalGuard;
use crate::source::SourceSpec;

#[derive(clap::Args)]
pub(super) struct Args {
    /// camera:N, /dev/videoN, a video, a .ser file, a headerless raw file, a folder of images or a
    /// pattern such as 'run/cam0_*.png', a stream's URL, - for raw frames on stdin, or demo
    pub source: OsString,
    /// Only the fields with the numbers A up to B-1; either can be left out
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    pub frames: Option<Range<u64>>,
    /// Write the layers as uncompressed video in the place of JSON, for ffplay or ffmpeg
    #[arg(long)]
    pub overlay: bool,
    /// Play a recording or the demo at its own pace, and not as fast as it can be read
    #[arg(long)]
    pub realtime: bool,
}

pub(super) fn run(args: &Args, given: &RunOptions, live: &LiveFlags) -> Outcome {
    if args.overlay && std::io::stdout().is_terminal() {
        return Err(Failure::WrongCall(
            "the overlay is a video; pipe it into a player, as in `| ffplay -`".into(),
        ));
    }
    let spec = SourceSpec::parse(&args.source);
    let (config, options) = for_source(given, &spec)?.resolve()?;
    let job = LiveJob {
        backend: given.backend,
        config,
        frames: args.frames.clone().unwrap_or(0..u64::MAX),
        osc: live.osc,
        grid: live.grid,
        is_paced: args.realtime,
    };
    keep_freed_memory();
    let source = UnopenedSource::named(&spec, options);
    let painter = args.overlay.then(|| painter(&spec, job.backend)).transpose()?;
    let (signal_guard, mut is_endless) = (SignalGuard::raise(), spec == SourceSpec::Demo);
    let is_stopped: StopCheck = Arc::new(signal_guard.stop_check());
    let fields = job.run(source, painter, &is_stopped, &mut |event| match event {
        JobEvent::Started { source, backend } => {
            is_endless |= source.live;
            tell(format_args!("source: {source}\nback end: {backend}"));
        }
        JobEvent::Warned(warning) => warn([warning]),
        JobEvent::Inferred(inferences) => tell_inferences(&inferences),
        JobEvent::Progress(_) => {}
    })?;
    // Ctrl-C is the normal way to end an endless source.
    if is_endless && job.frames.end == u64::MAX && fields > 0 {
        signal_guard.absorb();
    }
    Ok(())
}
