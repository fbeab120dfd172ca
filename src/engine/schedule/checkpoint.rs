//! What the stages leave behind, so that tests can compare back ends stage by stage.

use super::build::Schedule;
use super::stage::{ConfidenceId, DerivativesId, FlowId, PairStage, PatchesId};

/// Values of the later frame or of the forward direction, row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Checkpoint {
    Luma {
        level: usize,
    },
    /// Black and white.
    Tones,
    Vectors(PatchesId),
    Misfits(PatchesId),
    Flow(FlowId),
    Derivatives(DerivativesId),
    Confidence(ConfidenceId),
}

impl Schedule {
    /// The levels come first, from level 0 up.
    pub fn checkpoints(&self) -> Vec<Checkpoint> {
        let levels = (0..self.level_sizes.len()).map(|level| Checkpoint::Luma { level });
        let of_pair = self.pair_stages.iter().flat_map(|stage| match *stage {
            PairStage::RejectOutliers { matched, checked, filled, .. } => {
                vec![
                    Checkpoint::Vectors(matched),
                    Checkpoint::Misfits(checked),
                    Checkpoint::Vectors(filled),
                ]
            }
            PairStage::Detail { to, .. } => vec![Checkpoint::Derivatives(to)],
            PairStage::Uncertainty { to, .. } => vec![Checkpoint::Confidence(to)],
            _ => Vec::new(),
        });
        let flows = (0..self.buffers.flows.len()).map(|flow| Checkpoint::Flow(FlowId(flow)));
        levels.chain([Checkpoint::Tones]).chain(of_pair).chain(flows).collect()
    }
}
