//! The capture thread: it owns the source, keeps its pace, and obeys the transport.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError};

use super::attend::{Attendant, outlast};
use super::develop::Still;
use super::flow::Pair;
use super::reel::Reel;
use super::slot::Slot;
use super::tap::Tap;
use super::{Command, Event, Place, Reporter};
use crate::error::{Error, Result};
use crate::source::{Source, TimedFrame};

/// The pace of a recording that has no clock.
const UNTIMED_FRAMES_PER_S: f64 = 30.0;
/// A longer gap in a recording's clock is cut to this.
const LONGEST_GAP_S: f64 = 5.0;
/// Playing that has fallen further behind goes on from where it is, and does not race to catch up.
const MOST_LAG: Duration = Duration::from_millis(250);
/// A camera that was left alone first delivers what it queued then; that is thrown away.
const STALE_FOR: Duration = Duration::from_millis(150);

pub(super) struct Links {
    pub commands: Receiver<Command>,
    pub stills: Tap,
    pub pairs: Slot<Pair>,
    pub reporter: Reporter,
}

pub(super) fn run(mut open: impl FnMut() -> Result<Box<dyn Source>>, links: &Links) {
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
        nominal_interval_s: frames_per_s.unwrap_or(UNTIMED_FRAMES_PER_S).recip(),
        playing: false,
        looping: true,
        hidden: false,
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
struct Deck<'a> {
    links: &'a Links,
    nominal_interval_s: f64,
    playing: bool,
    looping: bool,
    hidden: bool,
}

