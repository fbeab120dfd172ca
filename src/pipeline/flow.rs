//! The flow thread: it computes the newest pair, and again whenever the order changes.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, select};

use super::develop::Look;
use super::inspect::Stage;
use super::pairing::Pairing;
use super::quality::Governor;
use super::slot::Slot;
use super::solver::Solver;
use super::{Demand, Event, Extras, Motion, Place, Reporter, Request, Truth};
use crate::engine::{Backend, Engine};
use crate::measure::Readings;
use crate::source::TimedFrame;

/// Two frames. The flow is wanted at the pixels of `from`.
pub(super) struct Pair {
    pub from: Arc<TimedFrame>,
    pub to: Arc<TimedFrame>,
    /// Of the frame that is shown under the flow.
    pub place: Place,
    pub pairing: Pairing,
    pub serial: u64,
    /// When the last of its frames came.
    pub captured: Instant,
    /// `to` is the earlier frame, since `from` is a recording's last. The flow is turned round,
    /// and so shows the motion that arrived there.
    pub backward: bool,
    /// Its picture is on show already, so its flow is worth waking the owner for.
    pub awaited: bool,
    /// The time until the next pair; `None` while paused.
    pub interval_s: Option<f64>,
}

/// All that the flow thread is asked for.
#[derive(Clone, PartialEq)]
pub(super) struct Order {
    pub request: Request,
    pub extras: Extras,
}

impl Order {
    pub fn look(&self) -> Look {
        let Request { settings, orientation, .. } = self.request;
        let of_frame = self.extras.stage.filter(|stage| !matches!(stage, Stage::Derivative(..)));
        let stage = of_frame.map(|stage| (stage, settings.smoothing_px));
        Look { demosaic: settings.demosaic, orientation, stage }
    }

    pub fn demand(&self, every_frame: Option<bool>) -> Demand {
        let every_frame = every_frame.unwrap_or(self.request.is_measuring());
        Demand { pairing: Pairing::of(&self.request.measure), every_frame }
    }
}

pub(super) struct Links {
    pub pairs: Receiver<Pair>,
    pub orders: Receiver<Order>,
    pub motions: Slot<Motion>,
    pub readings: Slot<Readings>,
    pub receipts: Slot<u64>,
    pub reporter: Reporter,
}

pub(super) fn run(backend: Backend, order: Order, truth: Option<Truth>, links: &Links) {
    let pool = rayon::ThreadPoolBuilder::new().start_handler(|_| give_way()).build();
    pool.expect("the system starts a thread").install(|| serve(backend, order, truth, links));
}

/// Lowers this thread's priority, so that decoding and drawing come first on busy cores.
fn give_way() {
    // SAFETY: `nice` takes no pointers. On Linux it acts on the calling thread alone.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::nice(5);
    }
}

fn serve(backend: Backend, mut order: Order, truth: Option<Truth>, links: &Links) {
    let engine = match Engine::new(backend, order.request.settings) {
        Ok(engine) => engine,
        Err(error) => return links.reporter.report(Event::EngineFailed(error)),
    };
    links.reporter.report(Event::Computing(engine.backend(), engine.description()));

    let Ok(mut pair) = links.pairs.recv() else { return };
    let governor = Governor::new(pair.from.frame.layout().size);
    let mut desk = Desk {
        solver: Solver::new(engine, truth),
        governor,
        last: None,
        pairs_missed: 0,
        failing: false,
        links,
    };
    loop {
        order = links.orders.try_recv().unwrap_or(order);
        pair = links.pairs.try_recv().unwrap_or(pair);
        // Otherwise the pair for the new order, or the order for the new pair, is on its way.
        if pair.pairing == Pairing::of(&order.request.measure) {
            desk.deliver(&pair, &order);
        }
        let received = select! {
            recv(links.pairs) -> next => next.map(|next| pair = next),
            recv(links.orders) -> next => next.map(|next| order = next),
        };
        if received.is_err() {
            return;
        }
    }
}

struct Desk<'a> {
    solver: Solver,
    governor: Governor,
    last: Option<(Place, Pairing)>,
    pairs_missed: u64,
    /// The last pair failed, and the owner has been told.
    failing: bool,
    links: &'a Links,
}

impl Desk<'_> {
    fn deliver(&mut self, pair: &Pair, order: &Order) {
        let Self { solver, governor, last, pairs_missed, failing, links } = self;
        if let Some((Place { run, index }, pairing)) = last.replace((pair.place, pair.pairing))
            && (run, pairing) == (pair.place.run, pair.pairing)
        {
            *pairs_missed += pair.place.index.saturating_sub(index + 1);
        }
        let Order { request, extras } = order;
        let quality = request.adapt_quality.then(|| governor.quality());
        let settings = quality.map_or(request.settings, |quality| quality.apply(request.settings));
        let (started, is_new) = (Instant::now(), !solver.holds(pair));
        let outcome = solver.solve(pair, settings, order);
        // Another preset would be a step in the middle of a measurement.
        let adapts = request.adapt_quality && is_new && !request.is_measuring();
        if let Some(interval_s) = pair.interval_s.filter(|_| adapts) {
            governor.observe(started.elapsed().as_secs_f64(), interval_s);
        }
        let outcome = outcome.and_then(|motion| {
            solver.new_readings(request)?.into_iter().for_each(|it| links.readings.put(it));
            let inspection = solver.inspect(extras.stage)?.map(Arc::new);
            let stage_times = solver.stage_times(extras.times_stages, pair.interval_s.is_none())?;
            Ok(Motion { quality, pairs_missed: *pairs_missed, inspection, stage_times, ..motion })
        });
        let engine = solver.engine();
        for warning in engine.take_warnings() {
            links.reporter.report(Event::Computing(Backend::Cpu, engine.description()));
            links.reporter.report(Event::Warned(warning));
        }
        let was_failing = std::mem::replace(failing, outcome.is_err());
        match outcome {
            Ok(motion) => links.motions.put(motion),
            Err(error) if !was_failing => links.reporter.report(Event::EngineFailed(error)),
            Err(_) => {}
        }
        links.receipts.put(pair.serial);
        if pair.awaited {
            (links.reporter.wake)();
        }
    }
}
