//! Choosing an adapter that runs the kernels rightly.

use std::sync::{Arc, Mutex};

use wgpu::{Adapter, AdapterInfo, Backends, DeviceType, Features, Limits};

use super::device::Wgpu;
use super::known_pair;
use crate::engine::gpu::executor::GpuExecutor;
use crate::engine::gpu::memory::lock;
use crate::error::{Error, Result};

/// Only adapters whose description holds this variable's text are tried.
const CHOICE_VARIABLE: &str = "WGPU_ADAPTER_NAME";
/// The narrowest groups of lanes that a kernel has.
const MIN_LANES: u32 = 8;

/// Whether an adapter may be one that only imitates a GPU. That is far slower than the CPU back end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Software {
    Allowed,
    Refused,
}

/// The device that was opened last, and whether it is software. All engines share it, and so its
/// compiled kernels.
static OPEN: Mutex<Option<(Arc<Wgpu>, bool)>> = Mutex::new(None);

/// The best adapter that works. The error tells why each was passed over.
pub(crate) fn open(software: Software) -> Result<Arc<Wgpu>> {
    let mut open = lock(&OPEN);
    let is_allowed = |is_software: bool| !is_software || software == Software::Allowed;
    if let Some((gpu, _)) =
        open.as_ref().filter(|(gpu, is_software)| is_allowed(*is_software) && gpu.check().is_ok())
    {
        return Ok(gpu.clone());
    }
    let (choice, mut reasons) = (std::env::var(CHOICE_VARIABLE).ok(), Vec::new());
    for adapter in adapters() {
        let (name, is_software) =
            (name_of(&adapter.get_info()), adapter.get_info().device_type == DeviceType::Cpu);
        if !is_allowed(is_software)
            || choice.as_ref().is_some_and(|it| !name.to_lowercase().contains(&it.to_lowercase()))
        {
            continue;
        }
        match start(&adapter) {
            Ok(gpu) => return Ok(open.insert((gpu, is_software)).0.clone()),
            Err(error) => {
                tracing::debug!("passed over {name}: {}", error.reason());
                reasons.push(format!("{name} is passed over, as {}", error.reason()));
            }
        }
    }
    Err(Error::Gpu(match choice {
        _ if !reasons.is_empty() => reasons.join("; "),
        Some(choice) => format!("no GPU's name holds `{choice}`, which {CHOICE_VARIABLE} asks for"),
        None if software == Software::Refused => "no other GPU was found".into(),
        None => "no GPU with a driver for Vulkan, Metal or Direct3D 12 was found".into(),
    }))
}

/// Each adapter in words, in order of choice, with the reason if it cannot be used.
pub(crate) fn describe_adapters() -> Vec<(String, Option<String>)> {
    let describe = |adapter: &Adapter| {
        (name_of(&adapter.get_info()), start(adapter).err().map(|it| it.reason()))
    };
    adapters().iter().map(describe).collect()
}

/// A device of the first adapter that no engine shares, with or without its subgroups.
#[cfg(test)]
pub(crate) fn open_apart(has_subgroups: bool) -> Arc<Wgpu> {
    let adapter = &adapters()[0];
    let width = subgroup_width(&adapter.get_info(), adapter.features());
    Arc::new(
        Wgpu::new(adapter, name_of(&adapter.get_info()), width * u32::from(has_subgroups)).unwrap(),
    )
}

/// A card of its own comes before one that is built in.
fn adapters() -> Vec<Adapter> {
    let backends = Backends::PRIMARY.with_env() & Backends::PRIMARY;
    let flags = wgpu::InstanceFlags::empty().with_env();
    let descriptor = wgpu::InstanceDescriptor {
        backends,
        flags,
        ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
    };
    let mut adapters =
        pollster::block_on(wgpu::Instance::new(descriptor).enumerate_adapters(backends));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    });
    adapters
}

fn name_of(info: &AdapterInfo) -> String {
    let interface = match info.backend {
        wgpu::Backend::Dx12 => "Direct3D 12",
        wgpu::Backend::Metal => "Metal",
        _ => "Vulkan",
    };
    let software = if info.device_type == DeviceType::Cpu { ", in software" } else { "" };
    format!("{} on {interface}{software}", info.name)
}

/// Opens an adapter, and tries it. If it fails with its subgroups, it may still work without them.
fn start(adapter: &Adapter) -> Result<Arc<Wgpu>> {
    check_limits(&adapter.limits())?;
    let with_width = |subgroup_width: u32| {
        let gpu = Arc::new(Wgpu::new(adapter, name_of(&adapter.get_info()), subgroup_width)?);
        known_pair::solve(&mut GpuExecutor::new(gpu.clone())).map(|()| gpu)
    };
    match subgroup_width(&adapter.get_info(), adapter.features()) {
        0..MIN_LANES => with_width(0),
        width => with_width(width).or_else(|error| {
            tracing::debug!("trying without subgroups, as {}", error.reason());
            with_width(0)
        }),
    }
}

/// The least width that a subgroup can have, or 0 if there are none.
fn subgroup_width(info: &AdapterInfo, features: Features) -> u32 {
    match info.backend {
        _ if !features.contains(Features::SUBGROUP) => 0,
        // For Metal, wgpu states the least that any GPU might have.
        wgpu::Backend::Metal if info.name.starts_with("Apple") => 32,
        _ => info.subgroup_min_size,
    }
}

fn check_limits(limits: &Limits) -> Result<()> {
    let needs = [
        (limits.max_compute_invocations_per_workgroup, 1024, "threads in a workgroup"),
        (limits.max_compute_workgroup_storage_size, 32 << 10, "bytes of shared memory"),
        (limits.max_storage_buffers_per_shader_stage, 8, "buffers for a kernel"),
    ];
    match needs.into_iter().find(|(has, needs, _)| has < needs) {
        Some((has, needs, what)) => {
            Err(Error::Gpu(format!("it allows {has} {what}, and the kernels need {needs}")))
        }
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adapter_that_lacks_a_limit_is_told_which() {
        let limits = Limits { max_compute_invocations_per_workgroup: 1024, ..Limits::default() };
        let reason = check_limits(&limits).unwrap_err().reason();
        assert_eq!(reason, "it allows 16384 bytes of shared memory, and the kernels need 32768");
        check_limits(&Limits { max_compute_workgroup_storage_size: 32768, ..limits }).unwrap();
    }
}
