//! The exports that fill a folder, with a file for each field.

use super::pairs::Pair;
use super::{Job, Sink};
use crate::analyser::Analyser;
use crate::error::Result;
use crate::export::sequence::Sequence;
use crate::export::{FieldWriter, Found};
use crate::flow::FlowField;
use crate::measure::{Span, Trace};

/// The shift that a sequence shows in full colour, unless the wheel's range is locked. It is the
/// same for all fields, so that they can be compared, and an export can be split.
const FULL_COLOR_PX: f32 = 10.0;

pub(super) struct Fields<'a> {
    job: &'a Job,
    writer: FieldWriter<'a>,
    sequence: Sequence,
    has_settings: bool,
    /// The field that the engine has, and that is not written yet.
    unwritten: Option<Span>,
}

impl<'a> Fields<'a> {
    pub fn new(job: &'a Job, warnings: &mut Vec<String>) -> Result<Self> {
        let (sequence, Job { format, step_px, saved, .. }) = (job.sequence(), job);
        sequence.prepare()?;
        if job.sidecar().look() == Found::Other {
            let folder = job.output.display();
            warnings.push(format!("any field that stays in {folder} was made with other settings"));
        }
        let unlocked_full_px = Some(FULL_COLOR_PX);
        let writer = FieldWriter { format: *format, step_px: *step_px, saved, unlocked_full_px };
        Ok(Self { job, writer, sequence, has_settings: false, unwritten: None })
    }

    /// Stays one pair behind, so that a GPU works on the next while this one is fetched and written.
    fn overlap(&mut self, analyser: &mut Analyser, pair: &Pair) -> Result<()> {
        let (engine, held) = (analyser.engine(), self.unwritten.replace(pair.span));
        match held {
            Some(_) => engine.hold_flow()?,
            None => _ = engine.push(&pair.from.timed.frame)?,
        }
        let pushed = engine.push(&pair.to.timed.frame);
        if let Some(span) = held {
            self.write_vectors(engine.held_flow()?, &span)?;
        }
        pushed.map(drop)
    }

    fn write_vectors(&mut self, flow: FlowField<'_>, span: &Span) -> Result<()> {
        self.keep_settings()?;
        self.sequence.write(span, |out| self.writer.write_vectors(out, flow, span))
    }

    /// Not before the first field, so that a run that gives none changes nothing.
    fn keep_settings(&mut self) -> Result<()> {
        match std::mem::replace(&mut self.has_settings, true) {
            true => Ok(()),
            false => self.job.sidecar().write(self.job.existing, || Ok(())),
        }
    }
}

impl Sink for Fields<'_> {
    fn take(&mut self, analyser: &mut Analyser, pair: &Pair) -> Result<()> {
        let are_neighbours = self.job.saved.measure.lag_frames() == Some(1);
        if are_neighbours && analyser.is_plain() && self.writer.takes_vectors_alone() {
            return self.overlap(analyser, pair);
        }
        analyser.feed(&pair.from.timed.frame, &pair.to.timed.frame, pair.span)?;
        if !pair.is_wanted {
            return Ok(());
        }
        self.keep_settings()?;
        let (span, field) = (analyser.span(), analyser.field()?);
        self.sequence.write(&span, |out| self.writer.write(out, &field, &span))
    }

    fn finish(mut self: Box<Self>, analyser: &mut Analyser) -> Result<Vec<Trace>> {
        if let Some(span) = self.unwritten {
            self.write_vectors(analyser.engine().flow()?, &span)?;
        }
        self.sequence.finish().map(|()| Vec::new())
    }
}
