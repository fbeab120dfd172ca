//! A colour webcam through nokhwa.
//!
//! nokhwa waits for a frame without limit, so it runs on a thread of its own.

use std::os::unix::thread::JoinHandleExt;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, UNIX_EPOCH};

use nokhwa::utils::{CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};
use nokhwa::{Buffer, Camera, NokhwaError};

use super::description::CameraMode;
use super::feed::{Capture, Feed};
use super::problem::Problem;

/// The formats that nokhwa delivers, by their codes.
pub(super) const FORMATS: [(&str, FrameFormat); 3] =
    [("YUYV", FrameFormat::YUYV), ("NV12", FrameFormat::NV12), ("MJPG", FrameFormat::MJPEG)];

/// Frames that wait for a slow reader. Further ones are dropped.
const QUEUED_FRAMES: usize = 4;
const OPENING_TIMEOUT: Duration = Duration::from_secs(20);
/// A thread that has not ended after so many nudges, this far apart, is left behind.
const CLOSING_NUDGES: (u32, Duration) = (20, Duration::from_millis(100));

const REMEDY: &str = if cfg!(target_os = "macos") {
    "plug it in again, close other programs that use it, and allow your terminal under System \
     Settings > Privacy & Security > Camera"
} else if cfg!(windows) {
    "plug it in again, close other programs that use it, and allow desktop apps under Settings > \
     Privacy & security > Camera"
} else {
    "plug it in again, and close other programs that use it"
};

/// A buffer, and its time.
type Delivery = Result<(Buffer, Option<Duration>), NokhwaError>;

pub(super) struct Webcam {
    /// Declared before `_thread`, so that it is dropped first, which tells the thread to end.
    frames: Receiver<Delivery>,
    current: Option<Buffer>,
    _thread: Running,
}

struct Running {
    /// Hears from the thread when the camera is open, and is cut off once it is closed again.
    news: Receiver<Result<(), NokhwaError>>,
    thread: JoinHandle<()>,
}

impl Drop for Running {
    /// Waits for the camera to be free, as it may be opened again at once.
    fn drop(&mut self) {
        let (nudges, pause) = CLOSING_NUDGES;
        for _ in 0..nudges {
            interrupt(&self.thread);
            if matches!(self.news.recv_timeout(pause), Err(RecvTimeoutError::Disconnected)) {
                return;
            }
        }
    }
}

impl Webcam {
    /// The mode as nokhwa names it, which it can only if the rate is a whole number.
    pub fn format_for(mode: &CameraMode) -> Option<CameraFormat> {
        let (_, format) = FORMATS.into_iter().find(|(code, _)| *code == mode.pixel_format)?;
        let rate = mode.frames_per_s.filter(|rate| rate.fract() == 0.0)?;
        let (width, height) = (mode.size.width as u32, mode.size.height as u32);
        Some(CameraFormat::new_from(width, height, format, rate as u32))
    }

    /// `between_frames` is the one way to the camera, which stays on its thread.
    pub fn start(
        number: u32,
        format: CameraFormat,
        between_frames: impl FnMut(&mut Camera) + Send + 'static,
    ) -> Result<Self, Problem> {
        let (frame_sender, frames) = mpsc::sync_channel(QUEUED_FRAMES);
        let (opened_sender, opened) = mpsc::channel();
        let thread = thread::spawn(move || match open(number, format) {
            Ok(camera) => {
                let _ = opened_sender.send(Ok(()));
                deliver(camera, &frame_sender, between_frames);
            }
            Err(error) => drop(opened_sender.send(Err(error))),
        });
        match opened.recv_timeout(OPENING_TIMEOUT) {
            Ok(Ok(())) => {
                Ok(Self { frames, current: None, _thread: Running { news: opened, thread } })
            }
            Ok(Err(error)) => Err(cannot_open(&error)),
            Err(_) => Err(Problem::Device("it does not answer; plug it in again".into())),
        }
    }
}

pub(super) fn cannot_open(error: &NokhwaError) -> Problem {
    Problem::Mode(format!("it cannot be opened ({error}); {REMEDY}"))
}

fn open(number: u32, format: CameraFormat) -> Result<Camera, NokhwaError> {
    let formats = [format.format()];
    let request = RequestedFormat::with_formats(RequestedFormatType::Exact(format), &formats);
    let mut camera = Camera::new(CameraIndex::Index(number), request)?;
    camera.open_stream()?;
    Ok(camera)
}

fn deliver(
    mut camera: Camera,
    frames: &SyncSender<Delivery>,
    mut between_frames: impl FnMut(&mut Camera),
) {
    loop {
        match camera.frame().map(|buffer| frames.try_send(Ok(timed(buffer)))) {
            Ok(Ok(()) | Err(TrySendError::Full(_))) => between_frames(&mut camera),
            Ok(Err(TrySendError::Disconnected(_))) => return,
            Err(error) => {
                // A device that is held while unplugged would come back under another number.
                drop(camera);
                return drop(frames.send(Err(error)));
            }
        }
    }
}

/// nokhwa gives the driver's timestamp by the wall clock, or none if it lies ahead, as the end of an
/// exposure can. The moment of arrival then stands in, taken before the frame waits in the queue.
fn timed(buffer: Buffer) -> (Buffer, Option<Duration>) {
    let time = buffer.capture_timestamp().or_else(|| UNIX_EPOCH.elapsed().ok());
    (buffer, time)
}

impl Feed for Webcam {
    fn next(&mut self, timeout: Duration) -> Result<Option<Capture<'_>>, Problem> {
        // nokhwa passes the system's errors on as text.
        let stopped = |why: String| match why.contains("No such device") {
            true => Problem::Unplugged,
            false => Problem::Mode(format!("it has stopped ({why}); {REMEDY}")),
        };
        let (buffer, time) = match self.frames.recv_timeout(timeout) {
            Ok(delivery) => delivery.map_err(|error| stopped(error.to_string()))?,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(stopped("nokhwa failed".into())),
        };
        let buffer = self.current.insert(buffer);
        Ok(Some(Capture { bytes: buffer.buffer(), second_plane: None, sequence: None, time }))
    }
}

/// Breaks a thread's wait for a frame, in which it would hold a stalled camera for ever.
#[cfg(target_os = "linux")]
fn interrupt(thread: &JoinHandle<()>) {
    extern "C" fn ignore(_: libc::c_int) {}
    // SAFETY: the handler does nothing, for a signal that does nothing by default either, and a
    // thread's id is valid for as long as its handle lives.
    unsafe {
        libc::signal(libc::SIGURG, ignore as *const () as libc::sighandler_t);
        libc::pthread_kill(thread.as_pthread_t() as libc::pthread_t, libc::SIGURG);
    }
}

/// Nothing here breaks a thread's wait for a frame.
#[cfg(not(target_os = "linux"))]
fn interrupt(_: &JoinHandle<()>) {}
