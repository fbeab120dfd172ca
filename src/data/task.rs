//! Work that starts on another thread before its result is needed.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::per_process::PerProcess;
use crate::error::Result;

/// The tasks have threads of their own, so that a long one never holds up a stage of the flow.
static POOL: PerProcess<ThreadPool> =
    PerProcess::new(|| ThreadPoolBuilder::new().build().expect("the system starts threads"));

type Work<T> = Box<dyn FnOnce() -> T + Send>;

/// A piece of work and its coming result. Dropping a task that has not begun cancels it.
pub(crate) struct Task<T> {
    /// The work, until a thread takes it.
    work: Arc<Mutex<Option<Work<T>>>>,
    outcome: Receiver<std::thread::Result<T>>,
}

impl<T: Send + 'static> Task<T> {
    /// Queues the work, which must not wait for another task.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let work = Arc::new(Mutex::new(Some(Box::new(work) as Work<T>)));
        let (queued, (sender, outcome)) = (Arc::downgrade(&work), channel());
        POOL.get().spawn(move || {
            if let Some(work) = queued.upgrade().and_then(|work| take(&work)) {
                sender.send(catch_unwind(AssertUnwindSafe(work))).ok();
            }
        });
        Self { work, outcome }
    }

    /// The result. Work that has not begun is done on this thread.
    pub fn finish(self) -> T {
        match take(&self.work) {
            Some(work) => work(),
            None => {
                let outcome = self.outcome.recv().expect("work that has begun has an outcome");
                outcome.unwrap_or_else(|panic| resume_unwind(panic))
            }
        }
    }
}

/// A value that a task changes while its owner goes on, one change at a time.
pub(crate) struct Offloaded<T> {
    /// The value, unless the change has it.
    value: Option<T>,
    change: Option<Task<(T, Result<()>)>>,
}

impl<T: Send + 'static> Offloaded<T> {
    pub fn new(value: T) -> Self {
        Self { value: Some(value), change: None }
    }

    /// Waits for the last change. If that has failed, its error is given once.
    pub fn get(&mut self) -> Result<&mut T> {
        if let Some((value, outcome)) = self.change.take().map(Task::finish) {
            self.value = Some(value);
            outcome?;
        }
        Ok(self.value.as_mut().expect("a change gives the value back"))
    }

    /// Waits for the last change, and starts another.
    pub fn start(
        &mut self,
        change: impl FnOnce(&mut T) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.get()?;
        self.change = self.value.take().map(|mut value| {
            Task::start(move || {
                let outcome = change(&mut value);
                (value, outcome)
            })
        });
        Ok(())
    }
}

impl<T: Default + Send + 'static> Default for Offloaded<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

/// How many tasks can run at once.
pub(crate) fn task_threads() -> usize {
    POOL.get().current_num_threads()
}

fn take<T>(work: &Mutex<Option<T>>) -> Option<T> {
    work.lock().unwrap_or_else(PoisonError::into_inner).take()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_task_gives_its_own_result_whichever_thread_runs_it() {
        let (begin, begun) = channel();
        let first = Task::start(move || begin.send(()).is_ok());
        begun.recv().unwrap();
        assert!(first.finish());
        let tasks = Vec::from_iter((0..100).map(|number| Task::start(move || 2 * number)));
        assert!(tasks.into_iter().rev().map(Task::finish).eq((0..100).rev().map(|it| 2 * it)));
    }

    #[test]
    fn an_offloaded_value_takes_its_changes_in_order_and_outlasts_one_that_fails() {
        let mut digits = Offloaded::new(0);
        for digit in 1..=5 {
            digits
                .start(move |all| {
                    *all = 10 * *all + digit;
                    Ok(())
                })
                .unwrap();
        }
        digits.start(|_| Err(crate::error::Error::Gpu("it is gone".into()))).unwrap();
        assert!(digits.get().is_err());
        assert_eq!(*digits.get().unwrap(), 12345);
    }
}
