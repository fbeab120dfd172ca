//! Threads that read and write fields while the next ones are computed.

use std::collections::VecDeque;
use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use crate::analysis::{Accumulator, Measurement};
use crate::data::Size;
use crate::engine::fork::on_spawned_thread;
use crate::error::{Error, Result};

/// The most writer threads. Ten keep up with the fastest GPU, even where they compress images.
const MAX_THREADS: usize = 10;
/// The most memory for the fields that the threads hold, unless one field alone takes more.
const MAX_BYTES: usize = 1 << 28;

/// The writer pool. Each task has a thread of its own, and the outcomes are given in order. Dropping the pool
/// waits for the threads, so that no file is left half written.
pub(crate) struct WriterPool<T> {
    threads: VecDeque<JoinHandle<Result<T>>>,
    max_threads: usize,
}

impl<T: Send + 'static> WriterPool<T> {
    pub fn for_fields_of(size: Size) -> Self {
        let fitting = MAX_BYTES / (size.pixels() * size_of::<[f32; 3]>());
        let max_threads = fitting.min(rayon::current_num_threads()).clamp(1, MAX_THREADS);
        Self { threads: VecDeque::new(), max_threads }
    }

    /// Waits until there is room, and starts the work. Gives the outcomes that have come meanwhile.
    pub fn start(&mut self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<Vec<T>> {
        let outcomes = self.wait_until(self.max_threads - 1)?;
        let thread = thread::Builder::new().spawn(|| on_spawned_thread(work)).map_err(|error| {
            Error::Memory(format!("a thread for the export cannot be started ({error})"))
        })?;
        self.threads.push_back(thread);
        Ok(outcomes)
    }

    /// Feeds fields to an accumulator, whose readers run while the next fields are computed.
    pub fn accumulate(
        mut self,
        fields: impl Iterator<Item = Result<Measurement>>,
        accumulator: &mut impl Accumulator<Part = T>,
    ) -> Result<()> {
        for measurement in fields {
            let parts = self.start(accumulator.reader(measurement?))?;
            parts.into_iter().try_for_each(|part| accumulator.add(part))?;
        }
        self.finish()?.into_iter().try_for_each(|part| accumulator.add(part))
    }

    /// Waits for the remaining tasks, and returns their outcomes.
    pub fn finish(&mut self) -> Result<Vec<T>> {
        self.wait_until(0)
    }

    fn wait_until(&mut self, max_left: usize) -> Result<Vec<T>> {
        let next = || {
            let is_full = self.threads.len() > max_left;
            let thread = self.threads.pop_front_if(|thread| is_full || thread.is_finished())?;
            Some(thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
        };
        std::iter::from_fn(next).collect()
    }
}

impl<T> Drop for WriterPool<T> {
    fn drop(&mut self) {
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn outcomes_come_in_order_and_end_at_the_first_failure() {
        let (mut pool, (release, released)) =
            (WriterPool { threads: VecDeque::new(), max_threads: 3 }, channel());
        let mut outcomes = pool.start(move || Ok(released.recv().unwrap())).unwrap();
        outcomes.extend(pool.start(move || Ok(2).inspect(|_| release.send(1).unwrap())).unwrap());
        outcomes.extend(pool.finish().unwrap());
        assert_eq!(outcomes, [1, 2]);
        let fail = |words: &'static str| move || Err(Error::Invalid(words.into()));
        let failure = pool
            .start(fail("first"))
            .and_then(|_| pool.start(fail("second")))
            .and_then(|_| pool.finish());
        assert_eq!(failure.unwrap_err().to_string(), "first");
    }
}
