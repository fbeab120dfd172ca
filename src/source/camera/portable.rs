//! Cameras on macOS and Windows, where nokhwa does everything.

use std::sync::mpsc;
use std::time::Duration;

use nokhwa::Camera;
use nokhwa::utils::{ApiBackend, CameraIndex, RequestedFormat, RequestedFormatType};

use super::encoding::{BufferFormat, Encoding};
use super::live::{Problem, Stream};
use super::webcam::{FORMATS, Webcam, cannot_open};
use super::ycbcr::Matrix;
use super::{CameraInfo, CameraMode};
use crate::frame::Size;
use crate::source::{SourceOptions, SourceSpec};

/// How long the user has to answer when macOS asks whether the camera may be used.
const CONSENT_PATIENCE: Duration = Duration::from_secs(60);

/// The cameras that are plugged in.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    let found = nokhwa::query(ApiBackend::Auto).unwrap_or_default();
    let listed = found.iter().zip(0..).map(|(camera, number)| {
        let described = describe(number, &SourceOptions::default());
        CameraInfo {
            spec: SourceSpec::Camera(number),
            name: camera.human_name(),
            problem: described.as_ref().err().cloned(),
            modes: described.map(|(_, modes)| modes).unwrap_or_default(),
        }
    });
    listed.collect()
}

pub(super) fn describe(
    number: u32,
    _: &SourceOptions,
) -> Result<(String, Vec<CameraMode>), Problem> {
    if !nokhwa::nokhwa_check() {
        let (answer, answered) = mpsc::channel();
        nokhwa::nokhwa_initialize(move |granted| answer.send(granted).unwrap_or_default());
        let _ = answered.recv_timeout(CONSENT_PATIENCE);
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

pub(super) fn start(number: u32, mode: &CameraMode, _: &SourceOptions) -> Result<Stream, Problem> {
    let (request, encoding) = (Webcam::format_for(mode))
        .zip(Encoding::from_code(&mode.pixel_format))
        .ok_or("nokhwa cannot deliver this mode")?;
    Ok(Stream {
        feed: Box::new(Webcam::start(number, request)?),
        library: "nokhwa",
        format: BufferFormat {
            encoding,
            size: mode.size,
            stride_bytes: None,
            matrix: Matrix::WEBCAM,
        },
        frames_per_s: mode.frames_per_s,
    })
}
