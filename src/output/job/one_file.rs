//! The exports that are one file: the tracks, what the probes read, the statistics, and the overlay.

use std::io::Write;

use super::request::Job;
use super::sink::{Painter, PairResult, Sink};
use super::writer_pool::WriterPool;
use crate::analysis::{Analysis, SampledField};
use crate::error::{Error, Result};
use crate::output::files::profile_table::ProfileTable;
use crate::output::files::track_table::TrackTable;
use crate::output::files::{
    Draft, Format, VideoEncoder, probe_table, spectrum_table, statistics_table,
};
use crate::source::SourceInfo;

pub(super) struct OneFile<'a> {
    job: &'a Job,
    /// Before the draft, so that an encoder is gone by the time that its file is removed.
    content: Content,
    draft: Draft,
}

enum Content {
    Tracks(TrackTable),
    /// But for the profiles, its table is written at the end, when all is known, such as the source's cadence.
    Readings(WriterPool<SampledField>, ProfileTable),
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
            Format::Probes | Format::Profiles | Format::Spectra | Format::Stats => {
                Content::Readings(
                    WriterPool::for_fields_of(source.layout.size),
                    ProfileTable::default(),
                )
            }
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
                self.draft.write(|out| table.write(out, analysis.calibration(), &pair))
            }
            (Content::Readings(pool, profiles), PairResult::Started(unread)) => {
                let mut probes =
                    self.job.config.probes.iter().filter(|_| self.job.format.reads_probes());
                probes.try_for_each(|probe| unread.measurement.check_probe(probe))?;
                record(self.job, analysis, pool.start(|| unread.read())?, profiles, &mut self.draft)
            }
            (Content::Overlay(painter, video), PairResult::Started(unread)) => {
                let measurement = &analysis.record(unread.read()?)?;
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
            Content::Readings(mut pool, mut profiles) => {
                record(job, analysis, pool.finish()?, &mut profiles, &mut draft)?;
                let (config, history) = (&job.config, analysis.history());
                match (job.format, analysis.statistics()) {
                    (Format::Probes, _) => {
                        draft.write(|out| probe_table::write(out, config, history))?
                    }
                    (Format::Spectra, _) => {
                        spectrum_table::check(config, history)?;
                        draft.write(|out| spectrum_table::write(out, config, history))?
                    }
                    (_, Some(statistics)) => {
                        draft.write(|out| statistics_table::write(out, statistics))?
                    }
                    (_, None) => {}
                }
            }
            Content::Overlay(_, mut video) => video.finish()?,
        }
        draft.write(|out| Write::flush(out))?;
        job.sidecar().write(job.existing, || draft.finish())
    }
}

fn record(
    job: &Job,
    analysis: &mut Analysis,
    fields: Vec<SampledField>,
    profiles: &mut ProfileTable,
    draft: &mut Draft,
) -> Result<()> {
    fields.into_iter().try_for_each(|read| match (analysis.record(read)?, job.format) {
        (measurement, Format::Profiles) => {
            draft.write(|out| profiles.write(out, &job.config.probes, &measurement))
        }
        _ => Ok(()),
    })
}
