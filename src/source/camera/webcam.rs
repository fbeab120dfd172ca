//! A webcam through nokhwa.
//!
//! nokhwa waits for a frame without limit, so it runs on a thread of its own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use nokhwa::utils::{CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};
use nokhwa::{Camera, NokhwaError};

use super::description::CameraMode;
use super::feed::{Capture, Feed};
use super::problem::Problem;

/// The formats that nokhwa delivers, by their codes.
const FORMATS: [(&str, FrameFormat); 4] = [
    ("YUYV", FrameFormat::YUYV),
    ("NV12", FrameFormat::NV12),
    ("MJPG", FrameFormat::MJPEG),
    ("GREY", FrameFormat::GRAY),
];

/// The number of frames that can wait for a slow reader. Further ones are dropped.
const QUEUED_FRAMES: usize = 4;
const OPENING_TIMEOUT: Duration = Duration::from_secs(20);
/// The thread of a camera that has stalled is left behind after this long.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(2);

const REMEDY: &str = "plug it in again, close other programs that use it, and allow desktop apps under \
                      Settings > Privacy & security > Camera";

/// A buffer and its time.
pub(super) type Delivery = Result<(Vec<u8>, Option<Duration>), NokhwaError>;

/// An open camera: each call waits for its next buffer. Dropping it closes the camera.
pub(super) type NextBuffer = Box<dyn FnMut() -> Delivery>;

pub(super) struct Webcam {
    /// The frames are declared before `_thread`, and so dropped first, which tells the thread to end.
    frames: Receiver<Delivery>,
    current: Vec<u8>,
    _thread: Running,
}

/// A channel on which the thread reports that the camera is open, and which it drops after closing it.
struct Running(Receiver<Result<(), NokhwaError>>);

impl Drop for Running {
    /// Waits for the camera to be free, as it may be opened again at once.
    fn drop(&mut self) {
        self.0.recv_timeout(CLOSING_TIMEOUT).ok();
    }
}

impl Webcam {
    /// The mode as nokhwa names it, with a whole rate.
    pub fn format_for(mode: &CameraMode, frames_per_s: u32) -> Option<CameraFormat> {
        let (_, format) = FORMATS.into_iter().find(|(code, _)| *code == mode.pixel_format)?;
        Some(CameraFormat::new_from(
            mode.size.width as u32,
            mode.size.height as u32,
            format,
            frames_per_s,
        ))
    }

    /// Starts a thread that runs `open` and keeps the camera.
    pub fn start(
        open: impl FnOnce() -> Result<NextBuffer, NokhwaError> + Send + 'static,
    ) -> Result<Self, Problem> {
        let (frame_sender, frames) = mpsc::sync_channel(QUEUED_FRAMES);
        let (opened_sender, opened) = mpsc::channel();
        thread::spawn(move || match open() {
            Ok(camera) => {
                opened_sender.send(Ok(())).ok();
                deliver(camera, &frame_sender);
            }
            Err(error) => drop(opened_sender.send(Err(error))),
        });
        match opened.recv_timeout(OPENING_TIMEOUT) {
            Ok(Ok(())) => Ok(Self { frames, current: Vec::new(), _thread: Running(opened) }),
            Ok(Err(error)) => Err(Problem::Mode(cannot_open(&error))),
            Err(_) => Err(Problem::Device("it does not answer; plug it in again".into())),
        }
    }
}

pub(super) fn cannot_open(error: &dyn std::error::Error) -> String {
    format!("it cannot be opened ({error}); {REMEDY}")
}

pub(super) fn open(number: u32, format: CameraFormat) -> Result<NextBuffer, NokhwaError> {
    let formats = [format.format()];
    let request = RequestedFormat::with_formats(RequestedFormatType::Exact(format), &formats);
    let mut camera = Camera::new(CameraIndex::Index(number), request)?;
    camera.open_stream()?;
    Ok(Box::new(move || {
        camera.frame().map(|buffer| (buffer.buffer().to_vec(), buffer.capture_timestamp()))
    }))
}

fn deliver(mut camera: NextBuffer, frames: &SyncSender<Delivery>) {
    loop {
        match camera().map(|buffer| frames.try_send(Ok(buffer))) {
            Ok(Ok(()) | Err(TrySendError::Full(_))) => {}
            Ok(Err(TrySendError::Disconnected(_))) => return,
            Err(error) => {
                // A device that is held while unplugged would come back under another number.
                drop(camera);
                return drop(frames.send(Err(error)));
            }
        }
    }
}

impl Feed for Webcam {
    fn next(&mut self, timeout: Duration) -> Result<Option<Capture<'_>>, Problem> {
        let stopped = |why: String| Problem::Mode(format!("it has stopped ({why}); {REMEDY}"));
        let time;
        (self.current, time) = match self.frames.recv_timeout(timeout) {
            Ok(delivery) => delivery.map_err(|error| stopped(error.to_string()))?,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(stopped("nokhwa failed".into())),
        };
        Ok(Some(Capture {
            bytes: &self.current,
            second_plane: None,
            shape: None,
            sequence: None,
            time,
        }))
    }
}

/// On Linux only this test uses nokhwa, for want of a camera on Windows.
#[cfg(all(test, target_os = "linux"))]
mod virtual_camera {
    use std::process::Command;

    use super::*;
    use crate::data::Size;
    use crate::data::yuv::Matrix;
    use crate::source::camera::encoding::{BufferFormat, Encoding};

    #[test]
    #[ignore = "needs the kernel's virtual camera"]
    fn nokhwa_gives_the_colour_bars_and_frees_the_camera_for_the_next_mode() {
        // nokhwa fails on a device that was left in a Bayer format.
        let reset =
            "-d 0 -v pixelformat=YUYV -c test_pattern=0,osd_text_mode=2,horizontal_movement=3";
        assert!(Command::new("v4l2-ctl").args(reset.split(' ')).status().unwrap().success());
        for code in ["YUYV", "NV12"] {
            let size = Size::new(320, 180);
            let mode = CameraMode { pixel_format: code.into(), size, frames_per_s: Some(5.0) };
            let request = Webcam::format_for(&mode, 5).unwrap();
            let mut webcam = Webcam::start(move || open(0, request)).unwrap();
            let format = BufferFormat {
                encoding: Encoding::from_code(code).unwrap(),
                size,
                strides_bytes: [None; 2],
                matrix: Matrix::WEBCAM,
            };
            for _ in 0..2 {
                let capture = webcam.next(Duration::from_secs(30)).unwrap().unwrap();
                let rgb = format.decode(capture.bytes, None).unwrap();
                let yellow = rgb.as_chunks::<3>().0[100 * 320 + 60];
                assert!(
                    yellow.iter().zip([191, 191, 0]).all(|(a, b)| a.abs_diff(b) <= 3),
                    "{code}: {yellow:?}"
                );
            }
        }
    }
}
