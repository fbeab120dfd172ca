//! What `flowvane devices --verbose` adds: all that a bug report needs to know of this machine.

use std::time::Instant;

use sysinfo::System;

use crate::error::Result;
use crate::source::video::child::child_command;
use crate::source::{self, CameraInfo, SourceOptions, driver_report};

const TRIAL_FRAMES: usize = 10;

/// The sections of the report, each as a title and its lines.
pub(super) fn sections(cameras: &[CameraInfo]) -> Vec<(&'static str, Vec<String>)> {
    let trial = |camera: &CameraInfo| {
        let lines = try_camera(camera).unwrap_or_else(|error| vec![error.with_flags()]);
        [format!("{}  {}", camera.spec, camera.name)]
            .into_iter()
            .chain(lines.into_iter().map(|line| format!("  {line}")))
    };
    let sections = [
        ("System", system()),
        #[cfg(feature = "viewer")]
        ("Graphics adapters", crate::output::offscreen::adapter_names()),
        ("Camera drivers", driver_report()),
        (
            "Camera trials",
            cameras.iter().filter(|camera| camera.problem.is_none()).flat_map(trial).collect(),
        ),
    ];
    sections
        .into_iter()
        .map(|(title, lines)| (title, if lines.is_empty() { vec!["none".into()] } else { lines }))
        .collect()
}

pub(super) fn system() -> Vec<String> {
    let features = [("camera", cfg!(feature = "camera")), ("viewer", cfg!(feature = "viewer"))];
    let features: Vec<_> =
        features.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name).collect();
    let name = System::long_os_version().unwrap_or_else(|_| std::env::consts::OS.into());
    let version_of = |program: &str| match child_command(program).arg("-version").output() {
        Ok(output) => String::from_utf8_lossy(&output.stdout)
            .split(" Copyright")
            .next()
            .unwrap_or_default()
            .to_owned(),
        Err(error) => format!("{program} does not start: {error}"),
    };
    vec![
        format!(
            "flowvane {}, with the features [{}]",
            env!("CARGO_PKG_VERSION"),
            features.join(", ")
        ),
        format!(
            "{name} on {}, kernel {}",
            std::env::consts::ARCH,
            System::kernel_version().unwrap_or_default()
        ),
        version_of("ffmpeg"),
        version_of("ffprobe"),
    ]
}

/// Opens the camera as the viewer would, and tells how that goes.
fn try_camera(camera: &CameraInfo) -> Result<Vec<String>> {
    let started = Instant::now();
    let mut source = source::open(&camera.spec, &SourceOptions::default())?;
    let mut lines = vec![format!(
        "the first frame came after {:.1} s: {}",
        started.elapsed().as_secs_f64(),
        source.info()
    )];
    let frames = std::iter::from_fn(|| source.read().transpose()).take(TRIAL_FRAMES);
    let stamps = frames.map(|frame| {
        frame.map(|it| format!("{} at {:.1} ms", it.index, 1e3 * it.time_s.unwrap_or(0.0)))
    });
    lines.push(format!(
        "frames: {}",
        stamps
            .map(|stamp| stamp.unwrap_or_else(|error| error.to_string()))
            .collect::<Vec<_>>()
            .join(", ")
    ));
    lines.extend(source.take_warnings().into_iter().map(|warning| warning.text));
    let controls = source.camera().map(|camera| camera.state().controls).unwrap_or_default();
    lines.extend(controls.iter().map(|it| {
        format!(
            "{} = {}{}, {:?}",
            it.name,
            it.value,
            if it.is_held { " (held)" } else { "" },
            it.kind
        )
    }));
    Ok(lines)
}
