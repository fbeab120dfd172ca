//! Memory of a Vulkan device that CUDA can map. wgpu has no calls for that.

use std::fs::File;
use std::os::fd::FromRawFd;

use ash::{khr, vk};
use wgpu::hal::api::Vulkan;

use super::shared_device::SharedDevice;

const HANDLE_TYPE: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::OPAQUE_FD;

pub(crate) struct ExportedBuffer {
    pub buffer: wgpu::Buffer,
    /// The file that stands for all of the buffer's memory, which can be longer than the buffer.
    pub memory: File,
    pub memory_bytes: u64,
}

/// The UUID of the device's GPU, if the device can export its memory.
pub(crate) fn exporting_gpu(device: &SharedDevice) -> Option<[u8; 16]> {
    device.device.features().contains(wgpu::Features::VULKAN_EXTERNAL_MEMORY_FD).then_some(())?;
    let mut identity = vk::PhysicalDeviceIDProperties::default();
    let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut identity);
    // SAFETY: the handles are alive, and are only asked for their properties.
    unsafe {
        let hal = device.device.as_hal::<Vulkan>()?;
        (hal.shared_instance().raw_instance())
            .get_physical_device_properties2(hal.raw_physical_device(), &mut properties);
    }
    Some(identity.device_uuid)
}

/// Allocates an exported buffer on a device that has an [`exporting_gpu`].
pub(crate) fn export(
    device: &SharedDevice,
    len_bytes: usize,
) -> Result<ExportedBuffer, vk::Result> {
    // SAFETY: the device is not destroyed through this.
    let hal =
        unsafe { device.device.as_hal::<Vulkan>() }.ok_or(vk::Result::ERROR_FEATURE_NOT_PRESENT)?;
    let (raw, size) = (hal.raw_device(), len_bytes as u64);
    let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(HANDLE_TYPE);
    let usage = vk::BufferUsageFlags::STORAGE_BUFFER | vk::BufferUsageFlags::TRANSFER_SRC;
    let wanted = vk::BufferCreateInfo::default().size(size).usage(usage).push_next(&mut external);
    // SAFETY: the description is complete, and the device has the extension that it names.
    let raw_buffer = unsafe { raw.create_buffer(&wanted, None) }?;
    let (memory, memory_bytes) = allocate_for(&hal, raw_buffer).inspect_err(|_| {
        // SAFETY: nothing else knows of the buffer.
        unsafe { raw.destroy_buffer(raw_buffer, None) }
    })?;
    let descriptor = wgpu::BufferDescriptor {
        label: None,
        size,
        usage: wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC,
        mapped_at_creation: false,
    };
    // SAFETY: the buffer is of this device and as described. wgpu frees it and its memory from here on, and
    // nothing reads it before it is bound and written.
    let buffer = unsafe {
        let owned = wgpu::hal::vulkan::Buffer::from_raw_managed(raw_buffer, memory, 0, size);
        device.device.create_buffer_from_hal::<Vulkan>(owned, &descriptor)
    };
    let files = khr::external_memory_fd::Device::new(hal.shared_instance().raw_instance(), raw);
    let request = vk::MemoryGetFdInfoKHR::default().memory(memory).handle_type(HANDLE_TYPE);
    // SAFETY: the memory was allocated for this buffer and for export. The descriptor is a new one.
    let memory = unsafe {
        raw.bind_buffer_memory(raw_buffer, memory, 0)?;
        File::from_raw_fd(files.get_memory_fd(&request)?)
    };
    Ok(ExportedBuffer { buffer, memory, memory_bytes })
}

/// Allocates device-local memory for a buffer, and gives it with its length.
fn allocate_for(
    hal: &wgpu::hal::vulkan::Device,
    buffer: vk::Buffer,
) -> Result<(vk::DeviceMemory, u64), vk::Result> {
    let (raw, instance) = (hal.raw_device(), hal.shared_instance().raw_instance());
    // SAFETY: the handles are alive, and are only asked for their properties.
    let (needs, offers) = unsafe {
        (
            raw.get_buffer_memory_requirements(buffer),
            instance.get_physical_device_memory_properties(hal.raw_physical_device()),
        )
    };
    let suits = |&(index, kind): &(u32, &vk::MemoryType)| {
        needs.memory_type_bits >> index & 1 == 1
            && kind.property_flags.contains(vk::MemoryPropertyFlags::DEVICE_LOCAL)
    };
    let (index, _) = (0..)
        .zip(offers.memory_types_as_slice())
        .find(suits)
        .ok_or(vk::Result::ERROR_FEATURE_NOT_PRESENT)?;
    let mut exported = vk::ExportMemoryAllocateInfo::default().handle_types(HANDLE_TYPE);
    let wanted = vk::MemoryAllocateInfo::default()
        .allocation_size(needs.size)
        .memory_type_index(index)
        .push_next(&mut exported);
    // SAFETY: the size and the kind of memory are those that the device has named.
    unsafe { raw.allocate_memory(&wanted, None) }.map(|memory| (memory, needs.size))
}
