//! The tables of many fields as arrays, with one for each column.

use crate::analysis::field::rule::ReadingRule;
use crate::analysis::{Accumulator, Measurement, Span, Units};
use crate::error::Result;
use crate::output::files::field_columns::{Cells, Column, Row};
use crate::output::files::field_table::FieldTable;

/// The cells of one column.
#[derive(Debug)]
pub enum Values {
    /// Columns or rows of the image.
    Pixels(Vec<i32>),
    /// Coordinates along the user's axes.
    Positions(Vec<f64>),
    /// All other numbers.
    Numbers(Vec<f32>),
    /// Truth values.
    Truths(Vec<bool>),
}

impl Values {
    pub(super) fn of(cells: Cells, rows: &[Row]) -> Self {
        match cells {
            Cells::Pixels(cell) => Self::Pixels(rows.iter().map(|it| cell(it) as i32).collect()),
            Cells::Positions(cell) => Self::Positions(rows.iter().map(cell).collect()),
            Cells::Numbers(cell) => Self::Numbers(rows.iter().map(cell).collect()),
            Cells::Truths(cell) => Self::Truths(rows.iter().map(cell).collect()),
        }
    }

    fn append(&mut self, more: &Self) {
        match (self, more) {
            (Self::Pixels(own), Self::Pixels(more)) => own.extend_from_slice(more),
            (Self::Positions(own), Self::Positions(more)) => own.extend_from_slice(more),
            (Self::Numbers(own), Self::Numbers(more)) => own.extend_from_slice(more),
            (Self::Truths(own), Self::Truths(more)) => own.extend_from_slice(more),
            _ => unreachable!("a column has one kind of cells"),
        }
    }
}

/// The tables of some fields, one after the other.
#[derive(Debug, Default)]
pub struct FieldColumns {
    /// Each field's number and times.
    pub spans: Vec<Span>,
    /// Each column's name, and its cells from field to field and from row to row.
    pub columns: Vec<(String, Values)>,
}

/// Chooses the columns to read, for the rule and the units of the first field.
type Choose = fn(&ReadingRule, &Units) -> Vec<Column>;

/// Gathers [`FieldColumns`].
pub(super) struct ColumnAccumulator {
    step_px: usize,
    choose: Choose,
    kinds: Vec<Cells>,
    pub fields: FieldColumns,
}

impl ColumnAccumulator {
    pub fn new(step_px: usize, choose: Choose) -> Self {
        Self { step_px, choose, kinds: Vec::new(), fields: FieldColumns::default() }
    }
}

impl Accumulator for ColumnAccumulator {
    /// The cells of each column, for each line of the grid.
    type Part = Vec<Vec<Values>>;

    fn reader(
        &mut self,
        Measurement { field, span, units, .. }: Measurement,
    ) -> impl FnOnce() -> Result<Self::Part> + Send + 'static {
        if self.fields.spans.is_empty() {
            let empty = |it: Column| (it.cells, (it.name, Values::of(it.cells, &[])));
            (self.kinds, self.fields.columns) =
                (self.choose)(&field.rule, &units).into_iter().map(empty).unzip();
        }
        self.fields.spans.push(span);
        let (kinds, step_px) = (self.kinds.clone(), self.step_px);
        move || {
            let of_line = |rows: &[Row]| kinds.iter().map(|&it| Values::of(it, rows)).collect();
            FieldTable::fetch(&field, step_px)?.map_lines(&units, of_line)
        }
    }

    fn add(&mut self, lines: Self::Part) -> Result<()> {
        for (at, (_, values)) in self.fields.columns.iter_mut().enumerate() {
            lines.iter().for_each(|line| values.append(&line[at]));
        }
        Ok(())
    }
}
