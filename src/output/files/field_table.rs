//! One field as CSV, with a row for each vector of a grid.

use std::io::{self, Write};
use std::ops::Range;

use rayon::prelude::*;

use super::cell::Numbers;
use crate::analysis::excerpt::Excerpt;
use crate::analysis::vectors::Vectors;
use crate::analysis::{Field, Units, column};
use crate::data::Size;
use crate::error::Result;

/// What Excel and Calc hold, under the header.
const SPREADSHEET_ROWS: usize = (1 << 20) - 1;

/// So many rows of the grid are put into words at once, on all threads.
const BATCH_ROWS: usize = 128;

/// The finest grid that a spreadsheet opens whole.
pub(crate) fn min_fitting_step_px(size: Size) -> usize {
    let rows = |step_px| size.width.div_ceil(step_px) * size.height.div_ceil(step_px);
    (1..).find(|&step_px| rows(step_px) <= SPREADSHEET_ROWS).unwrap_or(1)
}

/// Only the region that was computed has rows.
pub(crate) struct FieldTable {
    columns: Vec<usize>,
    rows: Vec<usize>,
    field: Excerpt,
}

impl FieldTable {
    pub fn fetch(field: &Field, step_px: usize) -> Result<Self> {
        let sides = [&field.region.columns, &field.region.rows];
        let [xs_px, ys_px] =
            sides.map(|side| Vec::from_iter(grid(side, step_px).map(|at| at as f32)));
        let [columns, rows] = sides.map(|side| grid(side, step_px).collect());
        Ok(Self {
            columns,
            rows,
            field: Excerpt::fetch(field, &Excerpt::lattice(field, &xs_px, &ys_px))?,
        })
    }

    pub fn write(&self, out: &mut dyn Write, units: &Units) -> io::Result<()> {
        let Self { columns, rows, field } = self;
        let (length, motion, gradient) =
            (units.length_name(), units.motion_name(), units.gradient_name());
        let physical = [("x", length), ("y", length), ("u", &motion), ("v", &motion)];
        let physical_count = if length == "px" { 0 } else { physical.len() };
        let derived = [("vorticity", &*gradient), ("divergence", &gradient), ("confidence", "")];
        let names = physical[..physical_count].iter().chain(&derived);
        let names: Vec<_> = names.map(|(quantity, unit)| column(quantity, unit)).collect();
        writeln!(out, "x_px,y_px,u_px,v_px,{}", names.join(","))?;
        let text_of = |&y: &usize| {
            let mut out = Vec::new();
            for &x in columns {
                let [u, v, confidence] = field.at(x, y);
                let [place, motion] = [
                    [x, y].map(|at| at as f32 * units.length_per_px),
                    [u, v].map(|shift_px| shift_px * units.motion_per_px),
                ];
                let physical = [place, motion];
                let [vorticity, divergence] =
                    field.gradients(x, y).map(|it| it * units.gradient_per_unit);
                writeln!(
                    out,
                    "{x},{y}{}{}{}",
                    Numbers(&[u, v]),
                    Numbers(&physical.as_flattened()[..physical_count]),
                    Numbers(&[vorticity, divergence, confidence])
                )?;
            }
            Ok(out)
        };
        for rows in rows.chunks(BATCH_ROWS) {
            let texts: io::Result<Vec<_>> = rows.par_iter().map(text_of).collect();
            texts?.iter().try_for_each(|text| out.write_all(text))?;
        }
        Ok(())
    }
}

/// The middles of the frame's cells that lie on a side; if none does, the side's own middle.
fn grid(side: &Range<usize>, step_px: usize) -> impl Iterator<Item = usize> {
    let first = (step_px / 2..side.end).step_by(step_px).find(|at| side.contains(at));
    (first.unwrap_or(side.start.midpoint(side.end))..side.end).step_by(step_px)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::analysis::Span;
    use crate::analysis::region::Region;
    use crate::engine::HostField;
    use crate::settings::Measure;

    #[test]
    fn a_turning_field_is_written_as_its_fixture() {
        let size = Size::new(4, 2);
        let turning: Vec<_> =
            (0..8).map(|at| [1.0 - 0.25 * (at / 4) as f32, 0.25 * (at % 4) as f32]).collect();
        let stored =
            HostField { size, flow_px: turning, confidence: vec![0.75; 8], compute_ms: 0.0 };
        let field =
            Field { stored: Arc::new(stored), region: Region::whole(size), min_confidence: 0.0 };
        let measure = Measure { pixel_length: 0.5, ..Measure::default() };
        let units = Units::new(&measure, &Span { dt_s: Some(0.125), ..Span::default() });
        let mut table = Vec::new();
        FieldTable::fetch(&field, 2).unwrap().write(&mut table, &units).unwrap();
        assert_eq!(str::from_utf8(&table), Ok(include_str!("../../../tests/fixtures/field.csv")));
    }

    #[test]
    fn any_grid_is_even_within_its_side_and_never_empty() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..2000 {
            let (start, step_px) = (random.usize(..50), random.usize(1..70));
            let side = start..start + random.usize(1..50);
            let places: Vec<_> = grid(&side, step_px).collect();
            assert!(places[0] < start + step_px && places.iter().all(|at| side.contains(at)));
            assert!(places.len() == 1 || places.iter().all(|at| at % step_px == step_px / 2));
        }
        let sizes = [Size::new(1280, 720), Size::new(1024, 1024), Size::new(3840, 2160)];
        assert_eq!(sizes.map(min_fitting_step_px), [1, 2, 3]);
    }
}
