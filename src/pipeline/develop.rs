//! The develop thread: it turns each frame on show into a picture, with an engine of its own.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, select};

use super::histogram::Histogram;
use super::inspect::{Inspection, Stage};
use super::slot::Slot;
use super::{Event, Place, Reporter, Shot};
use crate::engine::{Backend, Engine};
use crate::error::Result;
use crate::settings::{Demosaic, Orientation, Settings};
use crate::source::TimedFrame;

/// The most threads that work on a picture on the CPU.
const THREADS: usize = 4;

/// A frame to show.
pub(super) struct Still {
    pub frame: Arc<TimedFrame>,
    pub place: Place,
    pub paired: bool,
    pub captured: Instant,
}

/// All that changes what is made of a frame.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub demosaic: Demosaic,
    pub orientation: Orientation,
    /// A stage to inspect, with the smoothing in pixels.
    pub stage: Option<(Stage, f32)>,
}

pub(super) struct Links {
    pub stills: Receiver<Still>,
    pub looks: Receiver<Look>,
    pub shots: Slot<Shot>,
    pub reporter: Reporter,
}

pub(super) fn run(backend: Backend, look: Look, links: &Links) {
    // In a shared pool, a thread could take up a whole flow in the middle of a picture.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(THREADS).build();
    let pool = pool.expect("the system starts a thread");
    if let Err(error) = pool.install(|| serve(backend, look, links)) {
        links.reporter.report(Event::EngineFailed(error));
    }
}

fn serve(backend: Backend, mut look: Look, links: &Links) -> Result<()> {
    let Ok(mut still) = links.stills.recv() else { return Ok(()) };
    let mut engine = Engine::new(backend, Settings::default())?;
    loop {
        let Look { demosaic, orientation, stage } = look;
        let turned = orientation.shared(still.frame.clone());
        engine.set_settings(Settings { demosaic, ..Settings::default() })?;
        let picture = Arc::new(engine.develop(&turned.frame)?);
        let histogram = Arc::new(Histogram::of(&turned.frame));
        let inspection = stage.and_then(|(stage, smoothing_px)| {
            let settings = Settings { demosaic, smoothing_px, ..Settings::default() };
            Inspection::of_frame(stage, &turned.frame, &picture, &settings).map(Arc::new)
        });
        links.shots.put(Shot {
            inspection,
            paired: still.paired,
            captured: still.captured,
            picture,
            frame: turned.frame.clone(),
            histogram,
            orientation,
            place: still.place,
            time_s: still.frame.time_s,
        });
        (links.reporter.wake)();
        let received = select! {
            recv(links.stills) -> next => next.map(|next| still = next),
            recv(links.looks) -> next => next.map(|next| look = next),
        };
        if received.is_err() {
            return Ok(());
        }
    }
}
