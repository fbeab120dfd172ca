//! Takes frames through all stages, and gives a [`Measurement`](crate::Measurement) for each pair.

pub(super) mod analysis;
mod following;
pub(super) mod measurement;
pub(super) mod options;
pub(super) mod pair_run;
mod ranges;
mod scanning;
pub(super) mod tracks;
#[cfg(feature = "viewer")]
pub(super) mod viewing;
mod warping;
