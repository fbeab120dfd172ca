//! Writes the schedule for a frame's size and the settings.

use std::sync::Arc;

use super::stage::{
    Buffers, ConfidenceId, DerivativesId, Extent, FlowId, FrameStage, PairStage, PatchesId, Prior,
    RepairInputs, WarpId,
};
use crate::data::Size;
use crate::engine::constants::{CELL_PX, CROSSING_PX, STANDING_COST};
use crate::engine::network::Weights;
use crate::engine::plan::{DifferentialLevel, Plan, Solver, TrackPlan, halved_times};
use crate::settings::{Settings, TrackSettings};

/// The results that are wanted, with their settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Work {
    pub settings: Settings,
    pub has_flow: bool,
    pub tracking: Option<TrackSettings>,
}

impl Work {
    /// The flow, and no tracks.
    pub fn flow(settings: Settings) -> Self {
        Self { settings, has_flow: true, tracking: None }
    }
}

/// All work for frames of one size, in order.
#[derive(Debug)]
pub(crate) struct Schedule {
    pub work: Work,
    /// The levels' sizes, from the frame itself up.
    pub level_sizes: Vec<Size>,
    pub buffers: Buffers,
    /// The stages that run on each frame.
    pub frame_stages: Vec<FrameStage>,
    /// The stages that run on each pair. There are none if no flow is wanted.
    pub pair_stages: Vec<PairStage>,
    /// The plan of the tracks, which are followed last.
    pub tracks: Option<TrackPlan>,
    /// The weights of the repair's network.
    pub weights: Arc<Weights>,
}

impl Schedule {
    pub fn new(size: Size, work: Work) -> Self {
        let smoothing_px = work.settings.smoothing_px;
        let tracks = work.tracking.map(|settings| TrackPlan::new(size, settings));
        let plan = Plan::new(size, work.settings).with_tracks(tracks.as_ref());
        let frame_stages = [
            Some(FrameStage::Luma),
            (smoothing_px > 0.0).then_some(FrameStage::Smooth { sigma_px: smoothing_px }),
            Some(FrameStage::Pyramid),
        ];
        let mut schedule = Self {
            work,
            level_sizes: plan.level_sizes.clone(),
            buffers: Buffers::default(),
            frame_stages: frame_stages.into_iter().flatten().collect(),
            pair_stages: Vec::new(),
            tracks,
            weights: Weights::embedded(),
        };
        if work.has_flow {
            match plan.solver() {
                None => schedule.lucas_kanade(&plan),
                Some(solver) => schedule.differential(&plan, solver),
            }
            plan.polish().into_iter().for_each(|level| schedule.polish(level));
        }
        schedule
    }

    /// The frame's size.
    pub fn size(&self) -> Size {
        self.level_sizes[0]
    }

    /// The size of a buffer's level, which can lie above the pyramid.
    pub fn size_of(&self, extent: &Extent) -> Size {
        halved_times(self.size(), extent.level)
    }

    fn lucas_kanade(&mut self, plan: &Plan) {
        let (mut coarser, mut coarser_confidence) = (None, None);
        for level in (plan.finest..=plan.coarsest).rev() {
            let matches = self.match_patches(plan, level, coarser);
            let extent = Extent { level, directions: plan.dense_directions(level) };
            let is_assessed = plan.is_assessed(level);
            let warp = (is_assessed || plan.reweightings(level) > 0)
                .then(|| WarpId(add(&mut self.buffers.warps, extent)));
            let flow = self.densify(plan, extent, matches, warp);
            if let Some(warp) = warp.filter(|_| is_assessed) {
                let inputs = RepairInputs { flow, matches, warp, coarser, coarser_confidence };
                let quadrants = Extent { level: level + 1, ..extent };
                let to = ConfidenceId(add(&mut self.buffers.confidences, quadrants));
                let is_applied = plan.settings.repair;
                self.pair_stages.push(PairStage::Repair { inputs, is_applied, to });
                if level == plan.finest {
                    self.pair_stages.push(PairStage::Enlarge { flow, confidence: to });
                }
                coarser_confidence = Some(to);
            }
            coarser = Some(flow);
        }
    }

    /// Adds the stages that match a level's patches. Gives the grid that holds the matches.
    fn match_patches(&mut self, plan: &Plan, level: usize, coarser: Option<FlowId>) -> PatchesId {
        let both_ways = Extent { level, directions: 2 };
        let [mut from, mut to] =
            [(); 2].map(|()| PatchesId(add(&mut self.buffers.patches, both_ways)));
        self.pair_stages.push(match coarser {
            Some(coarser) if level < plan.searched => PairStage::Inherit { coarser, to: from },
            _ => PairStage::Search { radius_px: plan.search_radius_px, coarser, to: from },
        });
        for (done, round) in plan.rounds(level).into_iter().enumerate() {
            self.pair_stages.push(PairStage::Match { round, is_first: done == 0, from, to });
            (from, to) = (to, from);
        }
        from
    }

