//! What one drawing shows, as plain data, and what carries over to the next.

mod arrow_cells;
mod arrows;
pub(crate) mod continuity;
pub(crate) mod deformed;
pub(crate) mod description;
pub(crate) mod layer;
pub(crate) mod placement;
mod range;
pub(crate) mod tone;
mod tracers;
pub(crate) mod visibility;
