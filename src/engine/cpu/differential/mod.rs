//! The methods that solve for the flow from Ix, Iy and It: `window`, `horn-schunck` and the polish.

mod bands;
mod border;
pub(super) mod derivatives;
pub(super) mod horn_schunck;
pub(super) mod polish;
pub(super) mod preserve_edges;
pub(super) mod uncertainty;
pub(super) mod window;
pub(super) mod zero_flow_test;
