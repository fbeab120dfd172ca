//! Cameras on macOS, through nokhwa's bindings to AVFoundation.
//!
//! No control is offered: the bindings send selectors that only iOS has, which aborts the process.

mod discovery;
mod formats;
mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use nokhwa::utils::CameraIndex;
use nokhwa_bindings_macos::{
    AVAuthorizationStatus, AVCaptureDevice, AVCaptureDeviceInput, AVCaptureSession,
    current_authorization_status,
};
use objc::rc::autoreleasepool;

use self::formats::{FormatLock, formats_of};
use self::output::{Buffer, Output};
use super::description::{CameraInfo, CameraMode};
use super::encoding::{BufferFormat, Encoding};
use super::feed::{Capture, Feed, RunningFeed};
use super::offers::MacFormat;
use super::problem::Problem;
use crate::data::yuv::Matrix;
use crate::source::spec::{SourceOptions, SourceSpec};

/// How long the user has to answer when macOS asks whether the camera may be used.
const CONSENT_TIMEOUT: Duration = Duration::from_secs(60);

/// The cameras that are plugged in. None is opened, so macOS asks nothing.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    let listed = names().into_iter().zip(0..).map(|(name, number)| {
        let modes = describe(number, &SourceOptions::default()).map(|(_, modes)| modes);
        CameraInfo {
            spec: SourceSpec::Camera(number),
            name,
            problem: modes.as_ref().err().map(Problem::with_flags),
            modes: modes.unwrap_or_default(),
        }
    });
    listed.collect()
}

/// Whether the cameras may be used, and a line for each format of each.
pub(crate) fn driver_report() -> Vec<String> {
    let mut lines = vec![format!("access to the cameras: {:?}", current_authorization_status())];
    for number in 0..names().len() as u32 {
        let formats = autoreleasepool(|| device(number).map(|device| formats_of(&device)))
            .unwrap_or_default();
        lines.extend(
            formats
                .iter()
                .map(|it| format!("camera:{number}: {}, highest rates {:?}", it.size, it.rates_hz)),
        );
    }
    lines
}

/// The numbers of the cameras that bear a name.
pub(crate) fn named(wanted: &str) -> Vec<u32> {
    (0..).zip(names()).filter(|(_, name)| name == wanted).map(|(number, _)| number).collect()
}

pub(crate) fn describe(
    number: u32,
    _: &SourceOptions,
) -> Result<(String, Vec<CameraMode>), Problem> {
    autoreleasepool(|| {
        device(number)
            .map(|device| (device.info().human_name(), MacFormat::modes(&formats_of(&device))))
    })
}

#[cfg(feature = "viewer")]
pub(super) fn awaits_consent() -> bool {
    current_authorization_status() == AVAuthorizationStatus::NotDetermined
}

pub(crate) fn start(
    number: u32,
    mode: &CameraMode,
    _: &SourceOptions,
) -> Result<RunningFeed, Problem> {
    get_consent()?;
    Ok(RunningFeed {
        feed: Box::new(autoreleasepool(|| Session::start(&device(number)?, mode))?),
        controls: Box::new(()),
        library: "AVFoundation",
        format: BufferFormat {
            encoding: Encoding::Yuyv,
            size: mode.size,
            strides_bytes: [None; 2],
            matrix: Matrix::WEBCAM,
        },
        frames_per_s: mode.frames_per_s,
    })
}

fn names() -> Vec<String> {
    discovery::devices().iter().map(|camera| camera.human_name()).collect()
}

fn device(number: u32) -> Result<AVCaptureDevice, Problem> {
    let id = discovery::devices().get(number as usize).map(|camera| camera.misc());
    id.and_then(|id| AVCaptureDevice::new(&CameraIndex::String(id)).ok()).ok_or_else(|| {
        Problem::Device(
            "there is no such camera; plug it in, or see which there are with `flowvane devices`"
                .into(),
        )
    })
}

fn get_consent() -> Result<(), Problem> {
    if current_authorization_status() == AVAuthorizationStatus::NotDetermined {
        let (answer, answered) = mpsc::channel();
        nokhwa::nokhwa_initialize(move |is_granted| _ = answer.send(is_granted));
        answered.recv_timeout(CONSENT_TIMEOUT).ok();
    }
    match nokhwa::nokhwa_check() {
true => Ok(()),
false => Err(Problem::Device("macOS does not let flowvane use it; allow your terminal under System Settings > Privacy & Security > Camera".into())),
}
}

/// A running camera. Dropping it stops the camera.
struct Session {
    session: AVCaptureSession,
    input: AVCaptureDeviceInput,
    output: Output,
    buffers: Receiver<Buffer>,
    current: Option<Buffer>,
}

// SAFETY: AVFoundation ties none of these objects to a thread, and only the owner uses them.
unsafe impl Send for Session {}

impl Session {
    fn start(device: &AVCaptureDevice, mode: &CameraMode) -> Result<Self, Problem> {
        let refused = || {
            Problem::Device(
                "macOS does not connect it; plug it in again, and close other programs that use it"
                    .into(),
            )
        };
        // The bindings give a null input for one that has failed.
        let input = AVCaptureDeviceInput::new(device)
            .ok()
            .filter(|input| !input.inner().is_null())
            .ok_or_else(refused)?;
        let (output, buffers) = Output::new(mode.size);
        let own = Self { session: AVCaptureSession::new(), input, output, buffers, current: None };
        own.session.add_input(&own.input).map_err(|_| refused())?;
        own.output.join(&own.session).then_some(()).ok_or_else(refused)?;
        // Unless the lock is held while it starts, the session chooses a format of its own.
        let _lock = FormatLock::set(device, mode)?;
        own.session.start().map_err(|_| refused())?;
        Ok(own)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        autoreleasepool(|| {
            self.session.stop();
            for object in [self.session.inner(), self.input.inner()] {
                // SAFETY: the bindings have allocated both for us, and never release them.
                drop(unsafe { objc::rc::StrongPtr::new(object) });
            }
        });
    }
}

impl Feed for Session {
    fn next(&mut self, timeout: Duration) -> Result<Option<Capture<'_>>, Problem> {
        let Buffer { bytes, size, stride_bytes, time } = match self.buffers.recv_timeout(timeout) {
            Ok(buffer) => &*self.current.insert(buffer),
            Err(RecvTimeoutError::Timeout) if self.session.is_running() => return Ok(None),
            Err(_) => return Err(Problem::Unplugged),
        };
        Ok(Some(Capture {
            bytes,
            second_plane: None,
            shape: Some((*size, *stride_bytes)),
            sequence: None,
            time: *time,
        }))
    }
}
