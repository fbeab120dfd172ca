//! The exports that fill a folder, with a file for each field.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use super::request::Job;
use super::sink::{PairResult, Sink};
use super::writer_pool::WriterPool;
use crate::analysis::{Analysis, Measurement};
use crate::data::Size;
use crate::error::Result;
use crate::output::files::sequence::Sequence;
use crate::output::files::{Existing, FieldWriter};

/// The shift that a sequence shows in full colour, unless the wheel's range is locked. It is the
/// same for all fields, so that they can be compared, and an export can be split.
const FULL_COLOR_PX: f32 = 10.0;

pub(super) struct FieldFolder<'a> {
    job: &'a Job,
    writer: Arc<FieldWriter>,
    sequence: Arc<Sequence>,
    pool: WriterPool<()>,
    /// Tells when the last field has got its name. Files are written side by side and named in order, so
    /// none appears after one that has failed.
    last_named: Option<Receiver<()>>,
}

impl<'a> FieldFolder<'a> {
    pub fn new(job: &'a Job, frame_size: Size) -> Result<Self> {
        let (sequence, Job { format, step_px, config, .. }) = (Arc::new(job.sequence()), job);
        sequence.prepare()?;
        let writer = Arc::new(FieldWriter {
            format: *format,
            step_px: *step_px,
            config: config.clone(),
            unlocked_full_px: Some(FULL_COLOR_PX),
        });
        Ok(Self {
            job,
            writer,
            sequence,
            pool: WriterPool::for_fields_of(frame_size),
            last_named: None,
        })
    }

    fn keep_settings(&self) -> Result<()> {
        let replaces_another =
            self.job.existing == Existing::Replace && self.job.first_foreign_field().is_some();
        self.job.sidecar().write(self.job.existing, || {
            if replaces_another { self.sequence.clear() } else { Ok(()) }
        })
    }
}

impl Sink for FieldFolder<'_> {
    fn take(&mut self, _: &mut Analysis, result: PairResult) -> Result<()> {
        let PairResult::Started(unread) = result else { return Ok(()) };
        let Measurement { field, span, .. } = unread.measurement;
        let (named, last_named) = channel();
        let earlier_named = self.last_named.replace(last_named);
        if earlier_named.is_none() {
            // Not before there is a field, so that a run that gives none changes nothing.
            self.writer.fetch(&field)?;
            self.keep_settings()?;
        }
        let (writer, sequence) = (self.writer.clone(), self.sequence.clone());
        let write = move || {
            let content = writer.fetch(&field)?;
            let draft = sequence.draft(&span, |out| writer.write(out, &content, &span))?;
            if earlier_named.is_none_or(|earlier| earlier.recv().is_ok()) {
                sequence.publish(&span, draft)?;
                named.send(()).ok();
            }
            Ok(())
        };
        self.pool.start(write).map(drop)
    }

    fn finish(mut self: Box<Self>, _: &mut Analysis) -> Result<()> {
        self.pool.finish()?;
        self.sequence.finish()
    }
}
