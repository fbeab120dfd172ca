//! The flow thread: it computes the newest pair, and again whenever the request changes.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, select};

use super::quality::Governor;
use super::slot::Slot;
use super::trails::Follower;
use super::{Event, Motion, Place, Reporter, Request, Truth};
use crate::engine::{Backend, Engine};
use crate::error::Result;
use crate::flow::FlowGrid;
use crate::settings::Settings;
use crate::source::{Orientation, TimedFrame};

/// About how many vectors are compared with the truth.
const ERROR_SAMPLES: usize = 2000;

/// Two neighbouring frames. The flow is wanted at the pixels of `from`.
pub(super) struct Pair {
    pub from: Arc<TimedFrame>,
    pub to: Arc<TimedFrame>,
    pub place: Place,
    /// `to` is the earlier frame, since `from` is a recording's last. The flow is turned round,
    /// and so shows the motion that arrived there.
    pub backward: bool,
    /// Its picture is on show already, so its flow is worth waking the owner for.
    pub awaited: bool,
    /// The time until the next pair; `None` while paused.
    pub interval_s: Option<f64>,
}

pub(super) struct Links {
    pub pairs: Receiver<Pair>,
    pub requests: Receiver<Request>,
    pub motions: Slot<Motion>,
    pub reporter: Reporter,
}

pub(super) fn run(backend: Backend, request: Request, truth: Option<Truth>, links: &Links) {
    let pool = rayon::ThreadPoolBuilder::new().start_handler(|_| give_way()).build();
    pool.expect("the system starts a thread").install(|| serve(backend, request, truth, links));
}

/// Lowers this thread's priority, so that decoding and drawing come first on busy cores.
fn give_way() {
    // SAFETY: `nice` takes no pointers. On Linux it acts on the calling thread alone.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::nice(5);
    }
}

fn serve(backend: Backend, request: Request, truth: Option<Truth>, links: &Links) {
    let mut solver = match Engine::new(backend, request.settings) {
        Ok(engine) => {
            let (settings, turner) = (request.settings, Turner::default());
            Solver { engine, settings, turner, held: None, follower: None, truth }
        }
        Err(error) => return links.reporter.report(Event::EngineFailed(error)),
    };
    let description = solver.engine.description();
    links.reporter.report(Event::Computing(solver.engine.backend(), description));

    let Ok(mut pair) = links.pairs.recv() else { return };
    let mut governor = Governor::new(pair.from.frame.layout().size);
    let (mut request, mut failing) = (request, false);
    loop {
        request = links.requests.try_recv().unwrap_or(request);
        pair = links.pairs.try_recv().unwrap_or(pair);
        let quality = request.adapt_quality.then(|| governor.quality());
        let settings = quality.map_or(request.settings, |quality| quality.apply(request.settings));
        let started = Instant::now();
        let turned = solver.turn(&pair, request.orientation);
        let outcome = solver
            .solve(&turned, settings, request.grid_step_px)
            .and_then(|motion| solver.add_trails(motion, &turned, &request));
        if let Some(interval_s) = pair.interval_s.take().filter(|_| request.adapt_quality) {
            governor.observe(started.elapsed().as_secs_f64(), interval_s);
        }
        for warning in solver.engine.take_warnings() {
            links.reporter.report(Event::Computing(Backend::Cpu, solver.engine.description()));
            links.reporter.report(Event::Warned(warning));
        }
        let was_failing = std::mem::replace(&mut failing, outcome.is_err());
        match outcome {
            Ok(motion) => links.motions.put(Motion { quality, ..motion }),
            Err(error) if !was_failing => links.reporter.report(Event::EngineFailed(error)),
            Err(_) => {}
        }
        if pair.awaited {
            (links.reporter.wake)();
        }
        let received = select! {
            recv(links.pairs) -> next => next.map(|next| pair = next),
            recv(links.requests) -> next => next.map(|next| request = next),
        };
        if received.is_err() {
            return;
        }
    }
}

/// An engine, and what is known of its state, so that no frame is pushed needlessly.
struct Solver {
    engine: Engine,
    settings: Settings,
    turner: Turner,
    /// The last two frames pushed.
    held: Option<[Arc<TimedFrame>; 2]>,
    /// Only while the tracks are on.
    follower: Option<Follower>,
    truth: Option<Truth>,
}

