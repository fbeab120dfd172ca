//! A thread's line to the pipeline's owner.

use std::sync::Arc;

use crossbeam_channel::Sender;

use super::messages::Event;
use crate::error::Warning;

/// The most events that may wait to be polled. Beyond that, the sending thread waits.
pub(super) const MAX_EVENTS: usize = 64;

/// Tells the pipeline's owner, from any thread, that there is something to poll.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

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

    /// Reports an event of a kind that may come without end, and returns whether it was taken. A hidden
    /// window polls nothing, and a recording must not wait for it, so room is left for [`Self::report`].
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
