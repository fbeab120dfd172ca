//! What another thread sees of work that is under way, and how it stops that work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::messages::with_keywords;
use crate::output::job::{JobEvent, Progress, StopCheck};

/// The progress and the warnings of some work. Clones watch the same work.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<Watched>);

#[derive(Debug, Default)]
struct Watched {
    is_stopped: AtomicBool,
    news: Mutex<(Progress, Vec<String>)>,
}

impl Watch {
    /// Ends the work soon, and any later work under this watch at once.
    pub fn stop(&self) {
        self.0.is_stopped.store(true, Ordering::Relaxed);
    }

    /// The number of pairs that are done, and that of all pairs if it is known.
    pub fn progress(&self) -> (u64, Option<u64>) {
        let Progress { done, expected } = self.news().0;
        (done, expected)
    }

    /// The warnings and the inferences since the last call, in words for the user.
    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut self.news().1)
    }

    pub(super) fn stop_check(&self) -> StopCheck {
        let watched = self.0.clone();
        Arc::new(move || watched.is_stopped.load(Ordering::Relaxed))
    }

    pub(super) fn tell(&self, event: JobEvent) {
        let (progress, warnings) = &mut *self.news();
        match event {
            JobEvent::Started { .. } => {}
            JobEvent::Progress(now) => *progress = now,
            JobEvent::Warned(warning) => warnings.push(with_keywords(&warning.with_flags())),
            JobEvent::Inferred(inferred) => warnings.push(with_keywords(&inferred.with_flags())),
        }
    }

    fn news(&self) -> MutexGuard<'_, (Progress, Vec<String>)> {
        self.0.news.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
