//! An export under way, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use super::estimate::Estimate;
use crate::error::{Error, Result};
use crate::output::job::{Job, JobEvent, StopCheck, UnopenedSource};
use crate::output::overlay::overlay_painter;
use crate::output::recorder::RecorderInput;
use crate::output::signal_guard::SignalGuard;
use crate::source::{Source, SourceInfo, SourceSpec, TimedFrame};
use crate::viewer::threads::Wake;

/// The most warnings that are kept, since a damaged file can give one for each frame.
const MAX_WARNINGS: usize = 2;
/// The most lines whose discharge the notice of an export states.
const MAX_DISCHARGES: usize = 3;

pub(crate) struct RunningExport {
    /// Whether the export takes the window's own live frames.
    pub is_live: bool,
    thread: JoinHandle<Result<String>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    estimate: Estimate,
    is_stopped: AtomicBool,
}

impl RunningExport {
    pub fn start(
        job: Job,
        unopened: UnopenedSource,
        spec: SourceSpec,
        is_live: bool,
        wake: Wake,
    ) -> Self {
        let shared = Arc::new(Shared::default());
        let own = shared.clone();
        let thread = thread::spawn(move || {
            let outcome = work(&job, unopened, &spec, &own);
            wake();
            outcome
        });
        Self { is_live, thread, shared }
    }

    pub fn progress(&self) -> Option<&Estimate> {
        Some(&self.shared.estimate).filter(|estimate| estimate.has_started())
    }

    pub fn stop(&self) {
        self.shared.is_stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.shared.is_stopped.load(Relaxed)
    }

    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the end, and tells what was written.
    pub fn finish(self) -> Result<String> {
        self.thread.join().unwrap_or_else(|_| Err(Error::Invalid("its thread broke off".into())))
    }
}

fn work(
    job: &Job,
    unopened: UnopenedSource,
    spec: &SourceSpec,
    shared: &Arc<Shared>,
) -> Result<String> {
    let painter = job.format.is_drawn().then(|| overlay_painter(spec, job.backend));
    let (signal_guard, mut warnings) = (SignalGuard::raise(), Vec::new());
    let (own, is_hit) = (shared.clone(), signal_guard.stop_check());
    let is_stopped: StopCheck = Arc::new(move || own.is_stopped.load(Relaxed) || is_hit());
    let report = job.run(unopened, painter.transpose()?, &is_stopped, &mut |news| match news {
        JobEvent::Progress(progress) => shared.estimate.update(progress),
        JobEvent::Warned(warning) if warnings.len() < MAX_WARNINGS => {
            warnings.push(warning.with_flags())
        }
        JobEvent::Inferred(inferences) => warnings.push(inferences.to_string()),
        JobEvent::Warned(_) | JobEvent::Started { .. } => {}
    })?;
    let mut news = vec![format!("The export {report}")];
    news.extend(report.discharges.into_iter().take(MAX_DISCHARGES).chain(warnings));
    Ok(news.join("; "))
}

/// Makes a recorder input, and a source of the frames that the pipeline gives to it.
pub(crate) fn live_source(info: SourceInfo) -> (RecorderInput, UnopenedSource) {
    let ((recorder_input, frames), name) = (RecorderInput::new(&info.layout), info.name.clone());
    let open = Box::new(move || Ok(Box::new(LiveFrames { info, frames }) as Box<dyn Source>));
    (recorder_input, UnopenedSource { name, open })
}

struct LiveFrames {
    info: SourceInfo,
    frames: Receiver<(Arc<TimedFrame>, SystemTime)>,
}

impl Source for LiveFrames {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        Ok(self.frames.recv().ok().map(|(frame, _)| Arc::unwrap_or_clone(frame)))
    }

    fn seek(&mut self, _: u64) -> Result<()> {
        Err(Error::Invalid("a live source cannot go to another frame".into()))
    }
}
