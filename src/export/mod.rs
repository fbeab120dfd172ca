//! Results as files.

mod cell;
pub(crate) mod color;
mod field;
pub(crate) mod field_table;
mod field_writer;
mod format;
mod matroska;
mod png;
pub(crate) mod probe_table;
pub(crate) mod recorder;
pub(crate) mod sequence;
mod ser;
mod shield;
mod sidecar;
pub(crate) mod track_table;
mod video;
mod whole_file;

pub(crate) use field::write_flo;
pub(crate) use field_writer::FieldWriter;
pub(crate) use format::{Format, has_extension};
pub(crate) use png::write_picture;
pub(crate) use ser::{SerTarget, SerWriter, check_unused, settings_beside};
pub(crate) use shield::Shield;
pub(crate) use sidecar::{Found, Sidecar};
pub(crate) use video::Video;
pub(crate) use whole_file::{Draft, Existing, check_writable, save};
