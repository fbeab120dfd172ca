//! Measures a range of a recording as quickly as it can, while no frame is waiting for its flow.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::driver::FlowDriver;
use crate::analysis::solve::settings::FieldSettings;
use crate::analysis::{Analysis, Next, ProbeHistory};
use crate::error::Result;
use crate::settings::{Calibration, Probe};
use crate::viewer::threads::messages::RangeAnalysis;

const REPORT_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct RangeAnalyser {
    /// The analysis' inputs. If any changes, the readings are dropped and the range analysis starts again.
    /// The calibration counts while there are statistics, and so does the frequency of a mode shape.
    task: (RangeAnalysis, FieldSettings, Vec<Probe>, Option<Calibration>, Option<f32>),
    left: Range<u64>,
    /// The frames to measure after those in `left`.
    rest: Range<u64>,
    done_frames: u64,
}

impl RangeAnalyser {
    /// Resumes the `last` range analysis if its inputs are unchanged, or else starts anew.
    pub fn resume(
        last: Option<Self>,
        range_analysis: &RangeAnalysis,
        analysis: &Analysis,
        has_statistics: bool,
    ) -> Self {
        let config = analysis.config();
        let task = (
            range_analysis.clone(),
            FieldSettings::new(config),
            config.probes.clone(),
            has_statistics.then(|| config.calibration()),
            config.view.shown_mode_hz(),
        );
        let last = last.filter(|last| last.task == task);
        last.unwrap_or(Self {
            task,
            left: range_analysis.first..range_analysis.frames.end,
            rest: range_analysis.frames.start..range_analysis.first,
            done_frames: 0,
        })
    }

    pub fn is_done(&self) -> bool {
        self.left.is_empty()
    }

    /// Measures until the range is done or `has_news`. Now and then it reports the frames done.
    pub fn run(
        &mut self,
        driver: &mut FlowDriver,
        has_news: impl Fn() -> bool,
        report: impl Fn(u64, &ProbeHistory),
    ) -> Result<()> {
        let (mut reported, frames) = (Instant::now(), self.task.0.frames.clone());
        driver.seek_within(&frames, self.left.start);
        while !self.is_done() && !has_news() {
            match driver
                .next_field(&mut |_| !has_news() && reported.elapsed() < REPORT_INTERVAL)
                .inspect_err(|_| self.left.start = self.left.end)?
            {
                Next::Ready(measurement) => {
                    self.done_frames += measurement.span.frame + 1 - self.left.start;
                    self.left.start = measurement.span.frame + 1;
                }
                Next::Ended(_) => self.left.start = self.left.end,
                Next::Interrupted => {}
            }
            if self.left.is_empty() && !self.rest.is_empty() {
                self.left = std::mem::take(&mut self.rest);
                driver.seek_within(&frames, self.left.start);
            }
            if reported.elapsed() >= REPORT_INTERVAL || self.is_done() {
                report(self.done_frames, &driver.history);
                reported = Instant::now();
            }
        }
        Ok(())
    }
}
