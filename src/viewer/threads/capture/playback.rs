//! The capture thread's loop for a recording, which it plays by the recording's own clock.
//!
//! A frame's flow is asked for before its picture is sent, so that the flow is ready when the frame is shown.
//! While paused, the picture comes first, since the flow needs later frames to be decoded.
//!
//! Only a jump ever goes back on what was asked for: a pause comes to rest on its frame. So
//! averages and probes get each pair once, and in order.

use std::time::{Duration, Instant};

use crossbeam_channel::select;

use super::frame_cache::FrameCache;
use super::play_state::{CaptureChannels, PlayState};
use crate::analysis::tracking::corners::PlayPosition;
use crate::error::Result;
use crate::viewer::threads::flow::held_source::lag_frames;
use crate::viewer::threads::messages::{Command, Event};

/// Playback that has fallen further behind than this goes on from where it is, and does not catch up.
const MAX_LAG: Duration = Duration::from_millis(250);
/// A flow is asked for at most this long before its frame is due, so that a pause in slow motion stays
/// on the frame that was on show.
const MAX_LEAD: Duration = Duration::from_millis(100);

impl PlayState<'_> {
    /// Plays until the pipeline is dropped, and then gives `None`.
    pub(crate) fn play(&mut self, mut cache: FrameCache) -> Option<()> {
        let mut outcome = cache.read_ahead(1);
        let (mut due, mut shown, mut reported_count) = (Instant::now(), 0, None);
        loop {
            // The flow thread reports a lag whose frames would not fit into memory.
            let lag = lag_frames(self.demand.pairing, &cache.info().layout).unwrap_or(0);
            if let Err(error) = outcome.and(cache.set_lag(lag)) {
                self.fail(error);
            }
            let is_paused = !self.running();
            if let Some(frame) = cache.get(0).filter(|_| is_paused) {
                self.show_frame(frame, cache.run);
            }
            if let Err(error) = cache.look_behind() {
                self.fail(error);
            }
            cache.look_ahead();
            self.channels.reporter.warn(cache.take_warnings());
            let has_frame = self.ask_for_flow(&cache);
            let mut commands = Vec::new();
            if self.running() {
                outcome = cache.read_ahead(2);
                if outcome.is_err() {
                    continue;
                }
                let waits = has_frame && self.demand.every_frame;
                commands = if waits { self.receive_after_flow(due) } else { self.receive(due) }?;
            }
            if let Some(count) = cache.frame_count.filter(|_| cache.frame_count != reported_count) {
                reported_count = Some(count);
                self.channels.reporter.report(Event::Counted(count));
            }
            if commands.is_empty() {
                if let Some(frame) = cache.get(0) {
                    shown = frame.index;
                    if !is_paused {
                        self.show_frame(frame, cache.run);
                    }
                }
                if due.elapsed() > MAX_LAG {
                    due = Instant::now();
                }
                let stay = Duration::from_secs_f64(self.stay_s(&cache));
                commands = self.receive(due + stay.saturating_sub(MAX_LEAD))?;
                due += stay;
            }
            outcome = if commands.is_empty() {
                self.advance(&mut cache)
            } else {
                due = Instant::now();
                self.steer(&mut cache, shown, commands)
            };
        }
    }

    /// How long the current frame stays on show.
    fn stay_s(&self, cache: &FrameCache) -> f64 {
        self.interval_s([cache.get(0), cache.get(1)]) / self.speed
    }

    /// Waits until the last flow is computed, unless the flow thread is gone, and then calls
    /// [`Self::receive`].
    fn receive_after_flow(&self, due: Instant) -> Option<Vec<Command>> {
        let CaptureChannels { commands, receipts, .. } = self.channels;
        loop {
            select! {
                recv(commands) -> first => {
                    return Some([first.ok()?].into_iter().chain(commands.try_iter()).collect());
                }
                recv(receipts) -> serial => {
                    if serial.ok().is_none_or(|serial| serial == self.serial) {
                        return self.receive(due);
                    }
                }
            }
        }
    }

    /// Asks for the current frame's flow. Returns false if there is no current frame.
    fn ask_for_flow(&mut self, cache: &FrameCache) -> bool {
        let Some(current) = cache.get(0) else { return false };
        let place = PlayPosition { run: cache.run, index: current.index };
        self.send_target(place, cache.held_frames(), !self.running(), self.stay_s(cache));
        true
    }

    fn advance(&mut self, cache: &mut FrameCache) -> Result<()> {
        if self.goes_on(cache) {
            cache.advance();
            cache.read_ahead(1)
        } else if self.looping && cache.get(0).is_some_and(|frame| frame.index > self.range[0]) {
            cache.go_to(self.range[0])
        } else {
            self.set_playing(false);
            Ok(())
        }
    }

    /// Whether there is a next frame, within the range.
    fn goes_on(&self, cache: &FrameCache) -> bool {
        cache.get(1).is_some_and(|next| next.index <= self.range[1])
    }

    /// Obeys commands that came together with one move, so that scrubbing queues no seeks. Steps
    /// count from the frame that was last `shown`.
    fn steer(&mut self, cache: &mut FrameCache, shown: u64, commands: Vec<Command>) -> Result<()> {
        let from = cache.get(0).map_or(0, |frame| frame.index);
        let was_playing = self.playing;
        let to = (commands.into_iter())
            .fold(None, |to, command| self.obey(command, to.unwrap_or(shown)).or(to));
        let starts = self.playing && !was_playing;
        match to.filter(|&to| to != from) {
            Some(to) => cache.go_to(to),
            None if starts && (from < self.range[0] || !self.goes_on(cache)) => {
                cache.go_to(self.range[0])
            }
            None => Ok(()),
        }
    }
}
