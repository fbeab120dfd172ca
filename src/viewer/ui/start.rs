//! Starts the viewer.

use super::persistence;
use super::shell::window;
use super::start_options::Show;
use crate::analysis::RunOptions;
use crate::engine::{Backend, Engine};
use crate::error::Result;
use crate::settings::Settings;
use crate::source::{self, SourceSpec};
use crate::viewer::threads::limit_heaps;

/// Shows the window until the user closes it. A source that fails is reported in the window. The viewer
/// starts from its last settings, overridden by those that were `given`.
///
/// # Errors
/// There is no display or no graphics driver, or the back end that was asked for does not work.
pub(crate) fn run(source: Option<SourceSpec>, given: &RunOptions, show: Show) -> Result<()> {
    limit_heaps(1);
    show.osc.map(crate::output::live::OscSender::new).transpose()?;
    if given.backend != Backend::Auto {
        Engine::new(given.backend, Settings::default())?;
    }
    match (window::connect(), &source) {
        (Ok(event_loop), _) => {
            #[cfg(windows)]
            close_own_console();
            let folder = dirs::config_dir().map(|folder| folder.join("flowvane"));
            let (memory, start) = persistence::Memory::recall(folder, source, given)?;
            window::run(event_loop, start, memory, show)
        }
        // A faulty file is reported before a missing display, as the first thing to fix.
        (Err(no_display), Some(file @ SourceSpec::Path(_))) => {
            source::open(file, &given.resolve()?.1).and(Err(no_display))
        }
        (Err(no_display), _) => given.resolve().and(Err(no_display)),
    }
}

/// Closes the console that Windows gives a program started by a double click. A console that is shared with a
/// shell stays.
#[cfg(windows)]
fn close_own_console() {
    use windows::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    // SAFETY: the first call writes no further than the slice's length, and the second takes nothing.
    unsafe {
        if GetConsoleProcessList(&mut [0; 2]) == 1 {
            tracing::debug!("the console is closed, since no shell uses it");
            FreeConsole().ok();
        }
    }
}
