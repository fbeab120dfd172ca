//! Results on their way out: the export job, the file writers, the recorder and the overlay.
//!
//! # To add an export format
//!
//! 1. Add a variant to `Format` in `output/files/format.rs`, with its extensions and its description. If it is
//!    one file and not a folder, add it to `is_one_file`.
//! 2. Put the writer in `output/files/`. Call it from `field_writer.rs` there if each field has its own file,
//!    and otherwise from `output/job/one_file.rs`.
//! 3. Add it to `FORMATS` in `viewer/ui/dialogs/export/dialog.rs`. `export --format` has it already. So has `flowvane.table`, if it is one `.csv` file.
//! 4. If it has an option of its own, add a row to `output/job/option_keys.rs`, which makes the flag and the Python keyword.

#[cfg(windows)]
pub(super) mod console_events;
#[cfg(feature = "viewer")]
mod figure;
pub(super) mod files;
pub(crate) mod job;
pub(crate) mod live;
#[cfg(feature = "viewer")]
pub(crate) mod offscreen;
#[cfg(feature = "viewer")]
pub(super) mod overlay;
pub(crate) mod recorder;
pub(super) mod signal_guard;
