//! Chooses the writer of each format that has a file for each field.

use std::borrow::Cow;
use std::io::{self, Write};

use super::field::{write_color, write_flo, write_kitti, write_npy, write_scalars};
use super::field_table::FieldTable;
use super::format::Format;
use super::vtk;
use crate::analysis::field::rule::ReadingRule;
use crate::analysis::{Field, Span, Units};
use crate::data::{FlowField, Size, uncertainty_px_of};
use crate::error::Result;

/// How a field goes into its file.
#[derive(Clone, Copy)]
pub(crate) struct FieldWriter {
    pub format: Format,
    /// The step of a format that has a grid.
    pub step_px: usize,
    /// The motion of full saturation, in the units of the legend, if the settings lock one.
    pub locked_range: Option<f32>,
    /// The shift of full saturation, unless the settings lock one; `None` takes the longest vector.
    pub unlocked_full_px: Option<f32>,
}

/// The part of a field that its file holds, in the host's memory.
pub(crate) enum FieldContent<'a> {
    Vectors(FlowField<'a>, &'a ReadingRule),
    /// One number for each pixel.
    Scalars(Size, Cow<'a, [f32]>),
    Table(Box<FieldTable>),
}

impl FieldWriter {
    pub fn fetch<'a>(&self, field: &'a Field) -> Result<FieldContent<'a>> {
        Ok(match self.format {
            Format::Csv | Format::Vtk => {
                FieldContent::Table(Box::new(FieldTable::fetch(field, self.step_px)?))
            }
            Format::Confidence => {
                FieldContent::Scalars(field.stored.size(), field.stored.confidence()?.into())
            }
            Format::Uncertainty => {
                let confidence = field.stored.confidence()?.iter().copied();
                FieldContent::Scalars(
                    field.stored.size(),
                    confidence.map(uncertainty_px_of).collect(),
                )
            }
            _ => FieldContent::Vectors(field.flow()?, &field.rule),
        })
    }

    pub fn write(
        &self,
        out: &mut dyn Write,
        content: &FieldContent<'_>,
        span: &Span,
        units: &Units,
    ) -> io::Result<()> {
        let (flow, rule) = match *content {
            FieldContent::Table(ref table) if self.format == Format::Vtk => {
                return vtk::write_grid(out, table, span, units);
            }
            FieldContent::Table(ref table) => return table.write(out, units),
            FieldContent::Scalars(size, ref values) => return write_scalars(out, size, values),
            FieldContent::Vectors(flow, rule) => (flow, rule),
        };
        match self.format {
            Format::Flo => write_flo(out, flow),
            Format::Npy => write_npy(out, flow),
            Format::Kitti => write_kitti(out, flow, |y| rule.unmeasured_columns(y)),
            Format::Color => {
                let locked_px = self.locked_range.map(|range| range / units.motion_per_px);
                let usable_px = locked_px.filter(|full_px| full_px.is_normal());
                write_color(out, flow, usable_px.or(self.unlocked_full_px))
            }
            other => Err(io::Error::other(format!("{other} has no writer for a single field"))),
        }
    }
}
