//! A coarse grid of a displacement field, which tells whether the match with its reference is fading.
//!
//! The grid's nodes lie in the first reference, so each stands for one point of the specimen throughout.

use rayon::prelude::*;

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
const NODES_PER_JOB: usize = 1024;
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
        let nodes = tracked.0.par_iter().with_min_len(NODES_PER_JOB);
        let strains: Vec<_> = nodes.map(|&node| self.strain_at(node, then)).collect();
        for (&node, strain) in tracked.0.iter().zip(strains) {
            let [u, v, confidence] = self.samples[node];
            if confidence < LOST_CONFIDENCE {
                lost += usize::from(then(node)[2] >= LOST_CONFIDENCE && self.ends_in_frame(node));
                continue;
            }
            let Some(strain) = strain.filter(|&it| it > INTACT_STRAIN) else {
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

    /// The greatest stretch or squeeze at a node, since the samples were as `then` gives them. The result is
    /// `None` beside a lost node, and at an edge of the motion.
    #[inline]
    fn strain_at(&self, node: usize, then: impl Fn(usize) -> [f32; 3]) -> Option<f32> {
        // The way from the neighbour before the node to the one after it: then, and now.
        let span_px = |axis: usize, stride: usize| {
            let nodes = [node - stride, node, node + stride];
            let (was, is) = (
                [then(nodes[0]), then(nodes[1]), then(nodes[2])],
                [self.samples[nodes[0]], self.samples[nodes[1]], self.samples[nodes[2]]],
            );
            (is[0][2].min(is[2][2]) >= LOST_CONFIDENCE).then_some(())?;
            let across = |it: &[[f32; 3]; 3], part: usize| it[2][part] - it[0][part];
            let bend =
                |it: &[[f32; 3]; 3], part: usize| it[2][part] - 2.0 * it[1][part] + it[0][part];
            let change = |of: &dyn Fn(&[[f32; 3]; 3], usize) -> f32| {
                (of(&is, 0) - of(&was, 0)).abs() + (of(&is, 1) - of(&was, 1)).abs()
            };
            // At an edge all of the change lies to one side of the node.
            (change(&bend) <= 0.3 * change(&across) + 0.02 * self.step_px).then_some(())?;
            let mut spans_px =
                [[across(&was, 0), across(&was, 1)], [across(&is, 0), across(&is, 1)]];
            spans_px.iter_mut().for_each(|span_px| span_px[axis] += 2.0 * self.step_px);
            Some(spans_px)
        };
        let ([was_across, across], [was_down, down]) =
            (span_px(0, 1)?, span_px(1, self.pixel_grid.columns.len())?);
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
        Some((half_length(a + d, c - b) - 1.0).abs() + half_length(a - d, c + b))
    }
}