    /// Adds the stages that densify and refine a level's patches. Gives the flow after all reweightings.
    fn densify(
        &mut self,
        plan: &Plan,
        extent: Extent,
        patches: PatchesId,
        warp: Option<WarpId>,
    ) -> FlowId {
        let reweightings = plan.reweightings(extent.level);
        let standing_cost = if extent.level == plan.finest { 0.0 } else { STANDING_COST };
        let start = self.add_flow(extent);

        self.pair_stages.push(PairStage::Densify { patches, standing_cost, to: start, warp });
        let Some(warp) = warp else { return start };
        let targets: Vec<_> = (0..reweightings.min(2)).map(|_| self.add_flow(extent)).collect();
        targets.into_iter().cycle().take(reweightings).fold(start, |from, to| {
            self.pair_stages.push(PairStage::Refine { start, warp, from, to });
            to
        })
    }

    fn differential(&mut self, plan: &Plan, solver: Solver) {
        let mut coarser = None;
        for level in plan.differential_levels(solver) {
            let start = self.add_flow(forward(level.index));
            self.pair_stages.push(PairStage::Upsample { coarser, to: start });
            let (derivatives, flow) = self.improve(level, start);
            coarser = Some(flow);
            if level.index == plan.finest {
                let to = self.add_cell_confidence(level.index);
                let (weights, prior) = (level.uncertainty_weights(), Prior::None);
                self.pair_stages.extend([
                    PairStage::Uncertainty { derivatives, flow, weights, prior, to },
                    PairStage::Enlarge { flow, confidence: to },
                ]);
            }
        }
    }

    fn polish(&mut self, level: DifferentialLevel) {
        let start = self.add_flow(forward(level.index));
        self.pair_stages.push(PairStage::Reload { to: start });
        let (derivatives, flow) = self.improve(level, start);
        let to = self.add_cell_confidence(level.index);
        let weights = level.polish_uncertainty_weights();
        self.pair_stages.extend([
            PairStage::PreserveEdges { flow },
            PairStage::Uncertainty { derivatives, flow, weights, prior: Prior::Result, to },
            PairStage::Enlarge { flow, confidence: to },
        ]);
    }

    /// Adds the rounds of a differential method on one level. Gives the last derivatives and the flow.
    fn improve(&mut self, level: DifferentialLevel, mut flow: FlowId) -> (DerivativesId, FlowId) {
        let extent = forward(level.index);
        let derivatives = DerivativesId(add(&mut self.buffers.derivatives, extent));
        let is_adaptive = matches!(level.solver, Solver::Adaptive);
        // Only the adaptive polish continues the flow to where there are no derivatives.
        let clearance_px = if is_adaptive { CROSSING_PX } else { 0.0 };
        self.pair_stages.push(PairStage::Detail { is_softened: is_adaptive, to: derivatives });
        if level.tests_zero_flow {
            self.pair_stages.push(PairStage::ZeroFlowTest { derivatives, flow });
        }
        let mut spare = None;
        for _ in 0..level.rounds {
            self.pair_stages.push(PairStage::Derive { flow, clearance_px, to: derivatives });
            let round = match level.solver {
                Solver::Window { sigma_px } => PairStage::Window { sigma_px, derivatives, flow },
                Solver::Adaptive => PairStage::AdaptiveWindow { derivatives, flow },
                Solver::HornSchunck { smoothness } => {
                    let from = flow;
                    flow = spare.replace(from).unwrap_or_else(|| self.add_flow(extent));
                    PairStage::HornSchunck { smoothness, derivatives, from, to: flow }
                }
            };
            self.pair_stages.push(round);
        }
        (derivatives, flow)
    }

    /// Adds a confidence for each cell of a level.
    fn add_cell_confidence(&mut self, level: usize) -> ConfidenceId {
        ConfidenceId(add(&mut self.buffers.confidences, forward(level + CELL_PX.ilog2() as usize)))
    }

    fn add_flow(&mut self, extent: Extent) -> FlowId {
        FlowId(add(&mut self.buffers.flows, extent))
    }
}

/// Adds a buffer to a list, and gives its place there.
fn add(buffers: &mut Vec<Extent>, extent: Extent) -> usize {
    buffers.push(extent);
    buffers.len() - 1
}

fn forward(level: usize) -> Extent {
    Extent { level, directions: 1 }
}
