//! Choosing an adapter that runs the kernels rightly.

use std::sync::{Arc, LazyLock, Mutex};

use wgpu::{Adapter, AdapterInfo, Backends, DeviceType, Features, Limits};

use super::device::Wgpu;
use super::self_test;
use super::shared_device::SharedDevice;
use crate::engine::gpu::constants::LARGE_REFINE_THREADS;
use crate::engine::gpu::executor::GpuExecutor;
use crate::engine::gpu::memory::lock;
use crate::error::{Error, Result};

/// Only adapters whose description holds this variable's text are tried.
const CHOICE_VARIABLE: &str = "WGPU_ADAPTER_NAME";
/// The narrowest groups of lanes that a kernel has.
const MIN_LANES: u32 = 8;
/// NVIDIA's number as a vendor of PCI devices.
const NVIDIA: u32 = 0x10de;

/// Whether an adapter may be one that only imitates a GPU. That is far slower than the CPU back end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Software {
    Allowed,
    Refused,
}

/// An adapter, with its device and its engine once they have been tried. All users of the adapter share
/// those, and so the compiled kernels.
struct Candidate {
    instance: wgpu::Instance,
    adapter: Adapter,
    device: Option<SharedDevice>,
    /// The started engine, or the reason why the adapter was passed over.
    engine: Option<Result<Arc<Wgpu>, String>>,
}

/// The adapters in order of choice. They are listed once.
static CANDIDATES: LazyLock<Mutex<Vec<Candidate>>> = LazyLock::new(|| Mutex::new(candidates()));

impl Candidate {
    fn name(&self) -> String {
        name_of(&self.adapter.get_info())
    }

    fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == DeviceType::Cpu
    }

    fn is_wanted(&self, software: Software) -> bool {
        let is_named = |choice: String| self.name().to_lowercase().contains(&choice.to_lowercase());
        (!self.is_software() || software == Software::Allowed)
            && std::env::var(CHOICE_VARIABLE).ok().is_none_or(is_named)
    }

    fn device(&mut self) -> Result<SharedDevice> {
        check_limits(&self.adapter.limits())?;
        let device = match self.device.take().filter(|device| device.check().is_ok()) {
            Some(device) => device,
            None => SharedDevice::for_flow(&self.instance, &self.adapter, self.adapter.limits())?,
        };
        Ok(self.device.insert(device).clone())
    }

    fn engine(&mut self) -> Result<Arc<Wgpu>, String> {
        let engine =
            match self.engine.take().filter(|held| held.iter().all(|gpu| gpu.check().is_ok())) {
                Some(engine) => engine,
                None => self.start().map_err(|error| error.reason()),
            };
        self.engine.insert(engine).clone()
    }

    /// Tries the adapter. If it fails with its subgroups, it may still work without them.
    fn start(&mut self) -> Result<Arc<Wgpu>> {
        match subgroup_width(&self.adapter.get_info(), self.adapter.features()) {
            0..MIN_LANES => self.start_with(0),
            width => self.start_with(width).or_else(|error| {
                tracing::debug!("trying without subgroups, as {}", error.reason());
                self.start_with(0)
            }),
        }
    }

    /// Makes one try, on a new device if the last has been lost. A kernel that does not compile loses it.
    fn start_with(&mut self, subgroup_width: u32) -> Result<Arc<Wgpu>> {
        // Large blocks are quicker on NVIDIA's GPUs. The compilers of AMD and Intel spill their registers.
        let has_large_blocks =
            self.adapter.get_info().vendor == NVIDIA && allows_large_blocks(&self.adapter.limits());
        let gpu =
            Arc::new(Wgpu::new(&self.device()?, self.name(), self.name(), subgroup_width, has_large_blocks));
        self_test::solve(&mut GpuExecutor::new(gpu.clone())).map(|()| gpu)
    }
}

