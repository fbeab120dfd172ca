//! Lowers the stages from two pyramids to the result into launches.

use super::constants::{
    BLUR_TILE_PX, DERIVE_REACH_PX, ENLARGE_ROWS, HORN_SCHUNCK_HALO_PX, HORN_SCHUNCK_TILE_PX,
    LARGE_REFINE_THREADS, REFINE_HALO_PX, REFINE_THREADS, SEARCH_THREADS,
};
use super::driver::Capacity;
use super::launch::{Launch, LaunchShape, launch};
use super::pair_buffers::{DerivativesView, PairViews};
use super::repair_launches::EvidenceView;
use super::views::{Pyramids, RasterView, ResultView};
use crate::data::Size;
use crate::engine::schedule::stage::Buffers;
use crate::engine::schedule::{Extent, FlowId, PairStage, PatchesId, Prior};

/// The launches of pair stages.
pub(super) fn pair_launches(
    extents: &Buffers,
    stages: &[PairStage],
    views: &PairViews,
    pyramids: &Pyramids,
    result: ResultView,
    capacity: Capacity,
) -> Vec<Launch> {
    let mut lowering = PairLowering {
        extents,
        views,
        pyramids,
        result,
        capacity,
        inherited: None,
        reloaded: None,
    };
    stages.iter().flat_map(|&stage| lowering.lower(stage)).collect()
}

struct PairLowering<'a> {
    extents: &'a Buffers,
    views: &'a PairViews,
    pyramids: &'a Pyramids,
    result: ResultView,
    capacity: Capacity,
    /// The coarser flow that the next round of matching starts from. One kernel does both.
    inherited: Option<FlowId>,
    /// The flow that is meant to be a copy of the result's. Until a stage writes it, the result's
    /// is read in its place, which saves the copy.
    reloaded: Option<FlowId>,
}

