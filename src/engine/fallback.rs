//! A GPU's worker that hands its work over to the CPU if it fails.

use std::collections::VecDeque;

use crate::backend::{Timing, Worker};
use crate::cpu::CpuWorker;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::picture::Picture;
use crate::settings::{Demosaic, Settings, TrackSettings};
use crate::track::Track;

/// A held flow is that of the two frames before the last.
const FRAMES_KEPT: usize = 3;

/// A frame that was pushed, and what was asked of it.
struct Step {
    frame: Frame,
    settings: Settings,
    follows: bool,
    /// Once the tracks were brought to it, whether they followed.
    tracked: Option<bool>,
    flow_held: bool,
}

/// A failure can show as late as when a result is read, so the last frames are kept, and the CPU
/// does their work again. A result that is lent is asked for twice; the second time it is at hand.
pub(super) struct Fallback {
    worker: Box<dyn Worker>,
    failure: Option<String>,
    tracking: Option<TrackSettings>,
    steps: VecDeque<Step>,
    /// The least identity that the GPU has not handed out in this sequence. The CPU's count from it.
    first_free_id: u64,
    tracks: Vec<Track>,
}

impl Fallback {
    pub fn new(worker: Box<dyn Worker>) -> Self {
        Self {
            worker,
            failure: None,
            tracking: None,
            steps: VecDeque::new(),
            first_free_id: 0,
            tracks: Vec::new(),
        }
    }

    fn attempt<T>(&mut self, work: impl Fn(&mut dyn Worker) -> Result<T>) -> Result<T> {
        match work(&mut *self.worker) {
            Err(Error::Cuda(reason)) => {
                self.failure = Some(reason);
                self.move_to_cpu()?;
                work(&mut *self.worker)
            }
            outcome => outcome,
        }
    }

    fn move_to_cpu(&mut self) -> Result<()> {
        self.worker = Box::new(CpuWorker::default());
        self.worker.set_tracking(self.tracking);
        for (index, step) in std::mem::take(&mut self.steps).into_iter().enumerate() {
            self.worker.push(&step.frame, &step.settings, step.follows && index > 0)?;
            if let Some(follows) = step.tracked {
                self.worker.track(follows && index > 0)?;
            }
            if step.flow_held {
                self.worker.hold_flow()?;
            }
        }
        Ok(())
    }
}

impl Worker for Fallback {
    fn push(&mut self, frame: &Frame, settings: &Settings, follows: bool) -> Result<()> {
        self.attempt(|worker| worker.push(frame, settings, follows))?;
        if self.failure.is_none() {
            if self.steps.len() == FRAMES_KEPT {
                self.steps.pop_front();
            }
            self.steps.push_back(Step {
                frame: frame.clone(),
                settings: *settings,
                follows,
                tracked: None,
                flow_held: false,
            });
        }
        Ok(())
    }

    fn set_tracking(&mut self, tracking: Option<TrackSettings>) {
        self.tracking = tracking;
        self.steps.clear();
        self.worker.set_tracking(tracking);
    }

    fn track(&mut self, follows: bool) -> Result<()> {
        self.attempt(|worker| worker.track(follows))?;
        if let Some(step) = self.steps.back_mut() {
            step.tracked = Some(follows);
        }
        if !follows {
            self.first_free_id = 0;
        }
        Ok(())
    }

    fn tracks(&mut self) -> Result<&[Track]> {
        self.tracks = self.attempt(|worker| Ok(worker.tracks()?.to_vec()))?;
        if self.failure.is_some() {
            self.tracks.iter_mut().for_each(|track| track.id += self.first_free_id);
        } else if let Some(last) = self.tracks.last() {
            self.first_free_id = self.first_free_id.max(last.id + 1);
        }
        Ok(&self.tracks)
    }

    fn flow(&mut self) -> Result<&[[f32; 2]]> {
        self.attempt(|worker| worker.flow().map(drop))?;
        self.worker.flow()
    }

    fn hold_flow(&mut self) -> Result<()> {
        self.attempt(|worker| worker.hold_flow())?;
        if let Some(step) = self.steps.back_mut() {
            step.flow_held = true;
        }
        Ok(())
    }

    fn held_flow(&mut self) -> Result<&[[f32; 2]]> {
        self.attempt(|worker| worker.held_flow().map(drop))?;
        self.worker.held_flow()
    }

    fn confidence(&mut self) -> Result<&[f32]> {
        self.attempt(|worker| worker.confidence().map(drop))?;
        self.worker.confidence()
    }

    fn grid(&mut self, step_px: usize) -> Result<Vec<[f32; 3]>> {
        self.attempt(|worker| worker.grid(step_px))
    }

    fn develop(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture> {
        self.attempt(|worker| worker.develop(frame, demosaic))
    }

    fn compute_ms(&mut self) -> Result<f32> {
        self.attempt(|worker| worker.compute_ms())
    }

    fn time_stages(&mut self) -> Result<Vec<Timing>> {
        self.attempt(|worker| worker.time_stages())
    }

    fn gpu_failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    #[cfg(test)]
    fn stages(&mut self) -> Vec<(String, Vec<f32>)> {
        self.worker.stages()
    }
}
