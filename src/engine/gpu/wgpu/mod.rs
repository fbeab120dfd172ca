//! The driver for any GPU, through Vulkan, Metal or Direct3D 12.

mod adapter;
mod device;
mod driver;
mod known_pair;
mod pipeline;
mod program;
pub(super) mod shader;

#[cfg(test)]
pub(crate) use self::adapter::open_apart;
pub(crate) use self::adapter::{Software, describe_adapters, open};
