//! The GPU's memory for a schedule's pair stages.

use std::collections::HashMap;

use super::polish_launches::PolishLowering;
use super::repair_launches::RepairLowering;
use super::views::{Allocator, RasterView, TapsView};
use crate::data::Size;
use crate::engine::constants::ZERO_FLOW_SIGMA_PX;
use crate::engine::plan::{
    SOFTENING_TAPS, cells, gaussian_taps, shading_taps, spline_taps, window_taps,
};
use crate::engine::schedule::{ConfidenceId, DerivativesId, Extent, PairStage, Schedule};
use crate::error::Result;

/// The schedule's buffers, by identity.
pub(super) struct PairViews {
    pub patches: Vec<RasterView>,
    pub flows: Vec<RasterView>,
    pub warps: Vec<RasterView>,
    pub derivatives: Vec<DerivativesView>,
    pub confidences: Vec<RasterView>,
    // The other fields are the scratch memory of single stages.
    pub shading_taps: TapsView,
    pub spline_taps: TapsView,
    pub softening_taps: TapsView,
    pub zero_flow_taps: TapsView,
    pub polish: Option<PolishLowering>,
    pub repairs: HashMap<ConfidenceId, RepairLowering>,
    /// The taps of the window, and those of the smoothing after it.
    pub window_taps: HashMap<DerivativesId, [TapsView; 2]>,
    /// Each cell's moments of the derivatives, and its cues to the uncertainty.
    pub moments: HashMap<ConfidenceId, [RasterView; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct DerivativesView {
    pub details: RasterView,
    pub spline: RasterView,
    /// Ix, Iy and It.
    pub values: RasterView,
    /// The transposed values between the two passes of a convolution. Two layers hold one flow.
    pub halfway: RasterView,
}

impl PairViews {
    pub fn allocate(memory: &mut dyn Allocator, schedule: &Schedule) -> Result<Self> {
        let (extents, size) = (&schedule.buffers, |extent: &Extent| schedule.size_of(extent));
        let vectors = |memory: &mut dyn Allocator, extent: &Extent| {
            RasterView::allocate::<[f32; 2]>(memory, size(extent), extent.directions)
        };
        let mut views = Self {
            patches: each(&extents.patches, |it| {
                RasterView::allocate::<[f32; 4]>(memory, cells(size(it)), it.directions)
            })?,
            flows: each(&extents.flows, |it| vectors(memory, it))?,
            warps: each(&extents.warps, |it| vectors(memory, it))?,
            confidences: each(&extents.confidences, |it| {
                RasterView::allocate::<f32>(memory, size(it), it.directions)
            })?,
            derivatives: Vec::new(),
            shading_taps: TapsView::upload(memory, &shading_taps())?,
            spline_taps: TapsView::upload(memory, &spline_taps())?,
            softening_taps: TapsView::upload(memory, &SOFTENING_TAPS)?,
            zero_flow_taps: TapsView::upload(memory, &gaussian_taps(ZERO_FLOW_SIGMA_PX))?,
            polish: None,
            repairs: HashMap::new(),
            window_taps: HashMap::new(),
            moments: HashMap::new(),
        };
        let mut weights = None;
        for &stage in &schedule.pair_stages {
            match stage {
                PairStage::Window { sigma_px, derivatives, .. }
                    if !views.window_taps.contains_key(&derivatives) =>
                {
                    let [window, smoothing] =
                        window_taps(sigma_px).map(|taps| TapsView::upload(memory, &taps));
                    views.window_taps.insert(derivatives, [window?, smoothing?]);
                }
                PairStage::AdaptiveWindow { .. } if views.polish.is_none() => {
                    views.polish = Some(PolishLowering::new(memory, schedule.size())?);
                }
                PairStage::Repair { inputs, to, .. } => {
                    let uploaded = match weights {
                        Some(uploaded) => uploaded,
                        None => *weights
                            .insert(memory.upload(schedule.weights.by_input().as_flattened())?),
                    };
                    let extent = extents.flows[inputs.flow.0];
                    views
                        .repairs
                        .insert(to, RepairLowering::new(memory, schedule, extent, uploaded)?);
                }
                PairStage::Uncertainty { to, .. } => {
                    let grid = views.confidences[to.0].size();
                    let mut layers = || RasterView::allocate::<[f32; 4]>(memory, grid, 2);
                    views.moments.insert(to, [layers()?, layers()?]);
                }
                _ => {}
            }
        }
        for (id, size) in extents.derivatives.iter().map(size).enumerate() {
            // The window sums five products at once.
            let layers = if views.window_taps.contains_key(&DerivativesId(id)) { 5 } else { 2 };
            views.derivatives.push(DerivativesView {
                details: RasterView::allocate::<f32>(memory, size, 2)?,
                spline: RasterView::allocate::<f32>(memory, size, 1)?,
                values: RasterView::allocate::<[f32; 4]>(memory, size, 1)?,
                halfway: RasterView::allocate::<f32>(
                    memory,
                    Size::new(size.height, size.width),
                    layers,
                )?,
            });
        }
        Ok(views)
    }
}

fn each<T>(extents: &[Extent], allocate: impl FnMut(&Extent) -> Result<T>) -> Result<Vec<T>> {
    extents.iter().map(allocate).collect()
}
