//! A recording's fields on a grid.

use std::ops::Range;

use super::columns::{ColumnAccumulator, FieldColumns};
use super::input::Input;
use super::keywords::Keywords;
use super::watch::Watch;
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::{Analysis, Next, Units};
use crate::engine::{PixelGrid, Processor};
use crate::error::{Error, Result, WarningTally};
use crate::output::files::field_columns::{Cells, Column, Space};
use crate::output::job::{JobEvent, Progress, WriterPool};

/// A recording's fields on the grid of `flowvane export --format csv`.
#[derive(Debug)]
pub struct Grids {
    analysis: Analysis,
    step_px: usize,
    pixel_grid: PixelGrid,
    /// The units of the first field.
    pub units: Units,
    watch: Watch,
}

/// A quantity that each place of the grid has in each field.
#[derive(Debug)]
pub struct Variable {
    /// The quantity's name, without a unit.
    pub name: String,
    /// The quantity's unit, which is empty for a pure number and `None` for a truth value.
    pub unit: Option<String>,
}

impl Grids {
    /// Opens a recording, and computes no flow yet. A live source is refused. All work reports to the `watch`,
    /// and the grids are of no more use once that has stopped it.
    pub fn open(
        input: Input,
        mut keywords: Keywords,
        step_px: usize,
        watch: Watch,
    ) -> Result<Self> {
        let (name, step_px) = (input.spec().to_string(), step_px.max(1));
        let source = input.open(&mut keywords, &watch)?;
        if source.info().live {
            let problem =
                "a dataset is read in any order, and a live source cannot be; record it first";
            return Err(Error::file(name, problem));
        }
        let (processor, config) =
            (Processor::new(keywords.given.backend)?, keywords.config.without_readings());
        let mut analysis = Analysis::of_source(source, name, processor, config)?;
        let span = analysis.pass_pair()?.ok_or_else(|| analysis.too_short(0))?;
        let (units, pixel_grid) =
            (Units::new(&analysis.config().calibration(), &span), analysis.region()?.grid(step_px));
        let mut grids = Self { analysis, step_px, pixel_grid, units, watch };
        grids.tell_warnings();
        Ok(grids)
    }

    /// The grid's columns and its rows.
    pub fn pixels(&self) -> [&[usize]; 2] {
        [&self.pixel_grid.columns, &self.pixel_grid.rows]
    }

    /// What [`Self::read`] gives, in its order.
    pub fn variables(&self) -> Vec<Variable> {
        let size = self.analysis.source_info().layout.size;
        let variable = |Column { name, unit, cells, .. }| Variable {
            name,
            unit: matches!(cells, Cells::Numbers(_)).then_some(unit),
        };
        let rule = ReadingRule::new(self.analysis.config(), size);
        varying_columns(&rule, &self.units).into_iter().map(variable).collect()
    }

    /// How many numbers the fields can have, if the source has an end, and how far apart the numbers are.
    pub fn numbering(&mut self) -> Result<(Option<u64>, u64)> {
        self.analysis.select(0..u64::MAX);
        Ok((self.analysis.count_pairs()?, self.analysis.number_stride()))
    }

    /// The number and the time of each field in a range, without their flow.
    pub fn times(&mut self, numbers: Range<u64>) -> Result<Vec<(u64, Option<f64>)>> {
        self.analysis.select(numbers);
        let spans = std::iter::from_fn(|| self.analysis.pass_pair().transpose());
        let times = spans.map(|span| span.map(|it| (it.frame, it.time_s))).collect();
        self.tell_warnings();
        times
    }

    /// The fields in a range. Each is read on other threads while the next is computed.
    pub fn read(&mut self, numbers: Range<u64>) -> Result<FieldColumns> {
        self.analysis.select(numbers);
        let mut accumulator = ColumnAccumulator::new(self.step_px, varying_columns);
        let pool = WriterPool::for_fields_of(self.analysis.source_info().layout.size);
        let is_stopped = self.watch.stop_check();
        let next = |done| {
            self.watch.tell(JobEvent::Progress(Progress { done, expected: None }));
            let next = (!is_stopped()).then(|| self.analysis.next_field(&mut |_| !is_stopped()))?;
            next.map(Next::ready).transpose()
        };
        pool.accumulate((0..).map_while(next), &mut accumulator)?;
        self.tell_warnings();
        Ok(accumulator.fields)
    }

    fn tell_warnings(&mut self) {
        let mut tally = WarningTally::default();
        let warnings = tally.sift(self.analysis.warnings()).into_iter().chain(tally.finish());
        let inferred = self.analysis.take_inferences().map(JobEvent::Inferred);
        warnings.map(JobEvent::Warned).chain(inferred).for_each(|event| self.watch.tell(event));
    }
}

/// The columns that change from field to field, in the user's units and named without those.
fn varying_columns(rule: &ReadingRule, units: &Units) -> Vec<Column> {
    let varies = |it: &Column| it.space != Space::Image && !matches!(it.cells, Cells::Positions(_));
    let columns = Column::all(rule, units).into_iter().filter(varies);
    columns.map(|it| Column { name: it.quantity.into(), ..it }).collect()
}
