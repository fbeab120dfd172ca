//! Chooses the writer of each format that has a file for each field.

use std::io::{self, Write};

use super::field::{write_color, write_confidence, write_flo, write_kitti, write_npy};
use super::field_table;
use super::format::Format;
use crate::analysis::{FieldValues, Span, Units};
use crate::data::FlowField;
use crate::settings::{Config, Layer};

/// How a field goes into its file.
pub(crate) struct FieldWriter<'a> {
    pub format: Format,
    /// Of a table's grid.
    pub step_px: usize,
    pub config: &'a Config,
    /// The shift of full colour, unless the settings lock one; `None` is the field's longest.
    pub unlocked_full_px: Option<f32>,
}

impl FieldWriter<'_> {
    pub fn write(
        &self,
        out: &mut dyn Write,
        field: &FieldValues<'_>,
        span: &Span,
    ) -> io::Result<()> {
        match self.format {
            Format::Csv => field_table::write(out, field, &self.units(span), self.step_px),
            Format::Confidence => write_confidence(out, field.flow.size(), field.confidence),
            Format::Kitti => write_kitti(out, field.flow, &field.region),
            _ => self.write_vectors(out, field.flow, span),
        }
    }

    /// Whether [`Self::write_vectors`] serves the format, so that no confidence need be fetched.
    pub fn takes_vectors_alone(&self) -> bool {
        matches!(self.format, Format::Flo | Format::Npy | Format::Color)
    }

    pub fn write_vectors(
        &self,
        out: &mut dyn Write,
        flow: FlowField<'_>,
        span: &Span,
    ) -> io::Result<()> {
        match self.format {
            Format::Flo => write_flo(out, flow),
            Format::Npy => write_npy(out, flow),
            Format::Color => {
                let locked = self.config.view.locked_range(Layer::Color);
                let locked_px = locked.map(|range| range / self.units(span).motion_per_px);
                let usable_px = locked_px.filter(|full_px| full_px.is_normal());
                write_color(out, flow, usable_px.or(self.unlocked_full_px))
            }
            other => Err(io::Error::other(format!("{other} has no writer for a single field"))),
        }
    }

    fn units(&self, span: &Span) -> Units {
        Units::new(&self.config.measure, span)
    }
}
