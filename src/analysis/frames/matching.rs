//! Where one block of a frame lies in the next. A few such matches tell motion from other change, at a small
//! part of the cost of the flow.

use super::change::BLOCK_PX;
use super::luma::Level;

const SIDE_PX: i32 = BLOCK_PX as i32;
/// How far the search goes around no shift at each level, and around the shift from the coarser level.
const OWN_REACH_PX: i32 = 3;
const INHERITED_REACH_PX: i32 = 2;
const REFINEMENTS: usize = 3;
/// A shift explains a change if it leaves at most this share of its square.
const MAX_UNEXPLAINED_SHARE: f32 = 0.35;
/// The same for a thing that also turns, bends or blurs. It must hold both for what has gone and what has come.
const MAX_ROUGH_SHARE: f32 = 0.6;

type Block = [[f32; BLOCK_PX]; BLOCK_PX];

#[derive(Clone, Copy, Debug)]
pub(super) struct BlockMatch {
    /// The block's top left pixel in the earlier frame.
    pub corner_px: [i32; 2],
    pub shift_px: [f32; 2],
    /// The rms difference of the block's pixels where they are, in counts.
    pub change_counts: f32,
    /// The shares of the squared difference that the shift leaves: of what has gone from the block, and of what
    /// has come into it. A lamp that lights up has come from nowhere.
    unexplained_shares: [f32; 2],
    /// The sums of the gradients' products xx, xy and yy, scaled so that the clearest direction counts 1.
    clarity: [f32; 3],
}

impl BlockMatch {
    /// Matches the block at a corner, or the nearest one that lies within the frame. The two frames are given as
    /// their levels. The result is `None` if they are too small for a block.
    pub fn find(earlier: &[Level<'_>], later: &[Level<'_>], corner_px: [i32; 2]) -> Option<Self> {
        let corner_px = inside(earlier[0], corner_px)?;
        let mut whole_px = [0; 2];
        for (halvings, (&earlier, &later)) in earlier.iter().zip(later).enumerate().rev() {
            let own_px = corner_px.map(|at| ((at + SIDE_PX / 2) >> halvings) - SIDE_PX / 2);
            whole_px =
                search([earlier, later], inside(earlier, own_px)?, whole_px.map(|it| 2 * it));
        }
        Some(Self::refined([earlier[0], later[0]], corner_px, whole_px))
    }

    /// Whether the block's change is that of a shift.
    pub fn is_motion(&self) -> bool {
        self.unexplained_shares[0].midpoint(self.unexplained_shares[1]) < MAX_UNEXPLAINED_SHARE
    }

    /// Whether the block's change is at least roughly that of a shift.
    pub fn is_rough_motion(&self) -> bool {
        self.is_motion() || self.unexplained_shares.iter().all(|&share| share < MAX_ROUGH_SHARE)
    }

    /// The length of the part of the shift that the block's texture shows. Along an edge it shows none.
    pub fn length_px(&self) -> f32 {
        self.product(self.shift_px, self.shift_px).sqrt()
    }

    /// The shift as a multiple of another one of the same texture, and the cosine of the angle between them.
    pub fn over(&self, other_px: [f32; 2]) -> (f32, f32) {
        let (common, other) =
            (self.product(self.shift_px, other_px), self.product(other_px, other_px));
        (common / other, common / (other.sqrt() * self.length_px()))
    }

    /// The block's corner in the later frame.
    pub fn destination_px(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.corner_px[axis] + self.shift_px[axis].round() as i32)
    }

    fn product(&self, a: [f32; 2], b: [f32; 2]) -> f32 {
        let [xx, xy, yy] = self.clarity;
        xx * a[0] * b[0] + xy * (a[0] * b[1] + a[1] * b[0]) + yy * a[1] * b[1]
    }

    /// Takes a shift of whole pixels to a fraction of one, by the steps of Lucas and Kanade.
    fn refined([earlier, later]: [Level<'_>; 2], corner_px: [i32; 2], whole_px: [i32; 2]) -> Self {
        let of_earlier = |shift_px| block(earlier, corner_px, shift_px);
        let of_later = |shift_px| block(later, corner_px, shift_px);
        let [own, stayed] = [of_earlier([0.0; 2]), of_later([0.0; 2])];
        let [across, down] = [[1.0, 0.0], [0.0, 1.0]].map(|[x, y]: [f32; 2]| {
            difference(&of_earlier([x / 2.0, y / 2.0]), &of_earlier([-x / 2.0, -y / 2.0]))
        });
        let [xx, xy, yy] = [dot(&across, &across), dot(&across, &down), dot(&down, &down)];
        let clearest = (xx.midpoint(yy) + ((xx - yy) / 2.0).hypot(xy)).max(1.0);
        // The damping keeps the shift from sliding along an edge.
        let [damped_xx, damped_yy] = [xx, yy].map(|sum| sum + 0.02 * clearest);
        let mut shift_px = whole_px.map(|it| it as f32);
        for _ in 0..REFINEMENTS {
            let error = difference(&own, &of_later(shift_px));
            let [x, y] = [dot(&across, &error), dot(&down, &error)];
            let step_px = [damped_yy * x - xy * y, damped_xx * y - xy * x]
                .map(|it| (it / (damped_xx * damped_yy - xy * xy)).clamp(-0.7, 0.7));
            shift_px = [shift_px[0] + step_px[0], shift_px[1] + step_px[1]];
        }
        let square = |a: &Block, b: &Block| {
            let difference = difference(a, b);
            dot(&difference, &difference)
        };
        let left = [
            square(&own, &of_later(shift_px)),
            square(&stayed, &of_earlier(shift_px.map(|it| -it))),
        ];
        let change = square(&own, &stayed);
        Self {
            corner_px,
            shift_px,
            change_counts: change.sqrt() / SIDE_PX as f32,
            unexplained_shares: left.map(|left| if change > 0.0 { left / change } else { 1.0 }),
            clarity: [xx, xy, yy].map(|sum| sum / clearest),
        }
    }
}

