//! The threads that turn one source into pictures and flow, live.
//!
//! ```text
//!              +-> develop thread -- pictures --+
//! capture -----+                                +--> Pipeline::poll, which never waits
//!              +-> flow thread ------ flows ----+
//! ```
//!
//! While there is a recording, each frame on its way to be shown also goes to the recorder.
//! Pictures do not pass through the flow thread, so the video plays on however slow that is.
//! Dropping the [`Pipeline`] ends the threads without waiting for them.

mod attend;
mod capture;
mod develop;
mod flow;
mod heap;
mod quality;
mod reel;
mod slot;
mod tap;
#[cfg(test)]
mod tests;
mod trails;

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};

pub(crate) use self::heap::share_heap;
pub(crate) use self::quality::Quality;
use self::slot::{Slot, slot};
use self::tap::{Tap, Valve};
use crate::engine::Backend;
use crate::error::{Error, Result};
use crate::flow::FlowGrid;
use crate::frame::Size;
use crate::histogram::Histogram;
use crate::picture::Picture;
use crate::recorder::Intake;
use crate::settings::{Demosaic, Measure, Probe, Settings, TrackSettings};
use crate::source::{CameraState, Orientation, Source, SourceInfo};
use crate::track::Stroke;

/// Flows that may wait for their pictures.
const FLOWS_AHEAD: usize = 4;

/// Where a frame stands in the order of showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// Counts the jumps so far: frames of one run follow each other.
    pub run: u64,
    pub index: u64,
}

/// A frame, ready to be shown.
#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub picture: Arc<Picture>,
    pub histogram: Arc<Histogram>,
    pub orientation: Orientation,
    pub place: Place,
    pub time_s: Option<f64>,
}

/// The flow at the pixels of the frame at `place`.
#[derive(Clone, Debug)]
pub(crate) struct Motion {
    pub grid: Arc<FlowGrid>,
    pub orientation: Orientation,
    /// The tracks in that frame, if they are on.
    pub trails: Option<Arc<Vec<Stroke>>>,
    pub place: Place,
    /// The worker's choice, while it adapts.
    pub quality: Option<Quality>,
    pub compute_ms: f32,
    /// The mean distance from the true flow, where that is known.
    pub error_px: Option<f32>,
}

/// What the flow thread is to deliver.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Request {
    pub settings: Settings,
    /// Lets the worker replace the preset by the best one that keeps up.
    pub adapt_quality: bool,
    /// Frames are turned after capture, so that a change acts at once, on a paused frame too.
    pub orientation: Orientation,
    pub grid_step_px: usize,
    pub with_tracks: bool,
    pub tracks: TrackSettings,
    pub trail_frames: u32,
    pub measure: Measure,
    pub probes: Arc<[Probe]>,
}

impl Request {
    /// The part that changes the picture.
    fn look(&self) -> (Demosaic, Orientation) {
        (self.settings.demosaic, self.orientation)
    }
}

/// An order to the capture thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play,
    Pause,
    /// Pauses, and moves by so many frames.
    Step(i64),
    Seek(u64),
    Loop(bool),
    /// While nobody can see the frames, none is read.
    Hide(bool),
    /// Sets one of a camera's own controls.
    Control {
        id: u32,
        value: i64,
    },
}

/// News from the threads.
#[derive(Debug)]
pub(crate) enum Event {
    /// Comes again when a camera that has failed is back.
    Opened(SourceInfo),
    Camera(CameraState),
    /// The flow thread has its back end, here with its description.
    Computing(Backend, String),
    Playing(bool),
    /// The source's end was met, after so many frames.
    Counted(u64),
    /// A fault that did not stop the source, in words for the user.
    Warned(String),
    /// The source cannot be opened or read.
    SourceFailed(Error),
    EngineFailed(Error),
}

/// Tells the pipeline's owner, from any thread, that there is something to poll.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

/// The true flow in a frame of a size and an index, at a column and a row.
pub(crate) type Truth = fn(Size, u64, f32, f32) -> [f32; 2];

/// A thread's line to the pipeline's owner.
#[derive(Clone)]
struct Reporter {
    events: Sender<Event>,
    wake: Wake,
}

impl Reporter {
    fn report(&self, event: Event) {
        if self.events.send(event).is_ok() {
            (self.wake)();
        }
    }

