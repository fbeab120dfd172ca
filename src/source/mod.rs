//! Where frames come from: cameras, files, pipes, streams and the demo.

mod byte_order;
pub(super) mod camera;
pub(crate) mod demo;
mod faults;
mod file;
mod folder;
mod header_limits;
mod image_file;
pub(super) mod in_memory;
mod interface;
pub(crate) mod journal;
mod opening;
mod orientation;
mod pipe;
pub(super) mod raw;
pub(super) mod reader;
mod ser;
mod spec;
mod url;
mod video;

pub(crate) use self::byte_order::ByteOrder;
pub(crate) use self::camera::{Camera, CameraInfo, cameras, default_among};
#[cfg(feature = "viewer")]
pub(crate) use self::camera::{CameraMode, CameraState, Control, ControlKind, default_camera};
#[cfg(feature = "viewer")]
pub(crate) use self::file::is_headerless;
pub use self::interface::TimedFrame;
pub(crate) use self::interface::{Source, SourceInfo};
pub(crate) use self::opening::open;
pub use self::reader::Reader;
pub(crate) use self::spec::{SourceOptions, SourceSpec};
