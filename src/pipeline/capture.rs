//! The capture thread: it owns the source and obeys the transport. [`super::playback`] is its loop
//! for a recording, and [`super::live`] that for a live source.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::attend::outlast;
use super::develop::Still;
use super::flow::Pair;
use super::reel::Reel;
use super::slot::Slot;
use super::tap::Tap;
use super::{Command, Demand, Event, Place, Reporter};
use crate::error::{Error, Result};
use crate::source::{Source, TimedFrame};

/// The pace of a recording that has no clock.
const UNTIMED_FRAMES_PER_S: f64 = 30.0;
/// A longer gap in a recording's clock is cut to this.
const LONGEST_GAP_S: f64 = 5.0;

pub(super) struct Links {
    pub commands: Receiver<Command>,
    pub stills: Tap,
    pub pairs: Slot<Pair>,
    /// The serial number of the last pair that the flow thread is done with.
    pub receipts: Receiver<u64>,
    pub reporter: Reporter,
}

pub(super) fn run(
    mut open: impl FnMut() -> Result<Box<dyn Source>>,
    demand: Demand,
    links: &Links,
) {
    let opened = match open() {
        Ok(source) => Some((source, Vec::new())),
        Err(error) => outlast(links, error, open),
    };
    let Some((source, early_commands)) = opened else { return };
    let info = source.info().clone();
    links.reporter.report(Event::Opened(info.clone()));
    let frames_per_s = info.frames_per_s.filter(|rate| rate.is_normal() && *rate > 0.0);
    let mut deck = Deck {
        links,
        demand,
        nominal_interval_s: frames_per_s.unwrap_or(UNTIMED_FRAMES_PER_S).recip(),
        speed: 1.0,
        playing: false,
        looping: true,
        range: [0, u64::MAX],
        hidden: false,
        serial: 0,
    };
    // A single pair would only flicker.
    deck.set_playing(info.frame_count.is_none_or(|count| count > 2));
    deck.obey_all(early_commands);
    if info.live {
        if let Err(error) = deck.watch(source) {
            deck.fail(error);
        }
        // The other threads live as long as this one, and still serve the last frame.
        links.commands.iter().for_each(drop);
    } else {
        deck.play(Reel::new(source));
    }
}

/// The transport's state.
pub(super) struct Deck<'a> {
    pub links: &'a Links,
    pub demand: Demand,
    nominal_interval_s: f64,
    pub speed: f64,
    pub playing: bool,
    pub looping: bool,
    /// The first and the last frame that are played.
    pub range: [u64; 2],
    hidden: bool,
    /// Of the last pair sent.
    pub serial: u64,
}

impl Deck<'_> {
    /// For a source that cannot seek.
    pub fn obey_all(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.obey(command, 0);
        }
    }

    /// Takes a command in. If it moves, gives the frame that it leads to from frame `index`.
    pub fn obey(&mut self, command: Command, index: u64) -> Option<u64> {
        match command {
            Command::Play => self.set_playing(true),
            Command::Pause => self.set_playing(false),
            Command::Loop(looping) => self.looping = looping,
            Command::Range(range) => self.range = range.unwrap_or([0, u64::MAX]),
            Command::Speed(speed) => self.speed = speed,
            Command::Demand(demand) => self.demand = demand,
            Command::Hide(hidden) => self.hidden = hidden,
            Command::Control { .. } => {}
            Command::Seek(index) => return Some(index),
            Command::Step(frames) => {
                self.set_playing(false);
                return Some(index.saturating_add_signed(frames));
            }
        }
        None
    }

    pub fn send_still(&self, frame: &Arc<TimedFrame>, run: u64, paired: bool) {
        let place = Place { run, index: frame.index };
        let captured = Instant::now();
        self.links.stills.put(Still { frame: frame.clone(), place, paired, captured });
    }

    /// The next pair to send, whose flow is for the frame at `place`.
    pub fn pair(&mut self, [from, to]: [&Arc<TimedFrame>; 2], place: Place) -> Pair {
        self.serial += 1;
        Pair {
            from: from.clone(),
            to: to.clone(),
            place,
            pairing: self.demand.pairing,
            serial: self.serial,
            captured: Instant::now(),
            backward: false,
            awaited: true,
            interval_s: None,
        }
    }

    /// The time between two frames by the source's clock, or else its usual time between frames.
    pub fn interval_s(&self, [earlier, later]: [Option<&Arc<TimedFrame>>; 2]) -> f64 {
        let times_s = earlier.and_then(|it| it.time_s).zip(later.and_then(|it| it.time_s));
        let timed_s = times_s.map(|(earlier, later)| later - earlier).filter(|&gap| gap > 0.0);
        timed_s.unwrap_or(self.nominal_interval_s).min(LONGEST_GAP_S)
    }

    /// The commands that are queued or come first; while running, none if `due` comes sooner.
    /// `None` once the pipeline is dropped.
    pub fn receive(&self, due: Instant) -> Option<Vec<Command>> {
        let commands = &self.links.commands;
        let first = match self.running().then(|| commands.recv_deadline(due)) {
            None => commands.recv().ok()?,
            Some(Ok(command)) => command,
            Some(Err(RecvTimeoutError::Timeout)) => return Some(Vec::new()),
            Some(Err(RecvTimeoutError::Disconnected)) => return None,
        };
        Some([first].into_iter().chain(commands.try_iter()).collect())
    }

    pub fn running(&self) -> bool {
        self.playing && !self.hidden
    }

    pub fn set_playing(&mut self, playing: bool) {
        if std::mem::replace(&mut self.playing, playing) != playing {
            self.links.reporter.report(Event::Playing(playing));
        }
    }

    pub fn fail(&mut self, error: Error) {
        self.set_playing(false);
        self.links.reporter.report(Event::SourceFailed(error));
    }
}
