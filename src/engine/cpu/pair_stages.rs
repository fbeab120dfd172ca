//! Runs the stages from two pyramids to the result.

use std::collections::HashMap;
use std::iter::zip;
use std::sync::Arc;

use super::common::plane::{FlowPlanes, Plane};
use super::common::upsample::upsample;
use super::differential::derivatives::Derivatives;
use super::differential::horn_schunck;
use super::differential::polish::Polish;
use super::differential::preserve_edges::preserve_edges;
use super::differential::uncertainty::Uncertainty;
use super::differential::window::WindowSolver;
use super::differential::zero_flow_test::ZeroFlowTest;
use super::enlarge::enlarge;
use super::frame::pyramid::{LevelPair, Pyramid};
use super::patches::densify::densify;
use super::patches::energy::Energy;
use super::patches::matching::{inherit, match_round};
use super::patches::median::median;
use super::patches::patch::{PatchCell, PatchGrid};
use super::patches::refine::refine;
use super::patches::search::{allocate_scales, search};
use super::patches::warp::{Warped, warp};
use super::repair::Repair;
use super::repair::cues::Evidence;
use crate::data::Size;
use crate::engine::handle::HostField;
use crate::engine::plan::Round;
use crate::engine::schedule::{
    ConfidenceId, DerivativesId, Extent, PairStage, PatchesId, Prior, RepairInputs, Schedule,
};

/// The schedule's buffers. Those that can have two directions are lists, the forward one first.
pub(super) struct PairBuffers {
    schedule: Arc<Schedule>,
    pub patches: Vec<Vec<PatchGrid>>,
    pub flows: Vec<Vec<FlowPlanes>>,
    pub warps: Vec<Vec<Warped>>,
    pub derivatives: Vec<Derivatives>,
    pub confidences: Vec<Vec<Plane>>,
    // The other fields are the scratch memory of single stages, which is allocated when they first run.
    search_scales: HashMap<PatchesId, Plane>,
    medians: HashMap<PatchesId, PatchGrid>,
    windows: HashMap<DerivativesId, WindowSolver>,
    zero_flow_tests: HashMap<DerivativesId, ZeroFlowTest>,
    polish: Option<Polish>,
    pub repairs: HashMap<ConfidenceId, Repair>,
    uncertainties: HashMap<ConfidenceId, Uncertainty>,
}

impl PairBuffers {
    pub fn new(schedule: &Arc<Schedule>) -> Self {
        fn each<T>(
            schedule: &Schedule,
            extents: &[Extent],
            new: impl Fn(Size) -> T,
        ) -> Vec<Vec<T>> {
            let directions = |extent: &Extent| {
                (0..extent.directions).map(|_| new(schedule.size_of(extent))).collect()
            };
            extents.iter().map(directions).collect()
        }
        let (buffers, size) = (&schedule.buffers, |extent| schedule.size_of(extent));
        Self {
            schedule: schedule.clone(),
            patches: each(schedule, &buffers.patches, PatchGrid::new),
            flows: each(schedule, &buffers.flows, FlowPlanes::new),
            warps: each(schedule, &buffers.warps, Warped::new),
            derivatives: buffers.derivatives.iter().map(size).map(Derivatives::new).collect(),
            confidences: each(schedule, &buffers.confidences, Plane::new),
            search_scales: HashMap::new(),
            medians: HashMap::new(),
            windows: HashMap::new(),
            zero_flow_tests: HashMap::new(),
            polish: None,
            repairs: HashMap::new(),
            uncertainties: HashMap::new(),
        }
    }

    /// Frees the scratch memory of single stages.
    pub fn drop_scratch(&mut self) {
        (self.search_scales, self.medians, self.windows, self.zero_flow_tests, self.polish) =
            Default::default();
        self.uncertainties.clear();
        self.repairs.clear();
    }

