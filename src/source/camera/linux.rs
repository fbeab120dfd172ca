//! Cameras on Linux. V4L2 lists and sets the modes of all, and streams what nokhwa cannot.

use std::io::{self, ErrorKind};
use std::time::Duration;

use v4l::buffer::{Flags, Type};
use v4l::format::{Colorspace, Quantization};
use v4l::frameinterval::FrameIntervalEnum;
use v4l::framesize::FrameSizeEnum;
use v4l::io::traits::CaptureStream;
use v4l::prelude::MmapStream;
use v4l::video::Capture as _;
use v4l::video::capture::Parameters;
use v4l::{Device, Format, FourCC, Fraction};

use super::encoding::{BufferFormat, Encoding};
use super::live::{Capture, Feed, Problem, Stream};
use super::webcam::Webcam;
use super::ycbcr::Matrix;
use super::{CameraInfo, CameraMode};
use crate::frame::Size;
use crate::source::{SourceOptions, SourceSpec};

/// What stands for a whole range, where a driver takes any size or rate within one.
const COMMON_SIZES: [Size; 3] = [Size::new(640, 480), Size::new(1280, 720), Size::new(1920, 1080)];
const COMMON_FRAMES_PER_S: f64 = 30.0;
const NO_SUCH_DEVICE: i32 = 19;

/// The cameras that are plugged in.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    let nodes = std::fs::read_dir("/dev").into_iter().flatten().flatten();
    let mut numbers: Vec<u32> = nodes
        .filter_map(|node| node.file_name().to_str()?.strip_prefix("video")?.parse().ok())
        .collect();
    numbers.sort_unstable();
    let listed = numbers.into_iter().filter_map(|number| {
        let modes = match Device::new(number as usize) {
            Ok(device) if !is_camera(&device) => return None,
            Ok(device) => modes(&device, &SourceOptions::default()),
            Err(error) => Err(explain(number, &error)),
        };
        Some(CameraInfo {
            spec: SourceSpec::Camera(number),
            name: name(number),
            problem: modes.as_ref().err().cloned(),
            modes: modes.unwrap_or_default(),
        })
    });
    listed.collect()
}

/// A camera's name and modes, with the size and rate of `options` if its ranges allow them.
pub(super) fn describe(
    number: u32,
    options: &SourceOptions,
) -> Result<(String, Vec<CameraMode>), Problem> {
    let device = Device::new(number as usize).map_err(|error| explain(number, &error))?;
    if !is_camera(&device) {
        return Err(format!(
            "/dev/video{number} is a metadata, codec or multi-planar device, which flowvane cannot \
             read; `flowvane devices` lists the cameras"
        ));
    }
    Ok((name(number), modes(&device, options)?))
}

// v4l's `query_caps` would give both the kind and the name, but panics at a name that the kernel
// has cut off within a letter.
fn is_camera(device: &Device) -> bool {
    device.enum_formats().is_ok_and(|formats| !formats.is_empty())
        && v4l::video::Output::enum_formats(device).is_ok_and(|formats| formats.is_empty())
}

fn name(number: u32) -> String {
    match std::fs::read(format!("/sys/class/video4linux/video{number}/name")) {
        Ok(name) => String::from_utf8_lossy(&name).trim().to_owned(),
        Err(_) => format!("/dev/video{number}"),
    }
}

fn code_of(fourcc: FourCC) -> String {
    String::from_utf8_lossy(&fourcc.repr).trim_end().to_owned()
}

fn modes(device: &Device, options: &SourceOptions) -> Result<Vec<CameraMode>, Problem> {
    let formats = device.enum_formats().unwrap_or_default();
    let mut modes = Vec::new();
    for fourcc in formats.iter().map(|format| format.fourcc) {
        let code = code_of(fourcc);
        if Encoding::from_code(&code).is_none() {
            continue;
        }
        for size in sizes(device, fourcc, options.size) {
            let rates = rates(device, fourcc, size, options.frames_per_s).into_iter();
            let mode = |frames_per_s| CameraMode { pixel_format: code.clone(), size, frames_per_s };
            modes.extend(rates.map(mode));
        }
    }
    if modes.is_empty() {
        let codes: Vec<_> = formats.iter().map(|format| code_of(format.fourcc)).collect();
        return Err(format!("flowvane reads none of its formats, which are {}", codes.join(", ")));
    }
    Ok(modes)
}

fn sizes(device: &Device, fourcc: FourCC, wanted: Option<Size>) -> Vec<Size> {
    let size = |width: u32, height: u32| Size::new(width as usize, height as usize);
    let mut sizes = Vec::new();
    for offer in device.enum_framesizes(fourcc).unwrap_or_default() {
        match offer.size {
            FrameSizeEnum::Discrete(one) => sizes.push(size(one.width, one.height)),
            FrameSizeEnum::Stepwise(range) => {
                let least = size(range.min_width, range.min_height);
                let most = size(range.max_width, range.max_height);
                sizes.extend(COMMON_SIZES.into_iter().chain([most]).chain(wanted).filter(|size| {
                    (least.width..=most.width).contains(&size.width)
                        && (least.height..=most.height).contains(&size.height)
                }));
            }
        }
    }
    if sizes.is_empty() {
        sizes.extend(
            device.format().map(|now| size(now.width, now.height)).into_iter().chain(wanted),
        );
    }
    sizes.retain(|size| size.check().is_ok());
    sizes.sort_by_key(|size| (size.width, size.height));
    sizes.dedup();
    sizes
}

