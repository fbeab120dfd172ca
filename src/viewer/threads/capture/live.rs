//! The capture thread's loop for a source that sets its own pace.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::camera::{CameraWatcher, retry_camera};
use super::play_state::PlayState;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::tracking::corners::PlayPosition;
use crate::error::{Error, Result};
use crate::source::{Source, TimedFrame};
use crate::viewer::threads::flow::held_source::lag_frames;
use crate::viewer::threads::messages::Event;
use crate::viewer::threads::orders::HeldFrames;

/// How long frames are thrown away after a pause, since a camera first delivers its stale queue.
const STALE_FOR: Duration = Duration::from_millis(150);
/// The fewest frames that are kept, since the one on the screen is not quite the newest, and the analysis
/// looks back to tell a repeat from a distinct frame.
const MIN_KEPT: usize = 8;

/// A live source's latest frames, and its reference frame.
#[derive(Default)]
struct RecentFrames {
    run: u64,
    /// The last frames of this run, in order.
    frames: VecDeque<Arc<TimedFrame>>,
    /// The position in `frames` of the one on show.
    shown: usize,
    /// The pairing that `lag` and `reference` were set for.
    pairing: Option<Pairing>,
    lag: u64,
    reference: Option<Arc<TimedFrame>>,
}

impl RecentFrames {
    fn interrupt(&mut self) {
        self.run += 1;
        self.frames.clear();
    }

    fn push(&mut self, frame: Arc<TimedFrame>) {
        // A camera may come back in another mode.
        self.reference.take_if(|it| it.frame.layout() != frame.frame.layout());
        if let Some(Pairing::Reference(_)) = self.pairing {
            self.reference.get_or_insert_with(|| frame.clone());
        }
        self.frames.push_back(frame);
        self.frames.drain(..self.frames.len().saturating_sub(self.lag as usize + MIN_KEPT));
        self.shown = self.frames.len() - 1;
    }
}

impl PlayState<'_> {
    /// Passes on a live source's frames as they come, until the pipeline is dropped.
    pub(super) fn watch(&mut self, mut source: Box<dyn Source>) -> Result<()> {
        let (mut recent, mut fresh_from) = (RecentFrames::default(), Instant::now());
        let mut watcher = CameraWatcher::default();
        loop {
            let was_running = self.running();
            let Some(commands) = self.receive(Instant::now()) else { return Ok(()) };
            watcher.serve(&mut *source, &commands, self.channels);
            self.obey_all(commands);
            self.adopt_live_pairing(&mut recent, &*source);
            if !self.running() {
                // A pause goes back to the newest frame that has a flow of its own.
                let is_newest = recent.shown > 0 && recent.shown + 1 == recent.frames.len();
                if is_newest && self.demand.pairing.shown_side() == 0 {
                    recent.shown -= 1;
                }
                self.present_live(&recent);
                continue;
            }
            if !was_running {
                recent.interrupt();
                fresh_from = Instant::now() + STALE_FOR;
            }
            let read = match source.read() {
                Err(error) if source.camera().is_some() => {
                    if self.await_return(&mut *source, error).is_none() {
                        return Ok(());
                    }
                    recent.interrupt();
                    watcher = CameraWatcher::default();
                    continue;
                }
                read => read?,
            };
            let Some(frame) = read.map(Arc::new) else {
                let name = &source.info().name;
                return Err(Error::Camera(format!("{name} has stopped sending frames")));
            };
            self.channels.reporter.warn(source.take_warnings());
            if Instant::now() >= fresh_from {
                recent.push(frame);
                self.present_live(&recent);
            }
        }
    }

    /// Takes on a new pairing. A live source cannot go back for its reference, so unless that frame is still
    /// in memory, the one on show stands in, or else the first to come.
    fn adopt_live_pairing(&self, recent: &mut RecentFrames, source: &dyn Source) {
        let pairing = self.demand.pairing;
        if recent.pairing.replace(pairing) == Some(pairing) {
            return;
        }
        recent.lag = lag_frames(pairing, &source.info().layout).unwrap_or(0);
        recent.reference = match pairing {
            Pairing::Reference(index) => {
                let named = recent.frames.iter().find(|frame| frame.index == index);
                named.or(recent.frames.get(recent.shown)).cloned()
            }
            _ => None,
        };
    }

    fn present_live(&mut self, recent: &RecentFrames) {
        let RecentFrames { run, frames, reference, .. } = recent;
        let Some(shown) = frames.get(recent.shown) else { return };
        self.show_frame(shown, *run);
        let before = recent.shown.checked_sub(1).map(|before| &frames[before]);
        let held = HeldFrames {
            frames: frames.iter().cloned().collect(),
            reach_end: true,
            reference: reference.clone(),
        };
        let place = PlayPosition { run: *run, index: shown.index };
        self.send_target(place, held, true, self.interval_s([before, Some(shown)]));
    }

    /// Waits until a camera that has failed works again. `None` if it never will.
    fn await_return(&mut self, source: &mut dyn Source, error: Error) -> Option<()> {
        self.set_playing(false);
        let camera = source.camera()?;
        let ((), commands) = retry_camera(self.channels, error, || camera.reconnect())?;
        self.channels.reporter.report(Event::Opened(source.info().clone()));
        self.set_playing(true);
        self.obey_all(commands);
        Some(())
    }
}
