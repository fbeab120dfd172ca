//! A part of the library that Python's threads share, and that forked processes inherit.

use std::sync::{Mutex, PoisonError};
use std::{mem, process};

use flowvane::binding::on_own_threads;
use pyo3::prelude::*;

pub(crate) struct Shared<T> {
    /// This is `None` only while it is dropped.
    value: Option<Mutex<T>>,
    process: u32,
}

impl<T: Send> Shared<T> {
    pub fn new(value: T) -> Self {
        Self { value: Some(Mutex::new(value)), process: process::id() }
    }

    /// Works on the value without the GIL, which the holder of the lock may be waiting for.
    pub fn with<R: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R + Send) -> R {
        py.detach(|| self.with_detached(work))
    }

    /// Works on the value, on a thread that does not hold the GIL.
    pub fn with_detached<R: Send>(&self, work: impl FnOnce(&mut T) -> R + Send) -> R {
        let mutex = self.value.as_ref().expect("the value has not been dropped");
        let value = &mut *mutex.lock().unwrap_or_else(PoisonError::into_inner);
        on_own_threads(|| work(value))
    }
}

impl<T> Drop for Shared<T> {
    /// A forked process must not end its parent's decoder, or wait for its parent's threads and GPU.
    fn drop(&mut self) {
        if self.process != process::id() {
            mem::forget(self.value.take());
        }
    }
}
