//! The driver for any GPU, through Vulkan, Metal or Direct3D 12.

mod adapter;
mod choice;
mod compiling;
mod device;
mod driver;
#[cfg(all(feature = "viewer", target_os = "linux"))]
pub(super) mod exported;
mod panics;
mod pipeline;
mod pipeline_cache;
mod program;
pub(super) mod shader;
#[cfg(feature = "viewer")]
mod shared_buffer;
mod shared_device;
mod timer;
mod timestamps;

#[cfg(test)]
pub(crate) use self::adapter::open_apart;
#[cfg(feature = "viewer")]
pub(crate) use self::choice::first_device;
pub(crate) use self::choice::{Software, open, open_if_quicker, report_adapters, untried_adapter};
#[cfg(feature = "viewer")]
pub(crate) use self::panics::without_panic;
#[cfg(feature = "viewer")]
pub(crate) use self::shared_buffer::{SharedBuffer, SharedPicture};
#[cfg(feature = "viewer")]
pub(crate) use self::shared_device::SharedDevice;
