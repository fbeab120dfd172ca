//! The network of the learned repair: its shape and its weights, for every back end.
//!
//! The network works on a level's cells, which are scale 0, and on ever larger blocks of them. Going up, each
//! block chooses among the 4x4 under it, and so gathers the mean and the slopes of one motion. Going down, each
//! mixes that with the motions of the nine blocks above it. The network gives only the weights of those mixes,
//! and how far off the result is likely to be. `training/network.py` is its twin in PyTorch.

pub(crate) mod constants;
mod shape;
mod weights;

pub(crate) use self::shape::SCALES;
pub(crate) use self::weights::{Layer, Weights};