impl PairLowering<'_> {
    fn lower(&mut self, stage: PairStage) -> Vec<Launch> {
        let (Self { extents, views, pyramids, result, .. }, name) = (&*self, stage.name());
        let pair_on = |extent: Extent| pyramids.pair(extent.level);
        let patches = |id: PatchesId| views.patches[id.0];
        let flow =
            |id: FlowId| if self.reloaded == Some(id) { result.flow_px } else { views.flows[id.0] };
        let launches = match stage {
            PairStage::Inherit { .. } | PairStage::Reload { .. } => Vec::new(),
            PairStage::Search { radius_px, coarser, to } => {
                let coarser = coarser.map(flow).unwrap_or_default();
                let (extent, to) = (extents.patches[to.0], patches(to));
                let shape = LaunchShape::tiles(to.size(), [1, 1], [SEARCH_THREADS, 1])
                    .directions(extent.directions);
                vec![launch!(name, search[shape](pair_on(extent), radius_px as u32, coarser, to))]
            }
            PairStage::Match { round, is_first, from, to } => {
                let (extent, to) = (extents.patches[to.0], patches(to));
                let shape = LaunchShape::patches(to.size()).directions(extent.directions);
                vec![launch!(
                    name,
                    match_round[shape](
                        pair_on(extent),
                        round.reach_cells as u32,
                        round.steps as u32,
                        u32::from(is_first),
                        u32::from(round.is_precise),
                        self.inherited.map(flow).unwrap_or_default(),
                        patches(from),
                        to,
                    )
                )]
            }

            PairStage::Densify { patches: from, standing_cost, to, warp } => {
                let warped = warp.map(|warp| views.warps[warp.0]).unwrap_or_default();
                let (extent, to) = (extents.flows[to.0], flow(to));
                let shape = LaunchShape::pixels(to.size()).directions(extent.directions);
                vec![launch!(
                    name,
                    densify[shape](pair_on(extent), patches(from), to, warped, standing_cost)
                )]
            }
            PairStage::Refine { start, warp, from, to } => {
                let (directions, to) = (extents.flows[to.0].directions, flow(to));
                let (start, warped, from) = (flow(start), views.warps[warp.0], flow(from));
                if self.capacity.has_large_blocks {
                    let shape = match self.capacity.large_block {
                        Some(threads) => refine_shape(to.size(), directions, threads),
                        None => {
                            large_refine_shape(to.size(), directions, self.capacity.multiprocessors)
                        }
                    };
                    vec![launch!(name, refine_large[shape](start, warped, from, to))]
                } else {
                    let shape = refine_shape(to.size(), directions, [REFINE_THREADS.isqrt(); 2]);
                    vec![launch!(name, refine[shape](start, warped, from, to))]
                }
            }
            PairStage::Repair { inputs, is_applied, to } => {
                let evidence = EvidenceView {
                    pair: pair_on(extents.flows[inputs.flow.0]),
                    flow: flow(inputs.flow),
                    warped: views.warps[inputs.warp.0],
                    matches: patches(inputs.matches),
                    coarser: inputs.coarser.map(flow).unwrap_or_default(),
                    coarser_confidence: inputs
                        .coarser_confidence
                        .map(|id| views.confidences[id.0])
                        .unwrap_or_default(),
                };
                let confidence = views.confidences[to.0];
                views.repairs[&to].launches(
                    name,
                    evidence,
                    is_applied,
                    confidence,
                    self.capacity.multiprocessors,
                )
            }
            PairStage::Upsample { coarser, to } => {
                let (coarser, to) = (coarser.map(flow).unwrap_or_default(), flow(to));
                vec![launch!(name, upsample_field[LaunchShape::pixels(to.size())](coarser, to))]
            }
            PairStage::Detail { is_softened, to } => {
                let DerivativesView { details, spline, halfway, .. } = views.derivatives[to.0];
                let [down, across] = [details.size(), halfway.size()].map(LaunchShape::blur_pass);
                let (pair, shading) = (pair_on(extents.derivatives[to.0]), views.shading_taps);
                let last = if is_softened {
                    let taps = views.softening_taps;
                    [
                        launch!(name, soften_down[down](details, taps, halfway, spline)),
                        launch!(name, soften_across[across](halfway, taps, details)),
                    ]
                } else {
                    let taps = views.spline_taps;
                    [
                        launch!(name, blur_layer[down](details.layer(1), taps, halfway)),
                        launch!(name, blur_layer[across](halfway, taps, spline)),
                    ]
                };
                let first = [
                    launch!(name, shading_down[down](pair, shading, halfway)),
                    launch!(name, detail_across[across](pair, shading, halfway, details)),
                ];
                first.into_iter().chain(last).collect()
            }
            PairStage::ZeroFlowTest { derivatives, flow: id } => {
                // The buffer for Ix, Iy and It is still free, and holds the gains.
                let DerivativesView { details, spline, halfway, values } =
                    views.derivatives[derivatives.0];
                let ([down, across], taps) = (
                    [details.size(), halfway.size()].map(LaunchShape::blur_pass),
                    views.zero_flow_taps,
                );
                vec![
                    launch!(
                        name,
                        zero_flow_gains[LaunchShape::pixels(values.size())](
                            details,
                            spline,
                            flow(id),
                            values
                        )
                    ),
                    launch!(name, blur_layer[down](values, taps, halfway)),
                    launch!(name, reset_flow_across[across](halfway, taps, flow(id))),
                ]
            }
            PairStage::Derive { flow: along, clearance_px, to } => {
                let DerivativesView { details, spline, values, .. } = views.derivatives[to.0];
                let tile = [BLUR_TILE_PX - 2 * DERIVE_REACH_PX; 2];
                let shape = LaunchShape::tiles(values.size(), tile, [BLUR_TILE_PX, 8]);
                vec![launch!(
                    name,
                    derive[shape](details, spline, flow(along), clearance_px, values)
                )]
            }
            PairStage::Window { derivatives, flow: id, .. } => {
                let DerivativesView { values, halfway, .. } = views.derivatives[derivatives.0];
                let [down, across] = [values.size(), halfway.size()].map(LaunchShape::blur_pass);
                let ([window, smoothing], to) =
                    (views.window_taps[&derivatives], views.flows[id.0]);
                vec![
                    launch!(name, window_down[down](values, window, halfway)),
                    launch!(name, window_across[across](halfway, window, flow(id), to)),
                    launch!(name, smooth_field[down](to, smoothing, halfway)),
                    launch!(name, smooth_field[across](halfway, smoothing, to)),
                ]
            }
            PairStage::AdaptiveWindow { derivatives, flow: id } => {
                let polish = views.polish.as_ref().expect("it is allocated for this stage");
                polish.launches(
                    name,
                    views.derivatives[derivatives.0].values,
                    flow(id),
                    views.flows[id.0],
                )
            }
            PairStage::HornSchunck { smoothness, derivatives, from, to } => {
                let DerivativesView { values, halfway, .. } = views.derivatives[derivatives.0];
                let (from, halfway, to) = (flow(from), halfway.reshaped(values.size()), flow(to));
                let tile = [HORN_SCHUNCK_TILE_PX - 2 * HORN_SCHUNCK_HALO_PX; 2];
                let shape = LaunchShape::tiles(values.size(), tile, [HORN_SCHUNCK_TILE_PX / 2; 2]);
                vec![
                    launch!(name, horn_schunck[shape](values, smoothness, from, from, halfway)),
                    launch!(name, horn_schunck[shape](values, smoothness, from, halfway, to)),
                ]
            }
            PairStage::Uncertainty { derivatives, flow: solved, weights, prior, to } => {
                let ([sums, cues], to) = (views.moments[&to], views.confidences[to.0]);
                let (shape, values) =
                    (LaunchShape::pixels(to.size()), views.derivatives[derivatives.0].values);
                let start = match prior {
                    Prior::None => RasterView::default(),
                    Prior::Result => result.confidence,
                };
                vec![
                    launch!(name, moments[shape](values, flow(solved), sums, weights)),
                    launch!(name, uncertainty_cues[shape](sums, cues)),
                    launch!(name, uncertainty[shape](cues, start, to, weights)),
                ]
            }
            PairStage::Enlarge { flow: from, confidence } => {
                let shape =
                    LaunchShape::tiles(result.flow_px.size(), [64, 4 * ENLARGE_ROWS], [64, 4]);
                vec![launch!(
                    name,
                    enlarge[shape](
                        flow(from),
                        views.confidences[confidence.0],
                        extents.flows[from.0].level as u32,
                        extents.confidences[confidence.0].level as u32,
                        result.flow_px,
                        result.confidence,
                    )
                )]
            }
            PairStage::PreserveEdges { flow: polished } => {
                let shape = LaunchShape::pixels(result.flow_px.size());
                vec![launch!(name, preserve_edges[shape](result.flow_px, flow(polished)))]
            }
        };
        match stage {
            PairStage::Inherit { coarser, .. } => self.inherited = Some(coarser),
            PairStage::Match { .. } => self.inherited = None,
            PairStage::Reload { to } => self.reloaded = Some(to),
            PairStage::Window { .. } | PairStage::AdaptiveWindow { .. } => self.reloaded = None,
            _ => {}
        }
        launches
    }
}

