//! Drives an analysis through a job's range, and hands its results to a sink.

use super::fields::FieldFolder;
use super::one_file::OneFile;
use super::read_ahead::{ReadAhead, StopCheck, UnopenedSource};
use super::report::{JobEvent, Progress, Report};
use super::request::{FileConflict, Job};
use super::sink::{Painter, PairResult, Sink};
use crate::analysis::frames::pairing::End;
use crate::analysis::{Analysis, Step};
use crate::engine::Processor;
use crate::error::{Error, Remedy, Result, Warning, WarningTally};
use crate::output::files::{Existing, Format};
use crate::settings::{Compare, Measure};

impl Job {
    /// Does the whole job, unless it `is_stopped` before. An overlay needs a `painter`. The source
    /// must give its frames turned.
    ///
    /// However it ends, only whole files stay. A folder keeps the fields that were done. One file
    /// that is cut short stays only if its source is live, and so cannot be read again.
    pub fn run(
        &self,
        source: UnopenedSource,
        painter: Option<Box<dyn Painter>>,
        is_stopped: &StopCheck,
        tell: &mut dyn FnMut(JobEvent),
    ) -> Result<Report> {
        self.refuse_conflicts()?;
        let mut report = Report::new(self);
        let (mut analysis, expected, mut step) = match self.start(source, is_stopped) {
            _ if is_stopped() => return Ok(Report { is_stopped: true, ..report }),
            started => started?,
        };
        let (source, mut warnings) =
            (self.config.orientation.info(analysis.source_info()), Vec::new());
        report.is_live = source.live;
        // Whether a stream is live shows only now.
        let job = &Job { fingerprint: self.fingerprint.filter(|_| !source.live), ..self.clone() };
        if job.fingerprint != self.fingerprint {
            job.refuse_conflicts()?;
        }
        let mut sink: Box<dyn Sink> = match self.format.is_one_file() {
            true => Box::new(OneFile::new(job, &source, painter, &mut warnings)?),
            false => Box::new(FieldFolder::new(job, source.layout.size)?),
        };
        tell(JobEvent::Started { source, backend: analysis.processor().description() });
        warnings.into_iter().for_each(|warning| tell(JobEvent::Warned(warning.into())));

        let (mut progress, mut tally) = (Progress::new(expected), WarningTally::default());
        let is_complete = loop {
            tally
                .sift(analysis.warnings())
                .into_iter()
                .for_each(|warning| tell(JobEvent::Warned(warning)));
            match step {
                Step::Ended(End::OfSource) if report.fields == 0 => {
                    break Err(analysis.too_short(self.frames.start));
                }
                // A range that holds only damaged frames has no pair, and is still part of the whole.
                Step::Ended(_) => break Ok(true),
                Step::Prepared => progress.count(),
                Step::Scanning(_) => {}
                Step::Done(result) => {
                    sink.take(&mut analysis, result)?;
                    report.fields += 1;
                    report.lost_frames = analysis.lost_frames();
                    progress.count();
                }
            }
            tell(JobEvent::Progress(progress));
            step = match self.step(&mut analysis) {
                _ if is_stopped() => break Ok(false),
                Ok(step) => step,
                Err(error) => break Err(error),
            };
        };
        let keeps_part = report.is_live || !self.format.is_one_file();
        if report.fields > 0 && (matches!(is_complete, Ok(true)) || keeps_part) {
            sink.finish(&mut analysis)?;
            report.history = analysis.history().clone();
        } else {
            report.fields = 0;
        }
        let warnings = tally
            .sift(analysis.warnings())
            .into_iter()
            .chain(tally.finish())
            .chain(report.losses().map(Warning::from));
        warnings.for_each(|warning| tell(JobEvent::Warned(warning)));
        Ok(Report { is_stopped: !is_complete?, ..report })
    }

    fn refuse_conflicts(&self) -> Result<()> {
        match self.check()?.filter(|_| self.existing == Existing::Keep) {
            Some(FileConflict { path, problem }) => {
                Err(Error::file(path, problem).with_remedy(Remedy::Replace))
            }
            None => Ok(()),
        }
    }

    /// Takes the first step, so that all that can be refused is refused before a file is touched.
    /// Gives the number of steps too, if it is known.
    fn start(
        &self,
        source: UnopenedSource,
        is_stopped: &StopCheck,
    ) -> Result<(Analysis, Option<u64>, Step<PairResult>)> {
        // The back end comes first, so that a camera's frames do not go stale while it starts.
        let (processor, name) = (Processor::new(self.backend)?, source.name.clone());
        let mut config = self.config.clone();
        if self.format == Format::Tracks {
            let compare = if config.measure.compare == Compare::Double {
                Compare::Double
            } else {
                Compare::Previous
            };
            config.measure = Measure { compare, average_pairs: 1, ..config.measure };
        }
        let source = Box::new(ReadAhead::open(source, is_stopped.clone())?);
        let mut analysis = Analysis::of_source(source, name, processor, config)?;
        match self.format {
            Format::Probes | Format::Spectra => analysis.keep_readings(Some(usize::MAX)),
            Format::Overlay => analysis.keep_for_overlay(self.frames.clone()),
            Format::Profiles => analysis.keep_readings(Some(0)),
            _ => analysis.keep_readings(None),
        }
        if self.format == Format::Stats {
            analysis.keep_statistics(Some(self.step_px), self.frames.clone());
        }
        let expected = analysis.select(self.frames.clone())?;
        loop {
            match self.step(&mut analysis)? {
                Step::Ended(End::OfSource) => return Err(analysis.too_short(self.frames.start)),
                Step::Scanning(_) if !analysis.source_info().live => {}
                step => return Ok((analysis, expected, step)),
            }
        }
    }

    fn step(&self, analysis: &mut Analysis) -> Result<Step<PairResult>> {
        Ok(match self.format {
            Format::Tracks => analysis.step_tracks()?.map(PairResult::Tracked),
            _ => {
                analysis.look_ahead();
                analysis.start_step()?.map(|unread| PairResult::Started(Box::new(unread)))
            }
        })
    }
}
