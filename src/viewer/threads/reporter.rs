//! A thread's line to the pipeline's owner.

use std::sync::Arc;

use crossbeam_channel::Sender;

use super::messages::Event;
use crate::error::Warning;

/// Events that may wait to be polled. Beyond that, their thread waits.
pub(super) const MAX_EVENTS: usize = 64;

/// Tells the pipeline's owner, from any thread, that there is something to poll.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

/// A thread's line to the pipeline's owner.
#[derive(Clone)]
pub(super) struct Reporter {
    pub events: Sender<Event>,
    pub wake: Wake,
}

impl Reporter {
    pub fn report(&self, event: Event) {
        if self.events.send(event).is_ok() {
            (self.wake)();
        }
    }

    /// For what may come without end. A hidden window polls nothing, and a recording must not wait
    /// for it, so this leaves room for [`Self::report`]. Says whether the event was taken.
    pub fn offer(&self, event: Event) -> bool {
        let has_room = self.events.len() < MAX_EVENTS / 2;
        if has_room {
            self.report(event);
        }
        has_room
    }

    pub fn warn(&self, warnings: Vec<Warning>) {
        for warning in warnings {
            self.offer(Event::Warned(warning.with_flags()));
        }
    }
}
