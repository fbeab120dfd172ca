//! The kernel that a thread is compiling. A driver's failure is reported to the device as a whole, on that thread.

use std::cell::Cell;

thread_local! {
    static KERNEL: Cell<Option<&'static str>> = const { Cell::new(None) };
}

pub(super) fn while_compiling<T>(kernel: &'static str, compile: impl FnOnce() -> T) -> T {
    KERNEL.set(Some(kernel));
    let compiled = compile();
    KERNEL.set(None);
    compiled
}

/// The reason for a failure, after the kernel that has caused it, if one has.
pub(super) fn naming_kernel(reason: String) -> String {
    match KERNEL.get() {
        Some(kernel) => format!("its driver cannot compile the kernel `{kernel}`, and {reason}"),
        None => reason,
    }
}
