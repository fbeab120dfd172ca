//! The `lucas-kanade` method: patches are searched and matched, and their vectors are then made
//! dense and refined.

pub(super) mod densify;
pub(super) mod energy;
pub(super) mod matching;
pub(super) mod median;
pub(super) mod patch;
pub(super) mod refine;
pub(super) mod search;
mod templates;
pub(super) mod warp;
