//! Where frames leave the capture thread to be shown, and to be recorded.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Place;
use super::develop::Still;
use super::slot::Slot;
use crate::export::recorder::Intake;

/// The capture thread's end. Nothing here waits for the disk.
pub(super) struct Tap {
    pub stills: Slot<Still>,
    pub valve: Valve,
}

impl Tap {
    pub fn put(&self, still: Still) {
        self.valve.lock().take_if(|take| !take.accept(&still));
        self.stills.put(still);
    }
}

/// Shared with the pipeline's owner, so that a recording can be stopped while its source stalls.
#[derive(Clone, Default)]
pub(super) struct Valve(Arc<Mutex<Option<Take>>>);

impl Valve {
    pub fn set(&self, intake: Option<Intake>) {
        *self.lock() = intake.map(|intake| Take { intake, last: None });
    }

    pub fn is_open(&self) -> bool {
        self.lock().is_some()
    }

    fn lock(&self) -> MutexGuard<'_, Option<Take>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Take {
    intake: Intake,
    last: Option<Place>,
}

impl Take {
    /// Stores each frame once, and says whether the recording goes on. A jump back, as when a file
    /// loops, ends it, since times in a recording only run forward.
    fn accept(&mut self, still: &Still) -> bool {
        let place = still.place;
        match self.last {
            Some(last) if place.index < last.index => return place.run == last.run,
            Some(last) if place.index == last.index => {}
            last => {
                if let Some(last) = last.filter(|last| last.run == place.run) {
                    self.intake.count_gap(last.index, place.index);
                }
                if !self.intake.offer(still.frame.clone()) {
                    return false;
                }
            }
        }
        self.last = Some(place);
        true
    }
}
