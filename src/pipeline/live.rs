//! The capture thread's loop for a source that sets its own pace.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::attend::{Attendant, outlast};
use super::capture::Deck;
use super::flow::Pair;
use super::pairing::{Pairing, lagging};
use super::{Event, Place};
use crate::error::{Error, Result};
use crate::source::{Source, TimedFrame};

/// A camera that was left alone first delivers what it queued then; that is thrown away.
const STALE_FOR: Duration = Duration::from_millis(150);
/// So many frames are kept in any case, since the one on the screen is not quite the newest.
const LEAST_KEPT: usize = 4;

/// What is remembered of the frames so far.
#[derive(Default)]
struct Past {
    run: u64,
    /// The last frames of this run, in order.
    frames: VecDeque<Arc<TimedFrame>>,
    /// The position in `frames` of the one on show.
    shown: usize,
    /// What `lag` and `reference` serve.
    pairing: Option<Pairing>,
    lag: u64,
    reference: Option<Arc<TimedFrame>>,
}

impl Past {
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
        self.frames.drain(..self.frames.len().saturating_sub(self.lag as usize + LEAST_KEPT));
        self.shown = self.frames.len() - 1;
    }

    /// The newest pair that has the frame on show in it, and the frame that its flow is for.
    fn pair(&self) -> Option<([&Arc<TimedFrame>; 2], u64)> {
        let shown = self.frames.get(self.shown)?;
        let earlier = match self.pairing? {
            Pairing::Neighbours => {
                let first = self.shown.min(self.frames.len().checked_sub(2)?);
                let pair = [&self.frames[first], &self.frames[first + 1]];
                return Some((pair, pair[0].index));
            }
            Pairing::Back(_) => lagging(self.frames.iter(), shown.index, self.lag)?,
            Pairing::Reference(_) => self.reference.as_ref()?,
        };
        Some(([earlier, shown], shown.index))
    }
}

impl Deck<'_> {
    /// Passes on a live source's frames as they come, until the pipeline is dropped.
    pub(super) fn watch(&mut self, mut source: Box<dyn Source>) -> Result<()> {
        let (mut past, mut fresh_from) = (Past::default(), Instant::now());
        let mut attendant = Attendant::default();
        loop {
            let was_running = self.running();
            let Some(commands) = self.receive(Instant::now()) else { return Ok(()) };
            attendant.serve(&mut *source, &commands, self.links);
            self.obey_all(commands);
            self.adopt_live_pairing(&mut past, &*source);
            if !self.running() {
                // A pause goes back to the newest frame that has a flow of its own.
                if past.pair().is_some_and(|(_, index)| index < past.frames[past.shown].index) {
                    past.shown -= 1;
                }
                self.present_live(&past);
                continue;
            }
            if !was_running {
                past.interrupt();
                fresh_from = Instant::now() + STALE_FOR;
            }
            let read = match source.read() {
                Err(error) if source.camera().is_some() => {
                    if self.await_return(&mut *source, error).is_none() {
                        return Ok(());
                    }
                    past.interrupt();
                    attendant = Attendant::default();
                    continue;
                }
                read => read?,
            };
            let Some(frame) = read.map(Arc::new) else {
                let name = &source.info().name;
                return Err(Error::Camera(format!("{name} has stopped sending frames")));
            };
            self.links.reporter.warn(source.take_warnings());
            if Instant::now() >= fresh_from {
                past.push(frame);
                self.present_live(&past);
            }
        }
    }

    /// A live source cannot go back for its reference. Unless that frame is still in memory, the
    /// one on show stands in, or else the first to come.
    fn adopt_live_pairing(&self, past: &mut Past, source: &dyn Source) {
        let pairing = self.demand.pairing;
        if past.pairing.replace(pairing) == Some(pairing) {
            return;
        }
        let lag = pairing.lag_frames(&source.info().layout);
        past.lag = lag.clone().unwrap_or(0);
        past.reference = match pairing {
            Pairing::Reference(index) => {
                let named = past.frames.iter().find(|frame| frame.index == index);
                named.or(past.frames.get(past.shown)).cloned()
            }
            _ => None,
        };
        self.links.reporter.report(Event::Refusal(lag.err()));
    }

    fn present_live(&mut self, past: &Past) {
        let Some(shown) = past.frames.get(past.shown) else { return };
        let pair = past.pair();
        let is_paired = pair.is_some() || self.demand.pairing == Pairing::Neighbours;
        self.send_still(shown, past.run, is_paired);
        if let Some((frames, index)) = pair {
            let before = past.shown.checked_sub(1).map(|before| &past.frames[before]);
            let interval_s = self.running().then(|| self.interval_s([before, Some(shown)]));
            let pair = self.pair(frames, Place { run: past.run, index });
            self.links.pairs.put(Pair { interval_s, ..pair });
        }
    }

    /// Waits until a camera that has failed works again. `None` if it never will.
    fn await_return(&mut self, source: &mut dyn Source, error: Error) -> Option<()> {
        self.set_playing(false);
        let camera = source.camera()?;
        let ((), commands) = outlast(self.links, error, || camera.reconnect())?;
        self.links.reporter.report(Event::Opened(source.info().clone()));
        self.set_playing(true);
        self.obey_all(commands);
        Some(())
    }
}
