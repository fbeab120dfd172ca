//! Forces growing files out to the disk about once a second, on a thread of its own.

use std::fs::File;
use std::io;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_secs(1);

/// The syncing thread, which ends when the `Syncer` is dropped or the disk fails.
pub(super) struct Syncer {
    _keeps_going: Sender<()>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Syncer {
    pub fn start(files: Vec<File>) -> Self {
        let (sender, dropped) = channel();
        let thread = thread::spawn(move || {
            while dropped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                files.iter().try_for_each(File::sync_data)?;
            }
            Ok(())
        });
        Self { _keeps_going: sender, thread: Some(thread) }
    }

    /// Returns the disk's failure, once. The system also reports it only once.
    pub fn check(&mut self) -> io::Result<()> {
        let ended = self.thread.take_if(|thread| thread.is_finished());
        ended.and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}