    fn warn(&self, warnings: Vec<String>) {
        // A hidden window polls nothing, and a recording must not wait for it.
        for warning in warnings {
            if self.events.try_send(Event::Warned(warning)).is_ok() {
                (self.wake)();
            }
        }
    }
}

/// What has arrived since the last poll.
pub(crate) struct News {
    pub events: Vec<Event>,
    pub shot: Option<Shot>,
    /// The newest flow that is not ahead of the newest picture.
    pub motion: Option<Motion>,
}

/// The owner's end of the threads that serve one source.
pub(crate) struct Pipeline {
    commands: Sender<Command>,
    request: Request,
    requests: Slot<Request>,
    looks: Slot<(Demosaic, Orientation)>,
    valve: Valve,
    events: Receiver<Event>,
    shots: Receiver<Shot>,
    motions: Receiver<Motion>,
    shown: Option<Place>,
    ahead: VecDeque<Motion>,
}

impl Pipeline {
    /// Starts the threads. `open` runs on the capture thread, and its outcome comes as an event.
    /// It runs again for as long as it fails on a camera that may yet work.
    pub fn start(
        open: impl FnMut() -> Result<Box<dyn Source>> + Send + 'static,
        truth: Option<Truth>,
        backend: Backend,
        request: Request,
        wake: Wake,
    ) -> Self {
        let (commands, command_queue) = bounded(256);
        let (event_queue, events) = bounded(64);
        let (requests, request_slot) = slot(1);
        let (looks, look_slot) = slot(1);
        let (stills, still_slot) = slot(1);
        let (pairs, pair_slot) = slot(1);
        let (shot_slot, shots) = slot(1);
        let (motion_slot, motions) = slot(FLOWS_AHEAD);
        let valve = Valve::default();
        let stills = Tap { stills, valve: valve.clone() };
        let reporter = Reporter { events: event_queue, wake };

        let capture =
            capture::Links { commands: command_queue, stills, pairs, reporter: reporter.clone() };
        let develop = develop::Links {
            stills: still_slot,
            looks: look_slot,
            shots: shot_slot,
            reporter: reporter.clone(),
        };
        let flow = flow::Links {
            pairs: pair_slot,
            requests: request_slot,
            motions: motion_slot,
            reporter,
        };
        spawn("capture", move || capture::run(open, &capture));
        let (look, first_request) = (request.look(), request.clone());
        spawn("develop", move || develop::run(backend, look, &develop));
        spawn("flow", move || flow::run(backend, first_request, truth, &flow));

        let ahead = VecDeque::new();
        Self {
            commands,
            request,
            requests,
            looks,
            valve,
            events,
            shots,
            motions,
            shown: None,
            ahead,
        }
    }

    /// Passes an order on. A source that has stalled for hundreds of orders misses it.
    pub fn command(&self, command: Command) {
        self.commands.try_send(command).ok();
    }

    /// Changes what is computed. It acts at once, on a paused frame too.
    pub fn request(&mut self, request: Request) {
        if request.look() != self.request.look() {
            self.looks.put(request.look());
        }
        if request != self.request {
            self.request = request.clone();
            self.requests.put(request);
        }
    }

    /// Gives each new frame to a recorder, or with `None` ends that.
    pub fn record(&self, intake: Option<Intake>) {
        self.valve.set(intake);
    }

    pub fn is_recording(&self) -> bool {
        self.valve.is_open()
    }

    pub fn poll(&mut self) -> News {
        // The picture is taken first, so that the event that announces its source comes with it.
        let shot = self.shots.try_recv().ok();
        let events = self.events.try_iter().collect();
        self.shown = shot.as_ref().map(|shot| shot.place).or(self.shown);
        self.ahead.extend(self.motions.try_iter());
        let due = self.ahead.iter().rposition(|motion| Some(motion.place) <= self.shown);
        let motion = due.and_then(|last| self.ahead.drain(..=last).next_back());
        self.ahead.drain(..self.ahead.len().saturating_sub(FLOWS_AHEAD));
        News { events, shot, motion }
    }

    /// Ends the threads and gives them `patience` to let go of camera, decoder and GPU.
    pub fn close(self, patience: Duration) {
        let deadline = Instant::now() + patience;
        drop(self.commands);
        // Each thread holds a sender of events for as long as it lives.
        while self.events.recv_deadline(deadline).is_ok() {}
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    let work = || {
        work();
        heap::trim();
    };
    thread::Builder::new().name(name.into()).spawn(work).expect("the system starts a thread");
}
