//! What builds up over the fields of a run.

use crate::analysis::run::measurement::Measurement;
use crate::error::Result;

/// Takes in field after field. The part of the work that waits for a GPU can be left to other threads.
pub(crate) trait Accumulator {
    /// What the accumulator needs of one field.
    type Part: Send + 'static;

    /// Gives the work that reads the next field's part, which any thread can do.
    fn reader(&mut self) -> impl FnOnce(&mut Measurement) -> Result<Self::Part> + Send + 'static;

    /// Takes in the parts, in the order of their readers.
    fn add(&mut self, part: Self::Part) -> Result<()>;

    /// Reads a field and takes it in, on this thread.
    #[cfg(any(test, feature = "viewer"))]
    fn take_in(&mut self, measurement: &mut Measurement) -> Result<()> {
        let part = self.reader()(measurement)?;
        self.add(part)
    }
}
