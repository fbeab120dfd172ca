//! The capture thread's loop for a recording, which it plays by the recording's own clock.
//!
//! A frame's pair is sent before its picture, so that the flow is ready when the frame is shown.
//! Only a jump ever goes back on a pair that was sent: a pause comes to rest on its frame. So
//! averages and probes get each pair once, and in order.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::select;

use super::capture::{Deck, Links};
use super::flow::Pair;
use super::pairing::Pairing;
use super::reel::Reel;
use super::{Command, Event, Place};
use crate::error::Result;
use crate::source::TimedFrame;

/// Playing that has fallen further behind goes on from where it is, and does not race to catch up.
const MOST_LAG: Duration = Duration::from_millis(250);
/// A pair is sent at most this long before its frame is due, so that a pause in slow motion stays
/// on the frame that was on show.
const MOST_LEAD: Duration = Duration::from_millis(100);

/// The pairing that the reel is prepared for, and its reference frame if it has one.
type Adopted = (Pairing, Option<Arc<TimedFrame>>);

impl Deck<'_> {
    /// Plays until the pipeline is dropped, and then gives `None`.
    pub(super) fn play(&mut self, mut reel: Reel) -> Option<()> {
        let mut outcome = reel.read_ahead(1);
        let mut adopted = (Pairing::Neighbours, None);
        let (mut due, mut shown, mut reported_count) = (Instant::now(), 0, None);
        loop {
            if let Err(error) = outcome.and(self.adopt_pairing(&mut reel, &mut adopted)) {
                self.fail(error);
            }
            self.links.reporter.warn(reel.take_warnings());
            let is_paired = self.send_pair(&reel, adopted.1.as_ref());
            let mut commands = Vec::new();
            if self.running() {
                outcome = reel.read_ahead(2);
                if outcome.is_err() {
                    continue;
                }
                let waits = is_paired && self.demand.every_frame;
                commands = if waits { self.receive_after_flow(due) } else { self.receive(due) }?;
            }
            if let Some(count) = reel.frame_count.filter(|_| reel.frame_count != reported_count) {
                reported_count = Some(count);
                self.links.reporter.report(Event::Counted(count));
            }
            if commands.is_empty() {
                if let Some(frame) = reel.get(0) {
                    shown = frame.index;
                    self.send_still(frame, reel.run, is_paired);
                }
                if due.elapsed() > MOST_LAG {
                    due = Instant::now();
                }
                let stay = Duration::from_secs_f64(self.stay_s(&reel));
                commands = self.receive(due + stay.saturating_sub(MOST_LEAD))?;
                due += stay;
            }
            outcome = if commands.is_empty() {
                self.advance(&mut reel)
            } else {
                due = Instant::now();
                self.steer(&mut reel, shown, commands)
            };
        }
    }

    /// How long the reel's frame stays on show.
    fn stay_s(&self, reel: &Reel) -> f64 {
        self.interval_s([reel.get(0), reel.get(1)]) / self.speed
    }

    /// As [`Self::receive`], but first waits until the last pair is computed, unless the flow thread
    /// is gone.
    fn receive_after_flow(&self, due: Instant) -> Option<Vec<Command>> {
        let Links { commands, receipts, .. } = self.links;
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

    fn adopt_pairing(&self, reel: &mut Reel, adopted: &mut Adopted) -> Result<()> {
        let pairing = self.demand.pairing;
        if adopted.0 == pairing {
            return Ok(());
        }
        *adopted = (pairing, None);
        let lag = pairing.lag_frames(&reel.info().layout);
        reel.set_lag(lag.clone().unwrap_or(0))?;
        let mut refusal = lag.err();
        if let Pairing::Reference(index) = pairing {
            adopted.1 = reel.fetch(index)?;
            refusal = adopted.1.is_none().then(|| past_the_end(index, reel.length()));
        }
        self.links.reporter.report(Event::Refusal(refusal));
        Ok(())
    }

    /// Sends the pair of the reel's frame, and says whether it has one.
    fn send_pair(&mut self, reel: &Reel, reference: Option<&Arc<TimedFrame>>) -> bool {
        let Some(current) = reel.get(0) else { return false };
        let frames = match self.demand.pairing {
            Pairing::Neighbours => reel.get(1).or(reel.get(-1)).map(|other| [current, other]),
            Pairing::Back(_) => reel.lagging().map(|earlier| [earlier, current]),
            Pairing::Reference(_) => reference.map(|reference| [reference, current]),
        };
        let Some(frames) = frames else { return false };
        let pair = self.pair(frames, Place { run: reel.run, index: current.index });
        self.links.pairs.put(Pair {
            backward: pair.pairing == Pairing::Neighbours && reel.get(1).is_none(),
            awaited: !self.running(),
            interval_s: self.running().then(|| self.stay_s(reel)),
            ..pair
        });
        true
    }

    fn advance(&mut self, reel: &mut Reel) -> Result<()> {
        if self.goes_on(reel) {
            reel.advance();
            reel.read_ahead(1)
        } else if self.looping && reel.get(0).is_some_and(|frame| frame.index > self.range[0]) {
            reel.go_to(self.range[0])
        } else {
            self.set_playing(false);
            Ok(())
        }
    }

    /// Whether there is a next frame, within the range.
    fn goes_on(&self, reel: &Reel) -> bool {
        reel.get(1).is_some_and(|next| next.index <= self.range[1])
    }

    /// Obeys commands that came together with one move, so that scrubbing queues no seeks. Steps
    /// count from the frame that was last `shown`.
    fn steer(&mut self, reel: &mut Reel, shown: u64, commands: Vec<Command>) -> Result<()> {
        let from = reel.get(0).map_or(0, |frame| frame.index);
        let was_playing = self.playing;
        let to = (commands.into_iter())
            .fold(None, |to, command| self.obey(command, to.unwrap_or(shown)).or(to));
        let starts = self.playing && !was_playing;
        match to.filter(|&to| to != from) {
            Some(to) => reel.go_to(to),
            None if starts && (from < self.range[0] || !self.goes_on(reel)) => {
                reel.go_to(self.range[0])
            }
            None => Ok(()),
        }
    }
}

fn past_the_end(index: u64, frame_count: Option<u64>) -> String {
    let end = frame_count
        .filter(|&count| count <= index)
        .map_or(String::new(), |count| format!(", which is frame {}", count.saturating_sub(1)));
    format!("No flow: the reference frame {index} is past the end{end}. Choose an earlier one.")
}
