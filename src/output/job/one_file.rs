//! The exports that are one file: the tracks, the probes' readings, and the overlay.

use std::io::Write;

use super::crew::Crew;
use super::request::Job;
use super::sink::{Painter, PairResult, Sink};
use crate::analysis::{Analysis, ReadField};
use crate::error::{Error, Result};
use crate::output::files::track_table::TrackTable;
use crate::output::files::{Draft, Format, VideoEncoder, probe_table};
use crate::source::SourceInfo;

pub(super) struct OneFile<'a> {
    job: &'a Job,
    /// Before the draft, so that an encoder is gone by the time that its file is removed.
    content: Content,
    draft: Draft,
}

enum Content {
    Tracks(TrackTable),
    /// Its table is written at the end, when it is known whether the source has a cadence.
    Probes(Crew<ReadField>),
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
            Format::Tracks => Content::Tracks(TrackTable::default()),
            Format::Probes => Content::Probes(Crew::for_fields_of(source.layout.size)),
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
        Ok(Self { job, content, draft })
    }
}

impl Sink for OneFile<'_> {
    fn take(&mut self, analysis: &mut Analysis, result: PairResult) -> Result<()> {
        match (&mut self.content, result) {
            (Content::Tracks(table), PairResult::Tracked(pair)) => {
                self.draft.write(|out| table.write(out, &analysis.config().measure, &pair))
            }
            (Content::Probes(crew), PairResult::Started(unread)) => {
                self.job
                    .config
                    .probes
                    .iter()
                    .try_for_each(|probe| unread.measurement.check_probe(probe))?;
                crew.start(|| unread.read())?
                    .into_iter()
                    .for_each(|read| _ = analysis.record(read));
                Ok(())
            }
            (Content::Overlay(painter, video), PairResult::Started(unread)) => {
                let measurement = &unread.measurement;
                video
                    .write(&painter.paint(analysis, measurement)?, measurement.shown_frame().time_s)
            }
            _ => Ok(()),
        }
    }

    fn finish(self: Box<Self>, analysis: &mut Analysis) -> Result<()> {
        let Self { job, content, mut draft, .. } = *self;
        match content {
            Content::Tracks(_) => {}
            Content::Probes(mut crew) => {
                crew.finish()?.into_iter().for_each(|read| _ = analysis.record(read));
                draft.write(|out| probe_table::write(out, &job.config, analysis.history()))?
            }
            Content::Overlay(_, mut video) => video.finish()?,
        }
        draft.write(|out| Write::flush(out))?;
        job.sidecar().write(job.existing, || draft.finish())
    }
}
