//! The learned repair of a level's flow, and its uncertainty. `engine/network` explains the network.
//!
//! All of it works on 16 cells or blocks of a row at a time.

mod blend;
mod channels;
pub(super) mod cues;
mod layer;
mod math;
mod pull;
mod push;
mod stage;

pub(super) use self::stage::Repair;
