//! Cameras on Linux. V4L2 lists and sets the modes of all, and streams what nokhwa cannot.

mod buffers;
mod controls;
mod modes;
mod node;

use self::buffers::MappedBuffers;
use self::modes::{interval_of, modes, rate_of};
use self::node::{Node, text};
use super::description::{CameraInfo, CameraMode};
use super::encoding::{BufferFormat, Encoding};
use super::feed::{Feed, RunningFeed};
use super::problem::Problem;
use super::webcam::Webcam;
use crate::source::spec::{SourceOptions, SourceSpec};

/// What a node is to us.
#[derive(Debug, PartialEq)]
enum Role {
    Camera,
    /// A Raspberry Pi's sensor, whose samples lie this many bits up in their words.
    PiSensor {
        shift: u8,
    },
    /// Metadata, an output, a codec or an image processor.
    Other,
}

/// The cameras that are plugged in.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    let listed = numbers().into_iter().filter_map(|number| {
        let modes = match Node::open(number) {
            Ok(node) if role(&node) == Role::Other => return None,
            Ok(node) => camera_modes(&node, &SourceOptions::default()),
            // A node that cannot be asked is taken for a camera if it is its device's first.
            Err(_) if attribute(number, "index").is_some_and(|index| index != "0") => return None,
            Err(problem) => Err(problem),
        };
        Some(CameraInfo {
            spec: SourceSpec::Camera(number),
            name: name(number),
            problem: modes.as_ref().err().map(Problem::with_flags),
            modes: modes.unwrap_or_default(),
        })
    });
    listed.collect()
}

/// The numbers of the cameras that bear a name. No other device is woken.
pub(super) fn named(wanted: &str) -> Vec<u32> {
    let is_other = |number| Node::open(number).is_ok_and(|node| role(&node) == Role::Other);
    numbers().into_iter().filter(|&number| name(number) == wanted && !is_other(number)).collect()
}

/// A camera's name and modes, with the size and rate of `options` if its ranges allow them.
pub(crate) fn describe(
    number: u32,
    options: &SourceOptions,
) -> Result<(String, Vec<CameraMode>), Problem> {
    Ok((name(number), camera_modes(&Node::open(number)?, options)?))
}

fn numbers() -> Vec<u32> {
    let nodes = std::fs::read_dir("/dev").into_iter().flatten().flatten();
    let mut numbers: Vec<u32> = nodes
        .filter_map(|node| node.file_name().to_str()?.strip_prefix("video")?.parse().ok())
        .collect();
    numbers.sort_unstable();
    numbers
}

fn attribute(number: u32, name: &str) -> Option<String> {
    Some(text(&std::fs::read(format!("/sys/class/video4linux/video{number}/{name}")).ok()?))
}

fn name(number: u32) -> String {
    attribute(number, "name").unwrap_or_else(|| format!("/dev/video{number}"))
}

fn role(node: &Node) -> Role {
    match node.captures() {
        true => capture_role(&node.driver, &name(node.number), node.needs_pipeline()),
        false => Role::Other,
    }
}

/// A Raspberry Pi has many nodes that claim to capture, of which one for each sensor is listed.
fn capture_role(driver: &str, name: &str, needs_pipeline: bool) -> Role {
    match driver {
        "unicam" if needs_pipeline && name.ends_with("image") => Role::PiSensor { shift: 0 },
        "unicam" if needs_pipeline => Role::Other,
        "rp1-cfe" if name.ends_with("ch0") => Role::PiSensor { shift: 6 },
        "rp1-cfe" | "bcm2835-isp" | "pispbe" => Role::Other,
        _ => Role::Camera,
    }
}

fn camera_modes(node: &Node, options: &SourceOptions) -> Result<Vec<CameraMode>, Problem> {
    match role(node) {
        Role::Camera => modes(node, options),
        Role::PiSensor { shift } => Err(Problem::PiSensor { shift }),
        Role::Other => Err(Problem::Unfit(format!(
            "/dev/video{} is no camera, but a node for metadata, output or a codec; `flowvane \
             devices` lists the cameras",
            node.number
        ))),
    }
}

/// Sets the mode and starts the camera.
///
/// nokhwa fails on a device that was left in a Bayer format, and tells neither stride nor colour
/// range. So the mode is set here for it too, and it keeps a mode that it finds set.
pub(super) fn start(
    number: u32,
    mode: &CameraMode,
    options: &SourceOptions,
) -> Result<RunningFeed, Problem> {
    let node = Node::open(number)?;
    let explain = node.explain();
    let code = &mode.pixel_format;
    let stride_bytes = options.stride_bytes.and_then(|bytes| bytes.try_into().ok()).unwrap_or(0);
    let granted = node.set_format(code, mode.size, stride_bytes).map_err(&explain)?;
    let encoding = (Encoding::from_code(code).filter(|_| granted.code == *code))
        .ok_or_else(|| Problem::Mode(format!("it gives {} when asked for {code}", granted.code)))?;
    let (size, strides_bytes, matrix) = (granted.size, granted.strides_bytes, granted.matrix);

    // Many raw sensors have no rate to set, and run at their own.
    let request = mode.frames_per_s.or(options.frames_per_s).map(interval_of);
    let frames_per_s = node.interval(request).ok().and_then(rate_of);

    // nokhwa does not tell where a JPEG ends, so a truncated one would be filled in from an older frame.
    let webcam = Webcam::format_for(&CameraMode { size, frames_per_s, ..mode.clone() })
        .filter(|_| !node.is_multiplanar() && encoding != Encoding::Jpeg)
        .and_then(|request| Webcam::start(number, request, |_| ()).ok());
    let (feed, library): (Box<dyn Feed>, _) = match webcam {
        Some(webcam) => (Box::new(webcam), "nokhwa"),
        None => (Box::new(MappedBuffers::start(node).map_err(&explain)?), "V4L2"),
    };
    let format = BufferFormat { encoding, size, strides_bytes, matrix };
    Ok(RunningFeed { feed, controls: Box::new(Node::open(number)?), library, format, frames_per_s })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_a_raspberry_pis_nodes_only_the_sensor_is_listed_with_the_pipe_to_use() {
        assert_eq!(capture_role("unicam", "unicam-image", true), Role::PiSensor { shift: 0 });
        assert_eq!(capture_role("rp1-cfe", "rp1-cfe-csi2_ch0", true), Role::PiSensor { shift: 6 });
        assert_eq!(capture_role("rp1-cfe", "rp1-cfe-fe_image0", true), Role::Other);
        assert_eq!(capture_role("bcm2835-isp", "bcm2835-isp-capture0", false), Role::Other);
        // Without the media controller, the same driver serves its sensor by itself.
        assert_eq!(capture_role("unicam", "unicam-image", false), Role::Camera);
        assert_eq!(capture_role("uvcvideo", "HD Pro Webcam C920", false), Role::Camera);
        assert!(
            Problem::PiSensor { shift: 0 }
                .with_flags()
                .contains("-o - | flowvane - --size 1536x864 --bits 10 --bayer")
        );
        assert!(
            Problem::PiSensor { shift: 6 }.with_flags().contains("--bits 10 --shift 6 --bayer")
        );
    }
}
