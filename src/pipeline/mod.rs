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
mod histogram;
mod inspect;
mod live;
mod messages;
mod pairing;
mod playback;
mod quality;
mod reel;
mod slot;
mod solver;
mod tap;
#[cfg(test)]
mod tests;
mod trails;

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};

use self::develop::Look;
use self::flow::Order;
pub(crate) use self::heap::{share_heap, trim_heap};
pub(crate) use self::histogram::{BINS, Histogram};
pub(crate) use self::inspect::{Derivative, Inspection, Stage};
use self::messages::Demand;
pub(crate) use self::messages::{Command, Event, Extras, Motion, Place, Request, Shot};
pub(crate) use self::quality::Quality;
use self::slot::{Slot, slot};
use self::tap::{Tap, Valve};
pub(crate) use self::trails::Follower;
use crate::engine::Backend;
use crate::error::Result;
use crate::export::recorder::Intake;
use crate::measure::Readings;
use crate::size::Size;
use crate::source::Source;

/// Flows that may wait for their pictures.
const FLOWS_AHEAD: usize = 4;
/// Pairs whose readings may wait to be taken. Beyond that, the oldest go.
const MOST_READINGS: usize = 4096;
/// Events that may wait to be polled. Beyond that, their thread waits.
const MOST_EVENTS: usize = 64;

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

    /// For what may come without end. A hidden window polls nothing, and a recording must not wait
    /// for it, so this leaves room for [`Self::report`]. Says whether the event was taken.
    fn offer(&self, event: Event) -> bool {
        let has_room = self.events.len() < MOST_EVENTS / 2;
        if has_room {
            self.report(event);
        }
        has_room
    }

    fn warn(&self, warnings: Vec<String>) {
        for warning in warnings {
            self.offer(Event::Warned(warning));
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
    order: Order,
    orders: Slot<Order>,
    looks: Slot<Look>,
    /// The last one that reached the capture thread.
    demand: Demand,
    /// The user's choice, if there is one.
    every_frame: Option<bool>,
    valve: Valve,
    events: Receiver<Event>,
    shots: Receiver<Shot>,
    motions: Receiver<Motion>,
    readings: Receiver<Readings>,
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
        let (event_queue, events) = bounded(MOST_EVENTS);
        let (orders, order_slot) = slot(1);
        let (receipt_slot, receipts) = slot(1);
        let (reading_slot, readings) = slot(MOST_READINGS);
        let (looks, look_slot) = slot(1);
        let (stills, still_slot) = slot(1);
        let (pairs, pair_slot) = slot(1);
        let (shot_slot, shots) = slot(1);
        let (motion_slot, motions) = slot(FLOWS_AHEAD);
        let valve = Valve::default();
        let stills = Tap { stills, valve: valve.clone() };
        let reporter = Reporter { events: event_queue, wake };

        let capture = capture::Links {
            commands: command_queue,
            stills,
            pairs,
            receipts,
            reporter: reporter.clone(),
        };
        let develop = develop::Links {
            stills: still_slot,
            looks: look_slot,
            shots: shot_slot,
            reporter: reporter.clone(),
        };
        let flow = flow::Links {
            pairs: pair_slot,
            orders: order_slot,
            readings: reading_slot,
            receipts: receipt_slot,
            motions: motion_slot,
            reporter,
        };
        let order = Order { request, extras: Extras::default() };
        let (demand, look, first_order) = (order.demand(None), order.look(), order.clone());
        spawn("capture", move || capture::run(open, demand, &capture));
        spawn("develop", move || develop::run(backend, look, &develop));
        spawn("flow", move || flow::run(backend, first_order, truth, &flow));

        let ahead = VecDeque::new();
        Self {
            commands,
            order,
            orders,
            demand,
            every_frame: None,
            readings,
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
    pub fn request(&mut self, request: Request, extras: Extras) {
        let order = Order { request, extras };
        if order.look() != self.order.look() {
            self.looks.put(order.look());
        }
        if order != self.order {
            self.order = order.clone();
            self.orders.put(order);
        }
        self.send_demand();
    }

    /// Whether a recording waits for each pair's flow. Until it is told, it does while measuring.
    pub fn takes_every_frame(&self) -> bool {
        self.order.demand(self.every_frame).every_frame
    }

    pub fn set_every_frame(&mut self, every_frame: bool) {
        self.every_frame = Some(every_frame);
        self.send_demand();
    }

    fn send_demand(&mut self) {
        let demand = self.order.demand(self.every_frame);
        if demand != self.demand && self.commands.try_send(Command::Demand(demand)).is_ok() {
            self.demand = demand;
        }
    }

    /// Whether a flow is between the frames that are now asked for.
    pub fn is_wanted(&self, motion: &Motion) -> bool {
        motion.pairing == self.demand.pairing
    }

    /// The probes' readings of each pair that was computed since the last call, in order.
    pub fn take_readings(&self) -> Vec<Readings> {
        self.readings.try_iter().collect()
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
        trim_heap();
    };
    thread::Builder::new().name(name.into()).spawn(work).expect("the system starts a thread");
}
