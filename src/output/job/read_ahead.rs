//! A source on a thread of its own, which reads the next frame while the last is worked on.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};

use crate::data::task::Task;
use crate::engine::fork::on_spawned_thread;
use crate::error::{Error, Result, Warning};
use crate::source::{self, Source, SourceInfo, SourceOptions, SourceSpec, TimedFrame};

/// How soon a stop is noticed while no frame comes.
const STOP_INTERVAL: Duration = Duration::from_millis(50);

/// Says whether the user has stopped the job.
pub(crate) type StopCheck = Arc<dyn Fn() -> bool + Send + Sync>;

/// A source that is yet to be opened, on the thread that will read it.
pub(crate) struct UnopenedSource {
    /// The source's name in messages.
    pub name: String,
    pub open: Box<dyn FnOnce() -> Result<Box<dyn Source>> + Send>,
}

impl UnopenedSource {
    /// A source by its name. A file or a folder is opened from now on, while the back end starts.
    pub fn named(spec: &SourceSpec, options: SourceOptions) -> Self {
        let own = spec.clone();
        let mut open: Box<dyn FnOnce() -> _ + Send> =
            Box::new(move || source::open_at_size(&own, &options));
        if matches!(spec, SourceSpec::Path(path) if path.is_file() || path.is_dir()) {
            let opening = Task::start(open);
            open = Box::new(move || opening.finish());
        }
        Self { name: spec.to_string(), open }
    }
}

type SourceCall = Box<dyn FnOnce(&mut dyn Source) + Send>;

/// The result of one read, with its warnings.
type FrameRead = (Result<Option<TimedFrame>>, Vec<Warning>);

/// A source that is read one frame ahead on a thread. Each wait for the thread fails once the job is stopped.
/// The thread ends when the `ReadAhead` is dropped, or after the read that it is in.
pub(crate) struct ReadAhead {
    info: SourceInfo,
    calls: Sender<SourceCall>,
    /// The pending read of the next frame.
    ahead: Option<Receiver<FrameRead>>,
    warnings: Vec<Warning>,
    is_stopped: StopCheck,
}

impl ReadAhead {
    pub fn open(unopened: UnopenedSource, is_stopped: StopCheck) -> Result<Self> {
        let ((calls, queue), (reply, opened)) = (unbounded::<SourceCall>(), bounded(1));
        let serve = move || match (unopened.open)() {
            Err(error) => _ = reply.send(Err(error)),
            Ok(mut source) => {
                reply.send(Ok((source.info().clone(), source.take_warnings()))).ok();
                queue.into_iter().for_each(|call| call(&mut *source));
            }
        };
        thread::spawn(|| on_spawned_thread(serve));
        let (info, warnings) = wait(&opened, &is_stopped)??;
        Ok(Self { info, calls, ahead: None, warnings, is_stopped })
    }

    fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Source) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (reply, answer) = bounded(1);
        self.calls.send(Box::new(move |source| _ = reply.send(work(source)))).ok();
        answer
    }

    fn ask_for_frame(&self) -> Receiver<FrameRead> {
        self.ask(|source| (source.read(), source.take_warnings()))
    }

    /// Waits for a read. A source reports each fault once, so the warnings are kept even if the frame is not.
    fn receive(&mut self, read: &Receiver<FrameRead>) -> Result<Result<Option<TimedFrame>>> {
        let (frame, warnings) = wait(read, &self.is_stopped)?;
        self.warnings.extend(warnings);
        Ok(frame)
    }
}

impl Source for ReadAhead {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let read = self.ahead.take().unwrap_or_else(|| self.ask_for_frame());
        let frame = self.receive(&read)??;
        self.ahead = frame.is_some().then(|| self.ask_for_frame());
        Ok(frame)
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.ahead.take().map(|read| self.receive(&read)).transpose()?;
        wait(&self.ask(move |source| source.seek(index)), &self.is_stopped)?
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    fn count_frames(&mut self) -> Result<Option<u64>> {
        wait(&self.ask(|source| source.count_frames()), &self.is_stopped)?
    }
}

/// Waits for an answer. A stop outranks the source's end or failure, since Ctrl-C reaches a decoder too.
fn wait<T>(answer: &Receiver<T>, is_stopped: &StopCheck) -> Result<T> {
    loop {
        match answer.recv_timeout(STOP_INTERVAL) {
            _ if is_stopped() => return Err(Error::Invalid("the job was stopped".into())),
            Ok(answer) => return Ok(answer),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Error::Invalid("the reading of the source has broken off".into()));
            }
        }
    }
}
