//! The threads together, on a clip whose frames carry their number in their first pixel.

mod lost_frame;
mod measuring;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::bounded;

use super::reporter::{MAX_EVENTS, Reporter};
use super::*;
use crate::analysis::tracking::corners::PlayPosition;
use crate::data::{Channels, Frame, Layout, Pixels, Size};
use crate::engine::Backend;
use crate::error::{Error, Result};
use crate::source::interface::SourceTiming;
use crate::source::{Source, SourceInfo, TimedFrame};

/// Only a hang takes this long.
const TIMEOUT: Duration = Duration::from_secs(60);
const SIZE: Size = Size::new(32, 24);

#[derive(Clone)]
struct Numbered {
    info: SourceInfo,
    next: u64,
    count: u64,
    /// The frame that cannot be read.
    damaged: Option<u64>,
    /// The frame that is passed over.
    lost: Option<u64>,
}

impl Numbered {
    fn new(count: u64, promised: u64) -> Self {
        let info = SourceInfo {
            name: "numbered".into(),
            format: "grey".into(),
            layout: Layout::new(SIZE, Channels::Grey, 8),
            frame_count: Some(promised),
            frames_per_s: Some(200.0),
            live: false,
            metadata: Default::default(),
            timing: SourceTiming::default(),
        };
        Self { info, next: 0, count, damaged: None, lost: None }
    }
}

/// A frame of waves that sway, so that no two pairs have the same flow.
fn numbered(index: u64) -> TimedFrame {
    let shift_px = (0.9 * index as f32).sin();
    let level = |at: usize| {
        let (x, y) = ((at % SIZE.width) as f32 - shift_px, (at / SIZE.width) as f32);
        (128.0 + 50.0 * (0.6 * x).sin() + 50.0 * (0.2 * x + 0.7 * y).sin()) as u8
    };
    let bytes = [index as u8].into_iter().chain((1..SIZE.pixels()).map(level)).collect();
    let frame = Frame::new(Layout::new(SIZE, Channels::Grey, 8), bytes).unwrap();
    TimedFrame { frame, index, time_s: None }
}

impl Source for Numbered {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        self.next += u64::from(self.lost == Some(self.next));
        let index = self.next;
        if self.damaged == Some(index) {
            return Err(Error::file("numbered", "damaged"));
        }
        self.next += 1;
        if self.info.live && self.count == u64::MAX {
            thread::sleep(Duration::from_millis(2));
        }
        Ok((index < self.count).then(|| numbered(index)))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next = index;
        Ok(())
    }
}

/// A pipeline, and the newest of what it has delivered.
struct Watcher {
    pipeline: Pipeline,
    events: Vec<Event>,
    shown: Option<PlayPosition>,
    flowed: Option<PlayPosition>,
    paired: bool,
    motion: Option<Motion>,
}

impl Watcher {
    fn start(source: Numbered, truth: Option<Truth>) -> Self {
        Self::with(source, truth, Request { grid_step_px: 32, ..Request::default() })
    }

    fn with(source: Numbered, truth: Option<Truth>, request: Request) -> Self {
        let open = Arc::new(move || Ok(Box::new(source.clone()) as Box<dyn Source>));
        let pipeline = Pipeline::start(open, truth, Backend::Cpu, request, Arc::new(|| ()));
        let events = Vec::new();
        Self { pipeline, events, shown: None, flowed: None, paired: false, motion: None }
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !done(self) {
            assert!(Instant::now() < deadline, "{:?}", (self.shown, self.flowed, &self.events));
            thread::sleep(Duration::from_millis(1));
            let news = self.pipeline.poll();
            self.events.extend(news.events);
            if let Some(ShownFrame { picture, place, .. }) = news.shown {
                let Pixels::Rgba8(pixels) = &picture.on_host().unwrap().pixels else {
                    panic!("8 bits went in")
                };
                assert_eq!(pixels[0][0], place.index as u8);
                self.shown = Some(place);
            }
            if let Some(motion) = news.motion {
                (self.paired, self.motion) = (motion.is_some(), motion);
            }
            self.flowed = self.motion.as_ref().map(|motion| motion.place);
            assert!(self.flowed <= self.shown, "a flow came before its picture");
        }
    }

