//! Cameras on Windows. nokhwa delivers the frames. Its lists of modes and of controls are wrong, so
//! those come from Media Foundation itself.

mod controls;
mod device;

use nokhwa::NokhwaError;
use nokhwa::utils::{CameraFormat, CameraIndex};
use nokhwa_bindings_windows::wmf::MediaFoundationDevice;

use self::controls::RemoteControls;
use self::device::Device;
use super::description::{CameraInfo, CameraMode};
use super::encoding::{BufferFormat, Encoding};
use super::feed::RunningFeed;
use super::offers::MediaType;
use super::problem::Problem;
use super::webcam::{self, NextBuffer, Webcam, cannot_open};
use crate::data::yuv::Matrix;
use crate::source::spec::{SourceOptions, SourceSpec};

/// The cameras that are plugged in.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    let listed = Device::all().into_iter().zip(0..).map(|(device, number)| {
        let modes = native_types(&device).map(|types| MediaType::modes(&types));
        CameraInfo {
            spec: SourceSpec::Camera(number),
            name: device.name(),
            problem: modes.as_ref().err().map(Problem::with_flags),
            modes: modes.unwrap_or_default(),
        }
    });
    listed.collect()
}

/// A line for each native type of each camera, readable or not.
pub(crate) fn driver_report() -> Vec<String> {
    let lines = |(device, number): (Device, u32)| {
        let line = move |it: MediaType| {
            format!("camera:{number}: {} {}, rate and range {:?}", it.code, it.size, it.rates)
        };
        native_types(&device).unwrap_or_default().into_iter().map(line)
    };
    Device::all().into_iter().zip(0..).flat_map(lines).collect()
}

/// The numbers of the cameras that bear a name.
pub(crate) fn named(name: &str) -> Vec<u32> {
    (0..)
        .zip(Device::all())
        .filter(|(_, device)| device.name() == name)
        .map(|(number, _)| number)
        .collect()
}

pub(crate) fn describe(
    number: u32,
    _: &SourceOptions,
) -> Result<(String, Vec<CameraMode>), Problem> {
    let device = device(number)?;
    Ok((device.name(), MediaType::modes(&native_types(&device)?)))
}

pub(crate) fn start(
    number: u32,
    mode: &CameraMode,
    _: &SourceOptions,
) -> Result<RunningFeed, Problem> {
    let types = native_types(&device(number)?)?;
    let rate = MediaType::rate_to_ask(&types, mode);
    let (request, encoding) = (rate.and_then(|rate| Webcam::format_for(mode, rate)))
        .zip(Encoding::from_code(&mode.pixel_format))
        .ok_or_else(|| Problem::Mode("it no longer offers this mode".into()))?;
    let open = if rate == Some(0) { open_first_type } else { webcam::open };
    Ok(RunningFeed {
        feed: Box::new(Webcam::start(move || open(number, request))?),
        controls: Box::new(RemoteControls::start(number)),
        library: "nokhwa",
        format: BufferFormat {
            encoding,
            size: mode.size,
            strides_bytes: [None; 2],
            matrix: Matrix::new(Matrix::BT601, MediaType::has_full_range(&types, mode)),
        },
        frames_per_s: mode.frames_per_s,
    })
}

/// Opens a mode through nokhwa's bindings. Its own camera opens only the modes of its list, which has no rate
/// that is a fraction, and the bindings have no such check.
fn open_first_type(number: u32, format: CameraFormat) -> Result<NextBuffer, NokhwaError> {
    let mut device = MediaFoundationDevice::new(CameraIndex::Index(number))?;
    device.set_format(format)?;
    device.start_stream()?;
    Ok(Box::new(move || device.raw_bytes().map(|(bytes, time)| (bytes.into_owned(), time))))
}

fn device(number: u32) -> Result<Device, Problem> {
    Device::all().into_iter().nth(number as usize).ok_or_else(|| {
        Problem::Device(
            "there is no such camera; plug it in, or see which there are with `flowvane devices`"
                .into(),
        )
    })
}

fn native_types(device: &Device) -> Result<Vec<MediaType>, Problem> {
    device.native_types().map_err(|error| Problem::Device(cannot_open(&error)))
}
