//! What a job tells while it runs, and at its end.

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Job;
use crate::error::counted;
use crate::export::Format;
use crate::measure::Trace;
use crate::source::SourceInfo;

/// Before this, the pace says too little of the time that is left.
const SETTLING: Duration = Duration::from_millis(500);

pub(crate) enum News {
    /// Nothing more is refused out of hand. With the back end's description.
    Started {
        source: SourceInfo,
        backend: String,
    },
    Warned(String),
    Progress(Progress),
}

/// Counts pairs, those that only fill an average included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    done: u64,
    expected: Option<u64>,
    /// When the first was done. Its time is left out, since it pays for the start.
    first_at: Option<Instant>,
    elapsed: Duration,
}

impl Progress {
    pub(super) fn new(expected: Option<u64>) -> Self {
        Self { done: 0, expected, first_at: None, elapsed: Duration::ZERO }
    }

    pub(super) fn count(&mut self) {
        self.done += 1;
        self.expected = self.expected.map(|expected| expected.max(self.done));
        self.elapsed = self.first_at.get_or_insert_with(Instant::now).elapsed();
    }

    /// From 0 to 1, if the end is known.
    pub fn share(&self) -> Option<f32> {
        self.expected.map(|expected| self.done as f32 / expected.max(1) as f32)
    }

    fn left_s(&self) -> Option<u64> {
        let to_do = self.expected.filter(|_| self.done > 1 && self.elapsed > SETTLING)? - self.done;
        Some((self.elapsed.as_secs_f64() / (self.done - 1) as f64 * to_do as f64).ceil() as u64)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "pair {}", self.done)?;
        self.expected.iter().try_for_each(|expected| write!(out, " of {expected}"))?;
        match self.left_s() {
            None => Ok(()),
            Some(s @ ..60) => write!(out, ", {s} s left"),
            Some(s @ ..3600) => write!(out, ", {} min {} s left", s / 60, s % 60),
            Some(s) => write!(out, ", {} h {} min left", s / 3600, s / 60 % 60),
        }
    }
}

/// How a job has ended that did not fail.
pub(crate) struct Report {
    pub format: Format,
    pub output: PathBuf,
    /// How many have reached the disk.
    pub fields: u64,
    pub is_live: bool,
    pub is_stopped: bool,
    pub lost_frames: u64,
    /// Of an export of the probes, in their order.
    pub traces: Vec<Trace>,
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
            traces: Vec::new(),
        }
    }

    pub(super) fn losses(&self) -> Option<String> {
        let hint = match self.format {
            Format::Tracks => "the rest are numbered without gaps",
            Format::Probes => "time_s shows where",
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
            Format::Overlay => write!(out, "a video of {}", counted(fields, "frame")),
            _ => out.write_str(&counted(fields, "field")),
        }?;
        write!(out, " to {}", self.output.display())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace_since_the_first_pair() {
        let told = |expected, elapsed_ms| {
            let elapsed = Duration::from_millis(elapsed_ms);
            Progress { done: 11, expected, first_at: None, elapsed }.to_string()
        };
        assert_eq!(told(None, 5000), "pair 11");
        assert_eq!(told(Some(31), 100), "pair 11 of 31");
        assert_eq!(told(Some(31), 5000), "pair 11 of 31, 10 s left");
        assert_eq!(told(Some(261), 5000), "pair 11 of 261, 2 min 5 s left");
        assert_eq!(told(Some(7571), 5000), "pair 11 of 7571, 1 h 3 min left");
    }
}
