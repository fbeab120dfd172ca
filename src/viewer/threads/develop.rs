//! The develop thread: it turns each frame on show into a picture, with a back end of its own.

use std::sync::Arc;

use crossbeam_channel::{Receiver, select};

use super::histogram::Histogram;
use super::inspect::Inspection;
use super::messages::{Event, ShownFrame};
use super::orders::{DevelopOrder, FrameToShow};
use super::reporter::Reporter;
use super::slot::Slot;
use crate::engine::{Backend, Processor};
use crate::error::Result;
use crate::settings::Settings;

/// The most threads that work on a picture on the CPU.
const THREADS: usize = 4;

pub(super) struct DevelopChannels {
    pub frames_to_show: Receiver<FrameToShow>,
    pub orders: Receiver<DevelopOrder>,
    pub shots: Slot<ShownFrame>,
    pub reporter: Reporter,
}

pub(super) fn run(backend: Backend, order: DevelopOrder, channels: &DevelopChannels) {
    // In a shared pool, a thread could take up a whole flow in the middle of a picture.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(THREADS).build();
    let pool = pool.expect("the system starts a thread");
    if let Err(error) = pool.install(|| serve(backend, order, channels)) {
        channels.reporter.report(Event::EngineFailed(error));
    }
}

fn serve(backend: Backend, mut order: DevelopOrder, channels: &DevelopChannels) -> Result<()> {
    let Ok(mut to_show) = channels.frames_to_show.recv() else { return Ok(()) };
    let mut processor = Processor::new(backend)?;
    loop {
        let DevelopOrder { demosaic, orientation, stage } = order;
        let turned = orientation.timed(&to_show.frame);
        let picture = Arc::new(processor.develop(&turned.frame, demosaic)?);
        let histogram = Arc::new(Histogram::of(&turned.frame));
        let inspection = stage.and_then(|(stage, smoothing_px)| {
            let settings = Settings { demosaic, smoothing_px, ..Settings::default() };
            Inspection::of_frame(stage, &turned.frame, &picture, &settings).map(Arc::new)
        });
        channels.shots.put(ShownFrame {
            inspection,
            captured: to_show.captured,
            picture,
            frame: turned.frame.clone(),
            histogram,
            orientation,
            place: to_show.place,
            time_s: to_show.frame.time_s,
        });
        (channels.reporter.wake)();
        let received = select! {
            recv(channels.frames_to_show) -> next => next.map(|next| to_show = next),
            recv(channels.orders) -> next => next.map(|next| order = next),
        };
        if received.is_err() {
            return Ok(());
        }
    }
}
