//! Runs long work on a thread of its own, while the calling thread attends to all that needs Python: it reads the
//! frames of an array, passes on the progress and the warnings, and takes Ctrl-C.

use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use flowvane::binding::{Array, ArrayStack, Input, Watch};
use pyo3::prelude::*;

use crate::images::Image;
use crate::messages::raised;

/// How soon Ctrl-C is noticed, and how often the progress is passed on.
const INTERVAL: Duration = Duration::from_millis(40);

/// A source's name, or the number of frames of an array.
#[derive(FromPyObject)]
pub(crate) enum Source {
    Count(u64),
    Name(OsString),
}

enum Request {
    /// The index of a frame, and where to send it.
    Frame(u64, Sender<Array>),
    /// The work has ended.
    End,
}

/// Attends to one piece of work at a time. A request that comes between two waits for the second.
pub(crate) struct Attendant {
    pub watch: Watch,
    sender: Sender<Request>,
    requests: Mutex<Receiver<Request>>,
}

impl Attendant {
    pub fn new() -> Self {
        let (sender, requests) = channel();
        Self { watch: Watch::default(), sender, requests: Mutex::new(requests) }
    }

    pub fn input(&self, source: Source) -> Input {
        let sender = self.sender.clone();
        let read = Box::new(move |index| {
            let (reply, frame) = channel();
            sender.send(Request::Frame(index, reply)).ok()?;
            frame.recv().ok()
        });
        match source {
            Source::Count(count) => Input::Arrays(ArrayStack { count, read }),
            Source::Name(name) => Input::Named(name),
        }
    }

    /// Does the work for a `caller`, which is a `_caller.Caller`. An exception stops the work, and is raised once
    /// that has ended.
    pub fn attend<T: Send>(
        &self,
        caller: &Bound<'_, PyAny>,
        work: impl FnOnce() -> flowvane::Result<T> + Send,
    ) -> PyResult<T> {
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let outcome = catch_unwind(AssertUnwindSafe(work));
                self.sender.send(Request::End).ok();
                outcome
            })?;
            let (mut served, mut reported) = (Ok(()), Instant::now());
            loop {
                let request = caller.py().detach(|| {
                    let requests = self.requests.lock().unwrap_or_else(PoisonError::into_inner);
                    requests.recv_timeout(INTERVAL).ok()
                });
                let has_ended = matches!(request, Some(Request::End));
                if let Some(Request::Frame(index, reply)) = request {
                    served = served.and_then(|()| self.send_frame(caller, index, &reply));
                }
                if has_ended || reported.elapsed() >= INTERVAL {
                    (served, reported) =
                        (served.and_then(|()| self.report(caller)), Instant::now());
                }
                if served.is_err() {
                    self.watch.stop();
                }
                if has_ended {
                    break;
                }
            }
            let outcome = caller.py().detach(|| worker.join()).flatten();
            // Ctrl-C reaches a decoder too, and outranks its failure.
            served.and(outcome.unwrap_or_else(|panic| resume_unwind(panic)).map_err(raised))
        })
    }

    fn send_frame(
        &self,
        caller: &Bound<'_, PyAny>,
        index: u64,
        reply: &Sender<Array>,
    ) -> PyResult<()> {
        let read = || caller.call_method1("frame", (index,))?.extract::<Image<'_>>()?.borrowed();
        // The work must know of the stop before it finds that its frame does not come.
        let (array, _) = read().inspect_err(|_| self.watch.stop())?;
        reply.send(array).ok();
        Ok(())
    }

    fn report(&self, caller: &Bound<'_, PyAny>) -> PyResult<()> {
        caller.py().check_signals()?;
        let (done, expected) = self.watch.progress();
        caller.call_method1("report", (done, expected, self.watch.take_warnings())).map(drop)
    }
}