/// The nearest corner at which a block lies within a level.
fn inside(level: Level<'_>, corner_px: [i32; 2]) -> Option<[i32; 2]> {
    let (right_px, bottom_px) =
        (level.size.width as i32 - SIDE_PX, level.size.height as i32 - SIDE_PX);
    (right_px.min(bottom_px) >= 0)
        .then(|| [corner_px[0].clamp(0, right_px), corner_px[1].clamp(0, bottom_px)])
}

/// The best shift in whole pixels, near none or near the `inherited` one.
fn search(
    [earlier, later]: [Level<'_>; 2],
    corner_px: [i32; 2],
    inherited_px: [i32; 2],
) -> [i32; 2] {
    let row = |level: Level<'_>, [x, y]: [i32; 2], down: usize| -> [u8; BLOCK_PX] {
        *level.row(y as usize + down)[x as usize..].first_chunk().expect("the block is inside")
    };
    let own: [_; BLOCK_PX] = std::array::from_fn(|down| row(earlier, corner_px, down));
    let (mut best_px, mut least) = ([0; 2], u32::MAX);
    let mut try_shift = |shift_px: [i32; 2]| {
        let moved_px = [corner_px[0] + shift_px[0], corner_px[1] + shift_px[1]];
        if inside(later, moved_px) != Some(moved_px) {
            return;
        }
        let mut misfit = 0;
        for (down, own) in own.iter().enumerate() {
            let (other, mut sum) = (row(later, moved_px, down), 0_u32);
            for x in 0..BLOCK_PX {
                sum = sum.wrapping_add(own[x].abs_diff(other[x]).into());
            }
            misfit += sum;
            if misfit >= least {
                return;
            }
        }
        (best_px, least) = (shift_px, misfit);
    };
    for ([x, y], reach) in [([0; 2], OWN_REACH_PX), (inherited_px, INHERITED_REACH_PX)] {
        try_shift([x, y]);
        for down in -reach..=reach {
            (-reach..=reach).for_each(|across| try_shift([x + across, y + down]));
        }
    }
    best_px
}

/// A block's pixels, moved by any shift. Beyond an edge they are those of the edge.
fn block(level: Level<'_>, corner_px: [i32; 2], shift_px: [f32; 2]) -> Block {
    let [left, top] = [0, 1].map(|axis| corner_px[axis] + shift_px[axis].floor() as i32);
    let [across, down] = shift_px.map(|it| it - it.floor());
    let within = |at: i32, side: usize| at.clamp(0, side as i32 - 1) as usize;
    let mut rows = [[0.0; BLOCK_PX + 1]; BLOCK_PX + 1];
    for (y, values) in (top..).zip(&mut rows) {
        let row = level.row(within(y, level.size.height));
        for (x, value) in (left..).zip(values) {
            *value = row[within(x, level.size.width)].into();
        }
    }
    let mut block = Block::default();
    for (values, [upper, lower]) in block.iter_mut().zip(rows.array_windows()) {
        for (x, value) in values.iter_mut().enumerate() {
            let above = upper[x] + (upper[x + 1] - upper[x]) * across;
            let below = lower[x] + (lower[x + 1] - lower[x]) * across;
            *value = above + (below - above) * down;
        }
    }
    block
}

fn difference(a: &Block, b: &Block) -> Block {
    let mut difference = *a;
    for (a, b) in difference.as_flattened_mut().iter_mut().zip(b.as_flattened()) {
        *a -= b;
    }
    difference
}

fn dot(a: &Block, b: &Block) -> f32 {
    let mut sums = [0.0; BLOCK_PX];
    for (a, b) in a.iter().zip(b) {
        for x in 0..BLOCK_PX {
            sums[x] += a[x] * b[x];
        }
    }
    sums.iter().sum()
}
