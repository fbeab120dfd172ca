//! Work that may block, such as a file dialog, kept off the window's thread.

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use crate::viewer::threads::Wake;

/// Work that may block, done on a thread of its own so that the window never waits.
pub(crate) struct BackgroundTask<T> {
    outcome: Option<Receiver<T>>,
    wake: Wake,
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn new(wake: Wake) -> Self {
        Self { outcome: None, wake }
    }

    pub fn is_running(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn start(&mut self, work: impl FnOnce() -> T + Send + 'static) {
        let ((sender, receiver), wake) = (channel(), self.wake.clone());
        self.outcome = Some(receiver);
        thread::spawn(move || {
            sender.send(work()).ok();
            wake();
        });
    }

    pub fn take(&mut self) -> Option<T> {
        let outcome = self.outcome.as_ref()?.try_recv().ok()?;
        self.outcome = None;
        Some(outcome)
    }
}
