//! A coarse grid of a displacement field, which tells whether the match with its reference is fading.
//!
//! The grid's nodes lie in the first reference, so each stands for one point of the specimen throughout.

use crate::analysis::field::region::Region;
use crate::engine::{FieldHandle, PixelGrid};
use crate::error::Result;

/// The grid has about so many nodes, unless they would then lie closer than the least step.
const NODES: usize = 14_400;
const MIN_STEP_PX: usize = 8;
/// A node is tracked if it is this sure in the first frame after the reference, and lost once it is under the
/// default confidence for a valid vector.
const SURE_CONFIDENCE: f32 = 0.5;
const LOST_CONFIDENCE: f32 = 0.25;
/// Fewer nodes than this, or than this share of the tracked ones, decide nothing.
const MIN_NODES: usize = 10;
const MIN_NODE_SHARE: f32 = 0.003;
/// The strain at which a reference is renewed. Beyond it the uncertainty of a match grows with the strain's square.
const RENEWAL_STRAIN: f32 = 0.04;
/// The strain under which the match with the first reference is as good as any.
const INTACT_STRAIN: f32 = 0.03;
/// A composed field has errors along the specimen's edges that look like a strain. While under this share of the nodes
/// is strained, the first reference is worth another try.
const UNSTRAINED_SHARE: f32 = 0.1;
/// A scene that has lost more of its nodes has changed for good, and another try would only double each frame's time.
const MAX_LOST_SHARE: f32 = 0.3;
/// The first renewal needs strained nodes whose shifts differ by this much. A schlieren picture can have steep
/// slopes too, but only small shifts.
const MIN_SHIFT_SPAN_PX: f32 = 4.0;

#[derive(Clone)]
pub(super) struct MatchGrid {
    pixel_grid: PixelGrid,
    step_px: f32,
    /// The field's width and height.
    sides_px: [f32; 2],
    samples: Vec<[f32; 3]>,
}

/// The nodes that can be followed at all, by their indices. None lies on the grid's border.
pub(super) struct TrackedNodes(Vec<usize>);

impl TrackedNodes {
    fn min_count(&self) -> usize {
        MIN_NODES.max((MIN_NODE_SHARE * self.0.len() as f32) as usize)
    }
}

/// What has become of the tracked nodes between a reference and a frame.
pub(super) struct Fading {
    tracked_count: usize,
    min_count: usize,
    /// The nodes that were valid in the reference, and are not now though they lie in the frame.
    lost: usize,
    /// The nodes with more than the intact strain, more than the strain of a renewal, and more than twice that.
    strained: [usize; 3],
    /// How much the shifts of the nodes differ that have more than the strain of a renewal.
    shift_span_px: f32,
}

impl Fading {
    /// Whether nearly all nodes are valid and hardly strained.
    pub fn is_intact(&self) -> bool {
        self.lost + self.strained[0] < self.min_count
    }

    /// Whether so few nodes are strained or lost that a match might be intact.
    pub fn may_be_intact(&self) -> bool {
        let limit = |share: f32| self.min_count.max((share * self.tracked_count as f32) as usize);
        self.strained[1] < limit(UNSTRAINED_SHARE) && self.lost < limit(MAX_LOST_SHARE)
    }

    /// Whether the frame should become the reference. What it has lost stays lost, so a frame in which much is
    /// hidden is passed over for as long as the strain allows.
    pub fn calls_for_renewal(&self, is_first: bool) -> bool {
        let [_, strained, overstrained] = self.strained;
        strained >= self.min_count
            && (2 * self.lost <= strained || self.lost <= overstrained)
            && (!is_first || self.shift_span_px >= MIN_SHIFT_SPAN_PX)
    }
}

impl MatchGrid {
    /// Waits for a field, and reads its nodes.
    pub fn of(field: &FieldHandle) -> Result<Self> {
        let size = field.size();
        let step_px = (size.pixels() / NODES).isqrt().max(MIN_STEP_PX);
        let pixel_grid = Region::whole(size).grid(step_px);
        Ok(Self {
            samples: field.samples(&pixel_grid)?,
            pixel_grid,
            step_px: step_px as f32,
            sides_px: [size.width as f32, size.height as f32],
        })
    }

    /// The sure nodes for which `is_measured` holds, unless they are too few to decide anything. Those on a
    /// specimen's edge are left out, as their errors would pass for a strain.
    pub fn sure_nodes(&self, is_measured: impl Fn([usize; 2]) -> bool) -> Option<TrackedNodes> {
        let PixelGrid { columns, rows } = &self.pixel_grid;
        let inner = (1..rows.len() - 1)
            .flat_map(|row| (1..columns.len() - 1).map(move |column| (column, row)));
        let measured = inner.filter(|&(column, row)| is_measured([columns[column], rows[row]]));
        let nodes = measured.map(|(column, row)| row * columns.len() + column);
        let is_inside = |&node: &usize| {
            let around = [node - columns.len(), node - 1, node, node + 1, node + columns.len()];
            around.iter().all(|&it| self.samples[it][2] >= SURE_CONFIDENCE)
        };
        let sure = Vec::from_iter(nodes.filter(is_inside));
        (sure.len() >= MIN_NODES).then_some(TrackedNodes(sure))
    }

