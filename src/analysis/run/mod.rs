//! The run: an [`Analysis`](crate::Analysis) takes a source through all the other folders.

pub(crate) mod analysis;
pub(crate) mod batch;
pub(crate) mod measurement;
pub(crate) mod options;
pub(crate) mod pending;
mod scanning;
#[cfg(feature = "viewer")]
mod viewing;
