//! The outputs of the stages, by which back ends are compared stage by stage.

use super::stage::{ConfidenceId, DerivativesId, FlowId, PairStage, PatchesId, WarpId};

/// A frame's black and white, and its levels row by row.
pub(crate) struct PyramidValues {
    pub intensity_range: [f32; 2],
    pub levels: Vec<Vec<f32>>,
}

/// A buffer that a pair stage writes. Its values are laid out as a GPU holds them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Checkpoint {
    Patches(PatchesId),
    Flow(FlowId),
    Warp(WarpId),
    Details(DerivativesId),
    Spline(DerivativesId),
    Derivatives(DerivativesId),
    Confidence(ConfidenceId),
    ResultFlow,
    ResultConfidence,
}

impl PairStage {
    pub fn outputs(self) -> Vec<Checkpoint> {
        use Checkpoint::*;
        match self {
            Self::Search { to, .. } | Self::Inherit { to, .. } | Self::Match { to, .. } => {
                vec![Patches(to)]
            }
            Self::Repair { inputs, to, .. } => vec![Flow(inputs.flow), Confidence(to)],
            Self::Densify { to, warp, .. } => {
                [Flow(to)].into_iter().chain(warp.map(Warp)).collect()
            }
            Self::Refine { to: flow, .. }
            | Self::Upsample { to: flow, .. }
            | Self::HornSchunck { to: flow, .. }
            | Self::Reload { to: flow }
            | Self::ZeroFlowTest { flow, .. }
            | Self::Window { flow, .. }
            | Self::AdaptiveWindow { flow, .. }
            | Self::PreserveEdges { flow } => vec![Flow(flow)],
            Self::Uncertainty { to, .. } => vec![Confidence(to)],
            Self::Detail { to, .. } => vec![Details(to), Spline(to)],
            Self::Derive { to, .. } => vec![Derivatives(to)],
            Self::Enlarge { .. } => vec![ResultFlow, ResultConfidence],
        }
    }
}
