//! The exports that fill a folder, with a file for each field.

use super::request::Job;
use super::sink::{PairResult, Sink};
use crate::analysis::{Analysis, Field, Measurement, Span};
use crate::error::Result;
use crate::output::files::sequence::Sequence;
use crate::output::files::{Existing, FieldWriter};

/// The shift that a sequence shows in full colour, unless the wheel's range is locked. It is the
/// same for all fields, so that they can be compared, and an export can be split.
const FULL_COLOR_PX: f32 = 10.0;

pub(super) struct FieldFolder<'a> {
    job: &'a Job,
    writer: FieldWriter<'a>,
    sequence: Sequence,
    has_settings: bool,
    /// Writing stays one field behind, so that a GPU works on the next while this one is fetched.
    unwritten: Option<(Field, Span)>,
}

impl<'a> FieldFolder<'a> {
    pub fn new(job: &'a Job) -> Result<Self> {
        let (sequence, Job { format, step_px, config, .. }) = (job.sequence(), job);
        sequence.prepare()?;
        let unlocked_full_px = Some(FULL_COLOR_PX);
        let writer = FieldWriter { format: *format, step_px: *step_px, config, unlocked_full_px };
        Ok(Self { job, writer, sequence, has_settings: false, unwritten: None })
    }

    fn write_unwritten(&mut self) -> Result<()> {
        let Some((field, span)) = self.unwritten.take() else { return Ok(()) };
        let flow = field.flow()?;
        self.keep_settings()?;
        self.sequence.write(&span, |out| self.writer.write_vectors(out, flow, &span))
    }

    /// Not before the first field, so that a run that gives none changes nothing.
    fn keep_settings(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.has_settings, true) {
            return Ok(());
        }
        let replaces_another =
            self.job.existing == Existing::Replace && self.job.first_stranger().is_some();
        self.job.sidecar().write(self.job.existing, || {
            if replaces_another { self.sequence.clear() } else { Ok(()) }
        })
    }
}

impl Sink for FieldFolder<'_> {
    fn take(&mut self, _: &mut Analysis, result: PairResult) -> Result<()> {
        let PairResult::Measured(measurement) = result else { return Ok(()) };
        let Measurement { field, span, .. } = *measurement;
        if self.writer.takes_vectors_alone() {
            let prefetched = field.prefetch_flow();
            self.write_unwritten()?;
            self.unwritten = Some((field, span));
            return prefetched;
        }
        let values = field.values()?;
        self.keep_settings()?;
        self.sequence.write(&span, |out| self.writer.write(out, &values, &span))
    }

    fn finish(mut self: Box<Self>, _: &Analysis) -> Result<()> {
        self.write_unwritten()?;
        self.sequence.finish()
    }
}
