//! The cameras of this operating system.

#[cfg(target_os = "linux")]
pub(crate) use super::linux::cameras;
#[cfg(target_os = "linux")]
pub(super) use super::linux::{describe, named, start};
#[cfg(not(target_os = "linux"))]
pub(crate) use super::portable::cameras;
#[cfg(not(target_os = "linux"))]
pub(super) use super::portable::{describe, named, start};
