//! Cameras on macOS and Windows, where nokhwa does everything.

use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::Duration;

use nokhwa::Camera;
use nokhwa::utils::{
    ApiBackend, CameraControl, CameraIndex, ControlValueDescription, ControlValueSetter,
    KnownCameraControl, KnownCameraControlFlag, RequestedFormat, RequestedFormatType,
};

use super::description::{CameraInfo, CameraMode, Control, ControlKind};
use super::encoding::{BufferFormat, Encoding};
use super::feed::{Controls, RunningFeed};
use super::problem::Problem;
use super::webcam::{FORMATS, Webcam, cannot_open};
use super::ycbcr::Matrix;
use crate::data::Size;
use crate::source::spec::{SourceOptions, SourceSpec};

/// How long the user has to answer when macOS asks whether the camera may be used.
const CONSENT_TIMEOUT: Duration = Duration::from_secs(60);
const CONTROL_TIMEOUT: Duration = Duration::from_secs(2);

/// The cameras that are plugged in.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    let found = nokhwa::query(ApiBackend::Auto).unwrap_or_default();
    let listed = found.iter().zip(0..).map(|(camera, number)| {
        let described = describe(number, &SourceOptions::default());
        CameraInfo {
            spec: SourceSpec::Camera(number),
            name: camera.human_name(),
            problem: described.as_ref().err().map(Problem::to_string),
            modes: described.map(|(_, modes)| modes).unwrap_or_default(),
        }
    });
    listed.collect()
}

/// The numbers of the cameras that bear a name.
pub(super) fn named(name: &str) -> Vec<u32> {
    let found = nokhwa::query(ApiBackend::Auto).unwrap_or_default();
    (0..).zip(found).filter(|(_, it)| it.human_name() == name).map(|(number, _)| number).collect()
}

pub(super) fn describe(
    number: u32,
    _: &SourceOptions,
) -> Result<(String, Vec<CameraMode>), Problem> {
    if !nokhwa::nokhwa_check() {
        let (answer, answered) = mpsc::channel();
        nokhwa::nokhwa_initialize(move |granted| answer.send(granted).unwrap_or_default());
        let _ = answered.recv_timeout(CONSENT_TIMEOUT);
    }
    let readable = FORMATS.map(|(_, format)| format);
    let request = RequestedFormat::with_formats(RequestedFormatType::None, &readable);
    let mut camera =
        Camera::new(CameraIndex::Index(number), request).map_err(|error| cannot_open(&error))?;
    let formats = camera.compatible_camera_formats().map_err(|error| cannot_open(&error))?;
    let modes = formats.iter().filter_map(|offer| {
        let (code, _) = FORMATS.into_iter().find(|(_, format)| *format == offer.format())?;
        Some(CameraMode {
            pixel_format: code.into(),
            size: Size::new(offer.width() as usize, offer.height() as usize),
            frames_per_s: Some(Some(offer.frame_rate()).filter(|&rate| rate > 0)?.into()),
        })
    });
    Ok((camera.info().human_name(), modes.collect()))
}

pub(super) fn start(
    number: u32,
    mode: &CameraMode,
    _: &SourceOptions,
) -> Result<RunningFeed, Problem> {
    let (request, encoding) = (Webcam::format_for(mode))
        .zip(Encoding::from_code(&mode.pixel_format))
        .ok_or_else(|| Problem::Mode("nokhwa cannot deliver this mode".into()))?;
    let (jobs, queue) = mpsc::channel::<CameraCall>();
    let work = move |camera: &mut Camera| queue.try_iter().for_each(|job| job(camera));
    Ok(RunningFeed {
        feed: Box::new(Webcam::start(number, request, work)?),
        controls: Box::new(Remote { jobs, known: Vec::new() }),
        library: "nokhwa",
        format: BufferFormat {
            encoding,
            size: mode.size,
            strides_bytes: [None; 2],
            matrix: Matrix::WEBCAM,
        },
        frames_per_s: mode.frames_per_s,
    })
}

type CameraCall = Box<dyn FnOnce(&mut Camera) + Send>;

/// The controls of a camera that lives on nokhwa's thread.
struct Remote {
    jobs: mpsc::Sender<CameraCall>,
    /// A control's id is its place here.
    known: Vec<KnownCameraControl>,
}

impl Remote {
    fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Camera) -> Result<T, nokhwa::NokhwaError> + Send + 'static,
    ) -> Result<T, String> {
        let (answer, answered) = mpsc::channel();
        self.jobs.send(Box::new(move |camera| drop(answer.send(job(camera))))).ok();
        let outcome = answered.recv_timeout(CONTROL_TIMEOUT).map_err(|_| "it does not answer")?;
        outcome.map_err(|error| error.to_string())
    }
}

impl Controls for Remote {
    fn list(&mut self) -> Vec<Control> {
        let found = self.ask(|camera| camera.camera_controls()).unwrap_or_default();
        self.known = found.iter().map(CameraControl::control).collect();
        let describe = |(id, control): (u32, &CameraControl)| {
            let &ControlValueDescription::IntegerRange { min, max, value, step, default } =
                control.description()
            else {
                return None;
            };
            (min < max).then(|| Control {
                id,
                name: control.name().into(),
                kind: ControlKind::Number { min, max, step: step.max(1) as u64 },
                value,
                default,
                is_held: control.flag().contains(&KnownCameraControlFlag::ReadOnly),
            })
        };
        (0..).zip(&found).filter_map(describe).collect()
    }

    fn set(&mut self, id: u32, value: i64) -> Result<(), String> {
        if self.known.is_empty() {
            self.list();
        }
        let control = *self.known.get(id as usize).ok_or("it has no such control")?;
        self.ask(move |it| it.set_camera_control(control, ControlValueSetter::Integer(value)))
    }
}
