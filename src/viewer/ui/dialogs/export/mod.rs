//! Taking results out of the window: exports and snapshots.

pub(crate) mod dialog;
mod estimate;
pub(crate) mod place;
mod progress;
pub(crate) mod run;
pub(crate) mod snapshot;

use self::dialog::ExportDialog;
use self::run::RunningExport;
use self::snapshot::Snapshots;
use crate::viewer::threads::Wake;

pub(crate) struct Exporting {
    /// The dialog, which is kept after it closes, to offer the same choices again.
    pub dialog: Option<ExportDialog>,
    pub is_open: bool,
    pub run: Option<RunningExport>,
    pub snapshots: Snapshots,
}

impl Exporting {
    pub fn new(wake: Wake) -> Self {
        Self { dialog: None, is_open: false, run: None, snapshots: Snapshots::new(wake) }
    }

    /// Closes the form, whose frames and path were meant for the source that is being closed.
    pub fn leave_source(&mut self) {
        self.is_open &= self.run.is_some();
    }

    /// Stops an export, waits until its files are whole, and tells how it has ended.
    pub fn close(self) -> Option<String> {
        self.snapshots.close();
        let run = self.run?;
        run.stop();
        Some(run.finish().unwrap_or_else(|error| format!("The export has failed: {error}")))
    }
}
