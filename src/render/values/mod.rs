//! The picture and the flow that are to be drawn, and the numbers that layers show of them.

pub(crate) mod cell;
pub(crate) mod growing_mode;
pub(crate) mod numbers;
pub(crate) mod overview;
pub(crate) mod shown;
pub(super) mod shown_mode;