/// The last pair's frames as they came and as they were turned, so that none is turned twice.
#[derive(Default)]
struct Turner {
    orientation: Orientation,
    known: Vec<[Arc<TimedFrame>; 2]>,
}

impl Solver {
    fn turn(&mut self, pair: &Pair, orientation: Orientation) -> Pair {
        if orientation != self.turner.orientation {
            (self.turner, self.follower) = (Turner { orientation, known: Vec::new() }, None);
        }
        let [from, to] = [&pair.from, &pair.to].map(|frame| {
            let known = self.turner.known.iter().find(|[came, _]| Arc::ptr_eq(came, frame));
            known.cloned().unwrap_or_else(|| [frame.clone(), orientation.shared(frame.clone())])
        });
        let turned = Pair { from: from[1].clone(), to: to[1].clone(), ..*pair };
        self.turner.known = vec![from, to];
        turned
    }

    fn solve(&mut self, pair: &Pair, settings: Settings, grid_step_px: usize) -> Result<Motion> {
        let held = self.held.take().filter(|_| settings == self.settings);
        let holds = |position: usize, frame| {
            held.as_ref().is_some_and(|held| Arc::ptr_eq(&held[position], frame))
        };
        self.engine.set_settings(settings)?;
        self.settings = settings;
        if !(holds(0, &pair.from) && holds(1, &pair.to)) {
            if !holds(1, &pair.from) {
                self.engine.reset();
                self.engine.push(&pair.from.frame)?;
            }
            self.engine.push(&pair.to.frame)?;
        }
        self.held = Some([pair.from.clone(), pair.to.clone()]);

        let mut grid = self.engine.grid(grid_step_px)?;
        if pair.backward {
            for [u, v, _] in &mut grid.samples {
                (*u, *v) = (-*u, -*v);
            }
        }
        let (orientation, size) = (self.turner.orientation, grid.frame_size);
        let error_px = self.truth.map(|truth| {
            mean_error_px(&grid, |pixel| {
                let [x, y] = orientation.source_pixel(size, pixel).map(|at| at as f32);
                orientation.vector(truth(orientation.size(size), pair.from.index, x, y))
            })
        });
        Ok(Motion {
            error_px,
            orientation,
            grid: Arc::new(grid),
            trails: None,
            place: pair.place,
            quality: None,
            compute_ms: self.engine.compute_ms()?,
        })
    }

    fn add_trails(&mut self, motion: Motion, pair: &Pair, request: &Request) -> Result<Motion> {
        let follower = match &mut self.follower {
            _ if !request.with_tracks => {
                self.follower = None;
                return Ok(motion);
            }
            Some(follower) => follower,
            absent => absent.insert(Follower::new(self.engine.backend())?),
        };
        follower.set(request.tracks, request.settings.smoothing_px)?;
        let trails = follower.trails(&pair.from.frame, pair.place, request.trail_frames)?;
        let compute_ms = motion.compute_ms + follower.compute_ms;
        Ok(Motion { trails: Some(Arc::new(trails)), compute_ms, ..motion })
    }
}

/// The mean end-point error over an even spread of the grid's cells, whatever their confidence.
fn mean_error_px(grid: &FlowGrid, true_flow_px: impl Fn([usize; 2]) -> [f32; 2]) -> f32 {
    let FlowGrid { frame_size, step_px, .. } = *grid;
    let cells = FlowGrid::cells(frame_size, step_px);
    let stride = (cells.pixels() / ERROR_SAMPLES).isqrt().max(1);
    let (mut sum_px, mut count) = (0.0, 0.0);
    for row in (0..cells.height).step_by(stride) {
        for column in (0..cells.width).step_by(stride) {
            let x = FlowGrid::pixel_of(column, step_px, frame_size.width);
            let y = FlowGrid::pixel_of(row, step_px, frame_size.height);
            let [true_u, true_v] = true_flow_px([x, y]);
            let [u, v, _] = grid.samples[row * cells.width + column];
            sum_px += (u - true_u).hypot(v - true_v);
            count += 1.0;
        }
    }
    sum_px / count
}
