//! A channel that keeps only the newest values, so that a slow reader builds no backlog.

use crossbeam_channel::{Receiver, Sender, TrySendError, bounded};

/// The writing end of a slot. Dropping it disconnects the reader.
pub(super) struct Slot<T> {
    sender: Sender<T>,
    unread: Receiver<T>,
}

/// A slot that holds the newest `depth` unread values.
pub(super) fn slot<T>(depth: usize) -> (Slot<T>, Receiver<T>) {
    let (sender, receiver) = bounded(depth);
    (Slot { sender, unread: receiver.clone() }, receiver)
}

impl<T> Slot<T> {
    /// Stores a value without waiting. If the slot is full, its oldest value is dropped.
    pub fn put(&self, mut value: T) {
        while let Err(TrySendError::Full(refused)) = self.sender.try_send(value) {
            value = refused;
            self.unread.try_recv().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_values_stay_and_outlive_the_writer() {
        let (slot, receiver) = slot(2);
        (0..5).for_each(|value| slot.put(value));
        drop(slot);
        assert_eq!(receiver.iter().collect::<Vec<_>>(), [3, 4]);
    }
}
