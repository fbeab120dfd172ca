//! The `lucas-kanade` method: patches are searched, matched and checked, and their vectors are then made
//! dense and refined.

pub(super) mod confidence;
pub(super) mod densify;
pub(super) mod energy;
pub(super) mod matching;
pub(super) mod patch;
pub(super) mod refine;
pub(super) mod reject_outliers;
pub(super) mod search;
mod templates;
pub(super) mod trend;
pub(super) mod warp;
