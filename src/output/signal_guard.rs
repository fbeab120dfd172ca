//! Holds back Ctrl-C, a lost terminal and requests to terminate until the files are whole.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

#[cfg(unix)]
use signal_hook::flag;
use signal_hook::{consts, low_level};

/// Signal handlers belong to the whole process, and cannot be taken back.
static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals::default();
    // Where a signal cannot be caught, it ends the program as it always did.
    #[cfg(unix)]
    for signal in [consts::SIGINT, consts::SIGTERM].into_iter().chain(hangup()) {
        flag::register_usize(signal, signals.caught.clone(), signal as usize).ok();
        flag::register_conditional_default(signal, signals.exposed.clone()).ok();
    }
    // With this signal caught, a file size limit fails a write, as a full disk does.
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default()).ok();
    #[cfg(windows)]
    {
        let (caught, exposed) = (signals.caught.clone(), signals.exposed.clone());
        super::console_events::on_console_event(move || {
            caught.store(consts::SIGINT as usize, SeqCst);
            !exposed.load(SeqCst)
        });
    }
    signals
});

/// The signal of a lost terminal, unless `nohup` has made the program ignore it.
#[cfg(target_os = "linux")]
fn hangup() -> Option<i32> {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only reads the old.
    let handler = unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut old);
        old.sa_sigaction
    };
    (handler != libc::SIG_IGN).then_some(libc::SIGHUP)
}

#[cfg(all(unix, not(target_os = "linux")))]
fn hangup() -> Option<i32> {
    None
}

#[derive(Default)]
struct Signals {
    guards: Mutex<usize>,
    /// True while no guard exists, so that a signal ends the program at once.
    exposed: Arc<AtomicBool>,
    /// The number of the signal that waits, or 0.
    caught: Arc<AtomicUsize>,
}

/// Defers signals while it exists. A deferred signal ends the program when the last guard is dropped, so that
/// a shell sees how the program ended, and stops its loop. The holder must never wait long without asking
/// [`Self::is_hit`].
pub(crate) struct SignalGuard(&'static Signals);

impl SignalGuard {
    pub fn raise() -> Self {
        let mut guards = SIGNALS.guards.lock().unwrap_or_else(PoisonError::into_inner);
        *guards += 1;
        SIGNALS.exposed.store(false, SeqCst);
        Self(&SIGNALS)
    }

    pub fn is_hit(&self) -> bool {
        self.0.caught.load(SeqCst) != 0
    }

    /// Returns [`Self::is_hit`] as a closure that another owner can keep.
    pub fn stop_check(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let signals = self.0;
        move || signals.caught.load(SeqCst) != 0
    }

    /// Takes the signal as answered, so that it does not end the program.
    pub fn absorb(self) {
        // Some senders repeat a signal at once, which must find the guard still up.
        std::mem::forget(self);
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        let mut guards = self.0.guards.lock().unwrap_or_else(PoisonError::into_inner);
        *guards -= 1;
        self.0.exposed.store(*guards == 0, SeqCst);
        if *guards == 0 && self.is_hit() {
            low_level::emulate_default_handler(self.0.caught.load(SeqCst) as i32).ok();
        }
    }
}