    fn has_stopped(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Playing(false)))
    }

    /// Obeys `command`, and waits for frame `index` under its own flow.
    #[track_caller]
    fn lands_on(&mut self, command: Command, index: u64) {
        self.pipeline.command(command);
        self.until(|now| now.shown.is_some_and(|at| at.index == index) && now.flowed == now.shown);
    }
}

#[test]
fn steps_and_seeks_land_on_their_frame_and_stop_at_the_ends() {
    let mut watcher = Watcher::start(Numbered::new(100, 250), None);
    watcher.pipeline.command(Command::Pause);
    watcher.lands_on(Command::Seek(50), 50);
    watcher.lands_on(Command::Step(1), 51);
    watcher.lands_on(Command::Step(-1), 50);
    watcher.lands_on(Command::Step(-5), 45);
    watcher.lands_on(Command::Step(-500), 0);
    watcher.lands_on(Command::Seek(240), 99);
    watcher.until(|now| now.events.iter().any(|event| matches!(event, Event::Counted(100))));
}

#[test]
fn a_recording_loops_until_told_not_to() {
    let mut watcher = Watcher::start(Numbered::new(5, 5), None);
    watcher.until(|now| now.shown.is_some_and(|at| at.run >= 2));
    watcher.lands_on(Command::Loop(false), 4);
    watcher.until(|now| now.events.iter().any(|event| matches!(event, Event::Playing(false))));
}

#[test]
fn a_range_is_looped_or_played_once_from_its_start() {
    let mut watcher = Watcher::start(Numbered::new(100, 100), None);
    watcher.pipeline.command(Command::Pause);
    watcher.lands_on(Command::Seek(70), 70);
    let run = watcher.shown.unwrap().run;
    watcher.pipeline.command(Command::Range(Some([40, 44])));
    watcher.pipeline.command(Command::Play);
    watcher.until(|now| {
        let at = now.shown.unwrap();
        assert!(at.run == run || (40..=44).contains(&at.index), "{at:?}");
        at.run > run + 3
    });
    watcher.events.clear();
    watcher.pipeline.command(Command::Loop(false));
    watcher.until(|now| now.has_stopped() && now.shown.unwrap().index == 44);
}

#[test]
fn the_video_plays_on_while_the_flow_is_stuck() {
    let stuck: Truth = |_, _, _, _| {
        thread::sleep(2 * TIMEOUT);
        [0.0; 2]
    };
    let mut watcher = Watcher::start(Numbered::new(20, 20), Some(stuck));
    watcher.until(|now| now.shown.is_some_and(|at| at.run >= 2));
    assert_eq!(watcher.flowed, None);
}

#[test]
fn a_damaged_frame_is_reported_and_the_rest_can_still_be_seen() {
    let mut watcher = Watcher::start(Numbered { damaged: Some(6), ..Numbered::new(99, 99) }, None);
    watcher.until(|now| now.events.iter().any(|event| matches!(event, Event::SourceFailed(_))));
    watcher.lands_on(Command::Seek(60), 60);
}

#[test]
fn a_live_source_that_ends_is_a_failure_and_its_last_frame_stays() {
    let mut source = Numbered::new(10, 10);
    (source.info.live, source.info.frame_count) = (true, None);
    let mut watcher = Watcher::start(source, None);
    watcher.until(|now| now.events.iter().any(|event| matches!(event, Event::SourceFailed(_))));
    watcher.until(|now| now.shown.is_some_and(|at| at.index == 9) && now.flowed.is_some());
}

#[test]
fn news_that_nobody_polls_leaves_room_for_a_failure() {
    let (events, unread) = bounded(MAX_EVENTS);
    let reporter = Reporter { events, wake: Arc::new(|| ()) };
    reporter.warn(vec!["damaged".into(); 2 * MAX_EVENTS]);
    assert!(!reporter.offer(Event::Playing(true)));
    assert!(!unread.is_empty() && !unread.is_full());
}
