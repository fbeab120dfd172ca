//! A lasting value that each process makes for itself, since a fork copies no threads.

use std::process;
use std::sync::{Mutex, PoisonError};

pub(crate) struct PerProcess<T: 'static> {
    make: fn() -> T,
    /// The last value, with the process that has made it.
    made: Mutex<Option<(u32, &'static T)>>,
}

impl<T> PerProcess<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { make, made: Mutex::new(None) }
    }

    pub fn get(&self) -> &'static T {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        made.take_if(|(owner, _)| *owner != process::id());
        made.get_or_insert_with(|| (process::id(), Box::leak(Box::new((self.make)())))).1
    }
}
