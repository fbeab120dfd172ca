//! A source on a thread of its own, which reads the next frame while the last is worked on.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};

use crate::error::{Error, Result, Warning};
use crate::source::{Source, SourceInfo, TimedFrame};

/// How soon a stop is noticed while no frame comes.
const STOP_INTERVAL: Duration = Duration::from_millis(50);

/// Says whether the user has stopped the job.
pub(crate) type StopCheck = Arc<dyn Fn() -> bool + Send + Sync>;

/// A source that is yet to be opened, on the thread that will read it.
pub(crate) struct UnopenedSource {
    /// As messages call it.
    pub name: String,
    pub open: Box<dyn FnOnce() -> Result<Box<dyn Source>> + Send>,
}

/// The thread's end: the source, and the frame that has been read ahead with its warnings.
struct ReaderThread {
    source: Box<dyn Source>,
    ahead: Option<(Result<Option<TimedFrame>>, Vec<Warning>)>,
}

type SourceCall = Box<dyn FnOnce(&mut ReaderThread) + Send>;

/// Each wait for the thread fails once the job is stopped. The thread ends when this is dropped,
/// or after the read that it is in.
pub(crate) struct ReadAhead {
    info: SourceInfo,
    calls: Sender<SourceCall>,
    warnings: Vec<Warning>,
    is_stopped: StopCheck,
}

impl ReadAhead {
    pub fn open(unopened: UnopenedSource, is_stopped: StopCheck) -> Result<Self> {
        let ((calls, queue), (reply, opened)) = (unbounded::<SourceCall>(), bounded(1));
        thread::spawn(move || match (unopened.open)() {
            Err(error) => _ = reply.send(Err(error)),
            Ok(mut source) => {
                reply.send(Ok((source.info().clone(), source.take_warnings()))).ok();
                let mut reader = ReaderThread { source, ahead: None };
                queue.into_iter().for_each(|call| call(&mut reader));
            }
        });
        let (info, warnings) = wait(&opened, &is_stopped)??;
        Ok(Self { info, calls, warnings, is_stopped })
    }

    fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut ReaderThread) -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = bounded(1);
        self.calls.send(Box::new(move |reader| _ = reply.send(work(reader)))).ok();
        wait(&answer, &self.is_stopped)
    }
}

impl ReaderThread {
    fn next(&mut self) -> (Result<Option<TimedFrame>>, Vec<Warning>) {
        self.ahead.take().unwrap_or_else(|| (self.source.read(), self.source.take_warnings()))
    }
}

impl Source for ReadAhead {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let (frame, warnings) = self.call(ReaderThread::next)?;
        self.warnings.extend(warnings);
        if matches!(frame, Ok(Some(_))) {
            self.calls.send(Box::new(|reader| reader.ahead = Some(reader.next()))).ok();
        }
        frame
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        // A source tells of each fault once, so the warnings must not go with the frame.
        let (sought, warnings) = self.call(move |reader| {
            let warnings = reader.ahead.take().map(|(_, warnings)| warnings);
            (reader.source.seek(index), warnings)
        })?;
        self.warnings.extend(warnings.into_iter().flatten());
        sought
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    fn count_frames(&mut self) -> Result<Option<u64>> {
        self.call(|reader| reader.source.count_frames())?
    }
}

/// A stop comes before the end or the failure of a source, since Ctrl-C reaches a decoder too.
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
