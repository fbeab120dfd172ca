//! Writes to stdout on a thread of its own, so that a slow reader holds up nothing else.

use std::io::{self, ErrorKind, Write};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{SendTimeoutError, Sender, bounded};

use crate::error::{Error, Result};
use crate::output::job::StopCheck;

/// How soon a stop is noticed while the reader takes nothing.
const STOP_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Queued,
    Dropped,
    /// The reader has gone, or the job is stopped.
    Ended,
}

pub(super) struct StdoutWriter {
    queue: Sender<Vec<u8>>,
    thread: JoinHandle<io::Result<()>>,
    is_stopped: StopCheck,
}

impl StdoutWriter {
    pub fn new(max_waiting: usize, is_stopped: StopCheck) -> Self {
        let (queue, waiting) = bounded::<Vec<u8>>(max_waiting);
        let write =
            |bytes: Vec<u8>| io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush());
        Self {
            queue,
            thread: thread::spawn(move || waiting.into_iter().try_for_each(write)),
            is_stopped,
        }
    }

    /// Queues the bytes. If the queue is full, the call `waits` for room or else drops them whole.
    pub fn put(&self, mut bytes: Vec<u8>, waits: bool) -> Delivery {
        loop {
            match self.queue.send_timeout(bytes, if waits { STOP_INTERVAL } else { Duration::ZERO })
            {
                Ok(()) => return Delivery::Queued,
                Err(SendTimeoutError::Timeout(_)) if !waits => return Delivery::Dropped,
                Err(SendTimeoutError::Timeout(same)) if !(self.is_stopped)() => bytes = same,
                Err(_) => return Delivery::Ended,
            }
        }
    }

    /// Waits until all is written, but only a moment after a stop. A reader that has closed the pipe is no
    /// failure.
    pub fn finish(self) -> Result<()> {
        drop(self.queue);
        while !self.thread.is_finished() {
            let was_stopped = (self.is_stopped)();
            thread::sleep(if was_stopped { 4 * STOP_INTERVAL } else { STOP_INTERVAL / 10 });
            if was_stopped && !self.thread.is_finished() {
                return Ok(());
            }
        }
        match self.thread.join() {
            Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error::file("stdout", error))
            }
            _ => Ok(()),
        }
    }
}
