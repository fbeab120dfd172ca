//! Work that may block, such as a file dialog, kept off the window's thread.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::viewer::threads::Wake;

/// A dialog that "closes" sooner than this was never on the screen.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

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

/// Waits for a file dialog that has just been opened. It gives `None` if it was cancelled.
pub(crate) fn await_dialog(
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
) -> impl FnOnce() -> Result<Option<PathBuf>, &'static str> + Send + 'static {
    let opened = Instant::now();
    move || match pollster::block_on(dialog) {
        None if opened.elapsed() < QUICKEST_CANCEL => {
            Err("This desktop has no file dialog. Install zenity")
        }
        file => Ok(file.map(|file| file.path().into())),
    }
}
