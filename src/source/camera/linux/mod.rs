//! Cameras on Linux. All go through V4L2, which tells of lost and damaged frames, and has a
//! monotonic clock.

mod buffers;
mod controls;
mod modes;
mod node;

use self::buffers::MappedBuffers;
use self::modes::{interval_of, modes, rate_of};
use self::node::{Node, text};
use super::description::{CameraInfo, CameraMode};
use super::encoding::{BufferFormat, Encoding};
use super::feed::RunningFeed;
use super::node_role::Role;
use super::problem::Problem;
use crate::source::spec::{SourceOptions, SourceSpec};

/// The cameras that are plugged in.
pub(crate) fn cameras() -> Vec<CameraInfo> {
    let listed = numbers().into_iter().filter_map(|number| {
        let modes = match Node::open(number) {
            Ok(node) if !role(&node).is_listed() => return None,
            Ok(node) => role(&node)
                .problem()
                .map_or_else(|| camera_modes(&node, &SourceOptions::default()), Err),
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

/// A line for each video node, cameras or not, as its driver describes it.
pub(crate) fn driver_report() -> Vec<String> {
    let line = |number| {
        let facts = Node::open(number).map(|node| {
            format!(
                "driver {}, capabilities {:#x}, taken as {:?}, formats {}",
                node.driver,
                node.capabilities,
                role(&node),
                node.codes().join(" ")
            )
        });
        format!(
            "/dev/video{number} ({}): {}",
            name(number),
            facts.unwrap_or_else(|problem| problem.to_string())
        )
    };
    numbers().into_iter().map(line).collect()
}

/// The numbers of the cameras that bear a name. No other device is woken.
pub(crate) fn named(wanted: &str) -> Vec<u32> {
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
        true => Role::of(&node.driver, &name(node.number), node.needs_pipeline()),
        false => Role::Other,
    }
}

fn camera_modes(node: &Node, options: &SourceOptions) -> Result<Vec<CameraMode>, Problem> {
    match role(node) {
        // Whoever names an IPU's node may have set up its pipeline.
        Role::Camera | Role::IpuInput { .. } => modes(node, options),
        Role::PiSensor { shift } => Err(Problem::PiSensor { shift }),
        Role::Other => Err(Problem::Unfit(format!(
            "/dev/video{} is no camera, but a node for metadata, output or a codec; `flowvane \
             devices` lists the cameras",
            node.number
        ))),
    }
}

/// Sets the mode and starts the camera.
pub(crate) fn start(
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

    let (feed, library) = (Box::new(MappedBuffers::start(node).map_err(&explain)?), "V4L2");
    let format = BufferFormat { encoding, size, strides_bytes, matrix };
    Ok(RunningFeed { feed, controls: Box::new(Node::open(number)?), library, format, frames_per_s })
}
