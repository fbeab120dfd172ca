//! `flowvane devices`: the cameras and back ends of this machine.

use serde_json::json;

use super::console::{Outcome, print};
use super::{bug_report, gpu_report};
use crate::engine::{Backend, Engine, GpuReport, Scrutiny, report_cuda};
use crate::error::Error;
use crate::settings::{Choice, Settings};
use crate::source::{CameraInfo, cameras, in_order_of_choice};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Report as JSON
    #[arg(long)]
    json: bool,
    /// Compare every kernel with the CPU on each GPU, time them anew, and print a report to paste
    #[arg(long)]
    check: bool,
}

pub(super) fn run(args: &Args, is_verbose: bool) -> Outcome {
    let scrutiny = if args.check { Scrutiny::Full } else { Scrutiny::Usual };
    let cuda = report_cuda(scrutiny);
    #[cfg(feature = "wgpu")]
    let adapters = crate::engine::report_adapters(scrutiny);
    #[cfg(not(feature = "wgpu"))]
    let adapters = Vec::new();
    print_report(args, is_verbose, cuda.as_ref(), &adapters)?;
    let has_failed = |gpu: &&GpuReport| gpu.checks.last().is_some_and(|check| !check.has_passed());
    match cuda.iter().chain(&adapters).find(has_failed) {
        Some(gpu) => Err(Error::Gpu(format!("{} has failed the check", gpu.name)).into()),
        None => Ok(()),
    }
}

fn print_report(
    args: &Args,
    is_verbose: bool,
    cuda: Option<&GpuReport>,
    adapters: &[GpuReport],
) -> Outcome {
    let cameras = cameras();
    let is_default = |camera: &CameraInfo| {
        camera.problem.is_none() && in_order_of_choice(&cameras).first() == Some(&camera)
    };
    let backends = Backend::ALL.iter().filter(|&&backend| backend != Backend::Auto);
    let backends = backends.map(|&backend| {
        let (is_usable, description) = describe(backend);
        (backend.to_string(), is_usable, description)
    });
    let (_, auto) = describe(Backend::Auto);
    let sections = match (is_verbose, args.check) {
        (true, _) => bug_report::sections(&cameras),
        (_, true) => vec![("System", bug_report::system())],
        _ => Vec::new(),
    };
    if args.json {
        let cameras = cameras.iter().map(|camera| camera_json(camera, is_default(camera)));
        let backends = backends.map(|(name, usable, description)| {
            json!({ "name": name, "usable": usable, "description": description })
        });
        let (cameras, backends) = (Vec::from_iter(cameras), Vec::from_iter(backends));
        let mut report = json!({
            "cameras": cameras,
            "backends": backends,
            "adapters": Vec::from_iter(adapters.iter().map(gpu_report::json)),
            "cuda": cuda.map(gpu_report::json),
            "auto": auto,
        });
        for (title, lines) in sections {
            report["details"][title] = lines.into();
        }
        return print(format_args!("{report:#}"));
    }
    let mut lines = vec!["Cameras".to_owned()];
    if !cfg!(feature = "camera") {
        lines.push("  none: this flowvane was built without the `camera` feature".into());
    } else if cameras.is_empty() {
        lines.push("  none found".into());
    }
    for camera in &cameras {
        let mark = if is_default(camera) { " (default)" } else { "" };
        lines.push(format!("  {}  {}{mark}", camera.spec, camera.name));
        lines.extend(camera.problem.iter().map(|problem| format!("    {problem}")));
        lines.extend(mode_lines(camera));
    }
    lines.push("Back ends".into());
    lines.extend(backends.map(|(name, _, description)| format!("  {name:<6}{description}")));
    lines.push(format!("  auto  takes {auto}"));
    if let Some(cuda) = cuda {
        lines.push("Card for CUDA".into());
        lines.extend(gpu_report::lines(cuda));
    }
    if !adapters.is_empty() {
        lines.push(
            "Adapters for wgpu; set WGPU_ADAPTER_NAME to a part of a name to choose one".into(),
        );
    }
    lines.extend(adapters.iter().flat_map(gpu_report::lines));
    for (title, facts) in sections {
        lines.push(title.into());
        lines.extend(facts.iter().map(|fact| format!("  {fact}")));
    }
    print(lines.join("\n"))
}

/// Whether a back end can be used, and its hardware or the reason why not.
fn describe(backend: Backend) -> (bool, String) {
    #[cfg(feature = "wgpu")]
    if backend == Backend::Wgpu
        && let Some(name) = crate::engine::untried_adapter()
    {
        return (true, format!("wgpu ({name})"));
    }
    match Engine::new(backend, Settings::default()) {
        Ok(engine) => (true, engine.description()),
        Err(error) => (false, error.to_string()),
    }
}

fn camera_json(camera: &CameraInfo, is_default: bool) -> serde_json::Value {
    let modes = camera.modes.iter().map(|mode| {
        json!({
            "pixel_format": mode.pixel_format,
            "width": mode.size.width,
            "height": mode.size.height,
            "fps": mode.frames_per_s,
        })
    });
    json!({
        "source": camera.spec.to_string(),
        "name": camera.name,
        "default": is_default,
        "problem": camera.problem,
        "modes": modes.collect::<Vec<_>>(),
    })
}

/// A line for each format and size, with all its rates.
fn mode_lines(camera: &CameraInfo) -> impl Iterator<Item = String> {
    let groups =
        camera.modes.chunk_by(|a, b| (&a.pixel_format, a.size) == (&b.pixel_format, b.size));
    groups.map(|modes| {
        let rates = modes.iter().filter_map(|mode| mode.frames_per_s);
        let rates: Vec<_> =
            rates.map(|rate| ((rate * 100.0).round() / 100.0).to_string()).collect();
        let unit = if rates.is_empty() { "rate not stated" } else { " frames/s" };
        let (format, size) = (&modes[0].pixel_format, modes[0].size.to_string());
        format!("    {format:<6}{size:>10}  {}{unit}", rates.join(", "))
    })
}
