//! One field as CSV, with a row for each vector of a grid.

use std::io::{self, Write};

use rayon::prelude::*;

use super::cell::{Numbers, Position, USUAL_ROW_BYTES};
use crate::analysis::field::partial::PartialField;
use crate::analysis::field::rule::{ReadingRule, Sample};
use crate::analysis::field::sampler::{Sampler, Vectors};
use crate::analysis::{Field, Units, column};
use crate::data::{Size, uncertainty_px_of};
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
    Whole(Field),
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
                .map(|_| TableVectors::Whole(field.clone()))?,
            false => TableVectors::Part(PartialField::around(field, &grid, &gauges)?),
        };
        let PixelGrid { columns, rows } = grid;
        Ok(Self { columns, rows, rule: rule.clone(), vectors })
    }

    pub fn write(&self, out: &mut dyn Write, units: &Units) -> io::Result<()> {
        match &self.vectors {
            TableVectors::Part(vectors) => self.write_from(vectors, out, units),
            TableVectors::Whole(field) => {
                self.write_from(&field.values().map_err(io::Error::other)?, out, units)
            }
        }
    }

    fn write_from(
        &self,
        vectors: &impl Vectors,
        out: &mut dyn Write,
        units: &Units,
    ) -> io::Result<()> {
        let Self { columns, rows, rule, .. } = self;
        let sampler = Sampler { rule, vectors };
        let (length, motion, gradient) =
            (units.length_name(), units.motion_name(), units.gradient_name());
        let physical = [("x", length), ("y", length), ("u", &motion), ("v", &motion)];
        let physical = physical
            .iter()
            .filter(|_| !units.is_of_image())
            .map(|(it, unit)| units.own_column(it, unit));
        let derived = [("vorticity", &*gradient), ("divergence", &gradient), ("confidence", "")];
        let strains =
            ["exx", "eyy", "exy"].into_iter().filter(|_| rule.has_strain).map(String::from);
        let names = Vec::from_iter(
            physical.chain(derived.map(|(it, unit)| column(it, unit))).chain(strains),
        );
        write!(out, "x_px,y_px,u_px,v_px,{},uncertainty_px,valid", names.join(","))?;
        if !units.is_of_image() {
            write!(out, ",{}", units.own_column("uncertainty", &motion))?;
        }
        writeln!(out)?;
        let text_of = |&y: &usize| {
            let mut out = Vec::with_capacity(USUAL_ROW_BYTES * columns.len());
            for &x in columns {
                let place_px = [x as f32, y as f32];
                let (sample @ Sample { confidence, .. }, start) = sampler.motion_at(place_px);
                let (gradients, uncertainty_px) = match rule.is_measured([x, y]) {
                    true => (
                        sampler.gradients(start).map(|it| it * units.gradient_per_unit),
                        uncertainty_px_of(confidence),
                    ),
                    false => ([f32::NAN; 2], f32::NAN),
                };
                write!(out, "{x},{y}{}", Numbers(&sample.image_shift_px))?;
                if !units.is_of_image() {
                    write!(
                        out,
                        "{}{}",
                        Position(units.position(place_px)),
                        Numbers(&sample.motion(units))
                    )?;
                }
                write!(out, "{}{}", Numbers(&gradients), Numbers(&[confidence]))?;
                if rule.has_strain {
                    write!(out, "{}", Numbers(&sampler.strain([x, y]).unwrap_or([f32::NAN; 3])))?;
                }
                write!(out, "{},{}", Numbers(&[uncertainty_px]), u8::from(sample.is_valid))?;
                if !units.is_of_image() {
                    write!(
                        out,
                        "{}",
                        Numbers(&[rule.uncertainty_px(&sample) * units.motion_per_px])
                    )?;
                }
                writeln!(out)?;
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