fn rates(device: &Device, fourcc: FourCC, size: Size, wanted: Option<f64>) -> Vec<Option<f64>> {
    let offers = device.enum_frameintervals(fourcc, size.width as u32, size.height as u32);
    let mut rates = Vec::new();
    for offer in offers.unwrap_or_default() {
        match offer.interval {
            FrameIntervalEnum::Discrete(interval) => rates.extend(rate_of(interval)),
            FrameIntervalEnum::Stepwise(range) => {
                if let Some((least, most)) = rate_of(range.max).zip(rate_of(range.min)) {
                    let candidates = [COMMON_FRAMES_PER_S, most].into_iter().chain(wanted);
                    rates.extend(candidates.filter(|rate| (least..=most).contains(rate)));
                }
            }
        }
    }
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    if rates.is_empty() { vec![None] } else { rates.into_iter().map(Some).collect() }
}

fn rate_of(interval: Fraction) -> Option<f64> {
    Some(f64::from(interval.denominator) / f64::from(interval.numerator))
        .filter(|rate| rate.is_normal())
}

/// Sets the mode and starts the camera.
///
/// nokhwa fails on a device that was left in a Bayer format, and tells neither stride nor colour
/// range. So the mode is set here for it too, and it keeps a mode that it finds set.
pub(super) fn start(
    number: u32,
    mode: &CameraMode,
    options: &SourceOptions,
) -> Result<Stream, Problem> {
    let failed = |error| explain(number, &error);
    let device = Device::new(number as usize).map_err(failed)?;
    let fourcc = FourCC::new(&std::array::from_fn(|at| {
        mode.pixel_format.as_bytes().get(at).copied().unwrap_or(b' ')
    }));
    let request = Format {
        stride: options.stride_bytes.and_then(|bytes| bytes.try_into().ok()).unwrap_or(0),
        ..Format::new(mode.size.width as u32, mode.size.height as u32, fourcc)
    };
    let granted = device.set_format(&request).map_err(failed)?;
    let pixel_format = code_of(granted.fourcc);
    let encoding = (Encoding::from_code(&pixel_format))
        .filter(|_| granted.fourcc == fourcc)
        .ok_or_else(|| format!("it gives {pixel_format} when asked for {}", mode.pixel_format))?;
    let format = BufferFormat {
        encoding,
        size: Size::new(granted.width as usize, granted.height as usize),
        stride_bytes: Some(granted.stride as usize).filter(|&bytes| bytes > 0),
        matrix: matrix(&granted),
    };

    // Many raw sensors have no rate to set, and run at their own.
    let parameters = match mode.frames_per_s.or(options.frames_per_s) {
        Some(rate) => device.set_params(&Parameters::new(interval_of(rate))),
        None => device.params(),
    };
    let frames_per_s = parameters.ok().and_then(|granted| rate_of(granted.interval));

    let webcam = Webcam::format_for(&CameraMode { pixel_format, size: format.size, frames_per_s })
        .and_then(|request| Webcam::start(number, request).ok());
    let (feed, library): (Box<dyn Feed>, _) = match webcam {
        Some(webcam) => (Box::new(webcam), "nokhwa"),
        None => {
            let stream = MmapStream::new(&device, Type::VideoCapture).map_err(failed)?;
            (Box::new(Buffers { number, stream }), "V4L2")
        }
    };
    Ok(Stream { feed, library, format, frames_per_s })
}

fn interval_of(frames_per_s: f64) -> Fraction {
    let seconds = if frames_per_s.fract() == 0.0 { 1 } else { 100_000 };
    Fraction::new(seconds, (frames_per_s * f64::from(seconds)).round() as u32)
}

/// The matrix that goes with the format's colour space.
fn matrix(format: &Format) -> Matrix {
    let shares = match format.colorspace {
        Colorspace::Rec709 | Colorspace::DCIP3 => [0.2126, 0.0722],
        Colorspace::Rec2020 => [0.2627, 0.0593],
        Colorspace::SMPTE240M => [0.212, 0.087],
        _ => Matrix::BT601,
    };
    let full_range = matches!(
        (format.quantization, format.colorspace),
        (Quantization::FullRange, _) | (Quantization::Default, Colorspace::JPEG)
    );
    Matrix::new(shares, full_range)
}

struct Buffers {
    number: u32,
    stream: MmapStream<'static>,
}

impl Feed for Buffers {
    fn next(&mut self, patience: Duration) -> Result<Option<Capture<'_>>, Problem> {
        // A stream that has timed out is of no further use, but a feed is not asked again then.
        self.stream.set_timeout(patience);
        let (buffer, about) = match self.stream.next() {
            Ok(filled) => filled,
            Err(error) if error.kind() == ErrorKind::TimedOut => return Ok(None),
            Err(error) => return Err(explain(self.number, &error)),
        };
        let used_bytes = if about.flags.contains(Flags::ERROR) { 0 } else { about.bytesused };
        Ok(Some(Capture {
            bytes: buffer.get(..used_bytes as usize).unwrap_or(buffer),
            sequence: about.sequence,
            time: Some(Duration::from(about.timestamp)).filter(|time| !time.is_zero()),
        }))
    }
}

fn explain(number: u32, error: &io::Error) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => {
            format!("there is no /dev/video{number}; `flowvane devices` lists the cameras")
        }
        ErrorKind::PermissionDenied => format!(
            "you may not open /dev/video{number}; join the group video (sudo usermod -aG video \
             $USER) and log in again"
        ),
        ErrorKind::ResourceBusy => "it is busy; close the program that is using it".into(),
        _ if error.raw_os_error() == Some(NO_SUCH_DEVICE) => {
            "it has been unplugged; plug it in again".into()
        }
        _ => format!("its driver reports: {error}; try another mode that `flowvane devices` lists"),
    }
}
