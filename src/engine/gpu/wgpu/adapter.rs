//! The machine's adapters, and starting the kernels on one.

use std::sync::Arc;

use sysinfo::System;
use wgpu::{Adapter, AdapterInfo, Backends, DeviceType, Features, Limits};

use super::device::Wgpu;
use super::shared_device::SharedDevice;
use crate::data::Size;
use crate::engine::executor::{Executor, Task, TrackList};
use crate::engine::gpu::constants::LARGE_REFINE_THREADS;
use crate::engine::gpu::executor::GpuExecutor;
use crate::engine::gpu::verdicts;
use crate::engine::scene::layered_frame;
use crate::engine::schedule::{Schedule, Work};
use crate::error::{Error, Result};
use crate::settings::Settings;

/// The narrowest groups of lanes that a kernel has.
const MIN_LANES: u32 = 8;
/// NVIDIA's number as a vendor of PCI devices.
const NVIDIA: u32 = 0x10de;
/// The frames on which an adapter first runs the default settings.
const FIRST_SIZE: Size = Size::new(96, 72);

/// An adapter, with its device and its engine once they have been tried. All users of the adapter share
/// those, and so the compiled kernels.
pub(super) struct Candidate {
    instance: wgpu::Instance,
    adapter: Adapter,
    device: Option<SharedDevice>,
    /// The started engine, or the reason why the adapter was passed over.
    engine: Option<Result<Arc<Wgpu>, String>>,
}

impl Candidate {
    pub fn name(&self) -> String {
        name_of(&self.adapter.get_info())
    }

    /// The adapter and the version of its driver. Metal's driver is a part of the system.
    pub fn identity(&self) -> String {
        let AdapterInfo { vendor, device, device_type, driver, driver_info, backend, .. } =
            self.adapter.get_info();
        let driver = match backend {
            wgpu::Backend::Metal => System::long_os_version().unwrap_or_default(),
            _ => format!("{driver} {driver_info}"),
        };
        format!(
            "{}, {device_type:?} {vendor:04x}:{device:04x}, driver {}",
            self.name(),
            driver.trim()
        )
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == DeviceType::Cpu
    }

    /// Whether the kernels would be compiled by FXC, which can take minutes and keeps nothing for the next start.
    /// It is the only compiler of Direct3D 12 without subgroups.
    pub fn compiles_with_fxc(&self) -> bool {
        self.adapter.get_info().backend == wgpu::Backend::Dx12
            && !self.adapter.features().contains(Features::SUBGROUP)
    }

    pub fn check_limits(&self) -> Result<()> {
        check_limits(&self.adapter.limits())
    }

    pub fn device(&mut self) -> Result<SharedDevice> {
        self.check_limits()?;
        let device = match self.device.take().filter(|device| device.check().is_ok()) {
            Some(device) => device,
            None => SharedDevice::for_flow(&self.instance, &self.adapter, self.adapter.limits())?,
        };
        Ok(self.device.insert(device).clone())
    }

    pub fn engine(&mut self) -> Result<Arc<Wgpu>> {
        let engine =
            match self.engine.take().filter(|held| held.iter().all(|gpu| gpu.check().is_ok())) {
                Some(engine) => engine,
                None => self.start().map_err(|error| error.reason()),
            };
        self.engine.insert(engine).clone().map_err(Error::Gpu)
    }

    /// The widths of subgroups to try, in order. 0 stands for none.
    pub fn subgroup_widths(&self) -> Vec<u32> {
        let width = subgroup_width(&self.adapter.get_info(), self.adapter.features());
        if width < MIN_LANES { vec![0] } else { vec![width, 0] }
    }

    /// Sets up the driver, on a new device if the last has been lost. A kernel that does not compile loses it.
    pub fn driver(&mut self, subgroup_width: u32) -> Result<Arc<Wgpu>> {
        // Large blocks are quicker on NVIDIA's GPUs. The compilers of AMD and Intel spill their registers.
        let has_large_blocks =
            self.adapter.get_info().vendor == NVIDIA && allows_large_blocks(&self.adapter.limits());
        let device = self.device()?;
        Ok(self.driver_on(&device, subgroup_width, has_large_blocks))
    }

    fn driver_on(
        &self,
        device: &SharedDevice,
        subgroup_width: u32,
        has_large_blocks: bool,
    ) -> Arc<Wgpu> {
        let identity = match subgroup_width {
            0 => format!("{}, without subgroups", self.identity()),
            width => format!("{}, with subgroups of {width}", self.identity()),
        };
        Arc::new(Wgpu::new(device, self.name(), identity, subgroup_width, has_large_blocks))
    }

    /// Starts the default settings. If any kernel fails with subgroups, the adapter may still work without them.
    fn start(&mut self) -> Result<Arc<Wgpu>> {
        if let [width, _] = self.subgroup_widths()[..] {
            let sound =
                self.driver(width).and_then(|gpu| verdicts::require_no_fault(&*gpu).map(|()| gpu));
            match sound.and_then(run_defaults) {
                Ok(gpu) => return Ok(gpu),
                Err(error) => tracing::debug!("trying without subgroups, as {}", error.reason()),
            }
        }
        self.driver(0).and_then(run_defaults)
    }
}

/// Computes one tiny flow, which compiles the usual kernels and tries those that are new to the driver.
fn run_defaults(gpu: Arc<Wgpu>) -> Result<Arc<Wgpu>> {
    let frame = &layered_frame(FIRST_SIZE, FIRST_SIZE, 0);
    let schedule = &Arc::new(Schedule::new(FIRST_SIZE, Work::flow(Settings::default())));
    let task = Task { schedule, earlier: Some(frame), later: frame, tracks: &TrackList::default() };
    GpuExecutor::new(gpu.clone()).run(task)?.compute_ms().map(|_| gpu)
}

/// A device of the first adapter that no engine shares. If it `is_roomy` it has subgroups and large blocks, where
/// the adapter does. Otherwise it has neither, and WebGPU's default limits.
#[cfg(test)]
pub(crate) fn open_apart(is_roomy: bool) -> Arc<Wgpu> {
    let candidate @ Candidate { instance, adapter, .. } = &candidates()[0];
    let limits = if is_roomy { adapter.limits() } else { Limits::default() };
    let has_large_blocks = allows_large_blocks(&limits);
    let width = subgroup_width(&adapter.get_info(), adapter.features()) * u32::from(is_roomy);
    candidate.driver_on(
        &SharedDevice::for_flow(instance, adapter, limits).unwrap(),
        width,
        has_large_blocks,
    )
}

/// Lists the adapters, with discrete GPUs before integrated ones.
pub(super) fn candidates() -> Vec<Candidate> {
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
