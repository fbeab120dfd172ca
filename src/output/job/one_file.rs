//! The exports that are one file: the tracks, the probes' readings, and the overlay.

use std::io::Write;

use super::request::Job;
use super::sink::{Painter, PairResult, Sink};
use crate::analysis::{Analysis, Measurement};
use crate::error::{Error, Result};
use crate::output::files::{Draft, Format, VideoEncoder, probe_table, track_table};
use crate::source::SourceInfo;

pub(super) struct OneFile<'a> {
    job: &'a Job,
    /// Before the draft, so that an encoder is gone by the time that its file is removed.
    content: Content,
    draft: Draft,
    is_empty: bool,
}

enum Content {
    Table,
    Overlay(Box<dyn Painter>, VideoEncoder),
}

impl<'a> OneFile<'a> {
    pub fn new(
        job: &'a Job,
        source: &SourceInfo,
        painter: Option<Box<dyn Painter>>,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let draft = Draft::create(&job.output, job.existing)?;
        let content = match job.format {
            Format::Tracks | Format::Probes => Content::Table,
            Format::Overlay => {
                let painter = painter.ok_or_else(|| {
                    Error::Missing("there is nothing to draw the overlay with".into())
                })?;
                let video = VideoEncoder::start(&job.output, &draft, source.frames_per_s)?;
                warnings.extend(video.slowing());
                Content::Overlay(painter, video)
            }
            other => return Err(Error::Invalid(format!("{other} has no writer for one file"))),
        };
        Ok(Self { job, content, draft, is_empty: true })
    }
}

impl Sink for OneFile<'_> {
    fn take(&mut self, analysis: &mut Analysis, result: PairResult) -> Result<()> {
        let Self { job, content, draft, is_empty } = self;
        let (is_first, probes) = (std::mem::take(is_empty), &job.config.probes);
        match (content, result) {
            (_, PairResult::Tracked([from, to])) => draft.write(|out| {
                if is_first {
                    track_table::write_header(out)?;
                    track_table::write_rows(out, from.0, &from.1)?;
                }
                track_table::write_rows(out, to.0, &to.1)
            }),
            (Content::Table, PairResult::Measured(measurement)) => {
                let Measurement { span, units, .. } = &*measurement;
                if is_first {
                    draft.write(|out| probe_table::write_header(out, probes, units))?;
                }
                probes.iter().try_for_each(|probe| {
                    let reading = measurement.expect_reading(probe)?;
                    draft.write(|out| {
                        probe_table::write_row(out, (span, units), &probe.name, reading)
                    })
                })
            }
            (Content::Overlay(painter, video), PairResult::Measured(measurement)) => video
                .write(&painter.paint(analysis, &measurement)?, measurement.shown_frame().time_s),
        }
    }

    fn finish(self: Box<Self>) -> Result<()> {
        let Self { job, content, mut draft, .. } = *self;
        if let Content::Overlay(_, mut video) = content {
            video.finish()?;
        }
        draft.write(|out| Write::flush(out))?;
        job.sidecar().write(job.existing, || draft.finish())
    }
}
