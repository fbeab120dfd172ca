//! Where frames come from: cameras, files, pipes, streams and the demo.
//!
//! # To add a source
//!
//! 1. Implement `Source` (`source/interface.rs`) in a new file in `source/`. It needs `info`, `read` and
//!    `seek`, and `source/raw.rs` is an example. Its `SourceInfo` says how exact its timestamps are. A kind of image or
//!    stack only implements `Pages`, in `source/images/`, and then works in folders too. A program's metadata in a TIFF file
//!    gets a file in `source/images/tiff/metadata/`, which gives each page its place.
//! 2. For a kind of file, add a branch to `open_by_kind` in `source/file.rs`, and its extension to `has_header` there.
//! 3. For a kind of name, such as `camera:N`, add a variant to `SourceSpec` and its `parse`
//!    (`source/spec.rs`), and an arm to `open_by_kind` in `source/opening.rs`.

pub(super) mod byte_order;
pub(super) mod camera;
pub(crate) mod demo;
mod depth_check;
mod faults;
mod file;
pub(super) mod footprint;
mod foreign;
pub(super) mod images;
pub(super) mod in_memory;
pub(super) mod interface;
pub(crate) mod jitter;
pub(crate) mod journal;
pub(crate) mod metadata;
mod opening;
pub(crate) mod option_keys;
mod orientation;
mod photron;
mod pipe;
pub(super) mod raw;
pub(super) mod reader;
pub(crate) mod recording;
mod ser;
mod spec;
pub(crate) mod url;
pub(super) mod video;

pub(crate) use self::camera::{CameraInfo, cameras, driver_report, in_order_of_choice};
#[cfg(feature = "viewer")]
pub(crate) use self::camera::{CameraMode, CameraState, Control, ControlKind, awaits_consent};
#[cfg(feature = "viewer")]
pub(crate) use self::file::is_headerless;
pub use self::interface::TimedFrame;
pub(crate) use self::interface::{Source, SourceInfo, UNTIMED_FRAMES_PER_S};
pub(crate) use self::opening::{open, open_at_size};
pub use self::reader::Reader;
pub(crate) use self::spec::{SourceOptions, SourceSpec};
