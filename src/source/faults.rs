//! Faults that did not stop a source, kept until the user is told.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::error::Warning;

/// The number of faults that are reported in full at a time. The rest are only counted.
const MAX_TOLD: usize = 10;

/// A source's faults. Each is reported once, however often a loop or a seek meets it.
#[derive(Default)]
pub(super) struct Faults {
    waiting: Vec<Warning>,
    further: u64,
    met: HashSet<u64>,
    hasher: RandomState,
}

impl Faults {
    pub fn add(&mut self, fault: impl Into<Warning>) {
        let fault = fault.into();
        if !self.met.insert(self.hasher.hash_one(&fault)) {
            return;
        }
        if self.waiting.len() < MAX_TOLD {
            self.waiting.push(fault);
        } else {
            self.further += 1;
        }
    }

    pub fn take(&mut self) -> Vec<Warning> {
        if self.further > 0 {
            self.waiting
                .push(format!("further faults: {}", std::mem::take(&mut self.further)).into());
        }
        std::mem::take(&mut self.waiting)
    }
}

impl<T: Into<Warning>> FromIterator<T> for Faults {
    fn from_iter<I: IntoIterator<Item = T>>(faults: I) -> Self {
        let mut all = Self::default();
        faults.into_iter().for_each(|fault| all.add(fault));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_is_told_once_and_a_flood_is_counted() {
        let mut faults: Faults = (0..50).map(|number| (number % 25).to_string()).collect();
        assert_eq!(faults.take()[9..], ["9".into(), "further faults: 15".into()]);
        faults.add("3");
        assert!(faults.take().is_empty());
    }
}
