//! Results as files.

pub(crate) mod color;
mod field;
mod png;
mod sequence;
mod ser;
mod track_table;
mod whole_file;

pub(crate) use field::{FlowFormat, write_confidence};
pub(crate) use png::write_picture;
pub(crate) use sequence::Sequence;
pub(crate) use ser::{SerTarget, SerWriter, check_unused, settings_beside};
pub(crate) use track_table::TrackTable;
pub(crate) use whole_file::{Existing, check_writable, save};
