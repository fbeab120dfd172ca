//! Finds the patches that matched wrongly, and mends them from those around. Twin of
//! `kernels/mend.cu`.

use rayon::prelude::*;

use super::patch::{Cell, Grid};
use crate::frame::Size;
use crate::plan::{CELL_PX, t};

const RAYS: [[isize; 2]; 8] =
    [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];
/// Where a ray looks, in cells from its start.
const STOPS_CELLS: [isize; 24] =
    [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 35, 41, 48, 56, 66, 80, 100, 128];
const OUTSIDE_PX: f32 = 8.0;

fn each_cell(to: &mut Grid, cell_at: impl Fn(isize, isize) -> Cell + Sync) {
    let rows = to.cells.par_chunks_mut(to.size.width).enumerate().with_min_len(4);
    rows.for_each(|(row, cells)| {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = cell_at(column as isize, row as isize);
        }
    });
}

/// Follows each vector there and the `opposite` one back, and notes by how much they miss.
pub(super) fn check(level: Size, matched: &Grid, opposite: &Grid, to: &mut Grid) {
    each_cell(to, |column, row| {
        let cell = *matched.at(column, row);
        let [u, v] = cell.flow_px;
        let (x, y) = (column as f32 + u / CELL_PX as f32, row as f32 + v / CELL_PX as f32);
        let leaves = |position_cells: f32, side_px: usize| {
            !(0.0..=side_px as f32 + 1.5).contains(&(position_cells * CELL_PX as f32 + 2.0))
        };
        if leaves(x, level.width) || leaves(y, level.height) {
            return Cell { misfit: OUTSIDE_PX, ..cell };
        }
        let (left, top) = ((x + 1.0) as isize - 1, (y + 1.0) as isize - 1);
        let (right, down) = (x - left as f32, y - top as f32);
        let back = [0, 1].map(|axis| {
            let [upper, lower] = [top, top + 1].map(|row| {
                let [a, b] = [left, left + 1].map(|column| opposite.at(column, row).flow_px[axis]);
                a + (b - a) * right
            });
            upper + (lower - upper) * down
        });
        let miss_px = ((u + back[0]).powi(2) + (v + back[1]).powi(2)).sqrt();
        Cell { misfit: (miss_px + t!(COSTW, 0.0) * cell.misfit).min(OUTSIDE_PX), ..cell }
    });
}

fn accepted(cell: &Cell) -> bool {
    cell.misfit <= t!(FB, 0.5)
}

/// Gives each rejected patch the vector of the nearest accepted one along eight rays.
pub(super) fn fill(checked: &Grid, to: &mut Grid) {
    each_cell(to, |column, row| {
        let own = *checked.at(column, row);
        if accepted(&own) {
            return own;
        }
        let mut hits = [(f32::MAX, own.flow_px); 8];
        for (hit, ray) in hits.iter_mut().zip(RAYS) {
            *hit = cast(checked, [column, row], ray).unwrap_or(*hit);
        }
        let mut best = hits[0];
        for hit in hits {
            if hit.0 < best.0 {
                best = hit;
            }
        }
        let p = t!(POW, 0.0);
        if p > 0.0 && best.0 < f32::MAX {
            let w = hits.map(|h| if h.0 < f32::MAX { (best.0 / h.0).powi(p as i32) } else { 0.0 });
            let mut least = f32::MAX;
            for hit in hits {
                if hit.0 < f32::MAX {
                    let s: f32 = hits
                        .iter()
                        .zip(w)
                        .map(|(o, w)| w * ((o.1[0] - hit.1[0]).abs() + (o.1[1] - hit.1[1]).abs()))
                        .sum();
                    if s < least {
                        least = s;
                        best = hit;
                    }
                }
            }
        }
        Cell { flow_px: best.1, ..own }
    });
}

/// The length of the way to the first accepted patch along a ray, and the vector that it offers.
fn cast(
    grid: &Grid,
    [column, row]: [isize; 2],
    [right, down]: [isize; 2],
) -> Option<(f32, [f32; 2])> {
    let along = |stop: isize| {
        let (column, row) = ((column + stop * right) as usize, (row + stop * down) as usize);
        (column < grid.size.width && row < grid.size.height)
            .then(|| &grid.cells[row * grid.size.width + column])
    };
    let step_length =
        t!(STEP, 2.0) * if right != 0 && down != 0 { std::f32::consts::SQRT_2 } else { 1.0 };
    let (mut grey, mut climb) = (along(0)?.grey, 0.0);
    for stop in STOPS_CELLS {
        let cell = along(stop)?;
        climb += (cell.grey - grey).abs();
        grey = cell.grey;
        if accepted(cell) {
            let mut flow = cell.flow_px;
            let mut way = climb + step_length * stop as f32;
            if t!(EXT, 0.0) > 0.0 {
                let base = (stop / 2).max(t!(BASE, 3.0) as isize);
                let skip = t!(SKIP, 1.0) as isize;
                let mut linear = false;
                if let (Some(a), Some(b), Some(c)) =
                    (along(stop + skip), along(stop + skip + base), along(stop + skip + 2 * base))
                    && accepted(a)
                    && accepted(b)
                    && accepted(c)
                {
                    let (a, b, c) = (a.flow_px, b.flow_px, c.flow_px);
                    let bend = (a[0] - 2.0 * b[0] + c[0]).abs() + (a[1] - 2.0 * b[1] + c[1]).abs();
                    let rise = (a[0] - c[0]).abs() + (a[1] - c[1]).abs();
                    if bend < t!(EXT, 0.0) * rise + t!(EXT0, 0.0) {
                        let k = (stop + skip) as f32 / (2 * base) as f32;
                        flow = [a[0] + (a[0] - c[0]) * k, a[1] + (a[1] - c[1]) * k];
                        linear = true;
                    }
                }
                if !linear {
                    way *= t!(NONLIN, 1.0);
                }
            }
            return Some((way, flow));
        }
    }
    None
}

/// The median of each component over 3x3 cells.
pub(super) fn median(filled: &Grid, to: &mut Grid) {
    each_cell(to, |column, row| {
        let flow_px = [0, 1].map(|axis| {
            let [a, b, c] = [row - 1, row, row + 1].map(|row| {
                sorted([column - 1, column, column + 1].map(|x| filled.at(x, row).flow_px[axis]))
            });
            let (low, high) = (a[0].max(b[0]).max(c[0]), a[2].min(b[2]).min(c[2]));
            sorted([low, sorted([a[1], b[1], c[1]])[1], high])[1]
        });
        Cell { flow_px, ..*filled.at(column, row) }
    });
}

fn sorted([a, b, c]: [f32; 3]) -> [f32; 3] {
    let (low, high) = (a.min(b), a.max(b));
    [low.min(c), low.max(high.min(c)), high.max(c)]
}
