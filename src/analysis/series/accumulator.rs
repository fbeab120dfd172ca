//! What builds up over the fields of a run.

use crate::analysis::run::measurement::Measurement;
use crate::error::Result;

/// Takes in field after field. The part of the work that waits for a GPU can be left to other threads.
pub(crate) trait Accumulator {
    /// What the accumulator needs of one field.
    type Part: Send + 'static;

    /// Gives the work that reads a field's part, which any thread can do. That work keeps only what it needs of
    /// the measurement, so that the frames' memory is soon used again.
    fn reader(
        &mut self,
        measurement: Measurement,
    ) -> impl FnOnce() -> Result<Self::Part> + Send + 'static;

    /// Takes in the parts, in the order of their readers.
    fn add(&mut self, part: Self::Part) -> Result<()>;

    /// Reads a field and takes it in, on this thread.
    #[cfg(any(test, feature = "viewer"))]
    fn take_in(&mut self, measurement: &mut Measurement) -> Result<()> {
        let part = self.reader(measurement.clone())()?;
        self.add(part)
    }
}