    /// All that the repair reads in one direction.
    pub fn evidence<'a>(
        &'a self,
        inputs: RepairInputs,
        pyramids: &'a [Pyramid; 2],
        direction: usize,
    ) -> Evidence<'a> {
        let level = self.schedule.buffers.flows[inputs.flow.0].level;
        Evidence {
            level,
            pair: LevelPair::new(&pyramids[direction], &pyramids[1 - direction], level),
            flow: &self.flows[inputs.flow.0][direction],
            warped: &self.warps[inputs.warp.0][direction],
            matches: [direction, 1 - direction].map(|it| &self.patches[inputs.matches.0][it]),
            coarser: inputs.coarser.map(|id| &self.flows[id.0][direction]),
            coarser_confidence: inputs
                .coarser_confidence
                .map(|id| &self.confidences[id.0][direction]),
        }
    }

    pub fn run(
        &mut self,
        stage: PairStage,
        pyramids @ [earlier, later]: &[Pyramid; 2],
        result: &mut HostField,
    ) {
        let Self { schedule, patches, flows, warps, derivatives, confidences, .. } = self;
        let extents = &schedule.buffers;
        let pairs_on = |extent: Extent| {
            [
                LevelPair::new(earlier, later, extent.level),
                LevelPair::new(later, earlier, extent.level),
            ]
        };
        match stage {
            PairStage::Search { radius_px, coarser, to } => {
                let pairs = pairs_on(extents.patches[to.0]);
                let scales = self
                    .search_scales
                    .entry(to)
                    .or_insert_with(|| allocate_scales(pairs[0].from.size));
                for (direction, grid) in patches[to.0].iter_mut().enumerate() {
                    match coarser {
                        Some(coarser) => inherit(&flows[coarser.0][direction], grid),
                        None => grid.cells.fill(PatchCell::default()),
                    }
                    search(pairs[direction], radius_px, scales, grid);
                }
            }
            PairStage::Inherit { coarser, to } => {
                zip(&flows[coarser.0], &mut patches[to.0])
                    .for_each(|(flow, grid)| inherit(flow, grid));
            }
            PairStage::Match { round, is_first, from, to } => {
                let pairs = pairs_on(extents.patches[to.0]);
                let [from, to] = distinct(patches, [from.0, to.0]);
                for (direction, ((pair, from), to)) in zip(pairs, from).zip(to).enumerate() {
                    let round = Round { is_precise: round.is_precise && direction == 0, ..round };
                    match_round(pair, round, is_first, from, to);
                }
            }
            PairStage::Densify { patches: from, standing_cost, to, warp: warped } => {
                let pairs = pairs_on(extents.flows[to.0]);
                let medians =
                    self.medians.entry(from).or_insert_with(|| patches[from.0][0].clone());
                for (direction, flow) in flows[to.0].iter_mut().enumerate() {
                    median(&patches[from.0][direction], standing_cost, medians);
                    densify(pairs[direction], medians, flow);
                    if let Some(warped) = warped {
                        warp(pairs[direction], flow, &mut warps[warped.0][direction]);
                    }
                }
            }
            PairStage::Refine { start, warp, from, to } => {
                let mut refined = std::mem::take(&mut flows[to.0]);
                for (direction, (warped, refined)) in zip(&warps[warp.0], &mut refined).enumerate()
                {
                    let [start, current] = [start, from].map(|flow| &flows[flow.0][direction]);
                    refine(Energy { start, warped, current }, refined);
                }
                flows[to.0] = refined;
            }
            PairStage::Repair { inputs, is_applied, to } => {
                let size = schedule.size_of(&extents.flows[inputs.flow.0]);
                let mut repair = self.repairs.remove(&to).unwrap_or_else(|| Repair::new(size));
                let mut written = std::mem::take(&mut confidences[to.0]);
                for (direction, confidence) in written.iter_mut().enumerate() {
                    let evidence = self.evidence(inputs, pyramids, direction);
                    repair.assess(&self.schedule.weights, &evidence, is_applied, confidence);
                    if is_applied {
                        repair.apply(&mut self.flows[inputs.flow.0][direction]);
                    }
                }
                self.confidences[to.0] = written;
                self.repairs.insert(to, repair);
            }
            PairStage::Upsample { coarser: Some(coarser), to } => {
                let [coarser, to] = distinct(flows, [coarser.0, to.0]);
                upsample(&coarser[0].u, 2.0, &mut to[0].u);
                upsample(&coarser[0].v, 2.0, &mut to[0].v);
            }
            PairStage::Upsample { coarser: None, to } => flows[to.0][0].clear(),
            PairStage::Detail { is_softened, to } => {
                derivatives[to.0].prepare(pairs_on(extents.derivatives[to.0])[0], is_softened)
            }
            PairStage::ZeroFlowTest { derivatives: id, flow } => {
                let flow = &mut flows[flow.0][0];
                self.zero_flow_tests
                    .entry(id)
                    .or_insert_with(|| ZeroFlowTest::new(flow.u.size))
                    .apply(&derivatives[id.0], flow);
            }
            PairStage::Derive { flow, clearance_px, to } => {
                derivatives[to.0].derive(&flows[flow.0][0], clearance_px)
            }
            PairStage::Window { sigma_px, derivatives: id, flow } => {
                let flow = &mut flows[flow.0][0];
                let solver = self
                    .windows
                    .entry(id)
                    .or_insert_with(|| WindowSolver::new(flow.u.size, sigma_px));
                solver.round(&derivatives[id.0], flow);
            }
            PairStage::AdaptiveWindow { derivatives: id, flow } => {
                let flow = &mut flows[flow.0][0];
                let polish = self.polish.get_or_insert_with(|| Polish::new(flow.u.size));
                polish.step(&derivatives[id.0], flow);
                polish.denoise(flow);
            }
            PairStage::HornSchunck { smoothness, derivatives: id, from, to } => {
                let [from, to] = distinct(flows, [from.0, to.0]);
                horn_schunck::round(&derivatives[id.0], smoothness, &from[0], &mut to[0]);
            }
            PairStage::Uncertainty { derivatives: id, flow, weights, prior, to } => {
                let (flow, start) =
                    (&flows[flow.0][0], (prior == Prior::Result).then_some(&*result));
                let uncertainty =
                    self.uncertainties.entry(to).or_insert_with(|| Uncertainty::new(flow.u.size));
                uncertainty.assess(
                    &derivatives[id.0],
                    flow,
                    weights,
                    start,
                    &mut confidences[to.0][0],
                );
            }
            PairStage::Enlarge { flow, confidence } => {
                enlarge(
                    &flows[flow.0][0],
                    &confidences[confidence.0][0],
                    [extents.flows[flow.0].level, extents.confidences[confidence.0].level],
                    result,
                );
            }
            PairStage::Reload { to } => flows[to.0][0].copy_from(&result.flow_px),
            PairStage::PreserveEdges { flow } => {
                preserve_edges(&result.flow_px, &mut flows[flow.0][0])
            }
        }
    }
}

fn distinct<T, const N: usize>(buffers: &mut [T], ids: [usize; N]) -> [&mut T; N] {
    buffers.get_disjoint_mut(ids).expect("a stage does not write a buffer that it reads")
}
