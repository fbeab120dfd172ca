//! Keeps glibc's allocator from hoarding. By default it gives threads heaps of their own, and each
//! stays as large as it ever was, so the process would grow with every new source's threads.

/// Makes all threads share one heap. Call it before any is started.
pub(crate) fn share_heap() {
    // SAFETY: `mallopt` takes no pointers, and no other thread is allocating yet.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Gives the heap's free pages back to the system.
pub(crate) fn trim_heap() {
    // SAFETY: `malloc_trim` takes no pointers, and locks the heap while it works.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