impl Deck<'_> {
    /// Passes on a live source's frames as they come, until the pipeline is dropped.
    fn watch(&mut self, mut source: Box<dyn Source>) -> Result<()> {
        let (mut run, mut fresh_from) = (0, Instant::now());
        let mut last: Option<Arc<TimedFrame>> = None;
        let mut last_pair: Option<[Arc<TimedFrame>; 2]> = None;
        let mut attendant = Attendant::default();
        loop {
            let was_running = self.running();
            let Some(commands) = self.receive(Instant::now()) else { return Ok(()) };
            attendant.serve(&mut *source, &commands, self.links);
            self.obey_all(commands);
            if !self.running() {
                if let Some([earlier, later]) = last_pair.take() {
                    self.send_still(&earlier, run);
                    self.links.pairs.put(self.pair(&earlier, &later, run));
                }
                continue;
            }
            if !was_running {
                (run, last, fresh_from) = (run + 1, None, Instant::now() + STALE_FOR);
            }
            let read = match source.read() {
                Err(error) if source.camera().is_some() => {
                    if self.await_return(&mut *source, error).is_none() {
                        return Ok(());
                    }
                    (run, last, last_pair, attendant) = (run + 1, None, None, Attendant::default());
                    continue;
                }
                read => read?,
            };
            let Some(frame) = read.map(Arc::new) else {
                let name = &source.info().name;
                return Err(Error::Camera(format!("{name} has stopped sending frames")));
            };
            self.links.reporter.warn(source.take_warnings());
            if Instant::now() < fresh_from {
                continue;
            }
            self.send_still(&frame, run);
            if let Some(earlier) = last.replace(frame.clone()) {
                self.links.pairs.put(self.pair(&earlier, &frame, run));
                last_pair = Some([earlier, frame]);
            }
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

    /// Plays a recording by its own clock, until the pipeline is dropped.
    fn play(&mut self, mut reel: Reel) {
        let mut outcome = reel.read_ahead(1);
        let mut due = Instant::now();
        let mut reported_count = None;
        loop {
            if let Err(error) = outcome {
                self.fail(error);
            }
            self.links.reporter.warn(reel.take_warnings());
            self.present(&reel);
            if let Some(Err(error)) = self.running().then(|| self.compute_ahead(&mut reel)) {
                outcome = Err(error);
                continue;
            }
            if let Some(count) = reel.frame_count.filter(|_| reel.frame_count != reported_count) {
                reported_count = Some(count);
                self.links.reporter.report(Event::Counted(count));
            }

            due += Duration::from_secs_f64(match (reel.get(0), reel.get(1)) {
                (Some(current), Some(next)) => self.interval_s(current, next),
                _ => self.nominal_interval_s.min(LONGEST_GAP_S),
            });
            let Some(commands) = self.receive(due) else { return };
            if !commands.is_empty() || due.elapsed() > MOST_LAG {
                due = Instant::now();
            }
            outcome = if commands.is_empty() {
                self.advance(&mut reel)
            } else {
                self.steer(&mut reel, commands)
            };
        }
    }

    fn advance(&mut self, reel: &mut Reel) -> Result<()> {
        if reel.get(1).is_some() {
            reel.advance();
            reel.read_ahead(1)
        } else if self.looping && reel.get(-1).is_some() {
            reel.go_to(0)
        } else {
            self.set_playing(false);
            Ok(())
        }
    }

    /// Obeys commands that came together with one move, so that scrubbing queues no seeks.
    fn steer(&mut self, reel: &mut Reel, commands: Vec<Command>) -> Result<()> {
        let from = reel.get(0).map_or(0, |frame| frame.index);
        let was_playing = self.playing;
        let to = commands.into_iter().fold(from, |index, command| self.obey(command, index));
        if to != from {
            reel.go_to(to)
        } else if self.playing && !was_playing && reel.get(1).is_none() {
            reel.go_to(0)
        } else {
            Ok(())
        }
    }

    /// For a source that cannot seek.
    fn obey_all(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.obey(command, 0);
        }
    }

    /// Takes a command in, and gives the frame that it leads to from frame `index`.
    fn obey(&mut self, command: Command, index: u64) -> u64 {
        match command {
            Command::Play => self.set_playing(true),
            Command::Pause => self.set_playing(false),
            Command::Loop(looping) => self.looping = looping,
            Command::Hide(hidden) => self.hidden = hidden,
            Command::Control { .. } => {}
            Command::Seek(index) => return index,
            Command::Step(frames) => {
                self.set_playing(false);
                return index.saturating_add_signed(frames);
            }
        }
        index
    }

    /// Sends the frame on show and, unless it was computed ahead, its pair.
    fn present(&self, reel: &Reel) {
        let Some(current) = reel.get(0) else { return };
        self.send_still(current, reel.run);
        match (reel.get(-1), reel.get(1)) {
            (_, Some(next)) if !self.running() => {
                self.links.pairs.put(self.pair(current, next, reel.run));
            }
            (Some(previous), None) => {
                let pair = self.pair(current, previous, reel.run);
                self.links.pairs.put(Pair { backward: true, ..pair });
            }
            _ => {}
        }
    }

    /// Starts on the next frame's flow, so that it is ready when that frame is shown.
    fn compute_ahead(&self, reel: &mut Reel) -> Result<()> {
        reel.read_ahead(2)?;
        if let (Some(next), Some(after)) = (reel.get(1), reel.get(2)) {
            self.links.pairs.put(Pair { awaited: false, ..self.pair(next, after, reel.run) });
        }
        Ok(())
    }

    fn send_still(&self, frame: &Arc<TimedFrame>, run: u64) {
        let place = Place { run, index: frame.index };
        self.links.stills.put(Still { frame: frame.clone(), place });
    }

    fn pair(&self, from: &Arc<TimedFrame>, to: &Arc<TimedFrame>, run: u64) -> Pair {
        Pair {
            from: from.clone(),
            to: to.clone(),
            place: Place { run, index: from.index },
            backward: false,
            awaited: true,
            interval_s: self.running().then(|| self.interval_s(from, to)),
        }
    }

    fn interval_s(&self, earlier: &TimedFrame, later: &TimedFrame) -> f64 {
        let timed_s = later.time_s.zip(earlier.time_s).map(|(later, earlier)| later - earlier);
        timed_s.filter(|&gap| gap > 0.0).unwrap_or(self.nominal_interval_s).min(LONGEST_GAP_S)
    }

    /// The commands that are queued or come first; while running, none if `due` comes sooner.
    /// `None` once the pipeline is dropped.
    fn receive(&self, due: Instant) -> Option<Vec<Command>> {
        let commands = &self.links.commands;
        let first = match self.running().then(|| commands.recv_deadline(due)) {
            None => commands.recv().ok()?,
            Some(Ok(command)) => command,
            Some(Err(RecvTimeoutError::Timeout)) => return Some(Vec::new()),
            Some(Err(RecvTimeoutError::Disconnected)) => return None,
        };
        Some([first].into_iter().chain(commands.try_iter()).collect())
    }

    fn running(&self) -> bool {
        self.playing && !self.hidden
    }

    fn set_playing(&mut self, playing: bool) {
        if std::mem::replace(&mut self.playing, playing) != playing {
            self.links.reporter.report(Event::Playing(playing));
        }
    }

    fn fail(&mut self, error: Error) {
        self.set_playing(false);
        self.links.reporter.report(Event::SourceFailed(error));
    }
}
