//! How uncertain a calibration makes a motion at each place in the frame.
//!
//! Marks fix a map well between them, and ever less well beyond them.

use std::array::from_fn;

use crate::data::homography::Point;

/// The shares are held at so many places along each side of the frame.
const NODES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ErrorShares {
    first_px: [f32; 2],
    nodes_per_px: [f32; 2],
    /// One over the share at each node, row by row. Towards a horizon, that falls evenly to 0.
    inverses: [[f32; NODES]; NODES],
}

impl ErrorShares {
    /// The shares of a `map` from the image, which are at least `min_share`. Each of the `deviated` maps is one
    /// standard deviation off, in a way of its own. `corners_px` are the frame's top left and bottom right.
    pub fn new<Map: Fn(Point) -> Point>(
        map: &Map,
        deviated: &[Map],
        min_share: f32,
        [first_px, last_px]: [Point; 2],
    ) -> Self {
        let step_px =
            [0, 1].map(|axis| (last_px[axis] - first_px[axis]).max(1.0) / (NODES - 1) as f64);
        let inverse = |node: [usize; 2]| {
            let image_px = [0, 1].map(|axis| first_px[axis] + node[axis] as f64 * step_px[axis]);
            let own = steps(map, image_px);
            let variance: f64 =
                deviated.iter().map(|it| squared_share(own, steps(it, image_px))).sum();
            // A place beyond the horizon, or beyond the lens's model, has no number.
            if variance.is_nan() { 0.0 } else { (variance.sqrt() as f32).max(min_share).recip() }
        };
        Self {
            first_px: first_px.map(|at| at as f32),
            nodes_per_px: step_px.map(|it| it.recip() as f32),
            inverses: from_fn(|row| from_fn(|column| inverse([column, row]))),
        }
    }

    /// The share of a motion at a place in the image, which is at most 1.
    #[inline]
    pub fn at(&self, image_px: [f32; 2]) -> f32 {
        let [(left, across), (top, down)] = [0, 1].map(|axis| {
            let at = (image_px[axis] - self.first_px[axis]) * self.nodes_per_px[axis];
            let before = (at as usize).min(NODES - 2);
            (before, (at - before as f32).clamp(0.0, 1.0))
        });
        let [above, below] = [top, top + 1]
            .map(|row| &self.inverses[row])
            .map(|row| row[left] + across * (row[left + 1] - row[left]));
        (above + down * (below - above)).max(1.0).recip()
    }
}

/// What a map makes of a step of one pixel to the right, and of one down.
fn steps(map: &impl Fn(Point) -> Point, [x, y]: Point) -> [Point; 2] {
    let start = map([x, y]);
    [map([x + 1.0, y]), map([x, y + 1.0])].map(|end| [end[0] - start[0], end[1] - start[1]])
}

/// The mean square of the share by which a motion in any direction changes, if `other` steps replace its own.
fn squared_share([[a, b], [c, d]]: [Point; 2], other: [Point; 2]) -> f64 {
    let change = |axis: usize, [right, down]: Point| {
        ((other[0][axis] - [a, b][axis]) * right + (other[1][axis] - [c, d][axis]) * down).powi(2)
    };
    // The steps in the image that give a motion of 1 along each axis.
    let unit_steps = [[d, -b], [-c, a]].map(|step| step.map(|it| it / (a * d - b * c)));
    unit_steps.into_iter().map(|step| 0.5 * (change(0, step) + change(1, step))).sum()
}
