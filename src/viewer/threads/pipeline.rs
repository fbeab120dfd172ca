//! The owner's end of the threads that serve one source.

use std::cell::Cell;
use std::collections::VecDeque;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::capture::outlet::{FrameOutlet, RecordingSwitch};
use super::capture::play_state::CaptureChannels;
use super::flow::held_source::OpenSource;
use super::flow::thread::FlowChannels;
use super::messages::{Command, Demand, Event, Extras, Motion, Request, ShownFrame, Truth};
use super::orders::{FlowOrder, FlowUpdate, PictureOrder};
use super::picture::thread::PictureChannels;
use super::reporter::{MAX_EVENTS, Reporter, Wake};
use super::slot::{Slot, slot};
use super::{capture, flow, picture};
use crate::analysis::tracking::corners::PlayPosition;
use crate::data::heap::trim_heap;
use crate::engine::Backend;
use crate::output::recorder::RecorderInput;

/// The most flows that may wait for their pictures.
const FLOWS_AHEAD: usize = 4;

/// What has arrived since the last poll.
pub(crate) struct Updates {
    pub events: Vec<Event>,
    pub shown: Option<ShownFrame>,
    /// The flow of the newest frame that is not ahead of the newest picture, which may have none.
    pub motion: Option<Option<Motion>>,
}

pub(crate) struct Pipeline {
    commands: Sender<Command>,
    /// How many seeks and steps have been sent.
    moves: Cell<u64>,
    order: FlowOrder,
    orders: Slot<FlowOrder>,
    picture_orders: Slot<PictureOrder>,
    /// The last demand that reached the capture thread.
    demand: Demand,
    recording: RecordingSwitch,
    events: Receiver<Event>,
    pictures: Receiver<ShownFrame>,
    updates: Receiver<FlowUpdate>,
    shown: Option<PlayPosition>,
    ahead: VecDeque<FlowUpdate>,
}

impl Pipeline {
    /// Starts the threads. `open` runs on the capture thread, and its outcome comes as an event.
    pub fn start(
        open: OpenSource,
        truth: Option<Truth>,
        backend: Backend,
        request: Request,
        wake: Wake,
    ) -> Self {
        let (commands, command_queue) = bounded(256);
        let (event_queue, events) = bounded(MAX_EVENTS);
        let (orders, order_slot) = slot(1);
        let (receipt_slot, receipts) = slot(1);
        let (opened, opened_slot) = slot(1);
        let (picture_orders, picture_order_slot) = slot(1);
        let (frames_to_show, to_show_slot) = slot(1);
        let (targets, target_slot) = slot(1);
        let (picture_slot, pictures) = slot(1);
        let (update_slot, updates) = slot(FLOWS_AHEAD);
        let recording = RecordingSwitch::default();
        let frames_to_show = FrameOutlet { frames_to_show, recording: recording.clone() };
        let reporter = Reporter { events: event_queue, wake };

        let capture = CaptureChannels {
            commands: command_queue,
            frames_to_show,
            opened,
            targets,
            receipts,
            reporter: reporter.clone(),
        };
        let picture_channels = PictureChannels {
            frames_to_show: to_show_slot,
            orders: picture_order_slot,
            pictures: picture_slot,
            reporter: reporter.clone(),
        };
        let flow = FlowChannels {
            opened: opened_slot,
            targets: target_slot,
            orders: order_slot,
            receipts: receipt_slot,
            updates: update_slot,
            reporter,
        };
        let order = FlowOrder { request, extras: Extras::default(), every_frame: None };
        let (demand, picture_order, first_order) =
            (order.demand(), order.picture_order(), order.clone());
        let open_again = open.clone();
        spawn("capture", move || capture::thread::run(&open, demand, &capture));
        spawn("picture", move || picture::thread::run(backend, picture_order, &picture_channels));
        spawn("flow", move || flow::thread::run(backend, first_order, &open_again, truth, &flow));

        let ahead = VecDeque::new();
        Self {
            commands,
            moves: Cell::new(0),
            order,
            orders,
            demand,
            picture_orders,
            recording,
            events,
            pictures,
            updates,
            shown: None,
            ahead,
        }
    }

    /// Sends a command to the capture thread. A source that has stalled for hundreds of commands misses it.
    pub fn command(&self, command: Command) {
        tracing::trace!(?command);
        let is_sent = self.commands.try_send(command).is_ok();
        self.moves.update(|moves| moves + u64::from(is_sent && command.is_move()));
    }

    /// Whether a frame was chosen after every seek and step that has been sent.
    pub fn has_led_to(&self, shown: &ShownFrame) -> bool {
        shown.moves == self.moves.get()
    }

    /// Changes what is computed. The change acts at once, on a paused frame too.
    pub fn request(&mut self, request: Request, extras: Extras) {
        self.send(FlowOrder { request, extras, ..self.order });
    }

    /// Whether a recording waits for each frame's flow. By default it does while measuring.
    pub fn takes_every_frame(&self) -> bool {
        self.order.demand().every_frame
    }

    pub fn set_every_frame(&mut self, every_frame: bool) {
        self.send(FlowOrder { every_frame: Some(every_frame), ..self.order.clone() });
    }

    fn send(&mut self, order: FlowOrder) {
        if order.picture_order() != self.order.picture_order() {
            self.picture_orders.put(order.picture_order());
        }
        if order != self.order {
            tracing::trace!("new settings");
            self.order = order.clone();
            self.orders.put(order);
        }
        let demand = self.order.demand();
        if demand != self.demand && self.commands.try_send(Command::Demand(demand)).is_ok() {
            self.demand = demand;
        }
    }

    /// Gives each new frame to a recorder, or with `None` ends that.
    pub fn record(&self, recorder_input: Option<RecorderInput>) {
        self.recording.set(recorder_input);
    }

    pub fn is_sending(&self) -> bool {
        self.order.request.osc.is_some()
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_open()
    }

    pub fn poll(&mut self) -> Updates {
        // The picture is taken first, so that the event that announces its source comes with it.
        let shown = self.pictures.try_recv().ok();
        let events = self.events.try_iter().collect();
        self.shown = shown.as_ref().map(|shown| shown.place).or(self.shown);
        self.ahead.extend(self.updates.try_iter());
        let due = self.ahead.iter().rposition(|update| Some(update.place) <= self.shown);
        let motion =
            due.and_then(|last| self.ahead.drain(..=last).next_back()).map(|update| update.motion);
        self.ahead.drain(..self.ahead.len().saturating_sub(FLOWS_AHEAD));
        if shown.is_some() || motion.is_some() {
            tracing::trace!(place = ?self.shown, picture = shown.is_some(), flow = motion.is_some());
        }
        Updates { events, shown, motion }
    }

    /// Ends the threads and gives them `timeout` to let go of camera, decoder and GPU.
    pub fn close(self, timeout: Duration) {
        let deadline = Instant::now() + timeout;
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
