//! The events of a running job, and its final report.

use std::fmt;
use std::path::PathBuf;

use super::request::Job;
use crate::analysis::{Inferences, ProbeHistory};
use crate::error::{Warning, counted};
use crate::output::files::Format;
use crate::settings::Config;
use crate::source::SourceInfo;

pub(crate) enum JobEvent {
    /// The job has passed its first checks. `backend` is the back end's description.
    Started {
        source: Box<SourceInfo>,
        backend: String,
    },
    Warned(Warning),
    Inferred(Inferences),
    Progress(Progress),
}

/// A job's progress in pairs, including those that only fill an average.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub done: u64,
    pub expected: Option<u64>,
}

impl Progress {
    pub(super) fn count(&mut self, pairs: u64) {
        self.done += pairs;
        self.expected = self.expected.map(|expected| expected.max(self.done));
    }
}

/// The outcome of a job that did not fail.
pub(crate) struct Report {
    pub format: Format,
    pub output: PathBuf,
    /// The number of fields that have reached the disk.
    pub fields: u64,
    pub is_live: bool,
    pub is_stopped: bool,
    pub lost_frames: u64,
    /// The probes' readings, if the export is of those.
    pub history: ProbeHistory,
    /// A sentence on the discharge through each line probe, if the export has measured that.
    pub discharges: Vec<String>,
    /// The job's settings, with any calibration that the source has brought.
    pub config: Config,
}

impl Report {
    pub(super) fn new(job: &Job) -> Self {
        Self {
            format: job.format,
            output: job.output.clone(),
            fields: 0,
            is_live: false,
            is_stopped: false,
            lost_frames: 0,
            history: ProbeHistory::default(),
            discharges: Vec::new(),
            config: job.config.clone(),
        }
    }

    pub(super) fn losses(&self) -> Option<String> {
        let hint = match self.format {
            Format::Tracks => "the rest are numbered without gaps",
            Format::Stats => "the statistics are of the rest",
            Format::Modes => "the modes are of the rest",
            Format::MeanProfiles | Format::Discharge => "the means are of the rest",
            Format::Spectra => "short gaps are bridged",
            Format::Probes | Format::Profiles => "time_s shows where",
            Format::Figure => "the figure is of the rest",
            Format::Overlay => "the video stands still there",
            _ => "dt_s shows where",
        };
        (self.lost_frames > 0).then(|| format!("frames were dropped: {}; {hint}", self.lost_frames))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = self.fields;
        out.write_str(if self.is_stopped { "stopped, and wrote " } else { "wrote " })?;
        match self.format {
            _ if fields == 0 => return out.write_str("nothing"),
            Format::Tracks => write!(out, "the tracks of {} frames", fields + 1),
            Format::Probes => write!(out, "the readings of {}", counted(fields, "field")),
            Format::Profiles => write!(out, "the profiles of {}", counted(fields, "field")),
            Format::MeanProfiles => {
                write!(out, "the mean profiles of {}", counted(fields, "field"))
            }
            Format::Discharge => write!(out, "the discharge over {}", counted(fields, "field")),
            Format::Spectra => write!(out, "the spectra of {}", counted(fields, "field")),
            Format::Stats => write!(out, "the statistics of {}", counted(fields, "field")),
            Format::Overlay => write!(out, "a video of {}", counted(fields, "frame")),
            Format::Figure => out.write_str("a figure"),
            _ => out.write_str(&counted(fields, "field")),
        }?;
        write!(out, " to {}", self.output.display())
    }
}
