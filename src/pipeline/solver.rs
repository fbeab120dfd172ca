//! All that the flow thread makes of one pair: the field, its readings, tracks, and diagnostics.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::flow::{Order, Pair};
use super::inspect::{Inspection, Stage};
use super::pairing::Pairing;
use super::trails::Follower;
use super::{Motion, Place, Request, Truth};
use crate::analyser::Analyser;
use crate::engine::{Engine, Timing};
use crate::error::Result;
use crate::flow::FlowGrid;
use crate::measure::{Readings, Span};
use crate::settings::{Measure, Orientation, Probe, Settings};
use crate::source::TimedFrame;

/// About how many vectors are compared with the truth.
const ERROR_SAMPLES: usize = 2000;
/// The least time between two timings of the stages, for which a GPU does the work many times over.
const TIMING_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Solver {
    analyser: Analyser,
    settings: Settings,
    orientation: Orientation,
    /// The last pair's frames as they came and as they were turned, so that none is turned twice.
    frames: Vec<[Arc<TimedFrame>; 2]>,
    /// Of the last pair, with whether it was the made-up one of a last frame.
    last: Option<(Place, bool)>,
    /// What the last readings were of.
    read: Option<(Span, Settings, Measure, Arc<[Probe]>)>,
    timed: Option<(Instant, Settings, Arc<[Timing]>)>,
    /// Only while the tracks are on.
    follower: Option<Follower>,
    truth: Option<Truth>,
}

impl Solver {
    pub fn new(engine: Engine, truth: Option<Truth>) -> Self {
        Self {
            analyser: Analyser::new(engine),
            settings: Settings::default(),
            orientation: Orientation::default(),
            frames: Vec::new(),
            last: None,
            read: None,
            timed: None,
            follower: None,
            truth,
        }
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.analyser.engine()
    }

    /// Whether the pair is the last one again.
    pub fn holds(&self, pair: &Pair) -> bool {
        let held = self.frames.iter().map(|[came, _]| Arc::as_ptr(came));
        held.eq([&pair.from, &pair.to].map(Arc::as_ptr))
    }

    pub fn solve(&mut self, pair: &Pair, settings: Settings, order: &Order) -> Result<Motion> {
        let request = &order.request;
        let Request { measure, orientation, .. } = *request;
        // A made-up pair must not enter an average, so there the last real one stands again.
        let swaps = pair.backward && measure.average_pairs != 1;
        let backward = pair.backward && !swaps;
        let [from, to] = self
            .turn(if swaps { [&pair.to, &pair.from] } else { [&pair.from, &pair.to] }, orientation);
        let [earlier, later] = if backward { [&to, &from] } else { [&from, &to] };
        let shown = if from.index == pair.place.index { &from } else { &to };

        self.analyser.set(settings, &measure, &request.probes)?;
        self.settings = settings;
        let last = self.last.replace((pair.place, pair.backward));
        if !last.is_some_and(|(last, _)| last.leads_to(pair.place)) {
            self.analyser.restart();
        }
        let span = Span::new(&measure, earlier.stamp(), later.stamp());
        self.analyser.feed(&from.frame, &to.frame, span)?;

        let mut grid = self.analyser.grid(request.grid_step_px)?;
        if backward {
            for [u, v, _] in &mut grid.samples {
                (*u, *v) = (-*u, -*v);
            }
        }
        // The truth is that from one frame to the next, with nothing taken from it.
        let is_comparable =
            pair.pairing == Pairing::Neighbours && !pair.backward && self.analyser.is_plain();
        let size = grid.frame_size;
        let error_px = self.truth.filter(|_| is_comparable).map(|truth| {
            mean_error_px(&grid, |pixel| {
                let [x, y] = orientation.source_pixel(size, pixel).map(|at| at as f32);
                orientation.vector(truth(orientation.size(size), from.index, x, y))
            })
        });
        let motion = Motion {
            grid: Arc::new(grid),
            span: self.analyser.span(),
            pairing: pair.pairing,
            orientation,
            trails: None,
            place: pair.place,
            captured: pair.captured,
            quality: None,
            pairs_missed: 0,
            compute_ms: self.engine().compute_ms()?,
            stage_times: None,
            inspection: None,
            error_px,
        };
        self.add_trails(motion, shown, order)
    }

    /// The probes' readings on the last pair, unless they were given before.
    pub fn new_readings(&mut self, request: &Request) -> Result<Option<Readings>> {
        let is_real = self.last.is_some_and(|(_, backward)| !backward);
        let what = (self.analyser.span(), self.settings, request.measure, request.probes.clone());
        let read = (is_real && !request.probes.is_empty()).then_some(what);
        if std::mem::replace(&mut self.read, read) == self.read || self.read.is_none() {
            return Ok(None);
        }
        self.analyser.readings(&request.probes).map(Some)
    }

    /// The last pair's, if the stage is one that needs a pair.
    pub fn inspect(&mut self, stage: Option<Stage>) -> Result<Option<Inspection>> {
        let (Some(Stage::Derivative(derivative, reach)), [[_, from], [_, to]]) =
            (stage, &self.frames[..])
        else {
            return Ok(None);
        };
        // The engine's flow is what brings the frames together, unless it covers only a part.
        let is_whole = self.analyser.engine().flow()?.size() == from.frame.layout().size;
        let flow =
            if is_whole { self.analyser.engine().flow()? } else { self.analyser.field()?.flow };
        let backward = self.last.is_some_and(|(_, is_made_up)| is_made_up) && to.index < from.index;
        let pair = ([&from.frame, &to.frame], backward);
        Ok(Some(Inspection::of_pair((derivative, reach), pair, flow, &self.settings)))
    }

    /// The stages' times as last taken, while they are wanted.
    pub fn stage_times(&mut self, wanted: bool, paused: bool) -> Result<Option<Arc<[Timing]>>> {
        self.timed.take_if(|(when, settings, _)| {
            !wanted || when.elapsed() > TIMING_PAUSE || paused && *settings != self.settings
        });
        if wanted && self.timed.is_none() {
            let times = self.engine().time_stages()?.into();
            self.timed = Some((Instant::now(), self.settings, times));
        }
        Ok(self.timed.as_ref().map(|(.., times)| times.clone()))
    }

    fn turn(&mut self, frames: [&Arc<TimedFrame>; 2], to: Orientation) -> [Arc<TimedFrame>; 2] {
        if std::mem::replace(&mut self.orientation, to) != to {
            (self.frames, self.last, self.read, self.follower) = (Vec::new(), None, None, None);
        }
        let known = frames.map(|frame| {
            let known = self.frames.iter().find(|[came, _]| Arc::ptr_eq(came, frame));
            known.cloned().unwrap_or_else(|| [frame.clone(), to.shared(frame.clone())])
        });
        self.frames = known.to_vec();
        known.map(|[_, turned]| turned)
    }

    fn add_trails(
        &mut self,
        motion: Motion,
        shown: &TimedFrame,
        Order { request, extras }: &Order,
    ) -> Result<Motion> {
        let Some(trail_frames) = extras.trail_frames else {
            self.follower = None;
            return Ok(motion);
        };
        let follower = match &mut self.follower {
            Some(follower) => follower,
            absent => absent.insert(Follower::new(self.analyser.engine().backend())?),
        };
        follower.set(request.tracks, request.settings.smoothing_px)?;
        let trails = follower.trails(&shown.frame, motion.place, trail_frames)?;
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
