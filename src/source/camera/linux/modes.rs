//! The formats, sizes and rates that a V4L2 device offers.

use v4l::frameinterval::FrameIntervalEnum;
use v4l::framesize::FrameSizeEnum;
use v4l::video::Capture as _;
use v4l::{FourCC, Fraction};

use super::node::{Node, fourcc};
use crate::data::Size;
use crate::source::camera::description::CameraMode;
use crate::source::camera::encoding::Encoding;
use crate::source::camera::problem::Problem;
use crate::source::spec::SourceOptions;

/// The sizes and the rate that stand for a whole range, where a driver takes any within one.
const COMMON_SIZES: [Size; 3] = [Size::new(640, 480), Size::new(1280, 720), Size::new(1920, 1080)];
const COMMON_FRAMES_PER_S: f64 = 30.0;

/// The modes that flowvane can read, with the size and rate of `options` if a range allows them.
pub(super) fn modes(node: &Node, options: &SourceOptions) -> Result<Vec<CameraMode>, Problem> {
    let codes = node.codes();
    let mut modes = Vec::new();
    for code in codes.iter().filter(|code| Encoding::from_code(code).is_some()) {
        let fourcc = FourCC::from(fourcc(code));
        for size in sizes(node, fourcc, options.size) {
            let rates = rates(node, fourcc, size, options.frames_per_s).into_iter();
            let mode = |frames_per_s| CameraMode { pixel_format: code.clone(), size, frames_per_s };
            modes.extend(rates.map(mode));
        }
    }
    if modes.is_empty() {
        return Err(Problem::Device(format!(
            "it offers no mode that flowvane reads (its formats: {}); pipe its frames in through \
             ffmpeg or GStreamer",
            if codes.is_empty() { "none".into() } else { codes.join(", ") }
        )));
    }
    Ok(modes)
}

fn sizes(node: &Node, fourcc: FourCC, wanted: Option<Size>) -> Vec<Size> {
    let size = |width: u32, height: u32| Size::new(width as usize, height as usize);
    let mut sizes = Vec::new();
    for offer in node.device.enum_framesizes(fourcc).unwrap_or_default() {
        match offer.size {
            FrameSizeEnum::Discrete(one) => sizes.push(size(one.width, one.height)),
            FrameSizeEnum::Stepwise(range) => {
                let min = size(range.min_width, range.min_height);
                let max = size(range.max_width, range.max_height);
                sizes.extend(COMMON_SIZES.into_iter().chain([max]).chain(wanted).filter(|size| {
                    (min.width..=max.width).contains(&size.width)
                        && (min.height..=max.height).contains(&size.height)
                }));
            }
        }
    }
    if sizes.is_empty() {
        sizes.extend(node.format().map(|now| now.size).into_iter().chain(wanted));
    }
    sizes.retain(|size| size.check().is_ok());
    sizes.sort_by_key(|size| (size.width, size.height));
    sizes.dedup();
    sizes
}

fn rates(node: &Node, fourcc: FourCC, size: Size, wanted: Option<f64>) -> Vec<Option<f64>> {
    let offers = node.device.enum_frameintervals(fourcc, size.width as u32, size.height as u32);
    let mut rates = Vec::new();
    for offer in offers.unwrap_or_default() {
        match offer.interval {
            FrameIntervalEnum::Discrete(interval) => rates.extend(rate_of(interval)),
            FrameIntervalEnum::Stepwise(range) => {
                if let Some((min, max)) = rate_of(range.max).zip(rate_of(range.min)) {
                    let candidates = [COMMON_FRAMES_PER_S, max].into_iter().chain(wanted);
                    rates.extend(candidates.filter(|rate| (min..=max).contains(rate)));
                }
            }
        }
    }
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    if rates.is_empty() { vec![None] } else { rates.into_iter().map(Some).collect() }
}

pub(super) fn rate_of(interval: Fraction) -> Option<f64> {
    Some(f64::from(interval.denominator) / f64::from(interval.numerator))
        .filter(|rate| rate.is_normal())
}

pub(super) fn interval_of(frames_per_s: f64) -> Fraction {
    let seconds = if frames_per_s.fract() == 0.0 { 1 } else { 100_000 };
    Fraction::new(seconds, (frames_per_s * f64::from(seconds)).round() as u32)
}
