//! Runs an export from its start to its report.

use super::batch::Batch;
use super::painter::Painter;
use super::read_ahead::{StopCheck, UnopenedSource};
use super::report::{JobEvent, Report};
use super::request::{FileConflict, Job};
use crate::error::{Error, Remedy, Result};
use crate::output::files::{Existing, Format};
use crate::settings::{Compare, Config, Shape};

impl Job {
    /// Does the whole job, unless it `is_stopped` before. A format that is drawn needs a `painter`.
    ///
    /// However the job ends, only whole files stay. A folder keeps the fields that were done. A single file
    /// that is cut short stays only if its source is live, and so cannot be read again.
    pub fn run(
        &self,
        source: UnopenedSource,
        painter: Option<Box<dyn Painter>>,
        is_stopped: &StopCheck,
        tell: &mut dyn FnMut(JobEvent),
    ) -> Result<Report> {
        self.refuse_conflicts()?;
        let (mut report, run) = (Report::new(self), (self.backend, self.needed_config()));
        let Some(mut batch) = Batch::open(source, run, self.frames.clone(), is_stopped, tell)?
        else {
            return Ok(Report { is_stopped: true, ..report });
        };
        report.is_live = batch.analysis.is_live();
        batch.analysis.source_info().metadata.calibrate(&mut report.config);
        // Only an open stream shows whether it is live.
        let job =
            &Job { fingerprint: self.fingerprint.filter(|_| !report.is_live), ..self.clone() };
        if job.fingerprint != self.fingerprint {
            job.refuse_conflicts()?;
        }
        if self.format == Format::Overlay {
            batch.analysis.warp_pictures();
        }
        batch.count_pairs();
        let has_written = match self.format.is_one_file() {
            true => job.write_one_file(&mut batch, painter, &mut report)?,
            false => job.fill_folder(&mut batch)?,
        };
        (report.fields, report.lost_frames) =
            (if has_written { batch.results } else { 0 }, batch.lost_frames);
        Ok(Report { is_stopped: !batch.finish(report.losses())?, ..report })
    }

    fn refuse_conflicts(&self) -> Result<()> {
        match self.check()?.filter(|_| self.existing == Existing::Keep) {
            Some(FileConflict { path, problem }) => {
                Err(Error::file(path, problem).with_remedy(Remedy::Replace))
            }
            None => Ok(()),
        }
    }

    /// The settings without what would only cost time in this format.
    fn needed_config(&self) -> Config {
        let without_average = |mut config: Config| {
            config.measure.average_pairs = 1;
            config
        };
        match self.format {
            Format::Tracks => {
                let mut config = self.config.without_readings();
                if config.measure.compare != Compare::Double {
                    config.measure.compare = Compare::Previous;
                }
                without_average(config)
            }
            Format::Stats | Format::Modes => without_average(self.config.without_readings()),
            Format::MeanProfiles | Format::Discharge => {
                let mut config = self.config.clone();
                config.probes.retain(|it| it.restricts || matches!(it.shape, Shape::Line(_)));
                without_average(config)
            }
            Format::Figure if self.config.view.sums_fields() || !self.frequencies_hz.is_empty() => {
                without_average(self.config.clone())
            }
            format if format.reads_probes() || format.is_drawn() => self.config.clone(),
            _ => self.config.without_readings(),
        }
    }
}
