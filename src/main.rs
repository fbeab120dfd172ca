//! The `flowvane` program.

fn main() -> std::process::ExitCode {
    // Without a desktop, the part of Mesa that asks one for its favourite GPU prints an error.
    if cfg!(target_os = "linux")
        && std::env::var_os("XDG_RUNTIME_DIR").is_none()
        && std::env::var_os("MESA_VK_DEVICE_SELECT").is_none()
    {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    flowvane::main()
}
