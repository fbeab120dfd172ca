//! Paints excluded areas over with the brightness around them. Twin of `kernels/preprocess.slang`.
//!
//! Neither the texture nor the outline of an area is then left to bias the flow beside it.

use rayon::prelude::*;

use crate::data::Size;
use crate::data::mask::Mask;
use crate::data::raster::Raster;
use crate::engine::constants::{
    INFILL_CELL_PX, INFILL_EDGE_REACH_PX, INFILL_EDGE_TAPS, INFILL_WEIGHT,
};

pub(crate) fn paint_out(luma: &mut Raster, mask: &Mask) {
    let cells = Size::new(
        luma.size.width.div_ceil(INFILL_CELL_PX),
        luma.size.height.div_ceil(INFILL_CELL_PX),
    );
    let (mut sums, mut counts) = (Raster::filled(cells, 0.0), Raster::filled(cells, 0.0));
    sums.rows_mut_for(INFILL_CELL_PX.pow(2))
        .zip(counts.rows_mut_for(INFILL_CELL_PX.pow(2)))
        .for_each(|((row, sums), (_, counts))| {
            let mut columns = [(); 2].map(|()| vec![0.0; luma.size.width]);
            for y in row * INFILL_CELL_PX..luma.size.height.min((row + 1) * INFILL_CELL_PX) {
                let [sums, counts] = &mut columns;
                if mask.span(y).is_empty() {
                    sums.iter_mut().zip(luma.row(y)).for_each(|(sum, luma)| *sum += luma);
                    counts.iter_mut().for_each(|count| *count += 1.0);
                    continue;
                }
                for ((sum, count), (luma, depth_px)) in
                    sums.iter_mut().zip(counts).zip(luma.row(y).iter().zip(mask.depths_px(y)))
                {
                    let weight = f32::from(depth_px == 0.0);
                    (*sum, *count) = (*sum + weight * luma, *count + weight);
                }
            }
            for (cells, columns) in [sums, counts].into_iter().zip(columns) {
                cells
                    .iter_mut()
                    .zip(columns.chunks(INFILL_CELL_PX))
                    .for_each(|(cell, columns)| *cell = columns.iter().sum());
            }
        });
    let paint = spread(&sums, &counts);
    let in_cells = |at_px: usize| (at_px as f32 + 0.5) / INFILL_CELL_PX as f32 - 0.5;
    let reach_px = INFILL_EDGE_REACH_PX;
    let at_edge = |x: usize, y: usize| {
        let around = |at: usize, side: usize| {
            (at..).zip(INFILL_EDGE_TAPS).filter_map(move |(at, tap)| {
                Some((at.checked_sub(reach_px).filter(|&at| at < side)?, tap))
            })
        };
        let mut sums = [INFILL_WEIGHT * paint.bilinear([x, y].map(in_cells)), INFILL_WEIGHT];
        for (y, row_tap) in around(y, luma.size.height) {
            for (x, tap) in around(x, luma.size.width).filter(|&(x, _)| !mask.excludes(x, y)) {
                sums = [sums[0] + row_tap * tap * luma.row(y)[x], sums[1] + row_tap * tap];
            }
        }
        sums[0] / sums[1]
    };
    let is_at_edge = |depth_px: f32| depth_px <= reach_px as f32;
    let excluded_in = |y: usize| {
        let span = mask.span(y);
        span.clone().zip(mask.depths_px(y).skip(span.start)).filter(|&(_, depth_px)| depth_px > 0.0)
    };
    let of_row = |y: usize| {
        Vec::from_iter(excluded_in(y).filter(|it| is_at_edge(it.1)).map(|(x, _)| at_edge(x, y)))
    };
    let edges: Vec<_> =
        (0..luma.size.height).into_par_iter().with_min_len(16).map(of_row).collect();
    luma.rows_mut().zip(edges).for_each(|((y, row), edge)| {
        let mut edge = edge.into_iter();
        for (x, depth_px) in excluded_in(y) {
            let own = if is_at_edge(depth_px) { edge.next() } else { None };
            row[x] = own.unwrap_or_else(|| paint.bilinear([x, y].map(in_cells)));
        }
    });
}

/// The mean of each cell. As far as a cell lacks pixels, it takes the mean of ever wider surroundings.
fn spread(sums: &Raster, counts: &Raster) -> Raster {
    if sums.size.pixels() == 1 {
        return Raster::filled(sums.size, sums.values[0] / counts.values[0].max(1e-6));
    }
    let half = Size::new(sums.size.width.div_ceil(2), sums.size.height.div_ceil(2));
    let [wide_sums, wide_counts] = [sums, counts].map(|fine| {
        Raster::from_fn(half, |x, y| {
            [[0, 0], [1, 0], [0, 1], [1, 1]]
                .map(|[right, down]| fine.at(2 * x as isize + right, 2 * y as isize + down))
                .iter()
                .sum()
        })
    });
    let (wide, mut means) = (spread(&wide_sums, &wide_counts), sums.clone());
    means.rows_mut().for_each(|(y, row)| {
        for (x, (sum, count)) in row.iter_mut().zip(counts.row(y)).enumerate() {
            let lacking = ((4 * INFILL_CELL_PX * INFILL_CELL_PX) as f32 - count).max(0.0);
            *sum = (*sum + lacking * wide.bilinear([x, y].map(|at| 0.5 * at as f32 - 0.25)))
                / (count + lacking);
        }
    });
    means
}
