//! Runs the pair stages on huge frames in little memory, with the same results.
//!
//! Each buffer is allocated when it is first written, and is freed after its last use. That costs time in
//! every pair, which is why smaller frames keep theirs.

use std::sync::Arc;

use super::differential::derivatives::Derivatives;
use super::differential::polish::Polish;
use super::frame::pyramid::Pyramid;
use super::pair_stages::PairBuffers;
use crate::engine::handle::HostField;
use crate::engine::schedule::{
    DerivativesId, FlowId, PairStage, PatchesId, RepairInputs, Schedule, WarpId,
};

/// A buffer that is large enough to be worth freeing.
#[derive(Clone, Copy, PartialEq)]
enum Releasable {
    /// One level of both pyramids.
    Level(usize),
    Patches(PatchesId),
    Flow(FlowId),
    Warp(WarpId),
    /// The frames' detail, and Ix, Iy and It.
    Details(DerivativesId),
    Slopes(DerivativesId),
}

/// Runs the pair stages, each through `timed`. The pyramids are freed, unless the schedule has tracks.
pub(super) fn run(
    schedule: &Arc<Schedule>,
    pyramids: &mut [Pyramid; 2],
    result: &mut HostField,
    mut timed: impl FnMut(PairStage, &mut dyn FnMut()),
) {
    let (stages, mut buffers) =
        (with_result_written_twice(&schedule.pair_stages), PairBuffers::new(schedule));
    let uses: Vec<_> = stages.iter().map(|&stage| used_by(schedule, stage)).collect();
    for (done, &stage) in stages.iter().enumerate() {
        let is_adaptive_next =
            matches!(stages.get(done + 1), Some(PairStage::AdaptiveWindow { .. }));
        let is_derived_again = matches!(stages.get(done + 1), Some(PairStage::Derive { .. }));
        timed(stage, &mut || match stage {
            PairStage::AdaptiveWindow { derivatives, flow } => {
                let (derivatives, flow) =
                    (&mut buffers.derivatives[derivatives.0], &mut buffers.flows[flow.0][0]);
                let mut polish = Polish::new(flow.u.size);
                polish.step(derivatives, flow);
                if is_derived_again {
                    release_slopes(derivatives);
                }
                polish.denoise_in_low_memory(flow);
            }
            PairStage::Derive { flow, clearance_px, to } if is_adaptive_next => buffers.derivatives
                [to.0]
                .derive_in_low_memory(&buffers.flows[flow.0][0], clearance_px),
            _ => buffers.run(stage, pyramids, result),
        });
        buffers.drop_scratch();
        match stage {
            PairStage::Derive { to, .. } => buffers.derivatives[to.0].mean.release(),
            PairStage::Reload { .. } => *result = HostField::new(result.size),
            _ => {}
        }
        for held in uses[done]
            .iter()
            .filter(|held| !uses[done + 1..].iter().any(|later| later.contains(held)))
        {
            match *held {
                Releasable::Level(_) if schedule.tracks.is_some() => {}
                Releasable::Level(level) => {
                    pyramids.iter_mut().for_each(|it| it.levels[level].release())
                }
                Releasable::Patches(id) => buffers.patches[id.0].clear(),
                Releasable::Flow(id) => buffers.flows[id.0].clear(),
                Releasable::Warp(id) => buffers.warps[id.0].clear(),
                Releasable::Slopes(id) => release_slopes(&mut buffers.derivatives[id.0]),
                Releasable::Details(id) => {
                    let Derivatives { details: [earlier, later], spline, .. } =
                        &mut buffers.derivatives[id.0];
                    [earlier, later, spline].into_iter().for_each(|plane| plane.release());
                }
            }
        }
    }
}

fn release_slopes(Derivatives { x, y, t, .. }: &mut Derivatives) {
    [x, y, t].into_iter().for_each(|plane| plane.release());
}

/// Repeats the first enlargement before the end of a polish. A polish reads the result at its start and at
/// its end, and in between the smaller flow that it was enlarged from takes less memory.
fn with_result_written_twice(stages: &[PairStage]) -> Vec<PairStage> {
    let enlarging = stages.iter().find(|stage| matches!(stage, PairStage::Enlarge { .. }));
    let preceded = |stage| {
        enlarging
            .filter(|_| matches!(stage, &PairStage::PreserveEdges { .. }))
            .into_iter()
            .chain([stage])
    };
    stages.iter().flat_map(preceded).copied().collect()
}

fn used_by(schedule: &Schedule, stage: PairStage) -> Vec<Releasable> {
    use Releasable::{Details, Flow, Level, Patches, Slopes, Warp};
    let extents = &schedule.buffers;
    let level_of = |id: PatchesId| Level(extents.patches[id.0].level);
    match stage {
        PairStage::Search { coarser, to, .. } => {
            [level_of(to), Patches(to)].into_iter().chain(coarser.map(Flow)).collect()
        }
        PairStage::Inherit { coarser, to } => vec![Flow(coarser), Patches(to)],
        PairStage::Match { from, to, .. } => vec![level_of(to), Patches(from), Patches(to)],
        PairStage::Densify { patches, to, warp, .. } => {
            [level_of(patches), Patches(patches), Flow(to)]
                .into_iter()
                .chain(warp.map(Warp))
                .collect()
        }
        PairStage::Refine { start, warp, from, to } => {
            vec![Flow(start), Warp(warp), Flow(from), Flow(to)]
        }
        PairStage::Repair { inputs, .. } => {
            let RepairInputs { flow, matches, warp, coarser, .. } = inputs;
            [level_of(matches), Patches(matches), Warp(warp), Flow(flow)]
                .into_iter()
                .chain(coarser.map(Flow))
                .collect()
        }
        PairStage::Upsample { coarser, to } => coarser.into_iter().chain([to]).map(Flow).collect(),
        PairStage::Detail { to, .. } => vec![Level(extents.derivatives[to.0].level), Details(to)],
        PairStage::ZeroFlowTest { derivatives, flow } => vec![Details(derivatives), Flow(flow)],
        PairStage::Derive { flow, to, .. } => vec![Flow(flow), Details(to), Slopes(to)],
        PairStage::Window { derivatives, flow, .. }
        | PairStage::AdaptiveWindow { derivatives, flow }
        | PairStage::Uncertainty { derivatives, flow, .. } => vec![Slopes(derivatives), Flow(flow)],
        PairStage::HornSchunck { derivatives, from, to, .. } => {
            vec![Slopes(derivatives), Flow(from), Flow(to)]
        }
        PairStage::Enlarge { flow, .. }
        | PairStage::Reload { to: flow }
        | PairStage::PreserveEdges { flow } => vec![Flow(flow)],
    }
}
