//! The file writers, for each format of export and for recordings.

mod cell;
mod field;
pub(crate) mod field_columns;
pub(crate) mod field_table;
mod field_writer;
mod format;
pub(super) mod matroska;
pub(crate) mod mean_profile_table;
pub(crate) mod mode_table;
pub(crate) mod overwrite;
mod png;
pub(crate) mod probe_table;
pub(crate) mod profile_table;
pub(crate) mod sequence;
mod ser;
mod sidecar;
pub(crate) mod sound;
pub(crate) mod spectrum_table;
pub(crate) mod statistics_table;
mod syncer;
pub(crate) mod track_table;
mod video;
mod video_feed;
mod vtk;
pub(crate) mod whole_file;
mod yuv420;

pub(crate) use self::field::write_flo;
pub(crate) use self::field_writer::FieldWriter;
pub(crate) use self::format::{Format, has_extension};
pub(crate) use self::png::write_picture;
pub(crate) use self::ser::{SerTarget, SerWriter, check_unused};
pub(crate) use self::sidecar::{Found, Sidecar};
pub(crate) use self::video::VideoEncoder;
pub(crate) use self::whole_file::{Draft, Existing, check_writable, save};
