//! One field as CSV, with a row for each vector of a grid.

use std::io::{self, Write};

use rayon::prelude::*;

use super::cell::{Coordinate, Number, USUAL_ROW_BYTES};
use super::field_columns::{Cells, Column, Row};
use crate::analysis::field::partial::PartialField;
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::field::sampler::{Sampler, Vectors};
use crate::analysis::{Field, Units};
use crate::data::Size;
use crate::engine::PixelGrid;
use crate::error::Result;

/// The most rows that Excel and Calc hold under the header.
const SPREADSHEET_ROWS: usize = (1 << 20) - 1;

/// The number of grid rows that are formatted at once, on all threads.
const BATCH_ROWS: usize = 128;

/// The step of the finest grid that a spreadsheet opens whole.
pub(crate) fn min_fitting_step_px(size: Size) -> usize {
    let rows = |step_px| size.width.div_ceil(step_px) * size.height.div_ceil(step_px);
    (1..).find(|&step_px| rows(step_px) <= SPREADSHEET_ROWS).unwrap_or(1)
}

/// Whether a file that starts so is a field table, with no column that someone has added.
pub(super) fn is_own(start: &[u8]) -> bool {
    const FIRST_WORDS: [&str; 13] = [
        "x",
        "y",
        "u",
        "v",
        "axes",
        "vorticity",
        "divergence",
        "confidence",
        "exx",
        "eyy",
        "exy",
        "uncertainty",
        "valid",
    ];
    let text = String::from_utf8_lossy(start);
    let header = text.split('\n').next().unwrap_or_default();
    let is_known = |name: &str| name.split('_').next().is_some_and(|it| FIRST_WORDS.contains(&it));
    header.starts_with("x_px,y_px,u_px,v_px,")
        && header.contains(",confidence")
        && header.split(',').all(is_known)
}

/// A field's vectors on a grid. Only the region that was computed has rows.
pub(crate) struct FieldTable {
    columns: Vec<usize>,
    rows: Vec<usize>,
    rule: ReadingRule,
    vectors: TableVectors,
}

enum TableVectors {
    Part(PartialField),
    /// A field that has come to the host.
    Whole(Box<Field>),
}

impl FieldTable {
    pub fn fetch(field: &Field, step_px: usize) -> Result<Self> {
        let (grid, rule) = (field.rule.region.grid(step_px), &field.rule);
        let gauges = Vec::from_iter(
            [rule.gradient_gauge()].into_iter().chain(rule.has_strain.then(|| rule.strain_gauge())),
        );
        let pixels = PartialField::pixels_around(field, &grid, &gauges).size().pixels();
        let vectors = match field.is_read_whole_for(pixels) {
            true => field
                .prefetch_all()
                .and_then(|()| field.values())
                .map(|_| TableVectors::Whole(Box::new(field.clone())))?,
            false => TableVectors::Part(PartialField::around(field, &grid, &gauges)?),
        };
        let PixelGrid { columns, rows } = grid;
        Ok(Self { columns, rows, rule: rule.clone(), vectors })
    }

    pub(super) fn rule(&self) -> &ReadingRule {
        &self.rule
    }

    /// The number of the grid's columns and rows.
    pub(super) fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = [usize; 2]> {
        self.rows.iter().flat_map(|&y| self.columns.iter().map(move |&x| [x, y]))
    }

    /// Reads the grid on all threads. Gives what `make` makes of each of its lines of pixels, from the top.
    pub fn map_lines<T: Send>(
        &self,
        units: &Units,
        make: impl Fn(&[Row]) -> T + Sync,
    ) -> Result<Vec<T>> {
        self.map_some_lines(&self.rows, units, &make)
    }

    pub fn write(&self, out: &mut dyn Write, units: &Units) -> io::Result<()> {
        let columns = Column::of_table(&self.rule, units);
        writeln!(out, "{}", Vec::from_iter(columns.iter().map(|it| &*it.name)).join(","))?;
        let text_of = |rows: &[Row]| {
            let mut text = Vec::with_capacity(USUAL_ROW_BYTES * rows.len());
            rows.iter().try_for_each(|row| write_row(&mut text, &columns, row)).map(|()| text)
        };
        for ys_px in self.rows.chunks(BATCH_ROWS) {
            let texts = self.map_some_lines(ys_px, units, &text_of).map_err(io::Error::other)?;
            texts.into_iter().try_for_each(|text| out.write_all(&text?))?;
        }
        Ok(())
    }

    fn map_some_lines<T: Send>(
        &self,
        ys_px: &[usize],
        units: &Units,
        make: &(dyn Fn(&[Row]) -> T + Sync),
    ) -> Result<Vec<T>> {
        let whole = match &self.vectors {
            TableVectors::Part(part) => return Ok(self.map_lines_of(part, ys_px, units, make)),
            TableVectors::Whole(field) => field.values()?,
        };
        Ok(self.map_lines_of(&whole, ys_px, units, make))
    }

    fn map_lines_of<T: Send>(
        &self,
        vectors: &impl Vectors,
        ys_px: &[usize],
        units: &Units,
        make: &(dyn Fn(&[Row]) -> T + Sync),
    ) -> Vec<T> {
        let sampler = Sampler { rule: &self.rule, vectors };
        let of_line = |rows: &mut Vec<Row>, &y: &usize| {
            rows.clear();
            rows.extend(self.columns.iter().map(|&x| Row::read(&sampler, units, [x, y])));
            make(rows)
        };
        ys_px.par_iter().map_init(Vec::new, of_line).collect()
    }
}

fn write_row(text: &mut Vec<u8>, columns: &[Column], row: &Row) -> io::Result<()> {
    for column in columns {
        match column.cells {
            Cells::Pixels(cell) => write!(text, "{}", cell(row))?,
            Cells::Positions(cell) => write!(text, "{}", Coordinate(cell(row)))?,
            Cells::Numbers(cell) => write!(text, "{}", Number(cell(row)))?,
            Cells::Truths(cell) => text.push(b'0' + u8::from(cell(row))),
        }
        text.push(b',');
    }
    text.pop();
    writeln!(text)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::analysis::Span;
    use crate::analysis::field::rule::ReadingRule;
    use crate::engine::HostField;
    use crate::settings::{Config, Measure};

    #[test]
    fn a_turning_field_is_written_as_its_fixture() {
        let size = Size::new(4, 2);
        let turning: Vec<_> =
            (0..8).map(|at| [1.0 - 0.25 * (at / 4) as f32, 0.25 * (at % 4) as f32]).collect();
        let stored =
            HostField { size, flow_px: turning, confidence: vec![0.75; 8], compute_ms: 0.0 };
        let field =
            Field { stored: Arc::new(stored), rule: ReadingRule::new(&Config::default(), size) };
        let measure = Measure { pixel_length: 0.5, ..Measure::default() };
        let units = Units::new(&measure.into(), &Span { dt_s: Some(0.125), ..Span::default() });
        let mut table = Vec::new();
        FieldTable::fetch(&field, 2).unwrap().write(&mut table, &units).unwrap();
        assert_eq!(str::from_utf8(&table), Ok(include_str!("../../../tests/fixtures/field.csv")));
    }

    #[test]
    fn the_finest_grid_fits_a_spreadsheet() {
        let sizes = [Size::new(1280, 720), Size::new(1024, 1024), Size::new(3840, 2160)];
        assert_eq!(sizes.map(min_fitting_step_px), [1, 2, 3]);
    }
}
