//! An even spread of a grid's cells, from which the legends take their ranges.

use super::cell::{Gradients, GridCell, GridShape};
use crate::analysis::field::stencil::Stencil;
use crate::data::FlowGrid;
use crate::engine::PixelGrid;

/// The approximate number of cells in an overview, unless the grid has fewer.
const CELLS: f32 = 4000.0;

/// u, v and the confidence of each cell, with its gradients.
#[derive(Debug, PartialEq)]
pub(crate) struct Overview(pub Vec<([f32; 3], Gradients)>);

impl Overview {
    pub fn of_grid(grid: &FlowGrid) -> Self {
        let first = GridCell::first(grid);
        let [columns, rows] = spread(GridShape::new(grid.frame_size, grid.step_px));
        let in_row = |row| columns.clone().map(move |column| first.moved_to([column, row]));
        Self(
            rows.flat_map(in_row)
                .map(|cell| (cell.sample(), Gradients::of(&cell.stencil())))
                .collect(),
        )
    }

    /// The pixels that an overview reads from a field, for a grid that is not on the host.
    pub(super) fn pixel_grid(shape: GridShape) -> PixelGrid {
        let [columns, rows] = [0, 1].map(|axis| {
            let cells = spread(shape)[axis].clone().flat_map(|own| shape.stencil(axis, own));
            cells.map(|cell| shape.pixel_of(axis, cell)).collect()
        });
        PixelGrid { columns, rows }
    }

    /// Builds an overview from the samples at [`Self::pixel_grid`].
    pub(super) fn of_samples(pixel_grid: &PixelGrid, samples: &[[f32; 3]]) -> Self {
        let (columns, rows) =
            (pixel_grid.columns.as_chunks::<3>().0, pixel_grid.rows.as_chunks::<3>().0);
        let mut cells = Vec::with_capacity(columns.len() * rows.len());
        for (lines, [top, _, bottom]) in samples.as_chunks().0.chunks(3 * columns.len()).zip(rows) {
            cells.extend(columns.iter().enumerate().map(|(at, [left, _, right])| {
                let around: [[_; 3]; 3] = [0, 1, 2].map(|line| lines[line * columns.len() + at]);
                let stencil = Stencil { samples: around, sides_px: [right - left, bottom - top] };
                (around[1][1], Gradients::of(&stencil))
            }));
        }
        Self(cells)
    }
}

/// The column and the row of each cell that an overview of a grid has.
pub(crate) fn cells_of(grid: &FlowGrid) -> Vec<[usize; 2]> {
    let [columns, rows] = spread(GridShape::new(grid.frame_size, grid.step_px));
    rows.flat_map(|row| columns.clone().map(move |column| [column, row])).collect()
}

/// The columns and the rows of an overview's cells.
fn spread(shape: GridShape) -> [impl Iterator<Item = usize> + Clone; 2] {
    let stride =
        (((shape.cells[0] * shape.cells[1]) as f32 / CELLS).sqrt().round() as usize).max(1);
    shape.cells.map(|count| (0..count).step_by(stride))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;
    use crate::engine::{HostField, StoredField};

    #[test]
    fn a_field_gives_the_overview_that_its_grid_gives() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..30 {
            let mut field = HostField::new(Size::new(random.usize(1..300), random.usize(1..300)));
            field.flow_px.fill_with(|| [random.f32(), random.f32()]);
            let step_px = random.usize(1..5);
            let pixel_grid = Overview::pixel_grid(GridShape::new(field.size, step_px));
            let fetched = Overview::of_samples(&pixel_grid, &field.samples(&pixel_grid).unwrap());
            assert!(fetched == Overview::of_grid(&field.grid(step_px).unwrap()));
        }
    }
}
