//! The capture thread's state: whether it plays, how fast, and which frames.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::outlet::FrameOutlet;
use crate::analysis::tracking::corners::PlayPosition;
use crate::error::Error;
use crate::source::{SourceInfo, TimedFrame, UNTIMED_FRAMES_PER_S};
use crate::viewer::threads::messages::{Command, Demand, Event};
use crate::viewer::threads::orders::{FlowTarget, FrameToShow, HeldFrames};
use crate::viewer::threads::reporter::Reporter;
use crate::viewer::threads::slot::Slot;

/// A longer gap in a recording's clock is cut to this.
const MAX_GAP_S: f64 = 5.0;

pub(crate) struct CaptureChannels {
    pub commands: Receiver<Command>,
    pub frames_to_show: FrameOutlet,
    pub opened: Slot<SourceInfo>,
    pub targets: Slot<FlowTarget>,
    /// The serial number of the last target that the flow thread is done with.
    pub receipts: Receiver<u64>,
    pub reporter: Reporter,
}

/// The transport's state.
pub(super) struct PlayState<'a> {
    pub channels: &'a CaptureChannels,
    pub demand: Demand,
    nominal_interval_s: f64,
    pub speed: f64,
    pub playing: bool,
    pub looping: bool,
    /// The first and the last frame that are played.
    pub range: [u64; 2],
    hidden: bool,
    /// The serial number of the last target sent.
    pub serial: u64,
    /// How many seeks and steps have been obeyed.
    moves: u64,
}

impl<'a> PlayState<'a> {
    /// The paused state of a source that has just opened.
    pub fn new(channels: &'a CaptureChannels, demand: Demand, info: &SourceInfo) -> Self {
        let frames_per_s = info.frames_per_s.filter(|rate| rate.is_normal() && *rate > 0.0);
        Self {
            channels,
            demand,
            nominal_interval_s: frames_per_s.unwrap_or(UNTIMED_FRAMES_PER_S).recip(),
            speed: 1.0,
            playing: false,
            looping: true,
            range: [0, u64::MAX],
            hidden: false,
            serial: 0,
            moves: 0,
        }
    }

    /// Obeys commands for a source that cannot seek, and so ignores their moves.
    pub fn obey_all(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.obey(command, 0);
        }
    }

    /// Obeys a command. For a seek or a step, returns the frame that it leads to from frame `index`.
    pub fn obey(&mut self, command: Command, index: u64) -> Option<u64> {
        self.moves += u64::from(command.is_move());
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

    pub fn show_frame(&self, frame: &Arc<TimedFrame>, run: u64) {
        let place = PlayPosition { run, index: frame.index };
        let (frame, captured, moves) = (frame.clone(), Instant::now(), self.moves);
        self.channels.frames_to_show.put(FrameToShow { frame, place, captured, moves });
    }

    /// Asks for the flow of the frame at `place`. While running, the next comes after `interval_s`.
    pub fn send_target(
        &mut self,
        place: PlayPosition,
        frames: HeldFrames,
        awaited: bool,
        interval_s: f64,
    ) {
        self.serial += 1;
        self.channels.targets.put(FlowTarget {
            place,
            frames,
            pairing: self.demand.pairing,
            serial: self.serial,
            captured: Instant::now(),
            awaited,
            interval_s: self.running().then_some(interval_s),
        });
    }

    /// The time between two frames by the source's clock, or else its usual time between frames.
    pub fn interval_s(&self, [earlier, later]: [Option<&Arc<TimedFrame>>; 2]) -> f64 {
        let times_s = earlier.and_then(|it| it.time_s).zip(later.and_then(|it| it.time_s));
        let timed_s = times_s.map(|(earlier, later)| later - earlier).filter(|&gap| gap > 0.0);
        timed_s.unwrap_or(self.nominal_interval_s).min(MAX_GAP_S)
    }

    /// The commands that are queued or come first; while running, none if `due` comes sooner.
    /// `None` once the pipeline is dropped.
    pub fn receive(&self, due: Instant) -> Option<Vec<Command>> {
        let commands = &self.channels.commands;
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
            self.channels.reporter.report(Event::Playing(playing));
        }
    }

    pub fn fail(&mut self, error: Error) {
        self.set_playing(false);
        self.channels.reporter.report(Event::SourceFailed(error));
    }
}
