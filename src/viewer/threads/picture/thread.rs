//! The picture thread: it turns each frame on show into a picture, with a back end of its own.

use std::sync::Arc;

use crossbeam_channel::{Receiver, select};

use super::histogram::Histogram;
use super::inspect::Inspection;
use crate::data::Frame;
use crate::engine::{Backend, Processor};
use crate::error::Result;
use crate::render::ShownPicture;
use crate::settings::Settings;
use crate::viewer::threads::messages::{Event, ShownFrame};
use crate::viewer::threads::orders::{FrameToShow, PictureOrder};
use crate::viewer::threads::reporter::Reporter;
use crate::viewer::threads::slot::Slot;

/// The most threads that work on a picture on the CPU.
const THREADS: usize = 4;

pub(crate) struct PictureChannels {
    pub frames_to_show: Receiver<FrameToShow>,
    pub orders: Receiver<PictureOrder>,
    pub pictures: Slot<ShownFrame>,
    pub reporter: Reporter,
}

pub(crate) fn run(backend: Backend, order: PictureOrder, channels: &PictureChannels) {
    // In a shared pool, a thread could take up a whole flow in the middle of a picture.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(THREADS).build();
    let pool = pool.expect("the system starts a thread");
    let outcome = pool.install(|| {
        let Ok(first) = channels.frames_to_show.recv() else { return Ok(()) };
        let mut processor = Processor::new(backend)?;
        serve(first, order, channels, |frame, order| {
            ShownPicture::new(&mut processor, frame, order.demosaic, order.device.as_ref())
        });
        Ok(())
    });
    outcome.unwrap_or_else(|error| channels.reporter.report(Event::EngineFailed(error)));
}

/// Makes a picture of each frame. A failure is reported once, and the next frame is tried all the same.
fn serve(
    mut to_show: FrameToShow,
    mut order: PictureOrder,
    channels: &PictureChannels,
    mut demosaic: impl FnMut(&Frame, &PictureOrder) -> Result<ShownPicture>,
) {
    let mut has_failed = false;
    loop {
        let oriented = order.orientation.frame(&to_show.frame.frame);
        match demosaic(&oriented, &order) {
            Ok(picture) => {
                has_failed = false;
                channels.pictures.put(shown_frame(&to_show, &order, oriented, picture));
                (channels.reporter.wake)();
            }
            Err(_) if has_failed => {}
            Err(error) => {
                has_failed = channels
                    .reporter
                    .offer(Event::Warned(format!("A frame cannot be shown: {error}")))
            }
        }
        let received = select! {
            recv(channels.frames_to_show) -> next => next.map(|next| to_show = next),
            recv(channels.orders) -> next => next.map(|next| order = next),
        };
        if received.is_err() {
            return;
        }
    }
}

fn shown_frame(
    to_show: &FrameToShow,
    order: &PictureOrder,
    oriented: Frame,
    picture: ShownPicture,
) -> ShownFrame {
    let PictureOrder { demosaic, orientation, stage, .. } = *order;
    let inspection = stage.and_then(|(stage, smoothing_px)| {
        let settings = Settings { demosaic, smoothing_px, ..Settings::default() };
        Inspection::of_frame(stage, &oriented, picture.on_host()?, &settings).map(Arc::new)
    });
    ShownFrame {
        inspection,
        captured: to_show.captured,
        moves: to_show.moves,
        picture,
        histogram: Arc::new(Histogram::of(&oriented)),
        frame: oriented,
        orientation,
        place: to_show.place,
        time_s: to_show.frame.time_s,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use crossbeam_channel::{never, unbounded};

    use super::*;
    use crate::analysis::tracking::corners::PlayPosition;
    use crate::data::{Channels, Layout, Picture, Size};
    use crate::error::Error;
    use crate::settings::Demosaic;
    use crate::source::TimedFrame;
    use crate::viewer::threads::slot::slot;

    #[test]
    fn failed_pictures_are_told_once_and_the_next_one_is_shown() {
        let to_show = |index: u8| {
            let frame =
                Frame::new(Layout::new(Size::new(1, 1), Channels::Grey, 8), vec![index]).unwrap();
            let frame = Arc::new(TimedFrame { frame, index: index.into(), time_s: None });
            FrameToShow {
                moves: 0,
                frame,
                place: PlayPosition { run: 0, index: index.into() },
                captured: Instant::now(),
            }
        };
        let ((frames, frames_to_show), (events, told), (pictures, shown)) =
            (unbounded(), unbounded(), slot(1));
        [1, 2].into_iter().for_each(|index| frames.send(to_show(index)).unwrap());
        drop(frames);
        let channels = PictureChannels {
            frames_to_show,
            orders: never(),
            pictures,
            reporter: Reporter { events, wake: Arc::new(|| ()) },
        };
        let order = PictureOrder {
            demosaic: Demosaic::Malvar,
            orientation: Default::default(),
            stage: None,
            device: None,
        };
        serve(to_show(0), order, &channels, |frame, _| match frame.bytes() {
            [2] => Ok(Picture::new(Size::new(1, 1), 8).into()),
            _ => Err(Error::Invalid("no room".into())),
        });
        assert_eq!((told.len(), shown.try_recv().unwrap().place.index), (1, 2));
    }
}
