//! The tables of an export.

use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;

use super::columns::{ColumnAccumulator, FieldColumns};
use super::input::Input;
use super::keywords::{Given, Keywords};
use super::watch::Watch;
use crate::analysis::Measurement;
use crate::data::memory::check_memory;
use crate::error::{Error, Result};
use crate::output::files::Format;
use crate::output::files::field_columns::Column;
use crate::output::job::{Batch, Job, JobEvent, JobKey, UnopenedSource, probe_report};
use crate::settings::Choice;
use crate::source::SourceSpec;

/// About the memory that a row of a field's table takes once it is the caller's.
const ROW_BYTES: usize = 96;

/// What is to be exported as a table.
#[derive(Debug)]
pub struct TableJob {
    /// The source.
    pub input: Input,
    /// The name of a format that is written as CSV.
    pub format: String,
    /// The numbers of the fields.
    pub frames: Range<u64>,
    /// The settings, and the options of the format.
    pub keywords: Given,
    /// Where the export writes the table, if that is one file. Its folder is the caller's own.
    pub file: PathBuf,
}

/// The outcome of a [`TableJob`].
#[derive(Debug)]
pub enum Table {
    /// The table is in the job's file. The text is the summary of the probes as JSON, which may list none.
    Written(String),
    /// The format has a table for each field.
    Fields(FieldColumns),
}

impl TableJob {
    /// Runs the export. It fails if it is stopped.
    pub fn run(self, watch: &Watch) -> Result<Table> {
        let Self { input, format, frames, mut keywords, file } = self;
        let (format, spec) = (table_format(&format)?, input.spec());
        if frames.end == u64::MAX && (spec.camera().is_some() || spec == SourceSpec::Demo) {
            let problem = format!("{spec} has no end; say how much, as in frames=range(100)");
            return Err(Error::Invalid(problem));
        }
        let mut job = Job { frames, ..Job::new(spec.clone(), format, file) };
        take_options(&mut keywords.texts, &mut job)?;
        let recording = matches!(input, Input::Named(_)).then_some(&spec);
        let (mut keywords, notice) =
            Keywords::resolve(keywords, recording, format == Format::Tracks)?;
        notice.into_iter().for_each(|notice| watch.tell(JobEvent::Warned(notice.into())));
        let source = if keywords.background.is_some() {
            let source = input.open(&mut keywords, watch)?;
            UnopenedSource { name: spec.to_string(), open: Box::new(|| Ok(source)) }
        } else {
            input.unopened(&keywords)?
        };
        let job = Job { backend: keywords.given.backend, config: keywords.config, ..job };
        if !format.is_one_file() {
            return read_fields(&job, source, watch).map(Table::Fields);
        }
        let report = job.run(source, None, &watch.stop_check(), &mut |event| watch.tell(event))?;
        if report.fields == 0 {
            return Err(no_field());
        }
        Ok(Table::Written(probe_report::json(&report.config, &report.history)))
    }
}

fn table_format(name: &str) -> Result<Format> {
    let is_table = |format: &Format| format.extension() == "csv";
    Format::from_name(name).filter(is_table).ok_or_else(|| {
        let tables = Format::ALL.iter().copied().filter(is_table);
        let list = String::from_iter(tables.map(|it| format!("\n  {it}: {}", it.about())));
        Error::Invalid(format!("there is no table `{name}`; there are:{list}"))
    })
}

/// Moves the options of the formats from the keywords to the job.
fn take_options(texts: &mut Vec<(String, OsString)>, job: &mut Job) -> Result<()> {
    for key @ JobKey { name, .. } in JobKey::ALL {
        for (_, text) in texts.extract_if(.., |(given, _)| given == name) {
            let (text, format) = (text.to_string_lossy(), job.format);
            if !(key.acts_on)(format) {
                let problem = format!("{name} would have no effect on {format}; leave it out");
                return Err(Error::Invalid(problem));
            }
            (key.store)(job, &text)
                .map_err(|remedy| Error::Invalid(format!("{name} cannot be {text}; {remedy}")))?;
        }
    }
    Ok(())
}

fn read_fields(job: &Job, source: UnopenedSource, watch: &Watch) -> Result<FieldColumns> {
    let (run, mut tell) = ((job.backend, job.config.without_readings()), |it| watch.tell(it));
    let batch = Batch::open(source, run, job.frames.clone(), &watch.stop_check(), &mut tell)?;
    let mut batch = batch.ok_or_else(no_field)?;
    let mut accumulator = ColumnAccumulator::new(job.step_px, Column::of_table);
    batch.count_pairs();
    if let Some(first) = batch.next_field() {
        let (done, expected) = watch.progress();
        check_room(&first, job.step_px, 1 + expected.map_or(0, |all| all - done))?;
        batch.accumulate(first, &mut accumulator)?;
    }
    let lost = batch.lost_frames;
    let losses = (lost > 0).then(|| format!("frames were dropped: {lost}; dt_s shows where"));
    match batch.finish(losses)? && !accumulator.fields.spans.is_empty() {
        true => Ok(accumulator.fields),
        false => Err(no_field()),
    }
}

/// Refuses a table of `count` fields like the `first`, if it would not fit into memory.
fn check_room(first: &Measurement, step_px: usize, count: u64) -> Result<()> {
    let field_bytes = first.field.rule.region.grid(step_px).size().pixels() * ROW_BYTES;
    let bytes = field_bytes.saturating_mul(count.try_into().unwrap_or(usize::MAX));
    check_memory(bytes, format_args!("a table of {count} fields")).map_err(|error| match error {
        Error::Memory(problem) => Error::Invalid(format!(
            "{problem}; take fewer frames or a wider step, or use open_dataset"
        )),
        other => other,
    })
}

fn no_field() -> Error {
    Error::Invalid("the source has no field among these frames".into())
}
