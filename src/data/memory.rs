//! Refuses work that would not fit into memory, before any of it is done.

use std::fmt::Display;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::error::{Error, Result};

/// A smaller request is never refused, so that small jobs do not pay for the check.
const MIN_CHECKED_BYTES: usize = 1 << 27;
/// A reserve for all allocations that are too small to be counted.
const SPARE_BYTES: usize = 1 << 26;

/// Fails unless `bytes` more can be had, within the machine's memory and any limit on this process.
pub(crate) fn check_memory(bytes: usize, work: impl Display) -> Result<()> {
    if bytes < MIN_CHECKED_BYTES {
        return Ok(());
    }
    let needed = bytes.saturating_add(SPARE_BYTES);
    // Reserving touches nothing, and fails only on a limit on the address space.
    let can_reserve = std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(needed).is_ok();
    let room = match free_bytes() {
        Some(free) if free < needed as u64 => format!("{:.1} GB are free", free as f64 / 1e9),
        _ if can_reserve => return Ok(()),
        _ => "this process may not have so much".into(),
    };
    Err(Error::Memory(format!("{work} needs {:.1} GB of memory, and {room}", needed as f64 / 1e9)))
}

/// The memory that this process can still get; `None` on a system that does not say.
fn free_bytes() -> Option<u64> {
    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory_specifics(MemoryRefreshKind::everything());
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[own]),
        false,
        ProcessRefreshKind::nothing(),
    );
    let of_machine =
        Some(system.available_memory() + system.free_swap()).filter(|&free| free > 0)?;
    // A control group's cache of files gives way, so only what its processes hold counts.
    let limits =
        system.process(own).and_then(|process| process.cgroup_limits()).or(system.cgroup_limits());
    Some(limits.map_or(of_machine, |group| {
        of_machine.min(group.total_memory.saturating_sub(group.rss) + group.free_swap)
    }))
}
