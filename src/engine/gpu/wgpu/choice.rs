//! Chooses among the adapters, and tells why the others were passed over.

use std::sync::{Arc, LazyLock, Mutex};

use super::adapter::{Candidate, candidates};
use super::device::Wgpu;
#[cfg(feature = "viewer")]
use super::shared_device::SharedDevice;
use crate::engine::gpu::memory::lock;
use crate::engine::gpu::report::{Check, GpuReport, Scrutiny};
use crate::engine::gpu::speed;
use crate::error::{Error, Result};

/// Only adapters whose description holds this variable's text are tried.
const CHOICE_VARIABLE: &str = "WGPU_ADAPTER_NAME";
const NEEDS_DXC: &str = "Direct3D 12 has only its old compiler here, which is too slow; install the \
    GPU maker's driver, which has Vulkan, or put dxcompiler.dll beside the program";

/// Whether an adapter may be one that only imitates a GPU. That is far slower than the CPU back end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Software {
    Allowed,
    Refused,
}

/// The adapters in order of choice. They are listed once.
static CANDIDATES: LazyLock<Mutex<Vec<Candidate>>> = LazyLock::new(|| Mutex::new(candidates()));

/// Whether the user has chosen this adapter, or `None` if they have chosen none.
fn is_chosen(candidate: &Candidate) -> Option<bool> {
    let choice = std::env::var(CHOICE_VARIABLE).ok()?;
    Some(candidate.name().to_lowercase().contains(&choice.to_lowercase()))
}

fn is_wanted(candidate: &Candidate, software: Software) -> bool {
    (!candidate.is_software() || software == Software::Allowed)
        && is_chosen(candidate) != Some(false)
}

/// The best adapter that works.
pub(crate) fn open(software: Software) -> Result<Arc<Wgpu>> {
    first_started(software, Candidate::engine)
}

/// The best adapter that works, starts promptly and is quicker than the CPU.
pub(crate) fn open_if_quicker() -> Result<Arc<Wgpu>> {
    first_started(Software::Refused, |candidate| {
        if candidate.compiles_with_fxc() {
            return Err(Error::Gpu(NEEDS_DXC.into()));
        }
        speed::times(&candidate.identity(), || candidate.engine())?.require_quicker_gpu()?;
        candidate.engine()
    })
}

/// The first adapter that starts. The error tells why each was passed over.
fn first_started(
    software: Software,
    start: impl Fn(&mut Candidate) -> Result<Arc<Wgpu>>,
) -> Result<Arc<Wgpu>> {
    let mut reasons = Vec::new();
    for candidate in lock(&CANDIDATES).iter_mut().filter(|it| is_wanted(it, software)) {
        match start(candidate).map_err(|error| error.reason()) {
            Ok(gpu) => return Ok(gpu),
            Err(reason) => {
                tracing::debug!("passed over {}: {reason}", candidate.name());
                reasons.push(format!("{} is passed over, as {reason}", candidate.name()));
            }
        }
    }
    Err(Error::Gpu(match std::env::var(CHOICE_VARIABLE).ok() {
        _ if !reasons.is_empty() => reasons.join("; "),
        Some(choice) => format!("no GPU's name holds `{choice}`, which {CHOICE_VARIABLE} asks for"),
        None if software == Software::Refused => "no other GPU was found".into(),
        None => "no GPU with a driver for Vulkan, Metal or Direct3D 12 was found".into(),
    }))
}

/// The device of the adapter that [`open`] tries first. No kernel is compiled for this.
#[cfg(feature = "viewer")]
pub(crate) fn first_device(software: Software) -> Option<SharedDevice> {
    lock(&CANDIDATES)
        .iter_mut()
        .filter(|it| is_wanted(it, software))
        .find_map(|it| it.device().ok())
}

/// Why a report leaves an adapter untried, if it does. A trial could take minutes on these.
fn reason_to_spare(candidate: &Candidate) -> Option<&'static str> {
    match candidate.is_software() {
        true => Some("it works in software"),
        false => candidate.compiles_with_fxc().then_some(NEEDS_DXC),
    }
}

/// A report on each adapter, in order of choice.
pub(crate) fn report_adapters(scrutiny: Scrutiny) -> Vec<GpuReport> {
    let report = |candidate: &mut Candidate| {
        let mut report = GpuReport::new(candidate.name());
        report.problem = candidate.check_limits().err().map(|error| error.reason());
        report.untried_reason = match (scrutiny, is_chosen(candidate)) {
            (Scrutiny::Full, Some(true)) => None,
            (Scrutiny::Full, Some(false)) => Some("another adapter is chosen"),
            _ => reason_to_spare(candidate),
        };
        if report.problem.is_some() || report.untried_reason.is_some() {
            return report;
        }
        if scrutiny == Scrutiny::Full {
            for width in candidate.subgroup_widths() {
                if !report.checks.iter().any(Check::has_passed) {
                    report.checks.extend(candidate.driver(width).map(|gpu| Check::of(&gpu)));
                }
            }
        }
        let (identity, engine) = (candidate.identity(), candidate.engine());
        report.timed(&identity, engine, scrutiny)
    };
    lock(&CANDIDATES).iter_mut().map(report).collect()
}

/// The adapter that the wgpu back end would take, if a report leaves it untried.
pub(crate) fn untried_adapter() -> Option<String> {
    let mut candidates = lock(&CANDIDATES);
    let wanted = candidates.iter_mut().filter(|it| is_wanted(it, Software::Allowed));
    for candidate in wanted.filter(|it| it.check_limits().is_ok()) {
        if reason_to_spare(candidate).is_some() {
            return Some(candidate.name());
        } else if candidate.engine().is_ok() {
            break;
        }
    }
    None
}
