//! Finds the patches that matched wrongly, and fills them in from those around. Twin of
//! `kernels/check.slang` and `kernels/fill.slang`.

use rayon::prelude::*;

use super::matching::distance;
use super::patch::{PatchCell, PatchGrid};
use super::trend::Trend;
use crate::data::Size;
use crate::engine::constants::{
    CELL_PX, FOLLOWS_TREND_PX, GREYS_PER_CELL, MAX_UNCERTAINTY_PX, MIN_SUPPORT, RAY_STOPS_CELLS,
    SURE_UNCERTAINTY_PX, UNCERTAINTY_PER_COST_PX,
};
use crate::engine::cpu::common::simd::*;

const RAYS: [[isize; 2]; 8] =
    [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

fn each_row(to: &mut PatchGrid, fill_row: impl Fn(isize, &mut [PatchCell]) + Sync) {
    let min_rows = 1024usize.div_ceil(to.size.width);
    let rows = to.cells.par_chunks_mut(to.size.width).enumerate().with_min_len(min_rows);
    rows.for_each(|(row, cells)| fill_row(row as isize, cells));
}

/// Whether a vector takes a cell's centre past the centres of the level's outer pixels, with its
/// size rounded up to whole cells.
#[inline(always)]
fn leaves(level: Size, [column, row]: [isize; 2], [u, v]: [f32; 2]) -> bool {
    let outside = |cell: isize, flow_px: f32, side_px: usize| {
        let last_px = (side_px.next_multiple_of(CELL_PX) - CELL_PX) as f32;
        !(-1.5..=last_px + 1.5).contains(&((cell * CELL_PX as isize) as f32 + flow_px))
    };
    outside(column, u, level.width) || outside(row, v, level.height)
}

/// Follows each vector forward and the `opposite` one back, and notes its uncertainty.
pub(crate) fn check(level: Size, matched: &PatchGrid, opposite: &PatchGrid, to: &mut PatchGrid) {
    each_row(to, |row, cells| {
        vectorized!(simd => for (column, (cell, own)) in (0..).zip(cells.iter_mut().zip(matched.row(row))) {
            *cell = PatchCell { misfit: uncertainty_px(simd, level, [column, row], own, opposite), ..*own };
        });
    });
}

#[inline(always)]
fn uncertainty_px<S: Simd>(
    simd: S,
    level: Size,
    [column, row]: [isize; 2],
    own: &PatchCell,
    opposite: &PatchGrid,
) -> f32 {
    if leaves(level, [column, row], own.flow_px) {
        return MAX_UNCERTAINTY_PX;
    }
    let [u, v] = own.flow_px;
    let (x, y) = (column as f32 + u / CELL_PX as f32, row as f32 + v / CELL_PX as f32);
    let (left, top) = (x.floor(), y.floor());
    let (right, down) = (f32x4::splat(simd, x - left), f32x4::splat(simd, y - top));
    let (left, top) = (left as isize, top as isize);
    let upper =
        lerp(opposite.at(left, top).lanes(simd), opposite.at(left + 1, top).lanes(simd), right);
    let lower = lerp(
        opposite.at(left, top + 1).lanes(simd),
        opposite.at(left + 1, top + 1).lanes(simd),
        right,
    );
    let back = lerp(upper, lower, down);
    let miss_px = ((u + back[0]).powi(2) + (v + back[1]).powi(2)).sqrt();
    (miss_px + UNCERTAINTY_PER_COST_PX * own.misfit).min(MAX_UNCERTAINTY_PX)
}

/// Gives each uncertain patch that the trend takes out of the frame the trend's vector. Any other
/// rejected patch gets that of the nearest accepted one along eight rays, carried along the trend
/// if it follows it.
pub(crate) fn fill(level: Size, checked: &PatchGrid, trend: &Trend, to: &mut PatchGrid) {
    each_row(to, |row, cells| {
        cells.copy_from_slice(checked.row(row));
        for (column, cell) in (0..).zip(cells).filter(|(_, cell)| cell.misfit > SURE_UNCERTAINTY_PX)
        {
            let place = [column, row];
            let expected_px = Some(trend.at(place)).filter(|&(_, support)| support > MIN_SUPPORT);
            match expected_px.map(|(flow_px, _)| flow_px) {
                Some(flow_px) if leaves(level, place, flow_px) => cell.flow_px = flow_px,
                _ if cell.accepted() => {}
                expected_px => cell.flow_px = nearest_px(checked, trend, place, expected_px),
            }
        }
    });
}

fn nearest_px(
    checked: &PatchGrid,
    trend: &Trend,
    place: [isize; 2],
    expected_px: Option<[f32; 2]>,
) -> [f32; 2] {
    let mut nearest = (f32::MAX, place);
    for ray in RAYS {
        nearest = cast(checked, place, ray, nearest.0).unwrap_or(nearest);
    }
    let (_, [column, row]) = nearest;
    let (offered_px, (there_px, _)) = (checked.at(column, row).flow_px, trend.at([column, row]));
    match expected_px {
        Some([u, v]) if distance(offered_px, there_px) < FOLLOWS_TREND_PX => {
            [offered_px[0] + (u - there_px[0]), offered_px[1] + (v - there_px[1])]
        }
        _ => offered_px,
    }
}

/// The length of the way to the first accepted patch along a ray, if under `limit`, and its place.
fn cast(
    grid: &PatchGrid,
    [column, row]: [isize; 2],
    [right, down]: [isize; 2],
    limit: f32,
) -> Option<(f32, [isize; 2])> {
    let along = |stop: isize| {
        let (column, row) = ((column + stop * right) as usize, (row + stop * down) as usize);
        (column < grid.size.width && row < grid.size.height)
            .then(|| &grid.cells[row * grid.size.width + column])
    };
    let step_length =
        GREYS_PER_CELL * if right * down == 0 { 1.0 } else { std::f32::consts::SQRT_2 };
    let (mut grey, mut climb) = (along(0)?.grey, 0.0);
    for stop in RAY_STOPS_CELLS {
        let cell = along(stop)?;
        climb += (cell.grey - grey).abs();
        grey = cell.grey;
        let way = climb + step_length * stop as f32;
        if way >= limit {
            break;
        }
        if cell.accepted() {
            return Some((way, [column + stop * right, row + stop * down]));
        }
    }
    None
}

/// The median of each component of the vector over 3x3 cells.
pub(crate) fn median(filled: &PatchGrid, to: &mut PatchGrid) {
    each_row(to, |row, cells| {
        let rows = [filled.row(row - 1), filled.row(row), filled.row(row + 1)];
        vectorized!(simd => {
            let mut middle = sorted_column(simd, rows, 0);
            let mut left = middle;
            for (column, (cell, own)) in cells.iter_mut().zip(rows[1]).enumerate() {
                let right = sorted_column(simd, rows, (column + 1).min(filled.size.width - 1));
                let low = left[0].max(middle[0]).max(right[0]);
                let high = left[2].min(middle[2]).min(right[2]);
                let median = sorted([low, sorted([left[1], middle[1], right[1]])[1], high])[1];
                *cell = PatchCell { flow_px: [median[0], median[1]], ..*own };
                (left, middle) = (middle, right);
            }
        });
    });
}

#[inline(always)]
fn sorted_column<S: Simd>(
    simd: S,
    [above, here, below]: [&[PatchCell]; 3],
    column: usize,
) -> [f32x4<S>; 3] {
    sorted([above[column].lanes(simd), here[column].lanes(simd), below[column].lanes(simd)])
}

#[inline(always)]
fn sorted<S: Simd>([a, b, c]: [f32x4<S>; 3]) -> [f32x4<S>; 3] {
    let (low, high) = (a.min(b), a.max(b));
    [low.min(c), low.max(high.min(c)), high.max(c)]
}