fn refine_shape(size: Size, directions: usize, threads: [usize; 2]) -> LaunchShape {
    let tile = threads.map(|threads| 2 * (threads - REFINE_HALO_PX));
    LaunchShape::tiles(size, tile, threads).directions(directions)
}

/// The tiles for `refine_large` that should end soonest. Small ones repeat more work in their
/// halos, and large ones can leave multiprocessors idle.
fn large_refine_shape(size: Size, directions: usize, multiprocessors: usize) -> LaunchShape {
    /// The warps whose registers fit into a multiprocessor.
    const MAX_WARPS: usize = LARGE_REFINE_THREADS / 32;
    /// A block waits for memory and at barriers for about as long as this many warps work.
    const WAITING_WARPS: usize = 10;
    let sides = (8..=48).flat_map(|across| (8..=32).map(move |down| [across, down]));
    let fitting = sides.filter(|[across, down]| across * down <= LARGE_REFINE_THREADS);
    let shapes = fitting.map(|threads: [usize; 2]| {
        let shape = refine_shape(size, directions, threads);
        let (warps, blocks) =
            ((threads[0] * threads[1]).div_ceil(32), shape.block_count().div_ceil(multiprocessors));
        (blocks * warps + blocks.div_ceil(MAX_WARPS / warps) * WAITING_WARPS, shape)
    });
    shapes.min_by_key(|&(time, _)| time).expect("some tiles fit").1
}
