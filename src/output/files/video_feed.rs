//! A thread that converts pictures and writes them into an encoder's pipe, while the next ones are drawn.

use std::io::{self, Write};
use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use crossbeam_channel::{Sender, bounded};

use super::matroska::{self, RawFormat};
use super::yuv420;
use crate::data::Size;

/// The pixels of a picture, and its time in the video in seconds.
type TimedPixels = (Vec<[u8; 4]>, f64);

pub(super) struct VideoFeed {
    pictures: Sender<TimedPixels>,
    thread: JoinHandle<io::Result<()>>,
}

impl VideoFeed {
    /// Starts a stream of pictures of one size, which as a rule are `interval_s` apart.
    pub fn start(
        mut pipe: impl Write + Send + 'static,
        size: Size,
        interval_s: f64,
    ) -> io::Result<Self> {
        let (pictures, waiting) = bounded::<TimedPixels>(1);
        let thread = thread::Builder::new().spawn(move || {
            matroska::write_header(
                &mut pipe,
                RawFormat::Yuv420,
                yuv420::even_size(size),
                interval_s,
            )?;
            let mut planes = Vec::new();
            waiting.into_iter().try_for_each(|(pixels, time_s)| {
                yuv420::convert(size, &pixels, &mut planes);
                matroska::write_picture(&mut pipe, time_s, &planes)
            })
        })?;
        Ok(Self { pictures, thread })
    }

    /// Waits for room, and queues a picture. Returns false if the pipe has broken.
    pub fn put(&self, pixels: Vec<[u8; 4]>, time_s: f64) -> bool {
        self.pictures.send((pixels, time_s)).is_ok()
    }

    /// Waits until all pictures are written, and closes the pipe.
    pub fn finish(self) -> io::Result<()> {
        drop(self.pictures);
        self.thread.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}
