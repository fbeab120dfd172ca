//! The exports that fill a folder, with a file for each field.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use super::batch::Batch;
use super::request::Job;
use crate::analysis::{Accumulator, Measurement};
use crate::error::Result;
use crate::output::files::sequence::Sequence;
use crate::output::files::{Existing, FieldWriter};
use crate::settings::Layer;

/// The shift that a sequence shows fully saturated, unless the wheel's range is locked. It is the same for
/// all fields, so that they can be compared, and an export can be split.
const FULL_COLOR_PX: f32 = 10.0;

impl Job {
    /// Writes a file for each field. Returns whether any field has been written.
    pub(super) fn fill_folder(&self, batch: &mut Batch<'_>) -> Result<bool> {
        let Some(first) = batch.next_field() else { return Ok(false) };
        let writer = FieldWriter {
            format: self.format,
            step_px: self.step_px,
            locked_range: self.config.view.locked_range(Layer::Color),
            unlocked_full_px: Some(FULL_COLOR_PX),
        };
        // The folder is not touched before there is a field, so that a run that gives none changes nothing.
        writer.fetch(&first.field)?;
        let sequence = Arc::new(self.sequence());
        sequence.prepare()?;
        let replaced_format = self.old_format();
        let replaces_another =
            self.existing == Existing::Replace && !self.unlike_fields().is_empty();
        self.sidecar().write(self.existing, || {
            if replaces_another { sequence.clear(replaced_format) } else { Ok(()) }
        })?;
        batch.accumulate(
            first,
            &mut FieldFiles { writer, sequence: sequence.clone(), last_named: None },
        )?;
        sequence.finish().map(|()| true)
    }
}

/// Writes each field's file. Files are written concurrently and named in order, so none appears after one
/// that has failed.
struct FieldFiles {
    writer: FieldWriter,
    sequence: Arc<Sequence>,
    /// Signals when the previous field's file has got its final name.
    last_named: Option<Receiver<()>>,
}

impl Accumulator for FieldFiles {
    type Part = ();

    fn reader(&mut self, measurement: Measurement) -> impl FnOnce() -> Result<()> + Send + 'static {
        let Measurement { field, span, units, .. } = measurement;
        let ((named, last_named), writer, sequence) =
            (channel(), self.writer, self.sequence.clone());
        let earlier_named = self.last_named.replace(last_named);
        move || {
            let content = writer.fetch(&field)?;
            let draft = sequence.draft(&span, |out| writer.write(out, &content, &span, &units))?;
            if earlier_named.is_none_or(|earlier| earlier.recv().is_ok()) {
                sequence.publish(&span, draft)?;
                named.send(()).ok();
            }
            Ok(())
        }
    }

    fn add(&mut self, (): ()) -> Result<()> {
        Ok(())
    }
}
