//! The cameras of this operating system.

#[cfg(target_os = "linux")]
use super::linux as own;
#[cfg(target_os = "macos")]
use super::macos as own;
#[cfg(windows)]
use super::windows as own;

pub(crate) use own::{cameras, driver_report};
pub(super) use own::{describe, named, start};
