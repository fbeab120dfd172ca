//! The exports that are one file: the tracks, the probes' readings, and the overlay.

use std::io::Write;

use super::pairs::{Numbered, Pair};
use super::{Job, Painter, Sink};
use crate::analyser::Analyser;
use crate::error::{Error, Result};
use crate::export::{Draft, Format, Video, probe_table, track_table};
use crate::measure::{Field, Reading, Region, Trace, Units};
use crate::settings::{Compare, Probe};
use crate::source::SourceInfo;

pub(super) struct OneFile<'a> {
    job: &'a Job,
    /// Before the draft, so that an encoder is gone by the time that its file is removed.
    content: Content,
    draft: Draft,
    is_empty: bool,
}

enum Content {
    Tracks,
    /// In the order of the probes.
    Probes(Vec<Trace>),
    Overlay(Box<dyn Painter>, Video),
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
            Format::Tracks => Content::Tracks,
            Format::Probes => Content::Probes(vec![Trace::default(); job.saved.probes.len()]),
            Format::Overlay => {
                let painter = painter.ok_or_else(|| {
                    Error::Missing("there is nothing to draw the overlay with".into())
                })?;
                let video = Video::start(&job.output, &draft, source.frames_per_s)?;
                warnings.extend(video.slowing());
                Content::Overlay(painter, video)
            }
            other => return Err(Error::Invalid(format!("{other} has no writer for one file"))),
        };
        Ok(Self { job, content, draft, is_empty: true })
    }
}

impl Sink for OneFile<'_> {
    fn take(&mut self, analyser: &mut Analyser, pair: &Pair) -> Result<()> {
        let Self { job: Job { saved, .. }, content, draft, is_empty } = self;
        if !matches!(content, Content::Tracks) {
            analyser.feed(&pair.from.timed.frame, &pair.to.timed.frame, pair.span)?;
        }
        if !pair.is_wanted {
            return Ok(());
        }
        let is_first = std::mem::take(is_empty);
        match content {
            Content::Tracks => {
                if is_first {
                    draft.write(track_table::write_header)?;
                    follow(analyser, &pair.from, draft)?;
                }
                follow(analyser, &pair.to, draft)
            }
            Content::Probes(traces) => {
                let (span, field) = (analyser.span(), analyser.field()?);
                let units = Units::new(&saved.measure, &span);
                if is_first {
                    draft.write(|out| probe_table::write_header(out, &saved.probes, &units))?;
                }
                saved.probes.iter().zip(traces).try_for_each(|(probe, trace)| {
                    let reading = read(probe, &field)?;
                    trace.add(span, &reading);
                    draft.write(|out| {
                        probe_table::write_row(out, (&span, &units), &probe.name, &reading)
                    })
                })
            }
            Content::Overlay(painter, video) => {
                // The frame that the viewer shows under this field.
                let is_ahead = saved.measure.compare == Compare::Previous;
                let shown = if is_ahead { &pair.from.timed } else { &pair.to.timed };
                video.write(&painter.paint(analyser, shown)?, shown.time_s)
            }
        }
    }

    fn finish(self: Box<Self>, _: &mut Analyser) -> Result<Vec<Trace>> {
        let Self { job, content, mut draft, .. } = *self;
        let traces = match content {
            Content::Tracks => Vec::new(),
            Content::Probes(traces) => traces,
            Content::Overlay(_, mut video) => video.finish().map(|()| Vec::new())?,
        };
        draft.write(|out| Write::flush(out))?;
        job.sidecar().write(job.existing, || draft.finish())?;
        Ok(traces)
    }
}

fn follow(analyser: &mut Analyser, frame: &Numbered, draft: &mut Draft) -> Result<()> {
    analyser.engine().push_without_flow(&frame.timed.frame)?;
    let tracks = analyser.engine().tracks()?;
    draft.write(|out| track_table::write_rows(out, frame.number, tracks))
}

fn read(probe: &Probe, field: &Field<'_>) -> Result<Reading> {
    Reading::of(&probe.shape, field).ok_or_else(|| {
        let size = field.flow.size();
        let whole = Field { region: Region::whole(size), ..*field };
        let bounds = match Reading::of(&probe.shape, &whole) {
            None => format!("the frame of {size}"),
            Some(_) => "the rectangle that restricts the computation".into(),
        };
        Error::Invalid(format!(
            "the probe {:?} is outside {bounds}; move it or delete it",
            probe.name
        ))
    })
}
