//! What the names in a folder say.

mod counter;
pub(super) mod series;
