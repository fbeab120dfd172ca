//! The methods that solve for the flow from Ix, Iy and It: `window`, `horn-schunck` and the polish.

mod bands;
pub(super) mod derivatives;
pub(super) mod horn_schunck;
pub(super) mod polish;
pub(super) mod reconsider;
pub(super) mod restrain;
pub(super) mod uncertainty;
pub(super) mod window;