    /// Compares the grid with that of a renewed reference, or with `None` with the first reference.
    pub fn fading_since(&self, reference: Option<&Self>, tracked: &TrackedNodes) -> Fading {
        let then = |node: usize| reference.map_or([0.0, 0.0, 1.0], |it| it.samples[node]);
        let (mut lost, mut strained) = (0, [0; 3]);
        let (mut least_px, mut greatest_px) = ([f32::MAX; 2], [f32::MIN; 2]);
        for &node in &tracked.0 {
            let [u, v, confidence] = self.samples[node];
            if confidence < LOST_CONFIDENCE {
                lost += usize::from(then(node)[2] >= LOST_CONFIDENCE && self.ends_in_frame(node));
                continue;
            }
            let Some(strain) = self.large_strain_at(node, then) else {
                continue;
            };
            for (count, limit) in
                strained.iter_mut().zip([INTACT_STRAIN, RENEWAL_STRAIN, 2.0 * RENEWAL_STRAIN])
            {
                *count += usize::from(strain > limit);
            }
            if strain > RENEWAL_STRAIN {
                least_px = [least_px[0].min(u), least_px[1].min(v)];
                greatest_px = [greatest_px[0].max(u), greatest_px[1].max(v)];
            }
        }
        let shift_span_px = (greatest_px[0] - least_px[0]).max(greatest_px[1] - least_px[1]);
        Fading {
            tracked_count: tracked.0.len(),
            min_count: tracked.min_count(),
            lost,
            strained,
            shift_span_px,
        }
    }

    fn ends_in_frame(&self, node: usize) -> bool {
        let PixelGrid { columns, rows } = &self.pixel_grid;
        let start = [columns[node % columns.len()], rows[node / columns.len()]];
        (0..2).all(|axis| {
            let end_px = start[axis] as f32 + self.samples[node][axis];
            (self.step_px..self.sides_px[axis] - self.step_px).contains(&end_px)
        })
    }

    /// The greatest stretch or squeeze at a node since the samples were as `then` gives them, if that is over the
    /// intact strain. The result is also `None` beside a lost node, and at an edge of the motion.
    #[inline(always)]
    fn large_strain_at(&self, node: usize, then: impl Fn(usize) -> [f32; 3]) -> Option<f32> {
        let (now, stride) = (|node: usize| self.samples[node], self.pixel_grid.columns.len());
        // The way from the neighbour before the node to the one after it.
        let way_px = |[before, after]: [[f32; 3]; 2], [x, y]: [f32; 2]| {
            [after[0] - before[0] + x, after[1] - before[1] + y]
        };
        let (along_row, along_column) = ([2.0 * self.step_px, 0.0], [0.0, 2.0 * self.step_px]);
        let was_across = way_px([then(node - 1), then(node + 1)], along_row);
        let was_down = way_px([then(node - stride), then(node + stride)], along_column);
        let across = way_px([now(node - 1), now(node + 1)], along_row);
        let down = way_px([now(node - stride), now(node + stride)], along_column);
        let per_area = (was_across[0] * was_down[1] - was_across[1] * was_down[0]).recip();
        let row = |part: usize| {
            [
                (across[part] * was_down[1] - down[part] * was_across[1]) * per_area,
                (down[part] * was_across[0] - across[part] * was_down[0]) * per_area,
            ]
        };
        // The principal stretches are the sum and the difference of these two.
        let ([a, b], [c, d]) = (row(0), row(1));
        let half_length = |x: f32, y: f32| 0.5 * (x * x + y * y).sqrt();
        let strain = (half_length(a + d, c - b) - 1.0).abs() + half_length(a - d, c + b);

        let is_smooth = |stride: usize| {
            let moved_px =
                |node: usize| [now(node)[0] - then(node)[0], now(node)[1] - then(node)[1]];
            let (before, own, after) =
                (moved_px(node - stride), moved_px(node), moved_px(node + stride));
            let bend_px = |part: usize| (after[part] - 2.0 * own[part] + before[part]).abs();
            let change_px = |part: usize| (after[part] - before[part]).abs();
            // At an edge all of the change lies to one side of the node.
            now(node - stride)[2].min(now(node + stride)[2]) >= LOST_CONFIDENCE
                && bend_px(0) + bend_px(1)
                    <= 0.3 * (change_px(0) + change_px(1)) + 0.02 * self.step_px
        };
        (strain > INTACT_STRAIN && is_smooth(1) && is_smooth(stride)).then_some(strain)
    }
}
