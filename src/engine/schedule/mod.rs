//! The work as data: a list of stages over numbered buffers, which every back end runs.
//!
//! A schedule lists stages and not launches, since a GPU fuses some steps that the CPU takes one by one.

mod build;
mod checkpoint;
pub(super) mod stage;

pub(crate) use self::build::{Schedule, Work};
pub(crate) use self::checkpoint::{Checkpoint, PyramidValues};
pub(crate) use self::stage::{
    ConfidenceId, DerivativesId, Extent, FlowId, FrameStage, PairStage, PatchesId, Prior,
    RepairInputs, WarpId,
};
