//! A result that stays where it was computed, until it is read.

use std::sync::Arc;

use super::lattice::Lattice;
use crate::data::{FlowField, FlowGrid, Size};
use crate::error::Result;

/// A back end keeps so many results for use again: one being computed, one being read, and one
/// that its reader has yet to drop.
const POOLED_RESULTS: usize = 3;

/// The flow and the confidence of one pair. Later work never changes it, and its memory is used
/// again once the last clone is dropped.
pub(crate) type FieldHandle = Arc<dyn StoredField>;

/// A field in a back end's memory. Only what is read comes to the host.
pub(crate) trait StoredField: Send + Sync {
    fn size(&self) -> Size;

    fn flow(&self) -> Result<FlowField<'_>>;

    /// Row by row.
    fn confidence(&self) -> Result<&[f32]>;

    /// u, v and the confidence at the pixels of a lattice, row by row.
    fn samples(&self, lattice: &Lattice) -> Result<Vec<[f32; 3]>>;

    /// The same at every `step_px`-th pixel, which must be at least 1.
    fn grid(&self, step_px: usize) -> Result<FlowGrid> {
        let samples = self.samples(&Lattice::of_grid(self.size(), step_px))?;
        Ok(FlowGrid { frame_size: self.size(), step_px, samples })
    }

    /// Starts to bring the flow to the host, so that this overlaps the work on the next pair.
    fn prefetch_flow(&self) -> Result<()> {
        Ok(())
    }

    /// From the raw frame in the back end's memory to the field there. It waits for the field.
    fn compute_ms(&self) -> Result<f32>;
}

/// A field in the host's memory, row by row.
pub(crate) struct HostField {
    pub size: Size,
    pub flow_px: Vec<[f32; 2]>,
    pub confidence: Vec<f32>,
    pub compute_ms: f32,
}

impl HostField {
    /// All zero.
    pub fn new(size: Size) -> Self {
        let (flow_px, confidence) = (vec![[0.0; 2]; size.pixels()], vec![0.0; size.pixels()]);
        Self { size, flow_px, confidence, compute_ms: 0.0 }
    }
}

impl StoredField for HostField {
    fn size(&self) -> Size {
        self.size
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        Ok(FlowField::new(self.size, &self.flow_px))
    }

    fn confidence(&self) -> Result<&[f32]> {
        Ok(&self.confidence)
    }

    fn samples(&self, lattice: &Lattice) -> Result<Vec<[f32; 3]>> {
        Ok(lattice.sample(self.flow()?, &self.confidence))
    }

    fn compute_ms(&self) -> Result<f32> {
        Ok(self.compute_ms)
    }
}

/// Results that are handed out, and used again once nobody else holds them.
pub(crate) struct Pool<T>(Vec<Arc<T>>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Pool<T> {
    /// Has `fill` write to the first free result, or else to a `new` one. If the pool is full, the
    /// new one replaces the last, which its holders keep.
    pub fn fill(
        &mut self,
        new: impl FnOnce() -> Result<T>,
        fill: impl FnOnce(&mut T) -> Result<()>,
    ) -> Result<Arc<T>> {
        let free = match self.0.iter_mut().position(|result| Arc::get_mut(result).is_some()) {
            Some(free) => &mut self.0[free],
            None => {
                self.0.truncate(POOLED_RESULTS - 1);
                self.0.push_mut(Arc::new(new()?))
            }
        };
        fill(Arc::get_mut(free).expect("only the pool holds a free result"))?;
        Ok(free.clone())
    }
}
