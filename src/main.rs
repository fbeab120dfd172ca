//! The `flowvane` program.

use std::path::Path;

fn main() -> std::process::ExitCode {
    // Without a desktop, the part of Mesa that asks one for its favourite GPU prints an error.
    if cfg!(target_os = "linux")
        && !Path::new(&std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default()).is_absolute()
        && std::env::var_os("MESA_VK_DEVICE_SELECT").is_none()
    {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    flowvane::main()
}
