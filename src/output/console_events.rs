//! Ctrl-C, Ctrl-Break and a console that is closed, on Windows.

use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use windows::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
use windows::core::BOOL;

/// After its console is closed, Windows gives a program 5 s, or until the handler returns.
const CLOSING_TIME: Duration = Duration::from_secs(5);

type Listener = Box<dyn Fn() -> bool + Send>;

static LISTENERS: Mutex<Vec<Listener>> = Mutex::new(Vec::new());

/// Calls `listener` at each console event. Unless a listener returns true to claim the event, the program
/// ends at once.
pub(crate) fn on_console_event(listener: impl Fn() -> bool + Send + 'static) {
    let mut listeners = LISTENERS.lock().unwrap_or_else(PoisonError::into_inner);
    listeners.push(Box::new(listener));
    if listeners.len() == 1 {
        // SAFETY: the handler is a plain function, which Windows calls on a thread of its own.
        unsafe { SetConsoleCtrlHandler(Some(handle), true) }.ok();
    }
}

extern "system" fn handle(event: u32) -> BOOL {
    let listeners = LISTENERS.lock().unwrap_or_else(PoisonError::into_inner);
    let is_taken = listeners.iter().filter(|listener| listener()).count() > 0;
    drop(listeners);
    if is_taken && event == CTRL_CLOSE_EVENT {
        thread::sleep(CLOSING_TIME);
    }
    is_taken.into()
}
