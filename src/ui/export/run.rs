//! An export under way, on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use super::overlay_painter;
use crate::batch::{Feed, Job, News, Progress};
use crate::error::{Error, Result};
use crate::export::recorder::Intake;
use crate::export::{Format, Shield};
use crate::pipeline::Wake;
use crate::settings::Orientation;
use crate::source::{Source, SourceInfo, SourceSpec, TimedFrame};

/// A damaged file can give a warning for each frame.
const MOST_WARNINGS: usize = 2;

pub(super) struct Run {
    /// It takes the window's own frames.
    pub is_live: bool,
    thread: JoinHandle<Result<String>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    progress: Mutex<Option<Progress>>,
    is_stopped: AtomicBool,
}

impl Run {
    pub fn start(job: Job, feed: Feed, spec: SourceSpec, is_live: bool, wake: Wake) -> Self {
        let shared = Arc::new(Shared::default());
        let own = shared.clone();
        let thread = thread::spawn(move || {
            let outcome = work(&job, feed, &spec, &own);
            wake();
            outcome
        });
        Self { is_live, thread, shared }
    }

    pub fn progress(&self) -> Option<Progress> {
        *self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner)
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

fn work(job: &Job, feed: Feed, spec: &SourceSpec, shared: &Shared) -> Result<String> {
    let painter = (job.format == Format::Overlay).then(|| overlay_painter(spec, &job.saved));
    let (shield, mut warnings) = (Shield::raise(), Vec::new());
    let is_stopped = || shared.is_stopped.load(Relaxed) || shield.is_hit();
    let report = job.run(feed, painter.transpose()?, &is_stopped, &mut |news| match news {
        News::Progress(progress) => {
            *shared.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
        }
        News::Warned(warning) if warnings.len() < MOST_WARNINGS => warnings.push(warning),
        News::Warned(_) | News::Started { .. } => {}
    })?;
    warnings.insert(0, format!("The export {report}"));
    Ok(warnings.join("; "))
}

/// A feed of the frames that the pipeline gives to the intake.
pub(super) fn tap(info: SourceInfo, orientation: Orientation) -> (Intake, Feed) {
    let ((intake, frames), name) = (Intake::new(&info.layout), info.name.clone());
    let open = Box::new(move || Ok(orientation.wrap(Box::new(Tapped { info, frames }))));
    (intake, Feed { name, open })
}

struct Tapped {
    info: SourceInfo,
    frames: Receiver<(Arc<TimedFrame>, SystemTime)>,
}

impl Source for Tapped {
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
