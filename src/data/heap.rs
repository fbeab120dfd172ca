//! Tunes glibc's allocator for frames.

/// The settings with which glibc keeps a frame's memory for the next: the largest block that it takes from its
/// heap, and the most free bytes that it holds there. By default it hands the pages back to the system, and
/// getting them again takes longer than copying the frame.
pub(crate) const MAX_HEAP_BLOCK_BYTES: i32 = 32 << 20;
pub(crate) const MAX_FREE_HEAP_BYTES: i32 = 128 << 20;

/// The most heaps for the threads of a job. With fewer, they would wait for each other.
const JOB_HEAPS: i32 = 8;

/// Has this process keep the memory that it frees, for a job that goes through many frames. Call it before any
/// thread is started.
pub(crate) fn keep_freed_memory() {
    limit_heaps(JOB_HEAPS);
    // SAFETY: `mallopt` takes no pointers, and locks the heap while it works.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, MAX_HEAP_BLOCK_BYTES);
        libc::mallopt(libc::M_TRIM_THRESHOLD, MAX_FREE_HEAP_BYTES);
    }
}

/// Makes the threads share at most so many heaps. Call it before any is started. By default threads get heaps of their own, and
/// each stays as large as it ever was, so the process would keep growing.
#[cfg_attr(not(all(target_os = "linux", target_env = "gnu")), allow(unused_variables))]
pub(crate) fn limit_heaps(count: i32) {
    // SAFETY: `mallopt` takes no pointers, and no other thread is allocating yet.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, count);
    }
}

/// Gives the heap's free pages back to the system.
#[cfg(feature = "viewer")]
pub(crate) fn trim_heap() {
    // SAFETY: `malloc_trim` takes no pointers, and locks the heap while it works.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
