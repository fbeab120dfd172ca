//! A running camera as a source, whichever library drives it.

use std::time::{Duration, Instant};

use super::choice::choose_mode;
use super::encoding::BufferFormat;
use super::system;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::source::{Source, SourceInfo, SourceOptions, TimedFrame};

/// Why a camera does not work, and what to do about it. The camera's name is put before it later.
pub(super) type Problem = String;

/// One buffer, as the driver filled it.
pub(super) struct Capture<'a> {
    pub bytes: &'a [u8],
    /// Counts lost frames too, and wraps.
    pub sequence: u32,
    /// By the driver's clock, if it has one.
    pub time: Option<Duration>,
}

/// A camera's buffers in order.
pub(super) trait Feed {
    /// Waits for the next buffer, or gives `None` once `patience` has run out. After that, or after
    /// an error, the feed is not asked again.
    fn next(&mut self, patience: Duration) -> Result<Option<Capture<'_>>, Problem>;
}

/// A feed, with what the driver has agreed to.
pub(super) struct Stream {
    pub feed: Box<dyn Feed>,
    pub library: &'static str,
    pub format: BufferFormat,
    pub frames_per_s: Option<f64>,
}

struct Camera {
    number: u32,
    info: SourceInfo,
    format: BufferFormat,
    /// The feed, or why it has ended.
    feed: Result<Box<dyn Feed>, Problem>,
    patience: Duration,
    opened: Instant,
    /// The time of the first frame.
    origin: Option<Duration>,
    /// The sequence number and the index of the last frame.
    last: Option<(u32, u64)>,
    damaged_frames: u64,
}

pub(crate) fn open(number: u32, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let open = || {
        let (name, modes) = system::describe(number, options)?;
        let mode = choose_mode(&modes, options)?;
        let stream = system::start(number, mode, options)?;
        Camera::new(number, name, &mode.pixel_format, stream, options)
    };
    Ok(Box::new(open().map_err(|problem| failure(number, &problem))?))
}

fn failure(number: u32, problem: &str) -> Error {
    Error::Camera(format!("camera:{number}: {problem}"))
}

impl Camera {
    fn new(
        number: u32,
        name: String,
        code: &str,
        stream: Stream,
        options: &SourceOptions,
    ) -> Result<Self, Problem> {
        let Stream { feed, library, format, frames_per_s } = stream;
        let info = SourceInfo {
            name,
            format: format!("{code} through {library}"),
            layout: options.reinterpret(format.layout()).map_err(|error| error.to_string())?,
            frame_count: None,
            frames_per_s,
            live: true,
        };
        // Some cameras take seconds to wake, and a long exposure takes its own time.
        let interval_s = frames_per_s.map_or(1.0, f64::recip).min(3600.0);
        Ok(Self {
            number,
            info,
            format,
            feed: Ok(feed),
            patience: Duration::from_secs_f64(5.0 + 2.0 * interval_s),
            opened: Instant::now(),
            origin: None,
            last: None,
            damaged_frames: 0,
        })
    }

    fn next_whole_frame(&mut self) -> Result<TimedFrame, Problem> {
        let feed = self.feed.as_mut().map_err(|problem| problem.clone())?;
        let (asked, patience_s) = (Instant::now(), self.patience.as_secs());
        loop {
            let Capture { bytes, sequence, time } = feed.next(self.patience)?.ok_or_else(|| {
                format!(
                    "it has sent no frame for {patience_s} s; plug it in again, or try another \
                     mode of those that `flowvane devices` lists"
                )
            })?;
            let time = time.unwrap_or_else(|| self.opened.elapsed());
            let decoded = self.format.decode(bytes);
            if let Some(frame) = decoded.and_then(|it| Frame::new(self.info.layout, it).ok()) {
                // A driver that does not count, or counts anew, has lost nothing that we know of.
                let index = self.last.map_or(0, |(last_sequence, last_index)| {
                    let step = sequence.wrapping_sub(last_sequence).cast_signed();
                    last_index + step.max(1) as u64
                });
                self.last = Some((sequence, index));
                let time_s = time.saturating_sub(*self.origin.get_or_insert(time)).as_secs_f64();
                return Ok(TimedFrame { frame, index, time_s: Some(time_s) });
            }
            self.damaged_frames += 1;
            if asked.elapsed() > self.patience {
                return Err(format!(
                    "it has sent only damaged frames for {patience_s} s; try a smaller --size, a \
                     lower --fps or another USB port"
                ));
            }
        }
    }
}

impl Source for Camera {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        self.next_whole_frame().map(Some).map_err(|problem| {
            let error = failure(self.number, &problem);
            self.feed = Err(problem);
            error
        })
    }

    fn seek(&mut self, _: u64) -> Result<()> {
        Err(failure(self.number, "a camera cannot go to another frame"))
    }

    fn take_warnings(&mut self) -> Vec<String> {
        match std::mem::take(&mut self.damaged_frames) {
            0 => Vec::new(),
            count => vec![format!("damaged frames were skipped: {count}")],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Size;
    use crate::source::camera::encoding::Encoding;
    use crate::source::camera::ycbcr::Matrix;

    /// Gives buffers of these lengths, sequence numbers and milliseconds, then stalls.
    struct Script(std::vec::IntoIter<(usize, u32, u64)>);

    impl Feed for Script {
        fn next(&mut self, _: Duration) -> Result<Option<Capture<'_>>, Problem> {
            Ok(self.0.next().map(|(length, sequence, ms)| Capture {
                bytes: &[0; 4][..length],
                sequence,
                time: Some(Duration::from_millis(ms)),
            }))
        }
    }

    #[test]
    fn lost_and_damaged_frames_leave_gaps_and_a_stall_is_an_error() {
        let buffers =
            vec![(4, u32::MAX, 1000), (4, 0, 1250), (3, 1, 1500), (4, 3, 2000), (4, 0, 2250)];
        let format = BufferFormat {
            encoding: Encoding::from_code("GRBG").unwrap(),
            size: Size::new(2, 2),
            stride_bytes: None,
            matrix: Matrix::WEBCAM,
        };
        let feed = Box::new(Script(buffers.into_iter()));
        let stream = Stream { feed, library: "a script", format, frames_per_s: Some(4.0) };
        let mut camera =
            Camera::new(7, String::new(), "GRBG", stream, &SourceOptions::default()).unwrap();
        for (index, time_s) in [(0, 0.0), (1, 0.25), (4, 1.0), (5, 1.25)] {
            let frame = camera.read().unwrap().unwrap();
            assert_eq!((frame.index, frame.time_s), (index, Some(time_s)));
        }
        assert_eq!(camera.take_warnings(), ["damaged frames were skipped: 1"]);
        for _ in 0..2 {
            let message = camera.read().unwrap_err().to_string();
            assert!(message.starts_with("camera:7: it has sent no frame for 5 s"), "{message}");
        }
    }
}
