//! The stages, and the buffers that they read and write. The identity of a buffer is its place in
//! the list of its kind in [`Buffers`].

use crate::engine::plan::{Round, UncertaintyWeights};

/// A vector, a misfit and a mean grey level for each patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PatchesId(pub usize);

/// A vector for each pixel, in the level's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FlowId(pub usize);

/// The mean and the difference of two frames that a flow has brought together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WarpId(pub usize);

/// The two frames' detail, and Ix, Iy and It along a flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DerivativesId(pub usize);

/// A confidence for each pixel of its own level, which lies above that of its flow and can lie above the
/// pyramid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ConfidenceId(pub usize);

/// The level and the directions that a buffer covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub level: usize,
    /// The number of directions: 1 for the forward one alone, and 2 for the backward one too.
    pub directions: usize,
}

/// The buffers that the stages pass to each other. A single stage's scratch memory is left to the back end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Buffers {
    pub patches: Vec<Extent>,

    pub flows: Vec<Extent>,
    pub warps: Vec<Extent>,
    pub derivatives: Vec<Extent>,
    pub confidences: Vec<Extent>,
}

/// A step from a frame's bytes to its pyramid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FrameStage {
    /// Fills level 0. A mosaic gives its luma without being demosaiced.
    Luma,
    /// Blurs level 0.
    Smooth { sigma_px: f32 },
    /// Estimates the frame's black and white, subtracts black from level 0, and fills the other levels.
    Pyramid,
}

/// A step from two pyramids to the result: the flow and its confidence at the frame's size.
///
/// A stage works on the level of the buffer that it writes, and in each of its directions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PairStage {
    /// Tries every whole shift within a radius, for each patch. It prefers those near the flow on the level
    /// above, or else near zero.
    Search { radius_px: usize, coarser: Option<FlowId>, to: PatchesId },
    /// Starts each patch from the flow on the level above. A [`Self::Match`] from `to` follows.
    Inherit { coarser: FlowId, to: PatchesId },
    /// Tries the neighbours' vectors, and improves the best. The first round of a level also works
    /// out the costs of the vectors that it starts from.
    Match { round: Round, is_first: bool, from: PatchesId, to: PatchesId },

    /// Gives each pixel a vector from the patches that cover it, and warps the frames along that. A patch whose
    /// match costs `standing_cost` or more first takes the median of those around.
    Densify { patches: PatchesId, standing_cost: f32, to: FlowId, warp: Option<WarpId> },
    /// One reweighting of the variational refinement of `start`.
    Refine { start: FlowId, warp: WarpId, from: FlowId, to: FlowId },
    /// Runs the learned network, which gives the confidence of each 2x2 pixels. If it `is_applied`, it also
    /// repairs the flow in place.
    Repair { inputs: RepairInputs, is_applied: bool, to: ConfidenceId },
    /// Starts a level from the flow on the level above, or else from zero.
    Upsample { coarser: Option<FlowId>, to: FlowId },
    /// Takes the shading out of both frames, and can blur them slightly, which suits tiny particles.
    Detail { is_softened: bool, to: DerivativesId },
    /// Sets `flow` to zero wherever that fits the details clearly better.
    ZeroFlowTest { derivatives: DerivativesId, flow: FlowId },
    /// Warps the later frame's detail back along a flow, and differentiates. The derivatives keep up to
    /// `clearance_px` away from an edge of the frame that the flow crosses.
    Derive { flow: FlowId, clearance_px: f32, to: DerivativesId },
    /// One round of dense Lucas-Kanade, which improves `flow` in place.
    Window { sigma_px: f32, derivatives: DerivativesId, flow: FlowId },
    /// One round of the polish that chooses its own window, which improves `flow` in place.
    AdaptiveWindow { derivatives: DerivativesId, flow: FlowId },
    /// One round of Horn-Schunck.
    HornSchunck { smoothness: f32, derivatives: DerivativesId, from: FlowId, to: FlowId },
    /// Computes the confidence of a differential method's flow.
    Uncertainty {
        derivatives: DerivativesId,
        flow: FlowId,
        weights: UncertaintyWeights,
        prior: Prior,
        to: ConfidenceId,
    },
    /// Writes the result.
    Enlarge { flow: FlowId, confidence: ConfidenceId },
    /// Copies the result's flow, for the polish to start from. A [`Self::Window`] or a
    /// [`Self::AdaptiveWindow`] on it follows.
    Reload { to: FlowId },
    /// Takes a polished flow back to the result's where it has rounded off an edge.
    PreserveEdges { flow: FlowId },
}

/// A flow, and all that tells the repair whether it is right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RepairInputs {
    pub flow: FlowId,
    pub matches: PatchesId,
    pub warp: WarpId,
    /// The flow on the level above, and its confidence if it was repaired.
    pub coarser: Option<FlowId>,
    pub coarser_confidence: Option<ConfidenceId>,
}

/// The source from which a flow inherits uncertainty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prior {
    None,
    /// The result that a polish started from.
    Result,
}

impl FrameStage {
    /// The name under which the stage's time is reported.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Luma => "demosaic",
            Self::Smooth { .. } => "smooth",
            Self::Pyramid => "pyramid",
        }
    }
}

impl PairStage {
    /// The name under which the stage's time is reported. Scripts read these as keys of `bench --json`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Search { .. } => "search",
            Self::Inherit { .. } | Self::Match { .. } => "match",
            Self::Repair { .. } => "repair",
            Self::Densify { .. } => "densify",
            Self::Refine { .. } => "refine",
            Self::Uncertainty { .. } => "confidence",
            Self::Upsample { .. } | Self::Enlarge { .. } | Self::Reload { .. } => "enlarge",
            Self::Detail { .. } => "detail",
            Self::ZeroFlowTest { .. } | Self::Derive { .. } => "derive",
            Self::Window { .. } | Self::AdaptiveWindow { .. } | Self::PreserveEdges { .. } => {
                "window"
            }
            Self::HornSchunck { .. } => "relax",
        }
    }
}