/// The best adapter that works. The error tells why each was passed over.
pub(crate) fn open(software: Software) -> Result<Arc<Wgpu>> {
    let mut reasons = Vec::new();
    for candidate in lock(&CANDIDATES).iter_mut().filter(|it| it.is_wanted(software)) {
        match candidate.engine() {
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
    lock(&CANDIDATES).iter_mut().filter(|it| it.is_wanted(software)).find_map(|it| it.device().ok())
}

/// Each adapter in words, in order of choice, with the reason if it cannot be used. Every Windows has an adapter
/// in software, on which a trial would take minutes, so those are only checked for their limits.
pub(crate) fn describe_adapters() -> Vec<(String, Option<String>)> {
    let problem = |it: &mut Candidate| match it.is_software() {
        true => check_limits(&it.adapter.limits()).err().map(|error| error.reason()),
        false => it.engine().err(),
    };
    lock(&CANDIDATES).iter_mut().map(|it| (it.name(), problem(it))).collect()
}

/// The adapter in software that the wgpu back end would take, if no GPU works. It is not tried for this.
pub(crate) fn untried_software_adapter() -> Option<String> {
    open(Software::Refused).err()?;
    let is_usable = |it: &&Candidate| {
        it.is_software()
            && it.is_wanted(Software::Allowed)
            && check_limits(&it.adapter.limits()).is_ok()
    };
    lock(&CANDIDATES).iter().find(is_usable).map(Candidate::name)
}

/// A device of the first adapter that no engine shares. If it `is_roomy` it has subgroups and large blocks, where
/// the adapter does. Otherwise it has neither, and WebGPU's default limits.
#[cfg(test)]
pub(crate) fn open_apart(is_roomy: bool) -> Arc<Wgpu> {
    let Candidate { instance, adapter, .. } = &candidates()[0];
    let limits = if is_roomy { adapter.limits() } else { Limits::default() };
    let has_large_blocks = allows_large_blocks(&limits);
    let width = subgroup_width(&adapter.get_info(), adapter.features()) * u32::from(is_roomy);
    let device = SharedDevice::for_flow(instance, adapter, limits).unwrap();
    Arc::new(Wgpu::new(&device, name_of(&adapter.get_info()), name_of(&adapter.get_info()), width, has_large_blocks))
}

/// Lists the adapters, with discrete GPUs before integrated ones.
fn candidates() -> Vec<Candidate> {
    let backends = Backends::PRIMARY.with_env() & Backends::PRIMARY;
    let flags = wgpu::InstanceFlags::empty().with_env();
    let descriptor = wgpu::InstanceDescriptor {
        backends,
        flags,
        ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
    };
    let instance = wgpu::Instance::new(descriptor);
    let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    });
    let candidate =
        |adapter| Candidate { instance: instance.clone(), adapter, device: None, engine: None };
    adapters.into_iter().map(candidate).collect()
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

/// The least width that a subgroup can have, or 0 if there are none.
fn subgroup_width(info: &AdapterInfo, features: Features) -> u32 {
    match info.backend {
        _ if !features.contains(Features::SUBGROUP) => 0,
        // For Metal, wgpu states the least that any GPU might have.
        wgpu::Backend::Metal if info.name.starts_with("Apple") => 32,
        _ => info.subgroup_min_size,
    }
}

fn allows_large_blocks(limits: &Limits) -> bool {
    limits.max_compute_invocations_per_workgroup as usize >= LARGE_REFINE_THREADS
        && limits.max_compute_workgroup_storage_size >= 32 << 10
}

fn check_limits(limits: &Limits) -> Result<()> {
    let needs = [
        (limits.max_compute_invocations_per_workgroup, 256, "threads in a workgroup"),
        (limits.max_compute_workgroup_storage_size, 16 << 10, "bytes of shared memory"),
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
        let limits = Limits { max_compute_invocations_per_workgroup: 128, ..Limits::default() };
        let reason = check_limits(&limits).unwrap_err().reason();
        assert_eq!(reason, "it allows 128 threads in a workgroup, and the kernels need 256");
        check_limits(&Limits::default()).unwrap();
    }
}
