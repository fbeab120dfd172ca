//! What a forked process cannot use of its parent's: the GPU, and the threads of the CPU's pool.

use std::process;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::data::per_process::PerProcess;

pub(super) const GPU_IS_PARENTS: &str = "a forked process cannot use the GPU once its parent has; \
    start the processes with the method `spawn`, or give the parent the CPU back end";

static FIRST_GPU_SEARCH: OnceLock<u32> = OnceLock::new();
static HAS_FOUND_GPU: AtomicBool = AtomicBool::new(false);
static FIRST_WORK: OnceLock<u32> = OnceLock::new();

/// Whether this process may look for a GPU. No driver survives a fork.
pub(super) fn may_start_gpu() -> bool {
    *FIRST_GPU_SEARCH.get_or_init(process::id) == process::id()
}

pub(super) fn note_gpu_found() {
    HAS_FOUND_GPU.store(true, Ordering::Relaxed);
}

/// Whether this process or its parent has started a GPU.
pub(super) fn has_found_gpu() -> bool {
    HAS_FOUND_GPU.load(Ordering::Relaxed)
}

/// Does work that may use all cores. A forked process gets a pool of its own, since the usual one's threads
/// have stayed in its parent.
pub fn on_own_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static POOL: PerProcess<ThreadPool> =
        PerProcess::new(|| ThreadPoolBuilder::new().build().expect("the system starts threads"));
    if is_first_process() { work() } else { POOL.get().install(work) }
}

/// Does the work of a thread that was spawned beside [`on_own_threads`]. In a forked process it gets a pool of
/// one, since all threads of the process's pool may be waiting for it.
pub(crate) fn on_spawned_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if is_first_process() {
        return work();
    }
    let pool = ThreadPoolBuilder::new().num_threads(1).build();
    pool.expect("the system starts threads").install(work)
}

fn is_first_process() -> bool {
    *FIRST_WORK.get_or_init(process::id) == process::id()
}
