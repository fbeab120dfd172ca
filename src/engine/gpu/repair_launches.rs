//! The memory and the launches of the learned repair on one level.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::constants::{BLEND_TILE, LAYER_RUN, LAYER_THREADS};
use super::launch::{Launch, LaunchShape, launch};
use super::views::{Allocator, LevelPairView, RasterView};
use crate::data::Size;
use crate::engine::network::constants::{CUES, QUADRANT_CHANNELS};
use crate::engine::network::{Layer, SCALES, Weights};
use crate::engine::plan::{cells, halved, halved_times};
use crate::engine::schedule::{Extent, Schedule};
use crate::error::Result;

/// `Evidence` of `kernels/repair_cues.slang`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct EvidenceView {
    pub pair: LevelPairView,
    pub flow: RasterView,
    pub warped: RasterView,
    pub matches: RasterView,
    pub coarser: RasterView,
    pub coarser_confidence: RasterView,
}

/// `Blocks` of `kernels/repair_layer.slangh`: the channels of one scale, in layers of four. The default is a
/// scale that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct BlocksView {
    groups: RasterView,
    own_groups: u32,
    message_groups: u32,
    groups_per_direction: u32,
    scale: u32,
}

impl BlocksView {
    /// Allocates the blocks' own channels, those of their messages, and some more.
    fn allocate(
        memory: &mut dyn Allocator,
        (size, scale): (Size, usize),
        channels: [usize; 3],
        directions: usize,
    ) -> Result<Self> {
        let [own, message, more] = channels.map(|channels| channels / 4);
        Ok(Self {
            groups: RasterView::allocate::<[f32; 4]>(
                memory,
                size,
                (own + message + more) * directions,
            )?,
            own_groups: own as u32,
            message_groups: message as u32,
            groups_per_direction: (own + message + more) as u32,
            scale: scale as u32,
        })
    }
}

/// `Layer` of `kernels/repair_layer.slangh`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct LayerView {
    weights: u64,
    matrices: [u32; 2],
    hidden_groups: u32,
    output_groups: u32,
    slot_bits: u32,
    unused: u32,
}

pub(super) struct RepairLowering {
    extent: Extent,
    weights: Arc<Weights>,
    uploaded_weights: u64,
    /// Each cell's cues, and after them its three vectors and its grey level.
    cues: BlocksView,
    /// Each scale's channels, and after them its covariances.
    scales: Vec<BlocksView>,
    motions: Vec<RasterView>,
    /// Each quadrant's mean flow and grey level, its cell's weakest texture, and its message.
    quadrants: BlocksView,
}

impl RepairLowering {
    pub fn new(
        memory: &mut dyn Allocator,
        schedule: &Schedule,
        extent @ Extent { directions, .. }: Extent,
        uploaded_weights: u64,
    ) -> Result<Self> {
        let level = schedule.size_of(&extent);
        let (mut scales, mut motions) = (Vec::new(), Vec::new());
        for (scale, channels) in SCALES.iter().enumerate() {
            let (size, channels) =
                (halved_times(cells(level), scale), [channels.own, channels.message, 8]);
            scales.push(BlocksView::allocate(memory, (size, scale), channels, directions)?);
            motions.push(RasterView::allocate::<[f32; 4]>(memory, size, 2 * directions)?);
        }
        Ok(Self {
            extent,
            weights: schedule.weights.clone(),
            uploaded_weights,
            cues: BlocksView::allocate(memory, (cells(level), 0), [CUES, 0, 8], directions)?,
            scales,
            motions,
            quadrants: BlocksView::allocate(
                memory,
                (halved(level), 0),
                [4, QUADRANT_CHANNELS, 0],
                directions,
            )?,
        })
    }

    pub fn launches(
        &self,
        name: &'static str,
        evidence: EvidenceView,
        is_applied: bool,
        confidence: RasterView,
        multiprocessors: usize,
    ) -> Vec<Launch> {
        let Self { extent: Extent { level, directions }, cues, scales, motions, quadrants, .. } =
            self;
        let (level, each_cell) =
            (*level as u32, LaunchShape::tiles(cues.groups.size(), [32, 4], [32, 4]));
        let mut launches = vec![launch!(
            name,
            repair_cues[each_cell.directions(*directions)](evidence, level, *cues, *quadrants)
        )];
        for (scale, layer) in self.weights.up.iter().enumerate() {
            let (shape, layer) = self.layer(layer, scale, multiprocessors);
            launches.push(match scale {
                0 => launch!(name, repair_enter[shape](layer, *cues, scales[0])),
                _ => launch!(name, repair_pull[shape](layer, scales[scale - 1], scales[scale])),
            });
        }
        for (scale, layer) in self.weights.down.iter().enumerate().rev() {
            let (shape, layer) = self.layer(layer, scale, multiprocessors);
            let above = motions.get(scale + 1).copied().unwrap_or_default();
            let below = scale.checked_sub(1).map_or(*quadrants, |below| scales[below]);
            launches.push(launch!(
                name,
                repair_push[shape](layer, scales[scale], above, motions[scale], below)
            ));
        }
        let shape = LaunchShape::tiles(confidence.size(), [BLEND_TILE - 2; 2], [BLEND_TILE; 2])
            .directions(*directions);
        let is_applied = u32::from(is_applied);
        launches.push(launch!(
            name,
            repair_blend[shape](
                *quadrants,
                motions[0],
                level,
                is_applied,
                evidence.flow,
                confidence
            )
        ));
        launches
    }

    /// Shares a layer's work among blocks of threads. A block with more slots reads the weights for more use, and
    /// one with fewer ends sooner. So each gets as many as still leave more blocks than multiprocessors.
    fn layer(
        &self,
        layer: &Layer,
        scale: usize,
        multiprocessors: usize,
    ) -> (LaunchShape, LayerView) {
        let (count, directions) =
            (self.scales[scale].groups.size().pixels(), self.extent.directions);
        let (hidden_groups, output_groups) = (layer.shape.hidden / 4, layer.shape.outputs / 4);
        let fitting = LAYER_THREADS / hidden_groups.max(output_groups);
        let runs = (count * directions / (LAYER_RUN * multiprocessors * 3 / 2)).clamp(1, fitting);
        let slot_bits = (LAYER_RUN * runs).ilog2();
        let view = LayerView {
            weights: self.uploaded_weights,
            matrices: layer.matrices.each_ref().map(|matrix| matrix.start as u32),
            hidden_groups: hidden_groups as u32,
            output_groups: output_groups as u32,
            slot_bits,
            unused: 0,
        };
        (LaunchShape::line(count, 1 << slot_bits, LAYER_THREADS).directions(directions), view)
    }
}
