//! A colour webcam through nokhwa.
//!
//! nokhwa waits for a frame without limit, so it runs on a thread of its own, which can be left
//! behind if the camera stalls.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use nokhwa::utils::{CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};
use nokhwa::{Buffer, Camera, NokhwaError};

use super::CameraMode;
use super::live::{Capture, Feed, Problem};

/// The formats that nokhwa delivers, by their codes.
pub(super) const FORMATS: [(&str, FrameFormat); 3] =
    [("YUYV", FrameFormat::YUYV), ("NV12", FrameFormat::NV12), ("MJPG", FrameFormat::MJPEG)];

/// Frames that wait for a slow reader. Further ones are dropped, and leave a gap in the sequence.
const QUEUED_FRAMES: usize = 4;
const OPENING_PATIENCE: Duration = Duration::from_secs(20);
const CLOSING_PATIENCE: Duration = Duration::from_secs(2);

type Delivery = Result<(u32, Buffer), NokhwaError>;

pub(super) struct Webcam {
    /// Declared before `_thread`, so that it is dropped first, which tells the thread to end.
    frames: Receiver<Delivery>,
    current: Option<Buffer>,
    _thread: Running,
}

/// Hears from the thread when the camera is open, and is cut off once it is closed again.
struct Running(Receiver<Result<(), NokhwaError>>);

impl Drop for Running {
    /// Waits for the camera to be free, as it may be opened again at once.
    fn drop(&mut self) {
        let _ = self.0.recv_timeout(CLOSING_PATIENCE);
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

    pub fn start(number: u32, format: CameraFormat) -> Result<Self, Problem> {
        let (frame_sender, frames) = mpsc::sync_channel(QUEUED_FRAMES);
        let (opened_sender, opened) = mpsc::channel();
        thread::spawn(move || match open(number, format) {
            Ok(camera) => {
                let _ = opened_sender.send(Ok(()));
                deliver(camera, &frame_sender);
            }
            Err(error) => drop(opened_sender.send(Err(error))),
        });
        match opened.recv_timeout(OPENING_PATIENCE) {
            Ok(Ok(())) => Ok(Self { frames, current: None, _thread: Running(opened) }),
            Ok(Err(error)) => Err(cannot_open(&error)),
            Err(_) => Err("it does not answer; plug it in again".into()),
        }
    }
}

pub(super) fn cannot_open(error: &NokhwaError) -> Problem {
    format!(
        "it cannot be opened ({error}); close other programs that use it, and allow camera access \
         in the system's privacy settings"
    )
}

fn open(number: u32, format: CameraFormat) -> Result<Camera, NokhwaError> {
    let formats = [format.format()];
    let request = RequestedFormat::with_formats(RequestedFormatType::Exact(format), &formats);
    let mut camera = Camera::new(CameraIndex::Index(number), request)?;
    camera.open_stream()?;
    Ok(camera)
}

fn deliver(mut camera: Camera, frames: &SyncSender<Delivery>) {
    let mut sequence = 0_u32;
    loop {
        match camera.frame().map(|buffer| frames.try_send(Ok((sequence, buffer)))) {
            Ok(Ok(()) | Err(TrySendError::Full(_))) => sequence = sequence.wrapping_add(1),
            Ok(Err(TrySendError::Disconnected(_))) => return,
            Err(error) => return drop(frames.send(Err(error))),
        }
    }
}

impl Feed for Webcam {
    fn next(&mut self, patience: Duration) -> Result<Option<Capture<'_>>, Problem> {
        let stopped = |why: String| format!("it has stopped ({why}); plug it in again");
        let (sequence, buffer) = match self.frames.recv_timeout(patience) {
            Ok(delivery) => delivery.map_err(|error| stopped(error.to_string()))?,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(stopped("nokhwa failed".into())),
        };
        let buffer = self.current.insert(buffer);
        Ok(Some(Capture { bytes: buffer.buffer(), sequence, time: buffer.capture_timestamp() }))
    }
}
